//! The whole puzzles in a damaged stretch of a JSON list. A lost bracket, quote or comma joins the
//! elements after it to its own, so they are looked for by how they begin.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::parse::parse;
use super::value::holds_grid;

/// A row of a 25x25 could pass for a small puzzle, so a list must be longer than one.
const SHORTEST_LIST: usize = 81;

/// An object's brace and its first key.
pub fn opening(object: &str) -> &str {
    object.split_inclusive(':').next().filter(|start| start.starts_with('{')).unwrap_or("")
}

/// Objects start as the list's others do, or else as the first here does. Other elements fill a line.
pub fn whole_puzzles(text: &str, usual_opening: &str) -> Vec<Range<usize>> {
    let opening = if usual_opening.is_empty() { opening(text) } else { usual_opening };
    let mut starts: Vec<usize> = match opening {
        "" => [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect(),
        _ => text.match_indices(opening).map(|(at, _)| at).collect(),
    };
    starts.push(text.len());
    let whole = |pair: &[usize]| {
        let part = &text[pair[0]..pair[1]];
        let mut values = serde_json::Deserializer::from_str(part).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let (value, rest) = part.split_at(values.byte_offset());
        let is_element =
            value.starts_with('{') || value.len() >= SHORTEST_LIST && !rest.starts_with(':');
        (is_element && holds_grid(&parse(value).ok()?.value))
            .then(|| pair[0]..pair[0] + value.len())
    };
    starts.windows(2).filter_map(whole).collect()
}
