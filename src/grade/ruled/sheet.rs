//! The candidates of a solve, before and after a wave.

use crate::cells::{CellSet, DigitSet, Marks};

/// A filled cell keeps its digit as its only mark.
#[derive(Clone)]
pub(crate) struct Sheet {
    pub marks: Marks,
    /// The cells that are not filled, even if they have one candidate left.
    pub empty: CellSet,
}

/// A sheet after some moves, and what they changed.
pub(crate) struct After {
    pub sheet: Sheet,
    pub changed: CellSet,
    /// Whether some cell, digit or rule was left with no way.
    pub is_broken: bool,
}

impl After {
    #[inline]
    pub fn new(sheet: &Sheet) -> Self {
        Self { sheet: sheet.clone(), changed: CellSet::EMPTY, is_broken: false }
    }

    #[inline]
    pub fn keep(&mut self, cell: u8, digits: DigitSet) {
        let marks = &mut self.sheet.marks[cell];
        if !(*marks - digits).is_empty() {
            *marks &= digits;
            self.changed.insert(cell);
            self.is_broken |= marks.is_empty();
        }
    }

    #[inline]
    pub fn strike(&mut self, cells: CellSet, digits: DigitSet) {
        for cell in cells.iter() {
            self.keep(cell, DigitSet(!digits.0));
        }
    }

    /// Puts a digit in a cell, and strikes it from these peers.
    #[inline]
    pub fn fill(&mut self, cell: u8, digit: DigitSet, peers: CellSet) {
        self.keep(cell, digit);
        self.sheet.empty.remove(cell);
        self.changed.insert(cell);
        self.strike(peers, digit);
    }
}
