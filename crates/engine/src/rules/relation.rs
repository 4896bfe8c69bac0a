//! A relation between two cells.

use crate::cells::{DigitSet, Options};

/// The digits that two cells may hold together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Relation {
    pub cells: [u8; 2],
    pub(super) pairs: Pairs,
    pub rule: usize,
}

/// For each side and each of its digits from 1, the digits that the other side may then hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pairs([[DigitSet; 16]; 2]);

impl Pairs {
    pub fn new(size: usize, allows: &dyn Fn(u8, u8) -> bool) -> Self {
        let mut tables = [[DigitSet::EMPTY; 16]; 2];
        for a in <DigitSet>::up_to(size).iter() {
            for b in <DigitSet>::up_to(size).iter().filter(|&b| allows(a, b)) {
                tables[0][usize::from(a - 1)] |= DigitSet::of(b);
                tables[1][usize::from(b - 1)] |= DigitSet::of(a);
            }
        }
        Self(tables)
    }

    /// Without the pairs of one digit twice, for cells that are peers.
    pub fn unequal(self) -> Self {
        Self(self.0.map(|table| std::array::from_fn(|i| table[i] - DigitSet::of(i as u8 + 1))))
    }
}

impl Relation {
    pub fn holds(&self, [first, second]: [u8; 2]) -> bool {
        self.partners(0, DigitSet::of(first)).contains(second)
    }

    /// What the other cell may hold, if the cell on this side holds one of these digits.
    #[inline]
    pub fn partners(&self, side: usize, digits: DigitSet) -> DigitSet {
        let table = &self.pairs.0[side];
        digits.iter().fold(DigitSet::EMPTY, |all, digit| all | table[usize::from(digit - 1)])
    }

    /// The candidates of each cell that have a partner in the other.
    #[inline]
    pub fn narrow(&self, marks: &Options) -> [DigitSet; 2] {
        let [first, second] = self.cells.map(|cell| marks[cell]);
        [first & self.partners(1, second), second & self.partners(0, first)]
    }
}
