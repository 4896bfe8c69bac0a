//! Singles on bit sets, which finish most puzzles before any table for learning is built.

use crate::cells::{CellIndex, DigitSet, Layout, Marks, UnitSet};
use crate::grid::{Grid, MissingDigits};

/// A filled cell has its digit, and no marks.
pub(super) struct Singles<'a, C: CellIndex> {
    pub digits: Box<[u8]>,
    pub marks: Marks<C>,
    missing: MissingDigits<'a, C>,
}

impl<'a, C: CellIndex> Singles<'a, C> {
    /// The grid with every naked and hidden single placed, unless that ends in a contradiction.
    pub fn after_singles(layout: &'a Layout<C>, grid: &Grid) -> Option<Self> {
        let missing = MissingDigits::new(layout, grid);
        // A unit that holds a digit twice lacks more digits than it has blanks.
        for (index, unit) in layout.units.iter().enumerate() {
            let blanks = unit.cells.iter().filter(|&&cell| grid.digit(cell) == 0).count();
            if missing.of_unit[index].len() != blanks {
                return None;
            }
        }
        let mut board = Self { digits: grid.digits().into(), marks: missing.marks(grid), missing };
        let mut open = C::Units::below(layout.units.len());
        let mut progress = true;
        while std::mem::take(&mut progress) {
            for unit in open.units() {
                progress |= board.place_singles_in(unit)?;
                if board.missing.of_unit[unit].is_empty() {
                    open &= !C::Units::only(unit);
                }
            }
        }
        Some(board)
    }

    /// Whether there were any, or `None` on a contradiction.
    fn place_singles_in(&mut self, unit: usize) -> Option<bool> {
        let cells = &self.missing.layout.units[unit].cells;
        let (once, twice) = self.marks.once_and_twice(cells);
        if once != self.missing.of_unit[unit] {
            return None;
        }
        let (hidden, mut placed) = (once - twice, false);
        for &cell in cells {
            let marks = self.marks[cell];
            let forced = if marks.meets(hidden) { marks & hidden } else { marks };
            if self.digits[cell.index()] != 0 || forced.has_several() && !marks.meets(hidden) {
                continue;
            }
            if forced.is_empty() {
                return None;
            }
            self.place(cell, forced.first());
            placed = true;
        }
        Some(placed)
    }

    fn place(&mut self, cell: C, digit: u8) {
        self.digits[cell.index()] = digit;
        self.marks[cell] = DigitSet::EMPTY;
        self.missing.toggle(cell, digit);
        for &peer in self.missing.layout.peers(cell) {
            self.marks[peer] -= DigitSet::of(digit);
        }
    }
}
