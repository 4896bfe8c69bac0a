//! Sets of units, by their positions in a layout.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// The positions of the set bits of several words, ascending.
#[inline]
pub(super) fn set_bits<const N: usize>(words: [u64; N]) -> impl Iterator<Item = usize> + Clone {
    let (mut word, mut rest) = (0, words[0]);
    std::iter::from_fn(move || {
        while rest == 0 {
            word += 1;
            rest = *words.get(word)?;
        }
        let bit = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(word * 64 + bit)
    })
}

pub trait UnitSet:
    Copy
    + Eq
    + Default
    + Debug
    + Send
    + Sync
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const NONE: Self;

    fn only(unit: usize) -> Self;

    /// The units from 0 to `count - 1`.
    fn below(count: usize) -> Self;

    /// Ascending.
    fn units(self) -> impl Iterator<Item = usize> + Clone;

    #[inline]
    fn has(self, unit: usize) -> bool {
        self & Self::only(unit) != Self::NONE
    }
}

impl UnitSet for u64 {
    const NONE: Self = 0;

    #[inline]
    fn only(unit: usize) -> Self {
        1 << unit
    }

    #[inline]
    fn below(count: usize) -> Self {
        ((1u128 << count) - 1) as Self
    }

    #[inline]
    fn units(self) -> impl Iterator<Item = usize> + Clone {
        super::bits(self)
    }
}

/// A set with room for the 208 units of the largest board, a gattai-8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ManyUnits([u64; 4]);

impl UnitSet for ManyUnits {
    const NONE: Self = Self([0; 4]);

    #[inline]
    fn only(unit: usize) -> Self {
        let mut words = [0; 4];
        words[unit / 64] = 1 << (unit % 64);
        Self(words)
    }

    #[inline]
    fn below(count: usize) -> Self {
        Self(std::array::from_fn(|word| u64::below(count.saturating_sub(64 * word).min(64))))
    }

    #[inline]
    fn units(self) -> impl Iterator<Item = usize> + Clone {
        set_bits(self.0)
    }
}

impl Not for ManyUnits {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

macro_rules! operator {
    ($op:ident $method:ident $(, $assign_op:ident $assign:ident)?) => {
        impl $op for ManyUnits {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
        $(impl $assign_op for ManyUnits {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign);
operator!(BitOr bitor, BitOrAssign bitor_assign);
operator!(BitXor bitxor);
