//! From a seed to a stream of choices.
//!
//! Only ChaCha's raw output is used. The key, the bounded draw and the shuffle are written here,
//! because `rand` does not keep its own stable between versions.

use rand::{Rng, SeedableRng};
use rand_chacha::{ChaCha8Rng, ChaCha20Rng};

/// What all the puzzles of one request share.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Key([u8; 32]);

impl Key {
    /// Hashes text. Each 16 bytes are mixed into half of a ChaCha20 key, and that key's first
    /// output is the next key. The stream number carries the length, so padding cannot collide.
    pub fn of(text: &str) -> Self {
        let mut key = [0; 32];
        for block in text.as_bytes().chunks(16) {
            key.iter_mut().zip(block).for_each(|(byte, input)| *byte ^= input);
            let mut cipher = ChaCha20Rng::from_seed(key);
            cipher.set_stream(text.len() as u64);
            cipher.fill_bytes(&mut key);
        }
        Self(key)
    }

    /// The choices behind one puzzle.
    pub fn stream(self, index: u64) -> Random {
        let mut cipher = ChaCha8Rng::from_seed(self.0);
        cipher.set_stream(index);
        Random(cipher)
    }
}

#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// A number from 0 to `bound - 1`, each equally likely: the high half of a word times the
    /// bound, redrawn in the rare case that the low half shows it would be biased.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// One of the items, of which there is at least one.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> T {
        let position = self.below(items.clone().count());
        items.nth(position).expect("the position is below the count")
    }

    /// A position, as likely as its share of the weights.
    pub fn weighted(&mut self, weights: &[usize]) -> usize {
        let mut left = self.below(weights.iter().sum());
        let mut position = 0;
        while left >= weights[position] {
            left -= weights[position];
            position += 1;
        }
        position
    }

    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// The numbers from 0 to `count - 1`, in random order.
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut numbers = Vec::from_iter(0..count);
        self.shuffle(&mut numbers);
        numbers
    }

    /// Fisher and Yates's shuffle, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_order_of_a_shuffle_is_about_as_likely() {
        let mut random = Key::of("shuffle").stream(0);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn padding_does_not_make_two_seeds_equal() {
        assert_ne!(Key::of("a").0, Key::of("a\0").0);
    }
}
