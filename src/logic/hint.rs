//! The next thing to tell a player.

use std::fmt;

use super::{Logic, Mark, Position, Step, Unsolved};
use crate::grid::{Cell, symbol};
use crate::solve::Puzzle;

/// What a player should know next. It prints as a sentence, and serialises as `ninefold hint`
/// writes it in JSON Lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// This entry is wrong.
    Wrong(Mark),
    /// The right digit is missing from this cell's pencil marks.
    Unmarked(Cell),
    /// The easiest next step.
    #[non_exhaustive]
    Step {
        /// The step.
        step: Step,
        /// On a board without pencil marks a removal leaves no trace, so these further steps lead
        /// on to the next digit.
        then: Vec<Step>,
    },
    /// The board is complete and right.
    Solved,
    /// The board is of another size or variant than the puzzle.
    OtherGeometry,
}

impl Logic {
    /// Points out a mistake on the board, or else gives the easiest next step. The board need not
    /// repeat the clues.
    pub fn hint(&self, puzzle: &Puzzle, board: &Position) -> Result<Hint, Unsolved> {
        let (solution, outline) = (puzzle.solution(), puzzle.solution().geometry().outline());
        if board.entries.geometry() != solution.geometry() {
            return Ok(Hint::OtherGeometry);
        }
        let mut entries = puzzle.clues().clone();
        for (cell, &digit) in board.entries.digits().iter().enumerate() {
            if digit == solution.digit(cell) {
                entries.set(cell, digit);
            } else if digit != 0 {
                return Ok(Hint::Wrong(Mark { cell: outline.locate(cell), digit }));
            }
        }
        let mut start = Position::new(entries);
        for (cell, (marks, &own)) in start.marks.iter_mut().zip(&board.marks).enumerate() {
            if !marks.is_empty() && !own.contains(solution.digit(cell)) {
                return Ok(Hint::Unmarked(outline.locate(cell)));
            }
            *marks &= own;
        }
        let mut steps = Vec::new();
        let ended = self.steps(puzzle, &start, |step| {
            let goes_on = step.place.is_empty() && !board.pencilled;
            steps.push(step);
            goes_on
        });
        let mut steps = steps.into_iter();
        match steps.next() {
            Some(step) => Ok(Hint::Step { step, then: steps.collect() }),
            None => ended.map(|()| Hint::Solved),
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong(Mark { cell, digit }) => {
                write!(f, "The {} in {cell} is wrong.", symbol(*digit))
            }
            Self::Unmarked(cell) => {
                write!(f, "The right digit is missing from the pencil marks of {cell}.")
            }
            Self::Step { step, .. } => step.fmt(f),
            Self::Solved => f.write_str("The puzzle is solved."),
            Self::OtherGeometry => {
                f.write_str("The board is of another size or variant than the puzzle.")
            }
        }
    }
}
