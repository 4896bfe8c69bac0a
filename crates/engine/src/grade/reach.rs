//! How far the grade's moves get, without counting what they cost. A generator digs with this.

use super::advanced::AdvancedWaves;
use super::cells::Cells;
use crate::cells::CellIndex;
use crate::grid::{Grid, MissingDigits};
use crate::simd::Backend;
use crate::solve::State;

/// How long a second solution is looked for, before trials are made.
const GUESSES: u32 = 40;

/// The hardest move that is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    Singles,
    Subsets,
    /// Trials of up to so many rounds.
    Trials(u32),
}

impl Reach {
    /// Whether the moves fill the `wanted` cells from the clues, whose units lack `lacks`. Every
    /// move is a deduction, so each solution of the clues then agrees with `solution` there.
    pub fn fills<C: CellIndex>(
        self,
        wanted: &[C],
        clues: &Grid,
        missing: &MissingDigits<C>,
        solution: &Grid,
    ) -> bool {
        if wanted.iter().all(|&cell| missing.force(clues, cell, solution.digit(cell))) {
            return true;
        }
        let layout = missing.layout;
        let mut state = State::lacking(clues, missing);
        let mut sheet = Cells::marked(layout, solution, state.after_singles());
        // No deduction fills a cell in which two solutions differ, and trials take long to give up.
        if let Some(&cell) = wanted.iter().find(|&&cell| !sheet.is_filled(cell))
            && self > Self::Subsets
            && state.strays(cell, solution, GUESSES)
        {
            return false;
        }
        let (mut advanced, mut removed) = (None, Vec::new());
        while !wanted.iter().all(|&cell| sheet.is_filled(cell)) {
            if self == Self::Singles {
                return false;
            } else if sheet.any_singles() || sheet.locked_candidates() {
                continue;
            }
            let marks = sheet.marks();
            let advanced = advanced
                .get_or_insert_with(|| AdvancedWaves::new(Backend::best(), layout, solution));
            advanced.subsets(&marks, &mut removed);
            if let Self::Trials(rounds) = self
                && removed.is_empty()
            {
                advanced.all_trials(&marks, rounds, &mut removed);
            }
            if removed.is_empty() {
                return false;
            }
            removed.drain(..).for_each(|candidate| sheet.remove(candidate));
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grade::WaveKind;
    use crate::solve::{Search, Status};
    use crate::testing::puzzles;

    /// Whether the grade's own waves fill the cell, with trials of up to so many rounds.
    fn fills_in_waves(cell: u8, clues: &Grid, solution: &Grid, most_rounds: u32) -> bool {
        let layout = clues.layout();
        let marks = MissingDigits::new(layout, clues).marks(clues);
        let mut sheet = Cells::marked(layout, solution, marks);
        let mut advanced = AdvancedWaves::new(Backend::best(), layout, solution);
        loop {
            while sheet.any_singles() || sheet.locked_candidates() {}
            if sheet.is_filled(cell) {
                return true;
            }
            let mut removed = Vec::new();
            match advanced.next(&sheet.marks(), &mut removed) {
                (WaveKind::Subset | WaveKind::Trial, rounds) if rounds <= most_rounds => {}
                _ => return false,
            }
            removed.into_iter().for_each(|candidate| sheet.remove(candidate));
        }
    }

    #[test]
    fn trials_reach_as_far_as_the_waves_of_the_grade() {
        let mut outcomes = std::collections::BTreeSet::new();
        for puzzle in puzzles("reach", 60) {
            let (layout, solution) = (puzzle.clues().layout(), puzzle.solution());
            // A clue cannot be spared, so it tests a second solution. A blank tests the moves.
            for cell in layout.cells().step_by(11) {
                let mut clues = puzzle.clues().clone();
                clues.set(cell, 0);
                let missing = MissingDigits::new(layout, &clues);
                let is_unique = Search::new().run(clues.clone()).status() == Status::Unique;
                for rounds in [1, 3, 12] {
                    let fills = Reach::Trials(rounds).fills(&[cell], &clues, &missing, solution);
                    assert_eq!(fills, fills_in_waves(cell, &clues, solution, rounds), "{clues}");
                    outcomes.insert((is_unique, fills));
                }
            }
        }
        assert_eq!(Vec::from_iter(outcomes), [(false, false), (true, false), (true, true)]);
    }
}
