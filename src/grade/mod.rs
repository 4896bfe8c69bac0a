//! How hard a puzzle feels: its effort and its level.

mod boxes;
mod cells;
mod effort;
mod level;
mod reach;
mod ruled;
mod subsets;
#[cfg(test)]
mod tests;
mod trials;
mod waves;

use boxes::Boxes;
use cells::Cells;
use effort::Effort;
pub use effort::EffortTerm;
pub use level::Level;
pub(crate) use reach::Reach;
pub(crate) use ruled::{Bands, Height, Moves, Sheet, Solve};
use waves::{Move, Wave, waves};

use crate::grid::by_width;
use crate::simd::Backend;
use crate::solve::{Puzzle, State};

/// A puzzle's effort and level. Both are the same for every disguise of the puzzle, on every
/// platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grade {
    /// How much searching the solve takes. Up to about 1,000 on a 9x9 grid, it is roughly the
    /// seconds that a practised player needs.
    pub effort: u32,
    /// The level.
    pub level: Level,
}

impl Grade {
    /// The highest effort, which is also that of a puzzle that nested trials cannot solve.
    pub const CEILING: u32 = 9_999_999;
}

/// No puzzle with this many blanks has less effort.
pub(crate) fn least_effort(blanks: usize) -> u32 {
    Effort::new(blanks).total() as u32
}

impl Puzzle {
    /// Grades the puzzle.
    ///
    /// ```
    /// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let grade = text.parse::<ninefold::Puzzle>()?.grade();
    /// assert_eq!(grade.level, ninefold::Level::Easy);
    /// # Ok::<(), ninefold::PuzzleError>(())
    /// ```
    pub fn grade(&self) -> Grade {
        if let Some(solve) = self.solve_under_rules() {
            return solve.grade();
        }
        let (effort, hardest) = self.solve_in_waves();
        let effort = if hardest == Move::Beyond { u64::MAX } else { effort.total() };
        let effort = effort.min(Grade::CEILING.into()) as u32;
        // The first waves also use pointing, so they alone do not show that singles are enough.
        let geometry = self.clues().geometry();
        let falls_to_singles = || {
            hardest <= Move::NakedSingle
                && by_width!(geometry, layout => State::on(layout, self.clues()).falls_to_singles())
        };
        let outline = geometry.outline();
        let level = match Level::of_effort(effort, outline.size, outline.variant) {
            level if hardest >= Move::Trial => level.max(Level::Expert),
            Level::Easy if !falls_to_singles() => Level::Medium,
            Level::Expert | Level::Extreme if falls_to_singles() => Level::Hard,
            level => level,
        };
        Grade { effort, level }
    }

    /// The parts of the effort, for those who want to fit weights of their own.
    pub fn effort_terms(&self) -> Vec<EffortTerm> {
        match self.solve_under_rules() {
            Some(solve) => solve.terms(),
            None => self.solve_in_waves().0.0.to_vec(),
        }
    }

    fn solve_under_rules(&self) -> Option<Solve<'_>> {
        let mut solve = Solve::new(self.clues(), self.clues().geometry().rules()?, self.solution());
        solve.run(Height::ALL, Grade::CEILING);
        Some(solve)
    }

    fn solve_in_waves(&self) -> (Effort, Move) {
        let mut effort = Effort::new(self.clues().digits().len() - self.clues().clue_count());
        let mut hardest = Move::RegionSingle;
        let (geometry, solution) = (self.clues().geometry(), self.solution());
        let (backend, grids) = (Backend::best(), geometry.outline().grids.len());
        let add = |wave: Wave| {
            effort.add(wave, grids);
            hardest = hardest.max(wave.kind);
        };
        if geometry.is_classic_9x9() {
            waves(backend, geometry.layout(), Boxes::new(self), solution).for_each(add);
        } else {
            by_width!(geometry, layout => {
                waves(backend, layout, Cells::new(layout, self), solution).for_each(add)
            });
        }
        (effort, hardest)
    }
}
