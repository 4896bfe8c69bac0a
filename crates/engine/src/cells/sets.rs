//! Bit sets of digits and of cells, and a value for each cell.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{CellIndex, Table, Word};

/// The most cells of a board whose cells are numbered by a `u8`.
pub(crate) const MAX_CELLS: usize = <u8 as CellIndex>::PerCell::<u8>::LENGTH;

/// The positions of the set bits, ascending.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    Bits(mask.into())
}

/// The iterator of [`bits`]. It is a struct, because a build for size would not inline a closure.
#[derive(Clone)]
struct Bits(u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let rest = self.0;
        self.0 &= rest.wrapping_sub(1);
        if rest == 0 { None } else { Some(rest.trailing_zeros() as usize) }
    }
}

/// Digits from 1: digit `d` is bit `d - 1`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct DigitSet<C: CellIndex = u8>(pub C::Word);

impl<C: CellIndex> DigitSet<C> {
    pub const EMPTY: Self = Self(C::Word::ZERO);

    /// The digits from 1 to `size`.
    #[inline]
    pub fn up_to(size: usize) -> Self {
        Self(C::Word::of((1 << size) - 1))
    }

    /// One digit, or nothing for the 0 of a blank cell.
    #[inline]
    pub fn of(digit: u8) -> Self {
        Self(C::Word::of((1 << digit) >> 1))
    }

    #[inline]
    pub fn contains(self, digit: u8) -> bool {
        self.meets(Self::of(digit))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == C::Word::ZERO
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0.without_lowest() != C::Word::ZERO
    }

    /// The same set, or none, without a branch.
    #[inline(always)]
    pub fn only_if(self, condition: bool) -> Self {
        std::hint::select_unpredictable(condition, self, Self::EMPTY)
    }

    /// Whether it has exactly two digits. It counts no bits, which is slow on some processors.
    #[inline]
    pub fn has_two(self) -> bool {
        self.has_several() & !Self(self.0.without_lowest()).has_several()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count()
    }

    /// The lowest digit of a set that is not empty.
    #[inline]
    pub fn first(self) -> u8 {
        self.0.to_u32().trailing_zeros() as u8 + 1
    }

    /// The highest digit of a set that is not empty.
    #[inline]
    pub fn last(self) -> u8 {
        (u32::BITS - self.0.to_u32().leading_zeros()) as u8
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        bits(self.0).map(|bit| bit as u8 + 1)
    }
}

impl<C: CellIndex> FromIterator<u8> for DigitSet<C> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | Self::of(digit))
    }
}

/// Cells by their index in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet<C: CellIndex = u8>(C::CellWords);

impl<C: CellIndex> CellSet<C> {
    pub const EMPTY: Self = Self(C::NO_CELLS);

    #[inline]
    pub fn of(cell: C) -> Self {
        let index = cell.index();
        Self(Table::from_fn(|word| u64::from(word == index / 64) << (index % 64)))
    }

    /// The cells from 0 to `count - 1`.
    #[inline]
    pub fn first(count: usize) -> Self {
        Self(Table::from_fn(|word| ((1u128 << count.saturating_sub(word * 64).min(64)) - 1) as u64))
    }

    #[inline]
    pub fn insert(&mut self, cell: C) {
        *self.0.at_mut(cell.index() / 64) |= 1 << (cell.index() % 64);
    }

    /// Inserts the cell if it is wanted, without a branch.
    #[inline]
    pub fn insert_if(&mut self, cell: C, is_wanted: bool) {
        *self.0.at_mut(cell.index() / 64) |= u64::from(is_wanted) << (cell.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: C) {
        *self.0.at_mut(cell.index() / 64) &= !(1 << (cell.index() % 64));
    }

    #[inline]
    pub fn toggle(&mut self, cell: C) {
        *self.0.at_mut(cell.index() / 64) ^= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.iter().nth(1).is_some()
    }

    /// The cell of a set that has exactly one.
    #[inline]
    pub fn only(self) -> Option<C> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    #[inline]
    pub fn contains(&self, cell: C) -> bool {
        self.0.at(cell.index() / 64) >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        C::are_zero(self.0)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.as_ref().iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = C> + Clone {
        C::members(self.0)
    }

    /// A byte that depends on every cell.
    #[inline]
    pub fn hashed(self) -> u8 {
        let mix = |hash: u64, word: &u64| (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (self.0.as_ref().iter().fold(0, mix) >> 56) as u8
    }

    /// The cells that pass a test. No branch depends on the result, so an unpredictable test costs no more.
    #[inline]
    pub fn those(mut self, mut passes: impl FnMut(C) -> bool) -> Self {
        for word in 0..C::CellWords::LENGTH {
            let mut passing = 0;
            for bit in bits(*self.0.at(word)) {
                passing |= u64::from(passes(C::at(64 * word + bit))) << bit;
            }
            *self.0.at_mut(word) = passing;
        }
        self
    }
}

impl<C: CellIndex> FromIterator<C> for CellSet<C> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = C>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// Defines a set operator and its assigning form from what it does to two words.
macro_rules! operator {
    ($op:ident $method:ident, $assign_op:ident $assign:ident, |$a:ident, $b:ident| $words:expr) => {
        impl<C: CellIndex> $op for DigitSet<C> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($words)
            }
        }
        impl<C: CellIndex> $op for CellSet<C> {
            type Output = Self;
            // Inlined copies would make the WebAssembly download larger.
            #[cfg_attr(target_family = "wasm", inline(never))]
            #[cfg_attr(not(target_family = "wasm"), inline)]
            fn $method(self, other: Self) -> Self {
                Self(C::zip(self.0, other.0, |$a, $b| $words))
            }
        }
        operator!(DigitSet, $assign_op $assign $method);
        operator!(CellSet, $assign_op $assign $method);
    };
    ($set:ident, $assign_op:ident $assign:ident $method:ident) => {
        impl<C: CellIndex> $assign_op for $set<C> {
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
#[derive(Clone, Copy)]
pub struct PerCell<T: Copy, C: CellIndex = u8>(pub C::PerCell<T>);

impl<T: Copy + Default, C: CellIndex> Default for PerCell<T, C> {
    #[inline]
    fn default() -> Self {
        Self(Table::filled(T::default()))
    }
}

impl<T: Copy + PartialEq, C: CellIndex> PartialEq for PerCell<T, C> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref() == other.0.as_ref()
    }
}

impl<T: Copy + Eq, C: CellIndex> Eq for PerCell<T, C> {}

impl<T: Copy + fmt::Debug, C: CellIndex> fmt::Debug for PerCell<T, C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_ref().fmt(f)
    }
}

impl<T: Copy, C: CellIndex> std::ops::Index<C> for PerCell<T, C> {
    type Output = T;
    #[inline(always)]
    fn index(&self, cell: C) -> &T {
        self.0.at(cell.index())
    }
}

impl<T: Copy, C: CellIndex> std::ops::IndexMut<C> for PerCell<T, C> {
    #[inline(always)]
    fn index_mut(&mut self, cell: C) -> &mut T {
        self.0.at_mut(cell.index())
    }
}

/// A cell and a digit.
pub(crate) type Candidate<C = u8> = (C, u8);

/// The digits that each cell can hold. A filled cell has its own.
pub(crate) type Options<C = u8> = PerCell<DigitSet<C>, C>;

/// The candidates of every cell. A filled cell has none.
pub(crate) type Marks<C = u8> = PerCell<DigitSet<C>, C>;

impl<C: CellIndex> Marks<C> {
    /// The digits that are candidates in any of the cells.
    #[inline]
    pub fn union(&self, cells: &[C]) -> DigitSet<C> {
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self[cell])
    }

    /// The digits with exactly two places among the cells.
    #[inline]
    pub fn exactly_twice(&self, cells: &[C]) -> DigitSet<C> {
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
    pub fn once_and_twice(&self, cells: &[C]) -> (DigitSet<C>, DigitSet<C>) {
        cells.iter().fold((DigitSet::EMPTY, DigitSet::EMPTY), |(once, twice), &cell| {
            (once | self[cell], twice | (once & self[cell]))
        })
    }
}
