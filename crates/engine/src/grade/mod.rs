//! How hard a puzzle feels: its effort and its level.

mod advanced;
mod boxes;
mod cells;
mod effort;
mod idle;
mod lanes;
mod level;
mod reach;
mod ruled;
mod small_trials;
mod subsets;
#[cfg(test)]
mod tests;
mod trials;
mod wave;
mod waves;

use cells::Cells;
use effort::Effort;
pub use effort::EffortTerm;
pub use level::Level;
pub(crate) use reach::Reach;
pub(crate) use ruled::{Bands, Height, Solve};
use wave::WaveKind;
use waves::waves;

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
    /// Grades the puzzle. It keeps the result, so asking again costs nothing.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let grade = text.parse::<ninefold::Puzzle>()?.grade();
    /// assert_eq!(grade.level, ninefold::Level::Easy);
    /// # Ok::<(), ninefold::PuzzleError>(())
    /// ```
    pub fn grade(&self) -> Grade {
        *self.grade.get_or_init(|| self.fresh_grade())
    }

    /// Takes the grade from a solve that the caller has made already.
    pub(crate) fn note_grade(&self, grade: Grade) {
        debug_assert_eq!(grade, self.fresh_grade());
        self.grade.get_or_init(|| grade);
    }

    fn fresh_grade(&self) -> Grade {
        match self.clues().geometry().rules() {
            Some(rules) => idle::graded(self, rules).grade,
            None => self.grade_of(self.solve_in_waves()),
        }
    }

    /// Grades many puzzles, which for classic 9x9 is about twice as fast as one by one.
    pub fn grade_all<'a>(puzzles: impl IntoIterator<Item = &'a Self>) -> Vec<Grade> {
        Self::grade_each(&Vec::from_iter(puzzles))
    }

    fn grade_each(puzzles: &[&Self]) -> Vec<Grade> {
        let mut due = puzzles.to_vec();
        due.retain(|it| it.grade.get().is_none() && it.clues().geometry().is_classic_9x9());
        for (puzzle, effort) in due.iter().zip(classic_efforts(&due)) {
            puzzle.grade.get_or_init(|| puzzle.grade_of(effort));
        }
        puzzles.iter().map(|puzzle| puzzle.grade()).collect()
    }

    fn grade_of(&self, effort: Effort) -> Grade {
        let hardest = effort.hardest;
        let effort = if hardest == WaveKind::Beyond { u64::MAX } else { effort.total() };
        let effort = effort.min(Grade::CEILING.into()) as u32;
        // Cross-hatching waves also use pointing, so `hardest` alone does not show that singles are enough.
        let geometry = self.clues().geometry();
        let falls_to_singles = || {
            hardest <= WaveKind::NakedSingle
                && by_width!(geometry, layout => State::on(layout, self.clues()).falls_to_singles())
        };
        let board = geometry.board();
        let level = match Level::of_effort(effort, board.size, board.cell_count()) {
            level if hardest >= WaveKind::Trial => level.max(Level::Expert),
            Level::Easy if !falls_to_singles() => Level::Medium,
            Level::Expert | Level::Extreme if falls_to_singles() => Level::Hard,
            level => level,
        };
        Grade { effort, level }
    }

    /// The parts of the effort, for those who want to fit weights of their own.
    pub fn effort_terms(&self) -> Vec<EffortTerm> {
        match self.clues().geometry().rules() {
            Some(rules) => idle::graded(self, rules).terms,
            None => self.solve_in_waves().terms().collect(),
        }
    }

    fn solve_in_waves(&self) -> Effort {
        let (geometry, mut effort) = (self.clues().geometry(), self.effort_of_blanks());
        if geometry.is_classic_9x9() {
            return classic_efforts(&[self])[0];
        }
        let grids = geometry.board().grids_worth();
        by_width!(geometry, layout => {
            for wave in waves(Backend::best(), layout, Cells::new(layout, self), self.solution()) {
                effort.add(wave, grids);
            }
        });
        effort
    }

    fn effort_of_blanks(&self) -> Effort {
        Effort::new(self.clues().digits().len() - self.clues().clue_count())
    }
}

fn classic_efforts(puzzles: &[&Puzzle]) -> Vec<Effort> {
    let mut efforts: Vec<Effort> = puzzles.iter().map(|puzzle| puzzle.effort_of_blanks()).collect();
    lanes::waves_of_all(Backend::best(), puzzles, |position, wave| efforts[position].add(wave, 1));
    efforts
}
