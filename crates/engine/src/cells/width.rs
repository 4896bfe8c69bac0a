//! The two widths of a board's tables.
//!
//! Code that works on every board is generic over `C`, the type that numbers the cells. It brings the
//! types for digits and units with it. Each entry point chooses once, so a 9x9 pays nothing for a 25x25.
//!
//! | `C` | Cells | Digits | Units | Boards |
//! |---|---|---|---|---|
//! | `u8` | 256 | 16 | 64 | Up to 16x16, and all with constraints |
//! | `u16` | 640 | 32 | 224 | 25x25, and overlapping grids |
//!
//! Every index into a table is checked, so one that is too large stops the program and never aliases.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, IndexMut, Not};

use super::unit_set::{ManyUnits, UnitSet, set_bits};

/// The number of a cell, in reading order.
pub trait CellIndex:
    Copy + Ord + Default + Debug + Hash + Into<usize> + Send + Sync + 'static
{
    /// One bit for each digit, or for each position in a unit.
    type Word: Word;
    /// One bit for each cell.
    type CellWords: Table<u64> + Debug + Default + Eq + Send + Sync;
    type Units: UnitSet;
    /// One value for a cell, and one for each unit that a cell of a board without rules can be in.
    type CellAndUnits<T: Copy>: Table<T>;
    type PerCell<T: Copy>: Table<T>;
    type PerUnit<T: Copy>: Table<T>;
    /// One value for each digit from 1, or for each position in a unit.
    type PerDigit<T: Copy>: Table<T>;

    const NO_CELLS: Self::CellWords;

    /// The cell with this index, which the board has.
    fn at(index: usize) -> Self;

    #[inline]
    fn index(self) -> usize {
        self.into()
    }

    /// Each word combined with that in the same place of the others.
    #[inline]
    fn zip(
        a: Self::CellWords,
        b: Self::CellWords,
        combine: impl Fn(u64, u64) -> u64,
    ) -> Self::CellWords {
        Table::from_fn(|word| combine(*a.at(word), *b.at(word)))
    }

    #[inline]
    fn are_zero(words: Self::CellWords) -> bool {
        words.as_ref().iter().fold(0, |any, word| any | word) == 0
    }

    /// The cells whose bits are set, ascending.
    fn members(words: Self::CellWords) -> impl Iterator<Item = Self> + Clone;
}

impl CellIndex for u8 {
    type Word = u16;
    type CellWords = [u64; 4];
    type Units = u64;
    type CellAndUnits<T: Copy> = [T; 6];
    type PerCell<T: Copy> = [T; 256];
    type PerUnit<T: Copy> = [T; 64];
    type PerDigit<T: Copy> = [T; 16];

    const NO_CELLS: [u64; 4] = [0; 4];

    #[inline]
    fn at(index: usize) -> Self {
        debug_assert!(index <= Self::MAX.into());
        index as Self
    }

    // These two are written out, because a build for size unrolls no loop.
    #[inline]
    fn zip(a: [u64; 4], b: [u64; 4], combine: impl Fn(u64, u64) -> u64) -> [u64; 4] {
        [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])]
    }

    #[inline]
    fn are_zero(words: [u64; 4]) -> bool {
        words[0] | words[1] | words[2] | words[3] == 0
    }

    /// A 9x9 lies wholly in the first half.
    #[inline]
    fn members(words: [u64; 4]) -> impl Iterator<Item = Self> + Clone {
        let mut halves = [0, 2].map(|i| u128::from(words[i]) | u128::from(words[i + 1]) << 64);
        let mut base = 0;
        std::iter::from_fn(move || {
            if halves[0] == 0 {
                if halves[1] == 0 {
                    return None;
                }
                (halves, base) = ([halves[1], 0], 128);
            }
            let cell = base + halves[0].trailing_zeros() as u8;
            halves[0] &= halves[0] - 1;
            Some(cell)
        })
    }
}

impl CellIndex for u16 {
    type Word = u32;
    type CellWords = [u64; 10];
    type Units = ManyUnits;
    type CellAndUnits<T: Copy> = [T; 8];
    type PerCell<T: Copy> = [T; 640];
    type PerUnit<T: Copy> = [T; 224];
    type PerDigit<T: Copy> = [T; 32];

    const NO_CELLS: [u64; 10] = [0; 10];

    #[inline]
    fn at(index: usize) -> Self {
        debug_assert!(index < 640);
        index as Self
    }

    #[inline]
    fn members(words: [u64; 10]) -> impl Iterator<Item = Self> + Clone {
        set_bits(words).map(Self::at)
    }
}

/// An array whose length depends on the width.
///
/// Generic code reaches `[]` through three calls, which a build for size leaves in place. The sets of
/// `sets.rs` are used everywhere, so they take the methods here, which index the array directly.
pub trait Table<T>: Copy + AsRef<[T]> + AsMut<[T]> + IndexMut<usize, Output = T> {
    const LENGTH: usize;

    fn filled(value: T) -> Self;

    fn from_fn(value: impl FnMut(usize) -> T) -> Self;

    fn at(&self, index: usize) -> &T;

    fn at_mut(&mut self, index: usize) -> &mut T;
}

impl<T: Copy, const N: usize> Table<T> for [T; N] {
    const LENGTH: usize = N;

    #[inline]
    fn filled(value: T) -> Self {
        [value; N]
    }

    #[inline]
    fn from_fn(value: impl FnMut(usize) -> T) -> Self {
        std::array::from_fn(value)
    }

    #[inline(always)]
    fn at(&self, index: usize) -> &T {
        &self[index]
    }

    #[inline(always)]
    fn at_mut(&mut self, index: usize) -> &mut T {
        &mut self[index]
    }
}

/// The bits behind a set of digits, or of positions in a unit.
pub trait Word:
    Copy
    + Eq
    + Default
    + Debug
    + Send
    + Sync
    + Into<u32>
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    const ZERO: Self;

    /// From a number that fits.
    fn of(bits: u32) -> Self;

    fn count(self) -> usize;

    fn without_lowest(self) -> Self;

    #[inline]
    fn bit(position: usize) -> Self {
        Self::of(1 << position)
    }

    #[inline]
    fn to_u32(self) -> u32 {
        self.into()
    }

    /// The position of the lowest bit of a word that is not zero.
    #[inline]
    fn lowest(self) -> usize {
        self.to_u32().trailing_zeros() as usize
    }
}

/// A plain x86-64 build has no instruction to count bits, and a table is quicker than arithmetic.
static ONES: [u8; 256] = {
    let (mut ones, mut byte) = ([0; 256], 0);
    while byte < 256 {
        ones[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    ones
};

macro_rules! word {
    ($word:ty) => {
        impl Word for $word {
            const ZERO: Self = 0;

            #[inline]
            fn of(bits: u32) -> Self {
                debug_assert!(bits >> 1 <= (Self::MAX >> 1).into());
                bits as Self
            }

            #[inline]
            fn count(self) -> usize {
                self.to_le_bytes().iter().map(|&byte| ONES[usize::from(byte)]).sum::<u8>().into()
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}

word!(u16);
word!(u32);
