//! Solving in waves. Each wave makes, all at once, every move of the cheapest kind that exists.
//! No tie is ever broken, so the waves are the same for every disguise of a puzzle.

use super::trials::Cover;
use crate::grid::{CellSet, DigitSet, Layout, Marks, bits};
use crate::solve::Puzzle;

/// Nested trials are not tried with more candidates than this, since their work grows as the cube.
const NESTING_LIMIT: usize = 400;

/// The kinds of move, cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Move {
    RegionSingle,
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
pub(crate) struct Wave {
    pub kind: Move,
    /// Empty cells before the wave.
    pub empty: u32,
    /// Cells filled, crossings or units that removed candidates, or failed trials.
    pub moves: u32,
    /// The rounds of a trial, or the passes of a nested one.
    pub depth: u32,
}

/// The waves of one solve.
pub(crate) struct Waves<'a> {
    layout: &'a Layout,
    solution: &'a [u8],
    marks: Marks,
    empty: u32,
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

    fn fill(&mut self, cells: CellSet) -> u32 {
        let before = self.empty;
        for cell in cells.iter() {
            let digit = self.answer(cell);
            self.layout.peers(cell).iter().for_each(|&peer| self.marks[peer] -= digit);
            self.marks[cell] = DigitSet::EMPTY;
            self.empty -= 1;
        }
        before - self.empty
    }

    fn hidden_singles(&mut self, units: std::ops::Range<usize>) -> u32 {
        let mut cells = CellSet::EMPTY;
        for unit in &self.layout.units[units] {
            let (once, twice) = self.marks.once_and_twice(&unit.cells);
            if once != twice {
                let holds = |(position, &cell): (usize, &u8)| {
                    u32::from(self.marks[cell].meets(once - twice)) << position
                };
                bits(unit.cells.iter().enumerate().map(holds).sum::<u32>())
                    .for_each(|i| cells.insert(unit.cells[i]));
            }
        }
        self.fill(cells)
    }

    fn naked_singles(&mut self) -> u32 {
        self.fill(
            self.layout.cells().filter(|&cell| self.marks[cell] == self.answer(cell)).collect(),
        )
    }

    /// A digit that one unit confines to a crossing leaves the rest of the other unit.
    fn locked_candidates(&mut self) -> u32 {
        let before = self.marks;
        let mut moves = 0;
        for crossing in self.layout.crossings() {
            let rests = [before.union(&crossing.rests[0]), before.union(&crossing.rests[1])];
            let locked =
                before.union(&crossing.shared) & ((rests[0] | rests[1]) - (rests[0] & rests[1]));
            if !locked.is_empty() {
                moves += 1;
                crossing.rests.iter().flatten().for_each(|&cell| self.marks[cell] -= locked);
            }
        }
        moves
    }

    /// Naked and hidden subsets of every size, at once. Say that digit `a` leads to `b` where the
    /// cell whose answer is `a` has the candidate `b`. The digits that `b` leads to fill as many
    /// cells as they are, so they form a naked subset, and `b` goes from any cell outside it.
    fn subsets(&mut self) -> u32 {
        let before = self.marks;
        let mut moves = 0;
        for unit in &self.layout.units {
            let mut reach = [DigitSet::EMPTY; 16];
            for &cell in &unit.cells {
                reach[usize::from(self.solution[usize::from(cell)] - 1) % 16] = before[cell];
            }
            for via in bits(before.union(&unit.cells).0) {
                let onward = reach[via % 16].0;
                reach
                    .iter_mut()
                    .for_each(|set| set.0 |= onward & (set.0 >> via & 1).wrapping_neg());
            }
            let mut removed = DigitSet::EMPTY;
            for &cell in &unit.cells {
                // Two digits lead to each other exactly where they lead to the same digits.
                let own = reach[usize::from(self.solution[usize::from(cell)] - 1) % 16];
                let mutual =
                    (0..16).fold(0, |set, digit| set | u16::from(reach[digit] == own) << digit);
                removed |= before[cell] - DigitSet(mutual);
                self.marks[cell] &= DigitSet(mutual);
            }
            moves += u32::from(!removed.is_empty());
        }
        moves
    }

    fn trials(&mut self) -> (Move, u32, u32) {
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
            return (Move::Beyond, 1, 0);
        };
        for &(cell, digit) in failures.iter().map(|&index| &cover.candidates[index]) {
            self.marks[cell] -= DigitSet::of(digit);
        }
        (kind, failures.len() as u32, depth)
    }
}

impl Iterator for Waves<'_> {
    type Item = Wave;

    fn next(&mut self) -> Option<Wave> {
        let (empty, size) = (self.empty, self.layout.size);
        if empty == 0 {
            return None;
        }
        let wave =
            |kind: Move, moves: u32| (moves > 0).then_some(Wave { kind, empty, moves, depth: 0 });
        wave(Move::RegionSingle, self.hidden_singles(0..size))
            .or_else(|| wave(Move::LineSingle, self.hidden_singles(size..self.layout.units.len())))
            .or_else(|| wave(Move::NakedSingle, self.naked_singles()))
            .or_else(|| wave(Move::LockedCandidates, self.locked_candidates()))
            .or_else(|| wave(Move::Subset, self.subsets()))
            .or_else(|| {
                let (kind, moves, depth) = self.trials();
                Some(Wave { kind, empty, moves, depth })
            })
    }
}
