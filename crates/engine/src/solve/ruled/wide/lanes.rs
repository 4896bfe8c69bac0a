//! One bit for each of 256 boards, and the way from boards to such bits and back.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub};

use crate::cells::bits;

const WORDS: usize = 4;

/// Plain words, which the compiler turns into the back end's vectors.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub [u64; WORDS]);

impl Lanes {
    pub const COUNT: usize = 64 * WORDS;
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// The lanes from 0 to `count - 1`.
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| {
            ((1u128 << count.saturating_sub(64 * word).min(64)) - 1) as u64
        }))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline]
    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| 64 * word + bit))
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

macro_rules! operators {
    ($($op:ident $method:ident |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl $op for Lanes {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, #[inline(always)] |$a, $b| $word)
            }
        }
    )*};
}

operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    Sub sub |a, b| a & !b;
}

impl Not for Lanes {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl BitAndAssign for Lanes {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Until the planes are [transposed](transpose), a word of a lane's row lies in this word of this plane.
#[inline(always)]
pub(super) fn word_at(lane: usize, word: usize) -> (usize, usize) {
    (64 * word + lane % 64, lane / 64)
}

/// Swaps rows and columns in each square of 64 by 64 bits, by swapping ever smaller quarters.
#[inline(always)]
pub(super) fn transpose(planes: &mut [Lanes]) {
    for square in planes.as_chunks_mut::<64>().0 {
        let mut low_halves = u64::MAX;
        for side in [32, 16, 8, 4, 2, 1] {
            low_halves ^= low_halves << side;
            for rows in square.chunks_exact_mut(2 * side) {
                let (upper, lower) = rows.split_at_mut(side);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    let swapped = upper.zip(*lower, |a, b| (a >> side ^ b) & low_halves);
                    *upper = upper.zip(swapped, |a, swapped| a ^ swapped << side);
                    *lower = lower.zip(swapped, |b, swapped| b ^ swapped);
                }
            }
        }
    }
}
