//! The cheap waves for any geometry, cell by cell.

use super::wave::WaveKind;
use crate::cells::{CellIndex, Table, UnitCells};
use crate::grid::{Candidate, CellSet, DigitSet, Grid, Layout, Marks, MissingDigits, bits};
use crate::solve::Puzzle;

/// The candidates of a solve. Each kind of wave makes all its moves, and tells whether there were
/// any.
pub(super) struct Cells<'a, C: CellIndex> {
    layout: &'a Layout<C>,
    solution: &'a [u8],
    marks: Marks<C>,
    empty: u32,
}

/// The cells that are the only place for some digit in one of the units.
fn hidden_singles<C: CellIndex>(marks: &Marks<C>, units: &[UnitCells<C>]) -> CellSet<C> {
    let mut cells = CellSet::EMPTY;
    for unit in units {
        let (once, twice) = marks.once_and_twice(&unit.cells);
        if once != twice {
            let holds = |(position, &cell): (usize, &C)| {
                u32::from(marks[cell].meets(once - twice)) << position
            };
            bits(unit.cells.iter().enumerate().map(holds).sum::<u32>())
                .for_each(|i| cells.insert(unit.cells[i]));
        }
    }
    cells
}

impl<'a, C: CellIndex> Cells<'a, C> {
    pub fn new(layout: &'a Layout<C>, puzzle: &'a Puzzle) -> Self {
        let clues = puzzle.clues();
        Self::marked(layout, puzzle.solution(), MissingDigits::new(layout, clues).marks(clues))
    }

    /// From candidates that include the solution's digit in each empty cell.
    pub fn marked(layout: &'a Layout<C>, solution: &'a Grid, marks: Marks<C>) -> Self {
        let empty = layout.cells().filter(|&cell| !marks[cell].is_empty()).count() as u32;
        Self { layout, solution: solution.digits(), marks, empty }
    }

    pub fn is_filled(&self, cell: C) -> bool {
        self.marks[cell].is_empty()
    }

    /// Fills the singles of every kind, and tells whether there were any.
    pub fn any_singles(&mut self) -> bool {
        self.fill(hidden_singles(&self.marks, &self.layout.units)) | self.naked_singles()
    }

    fn answer(&self, cell: C) -> DigitSet<C> {
        DigitSet::of(self.solution[cell.index()])
    }

    /// Tells whether there was a cell to fill.
    fn fill(&mut self, cells: CellSet<C>) -> bool {
        for cell in cells.iter() {
            let digit = self.answer(cell);
            self.layout.peers(cell).iter().for_each(|&peer| self.marks[peer] -= digit);
            self.marks[cell] = DigitSet::EMPTY;
            self.empty -= 1;
        }
        !cells.is_empty()
    }

    pub fn empty(&self) -> u32 {
        self.empty
    }

    /// What pointing strikes out is used for this wave only, as a player without pencil marks would.
    pub fn cross_hatch(&mut self) -> Option<WaveKind> {
        let regions = &self.layout.units[..self.layout.region_count()];
        let mut several = C::PerUnit::filled(DigitSet::EMPTY);
        let mut outright = false;
        for (region, several) in regions.iter().zip(several.as_mut()) {
            let (once, twice) = self.marks.once_and_twice(&region.cells);
            *several = twice;
            outright |= once != twice;
        }
        let mut struck = self.marks;
        for crossing in
            self.layout.crossings().iter().filter(|crossing| crossing.units[0] < regions.len())
        {
            let several = several[crossing.units[0]];
            if several.is_empty() {
                continue;
            }
            let pointing = several - self.marks.union(&crossing.rests[0]);
            if !pointing.is_empty() {
                crossing.rests[1].iter().for_each(|&cell| struck[cell] -= pointing);
            }
        }
        self.fill(hidden_singles(&struck, regions)).then_some(if outright {
            WaveKind::RegionSingle
        } else {
            WaveKind::PointedSingle
        })
    }

    pub fn line_singles(&mut self) -> bool {
        self.fill(hidden_singles(&self.marks, &self.layout.units[self.layout.region_count()..]))
    }

    pub fn naked_singles(&mut self) -> bool {
        self.fill(
            self.layout.cells().filter(|&cell| self.marks[cell] == self.answer(cell)).collect(),
        )
    }

    /// If a digit's places in a box all lie in one row, it is removed from the rest of that row. The
    /// same holds for any two units that overlap.
    pub fn locked_candidates(&mut self) -> bool {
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

    pub fn marks(&self) -> Marks<C> {
        self.marks
    }

    pub fn remove(&mut self, (cell, digit): Candidate<C>) {
        self.marks[cell] -= DigitSet::of(digit);
    }
}
