//! How good an answer is.

use super::broken::broken_rules;
use super::{Outcome, Puzzle, Search, Status};
use crate::grid::Grid;

/// The most nodes that are spent on whether one digit fits a puzzle with several solutions.
const NODES_PER_DIGIT: u64 = 20_000;

/// How an answer compares with a puzzle's solution. The default is the score of no answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Whether the answer is a solution, with every clue in its place.
    pub correct: bool,
    /// How many of the puzzle's blanks it fills with the right digit.
    pub right: usize,
    /// How many pairs of peers hold the same digit in it, plus how many other constraints it
    /// breaks. It is `None` where there is no answer.
    pub conflicts: Option<usize>,
}

impl Puzzle {
    /// Scores an answer, which may have blanks, under this puzzle's rules. A grid of another size
    /// is no answer. With the `read` feature, `read::answer` finds the grid in a model's text.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let puzzle: ninefold::Puzzle = "1..4....2..3.3.2".parse()?;
    /// let score = puzzle.score(&"1224....2..3.3.2".parse()?);
    /// assert_eq!((score.correct, score.right, score.conflicts), (false, 1, Some(1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn score(&self, answer: &Grid) -> Score {
        let (clues, solution) = (self.clues().digits(), self.solution().digits());
        if answer.digits().len() != clues.len() {
            return Score::default();
        }
        let answer = Grid::from_valid(self.clues().geometry().clone(), answer.digits());
        let is_right = |&cell: &usize| clues[cell] == 0 && answer.digit(cell) == solution[cell];
        let correct = answer.digits() == solution;
        Score {
            correct,
            right: (0..clues.len()).filter(is_right).count(),
            conflicts: Some(if correct { 0 } else { answer.conflicts().len() + broken(&answer) }),
        }
    }
}

impl Outcome {
    /// Scores an answer as [`Puzzle::score`] does. If the grid has several solutions, any of them is
    /// correct, and a digit is right if some solution has it and the right digits before it. A grid
    /// that is known to have no solution has no score.
    pub fn score(&self, answer: &Grid) -> Option<Score> {
        match self.puzzle() {
            Some(puzzle) => Some(puzzle.score(answer)),
            None => self.may_be_solved().then(|| score_of_any(self.grid(), answer)),
        }
    }

    #[doc(hidden)]
    pub fn may_be_solved(&self) -> bool {
        !matches!(self.status(), Status::NoSolution | Status::Clash)
    }
}

fn score_of_any(clues: &Grid, answer: &Grid) -> Score {
    let cells = 0..clues.digits().len();
    if answer.digits().len() != cells.len() {
        return Score::default();
    }
    let answer = Grid::from_valid(clues.geometry().clone(), answer.digits());
    let conflicts = answer.conflicts().len() + broken(&answer);
    let is_kept =
        |cell| answer.digit(cell) != 0 && [0, answer.digit(cell)].contains(&clues.digit(cell));
    let correct = conflicts == 0 && cells.clone().all(is_kept);
    let (search, mut so_far) = (Search::new().limit(1).budget(NODES_PER_DIGIT), clues.clone());
    let is_right = |&cell: &usize| {
        so_far.set(cell, answer.digit(cell));
        let fits = correct || search.run(so_far.clone()).solutions() > 0;
        if !fits {
            so_far.set(cell, 0);
        }
        fits
    };
    let filled = cells.filter(|&cell| clues.digit(cell) == 0 && answer.digit(cell) != 0);
    Score { correct, right: filled.filter(is_right).count(), conflicts: Some(conflicts) }
}

fn broken(answer: &Grid) -> usize {
    let Some(rules) = answer.geometry().rules() else { return 0 };
    let broken = broken_rules(answer, rules).into_iter().map(|(rule, _)| rule);
    std::collections::BTreeSet::from_iter(broken).len()
}
