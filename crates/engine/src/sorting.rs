//! Sorting for the code that browsers download.
//!
//! The standard library compiles several kilobytes of sort for each type and key, which would be a
//! tenth of the WebAssembly engine. There, every call shares one sort. Elsewhere these are the
//! standard sorts, and the results are the same everywhere.

use std::cmp::Ordering;

const SHARES_ONE_SORT: bool = cfg!(target_family = "wasm");

pub(crate) trait Sort<T> {
    /// Equal items must be the same in every way.
    fn order(&mut self)
    where
        T: Ord;

    /// Items with equal keys keep their order.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    #[inline]
    fn order(&mut self)
    where
        T: Ord,
    {
        if SHARES_ONE_SORT { shared_sort(self, T::cmp) } else { self.sort_unstable() }
    }

    #[inline]
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        if SHARES_ONE_SORT {
            shared_sort(self, |a, b| key(a).cmp(&key(b)));
        } else {
            self.sort_by_key(key);
        }
    }
}

fn shared_sort<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    let swaps = swaps_that_sort(items.len(), &mut |a, b| compare(&items[a], &items[b]));
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

/// For each place in turn, the place to swap it with.
fn swaps_that_sort(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item from an earlier place has been swapped away by then.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Key;

    #[test]
    fn the_shared_sort_is_the_standard_stable_one() {
        let mut random = Key::of("sorting").stream(0);
        for count in 0..200 {
            let mut items = Vec::from_iter((0..count).map(|place| (random.below(12), place)));
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            shared_sort(&mut items, |a, b| a.0.cmp(&b.0));
            assert_eq!(items, expected);
        }
    }
}
