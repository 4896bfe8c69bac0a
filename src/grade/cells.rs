//! The cheap waves for any geometry, cell by cell.

use super::waves::{Move, Sheet};
use crate::cells::UnitCells;
use crate::grid::{Candidate, CellSet, DigitSet, Layout, Marks, bits};
use crate::solve::Puzzle;

pub(super) struct Cells<'a> {
    layout: &'a Layout,
    solution: &'a [u8],
    marks: Marks,
    empty: u32,
}

/// The cells that are the only place for some digit in one of the units.
fn hidden_singles(marks: &Marks, units: &[UnitCells]) -> CellSet {
    let mut cells = CellSet::EMPTY;
    for unit in units {
        let (once, twice) = marks.once_and_twice(&unit.cells);
        if once != twice {
            let holds = |(position, &cell): (usize, &u8)| {
                u32::from(marks[cell].meets(once - twice)) << position
            };
            bits(unit.cells.iter().enumerate().map(holds).sum::<u32>())
                .for_each(|i| cells.insert(unit.cells[i]));
        }
    }
    cells
}

impl<'a> Cells<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let clues = puzzle.clues();
        let empty = (clues.digits().len() - clues.clue_count()) as u32;
        Self {
            layout: clues.layout(),
            solution: puzzle.solution().digits(),
            marks: clues.marks(),
            empty,
        }
    }

    fn answer(&self, cell: u8) -> DigitSet {
        DigitSet::of(self.solution[usize::from(cell)])
    }

    /// Tells whether there was a cell to fill.
    fn fill(&mut self, cells: CellSet) -> bool {
        for cell in cells.iter() {
            let digit = self.answer(cell);
            self.layout.peers(cell).iter().for_each(|&peer| self.marks[peer] -= digit);
            self.marks[cell] = DigitSet::EMPTY;
            self.empty -= 1;
        }
        !cells.is_empty()
    }
}

impl Sheet for Cells<'_> {
    fn empty(&self) -> u32 {
        self.empty
    }

    fn cross_hatch(&mut self) -> Option<Move> {
        let regions = &self.layout.units[..self.layout.size];
        let mut several = [DigitSet::EMPTY; 16];
        let mut outright = false;
        for (region, several) in regions.iter().zip(&mut several) {
            let (once, twice) = self.marks.once_and_twice(&region.cells);
            *several = twice;
            outright |= once != twice;
        }
        let mut struck = self.marks;
        for crossing in
            self.layout.crossings().iter().filter(|crossing| crossing.units[0] < regions.len())
        {
            let pointing = several[crossing.units[0]] - self.marks.union(&crossing.rests[0]);
            crossing.rests[1].iter().for_each(|&cell| struck[cell] -= pointing);
        }
        self.fill(hidden_singles(&struck, regions)).then_some(if outright {
            Move::RegionSingle
        } else {
            Move::PointedSingle
        })
    }

    fn line_singles(&mut self) -> bool {
        self.fill(hidden_singles(&self.marks, &self.layout.units[self.layout.size..]))
    }

    fn naked_singles(&mut self) -> bool {
        self.fill(
            self.layout.cells().filter(|&cell| self.marks[cell] == self.answer(cell)).collect(),
        )
    }

    fn locked_candidates(&mut self) -> bool {
        let before = self.marks;
        for crossing in self.layout.crossings() {
            let rests = [before.union(&crossing.rests[0]), before.union(&crossing.rests[1])];
            let locked =
                before.union(&crossing.shared) & ((rests[0] | rests[1]) - (rests[0] & rests[1]));
            if !locked.is_empty() {
                crossing.rests.iter().flatten().for_each(|&cell| self.marks[cell] -= locked);
            }
        }
        self.marks != before
    }

    fn marks(&self) -> Marks {
        self.marks
    }

    fn remove(&mut self, (cell, digit): Candidate) {
        self.marks[cell] -= DigitSet::of(digit);
    }
}
