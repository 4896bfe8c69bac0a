//! How good an answer is.

use super::Puzzle;
use super::broken::broken_rules;
use crate::grid::Grid;

/// How an answer compares with a puzzle's solution. The default is the score of no answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Whether the answer is the solution, with every clue in its place.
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

fn broken(answer: &Grid) -> usize {
    let Some(rules) = answer.geometry().rules() else { return 0 };
    let broken = broken_rules(answer, rules, answer.clue_cells()).map(|(rule, _)| rule);
    std::collections::BTreeSet::from_iter(broken).len()
}
