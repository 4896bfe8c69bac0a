//! Bit sets of digits and of cells.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// The most cells that a grid has. A cell's index is a `u8`, so tables of this length need no
/// bounds checks.
pub(crate) const MAX_CELLS: usize = 256;

/// The positions of the set bits, ascending.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut rest: u64 = mask.into();
    std::iter::from_fn(move || {
        let position = (rest != 0).then(|| rest.trailing_zeros() as usize);
        rest &= rest.wrapping_sub(1);
        position
    })
}

/// Digits from 1 to 16: digit `d` is bit `d - 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DigitSet(pub u16);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `size`.
    #[inline]
    pub fn up_to(size: usize) -> Self {
        Self(((1u32 << size) - 1) as u16)
    }

    /// One digit, or nothing for the 0 of a blank cell.
    #[inline]
    pub fn of(digit: u8) -> Self {
        Self(((1u32 << digit) >> 1) as u16)
    }

    #[inline]
    pub fn contains(self, digit: u8) -> bool {
        self.meets(Self::of(digit))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn len(self) -> usize {
        // A plain x86-64 build has no instruction for this, and a table is quicker than arithmetic.
        static ONES: [u8; 256] = {
            let (mut ones, mut byte) = ([0; 256], 0);
            while byte < 256 {
                ones[byte] = byte.count_ones() as u8;
                byte += 1;
            }
            ones
        };
        usize::from(ONES[usize::from(self.0 % 256)] + ONES[usize::from(self.0 / 256)])
    }

    /// The lowest digit of a set that is not empty.
    #[inline]
    pub fn first(self) -> u8 {
        self.0.trailing_zeros() as u8 + 1
    }

    /// The highest digit of a set that is not empty.
    #[inline]
    pub fn last(self) -> u8 {
        (u16::BITS - self.0.leading_zeros()) as u8
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        bits(self.0).map(|bit| bit as u8 + 1)
    }
}

impl FromIterator<u8> for DigitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

/// Cells by their index in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; MAX_CELLS / 64]);

impl CellSet {
    pub const EMPTY: Self = Self([0; MAX_CELLS / 64]);

    #[inline]
    pub fn of(cell: u8) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == usize::from(cell / 64)) << (cell % 64)))
    }

    /// The cells from 0 to `count - 1`.
    #[inline]
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| {
            ((1u128 << count.saturating_sub(word * 64).min(64)) - 1) as u64
        }))
    }

    #[inline]
    pub fn insert(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    #[inline]
    pub fn toggle(&mut self, cell: u8) {
        self.0[usize::from(cell / 64)] ^= 1 << (cell % 64);
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.iter().nth(1).is_some()
    }

    /// The cell of a set that has exactly one.
    #[inline]
    pub fn only(self) -> Option<u8> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    #[inline]
    pub fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut halves = [0, 2].map(|i| u128::from(self.0[i]) | u128::from(self.0[i + 1]) << 64);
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

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl FromIterator<u8> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// Defines a set operator and its assigning form from what it does to two words.
macro_rules! operator {
    ($op:ident $method:ident, $assign_op:ident $assign:ident, |$a:ident, $b:ident| $words:expr) => {
        impl $op for DigitSet {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($words)
            }
        }
        impl $op for CellSet {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, |$a, $b| $words)
            }
        }
        operator!(DigitSet, $assign_op $assign $method);
        operator!(CellSet, $assign_op $assign $method);
    };
    ($set:ty, $assign_op:ident $assign:ident $method:ident) => {
        impl $assign_op for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// One value for each cell, indexed by the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PerCell<T>(pub [T; MAX_CELLS]);

impl<T: Copy + Default> Default for PerCell<T> {
    #[inline]
    fn default() -> Self {
        Self([T::default(); MAX_CELLS])
    }
}

impl<T> std::ops::Index<u8> for PerCell<T> {
    type Output = T;
    #[inline]
    fn index(&self, cell: u8) -> &T {
        &self.0[usize::from(cell)]
    }
}

impl<T> std::ops::IndexMut<u8> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: u8) -> &mut T {
        &mut self.0[usize::from(cell)]
    }
}

/// A cell and a digit.
pub(crate) type Candidate = (u8, u8);

/// The candidates of every cell.
pub(crate) type Marks = PerCell<DigitSet>;

impl Marks {
    /// The digits that are candidates in any of the cells.
    #[inline]
    pub fn union(&self, cells: &[u8]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self[cell])
    }

    /// The digits with exactly two places among the cells.
    #[inline]
    pub fn exactly_twice(&self, cells: &[u8]) -> DigitSet {
        let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
        for &cell in cells {
            thrice |= twice & self[cell];
            twice |= once & self[cell];
            once |= self[cell];
        }
        twice - thrice
    }

    /// The digits with at least one place among the cells, and those with at least two.
    #[inline]
    pub fn once_and_twice(&self, cells: &[u8]) -> (DigitSet, DigitSet) {
        cells.iter().fold((DigitSet::EMPTY, DigitSet::EMPTY), |(once, twice), &cell| {
            (once | self[cell], twice | (once & self[cell]))
        })
    }
}
