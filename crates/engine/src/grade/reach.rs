//! How far the grade's moves get, without counting what they cost. A generator digs with this.

use super::advanced::AdvancedWaves;
use super::cells::Cells;
use crate::cells::CellIndex;
use crate::grid::{Grid, MissingDigits};
use crate::simd::Backend;
use crate::solve::State;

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
        let mut sheet =
            Cells::marked(layout, solution, State::lacking(clues, missing).after_singles());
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
                advanced.trials(&marks, rounds, &mut removed);
            }
            if removed.is_empty() {
                return false;
            }
            removed.drain(..).for_each(|candidate| sheet.remove(candidate));
        }
        true
    }
}
