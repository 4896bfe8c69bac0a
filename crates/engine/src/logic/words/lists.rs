//! Lists in sentences.

/// Gathers the keys that have equal values, so that one clause can name them all. The groups are in
/// order of first appearance.
pub(in crate::logic) fn group_by_value<K, V: PartialEq>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(Vec<K>, V)> {
    let mut groups: Vec<(Vec<K>, V)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(_, known)| *known == value) {
            Some((keys, _)) => keys.push(key),
            None => groups.push((vec![key], value)),
        }
    }
    groups
}
