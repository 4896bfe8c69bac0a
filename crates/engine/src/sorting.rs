//! A stable sort that is small to compile.
//!
//! The standard library compiles about 8 KB of sort for each type and key. That would be a seventh
//! of the engine's machine code. Here all long slices share one sort.

use std::cmp::Ordering;

/// Slices up to this length get an insertion sort, as in the standard library.
const MOST_INSERTED: usize = 20;

/// Sorting in place. Equal items keep their order.
pub trait Sort<T> {
    /// By the items themselves.
    fn order(&mut self)
    where
        T: Ord;

    /// The same for hot code that sorts many plain numbers. Only WebAssembly puts size first.
    fn order_quickly(&mut self)
    where
        T: Ord;

    /// By a key that is quick to work out.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sort<T> for [T] {
    #[inline]
    fn order(&mut self)
    where
        T: Ord,
    {
        sort(self, T::cmp);
    }

    #[inline]
    fn order_quickly(&mut self)
    where
        T: Ord,
    {
        if cfg!(target_family = "wasm") { self.order() } else { self.sort_unstable() }
    }

    #[inline]
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        sort(self, |a, b| key(a).cmp(&key(b)));
    }
}

fn sort<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    if items.len() > MOST_INSERTED {
        let swaps = swaps_that_sort(items.len(), &mut |a, b| compare(&items[a], &items[b]));
        return swaps.iter().enumerate().for_each(|(place, &other)| items.swap(place, other));
    }
    for mut place in 1..items.len() {
        while place > 0 && compare(&items[place], &items[place - 1]).is_lt() {
            items.swap(place, place - 1);
            place -= 1;
        }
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
    fn the_sort_is_the_standard_stable_one() {
        let mut random = Key::of("sorting").stream(0);
        for count in 0..200 {
            let mut items = Vec::from_iter((0..count).map(|place| (random.below(12), place)));
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            items.order_by_key(|item| item.0);
            assert_eq!(items, expected);
        }
    }
}
