//! Bit sets of candidates, by their numbers. A board with many takes one set for each batch.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::bits;

const WORDS: usize = 4;

/// How many numbers one set holds.
pub(super) const BATCH: usize = 64 * WORDS;

/// Some of the numbers of one batch. Number `n` is bit `n % BATCH`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Numbers([u64; WORDS]);

#[inline]
pub(super) fn batch_of(number: u16) -> usize {
    usize::from(number) / BATCH
}

impl Numbers {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// Just this number, if it is of the batch.
    #[inline]
    pub fn only(number: u16, batch: usize) -> Self {
        static EACH: [Numbers; BATCH + 1] = {
            let (mut each, mut bit) = ([Numbers::NONE; BATCH + 1], 0);
            while bit < BATCH {
                each[bit].0[bit / 64] = 1 << (bit % 64);
                bit += 1;
            }
            each
        };
        EACH[usize::from(number).wrapping_sub(batch * BATCH).min(BATCH)]
    }

    #[inline]
    pub fn toggle(&mut self, number: u16) {
        self.0[usize::from(number) % BATCH / 64] ^= 1 << (number % 64);
    }

    #[inline]
    pub fn has(&self, number: u16) -> bool {
        self.0[usize::from(number) % BATCH / 64] >> (number % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The lowest number of a set that is not empty.
    pub fn first(self, batch: usize) -> u16 {
        let word = self.0.iter().take_while(|&&word| word == 0).count();
        (batch * BATCH + word * 64) as u16 + self.0[word].trailing_zeros() as u16
    }

    /// The numbers in the sets of all batches, ascending.
    pub fn list(batches: &[Self]) -> Vec<u16> {
        let mut list = Vec::new();
        if batches.iter().any(|set| !set.is_empty()) {
            list.reserve(BATCH);
            for (index, &word) in batches.iter().flat_map(|set| &set.0).enumerate() {
                bits(word).for_each(|bit| list.push((index * 64 + bit) as u16));
            }
        }
        list
    }
}

macro_rules! operator {
    ($op:ident $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $op for Numbers {
            type Output = Self;

            #[inline]
            fn $method(mut self, other: Self) -> Self {
                for word in 0..WORDS {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $word;
                }
                self
            }
        }
    };
}

operator!(BitAnd bitand, |a, b| a & b);
operator!(BitOr bitor, |a, b| a | b);
operator!(Sub sub, |a, b| a & !b);

impl BitOrAssign for Numbers {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
