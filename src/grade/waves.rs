//! Solving in waves. Each wave makes, all at once, every move of the cheapest kind that exists.
//! No tie is ever broken, so the waves are the same for every disguise of a puzzle.

use super::trials::Cover;
use crate::grid::{CellSet, DigitSet, Layout, Marks, Unit, bits};
use crate::solve::Puzzle;

/// Nested trials are not tried with more candidates than this, since their work grows as the cube.
const NESTING_LIMIT: usize = 400;

/// The kinds of move, cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Move {
    /// Cross-hatching: a digit has one place in a region, outright or once the lines that it is
    /// confined to in other regions are struck out.
    RegionSingle,
    /// The same, where no place is the only one outright.
    PointedSingle,
    LineSingle,
    NakedSingle,
    LockedCandidates,
    Subset,
    Trial,
    NestedTrial,
    /// Nothing above applies. This ends the solve.
    Beyond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wave {
    pub kind: Move,
    /// Empty cells before the wave.
    pub empty: u32,
    /// The rounds of a trial, or the passes of a nested one.
    pub depth: u32,
}

/// The waves of one solve.
pub(super) struct Waves<'a> {
    layout: &'a Layout,
    solution: &'a [u8],
    marks: Marks,
    empty: u32,
}

/// The cells that are the only place for some digit in one of the units.
fn hidden_singles(marks: &Marks, units: &[Unit]) -> CellSet {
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

impl<'a> Waves<'a> {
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

    /// What pointing strikes out is used for this wave only, as a player without pencil marks would.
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

    /// A digit that one unit confines to a crossing leaves the rest of the other unit.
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

    /// Naked and hidden subsets of every size, at once. Say that digit `a` leads to `b` where the
    /// cell whose answer is `a` has the candidate `b`. The digits that `b` leads to, directly or
    /// not, fill as many cells as they are: a naked subset. So `b` goes from any cell outside it.
    fn subsets(&mut self) -> bool {
        let before = self.marks;
        let index = |cell: u8| usize::from(self.solution[usize::from(cell)] - 1) % 16;
        for unit in &self.layout.units {
            let mut reach = [0u16; 16];
            unit.cells.iter().for_each(|&cell| reach[index(cell)] = before[cell].0);
            let open = before.union(&unit.cells).0;
            for via in bits(open) {
                let onward = reach[via % 16];
                reach.iter_mut().for_each(|set| *set |= onward & (*set >> via & 1).wrapping_neg());
            }
            if reach.iter().fold(true, |whole, &set| whole & (set == 0 || set == open)) {
                continue;
            }
            for &cell in &unit.cells {
                let leads_back =
                    |&digit: &u8| reach[usize::from(digit - 1)] >> index(cell) & 1 != 0;
                self.marks[cell] &= before[cell].iter().filter(leads_back).collect();
            }
        }
        self.marks != before
    }

    fn trials(&mut self) -> (Move, u32) {
        let mut cover = Cover::new(self.layout, &self.marks);
        let is_wrong = |&index: &usize| {
            !self.answer(cover.candidates[index].0).contains(cover.candidates[index].1)
        };
        let wrong: Vec<usize> = (0..cover.candidates.len()).filter(is_wrong).collect();
        let (kind, found) = match cover.quickest_failures(&wrong) {
            None if cover.candidates.len() <= NESTING_LIMIT => {
                (Move::NestedTrial, cover.quickest_nested_failures(&wrong))
            }
            found => (Move::Trial, found),
        };
        let Some((depth, failures)) = found else {
            self.empty = 0;
            return (Move::Beyond, 0);
        };
        for &(cell, digit) in failures.iter().map(|&index| &cover.candidates[index]) {
            self.marks[cell] -= DigitSet::of(digit);
        }
        (kind, depth)
    }
}

impl Iterator for Waves<'_> {
    type Item = Wave;

    fn next(&mut self) -> Option<Wave> {
        let empty = Some(self.empty).filter(|&empty| empty > 0)?;
        let (kind, depth) = self
            .cross_hatch()
            .or_else(|| self.line_singles().then_some(Move::LineSingle))
            .or_else(|| self.naked_singles().then_some(Move::NakedSingle))
            .or_else(|| self.locked_candidates().then_some(Move::LockedCandidates))
            .or_else(|| self.subsets().then_some(Move::Subset))
            .map_or_else(|| self.trials(), |kind| (kind, 0));
        Some(Wave { kind, empty, depth })
    }
}
