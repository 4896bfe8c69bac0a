//! A whole solve on one line.

use std::fmt::Write;

use super::{Logic, Mark, Rated, Technique, Unsolved};
use crate::grid::symbol;
use crate::solve::Puzzle;

/// The steps of a solve in short, and what they add up to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The steps, as in `hidden-single r1c2=7; pointing r3c4-5 r3c5-5`. Each names its technique,
    /// then the digits that it places with `=`, then the candidates that it removes with `-`.
    pub steps: String,
    /// The same as [`Logic::rate`] gives.
    pub rated: Rated,
}

impl Logic {
    /// The steps of [`explain`](Self::explain) without their sentences, for about the cost of a rating.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let puzzle: ninefold::Puzzle = "1.34342121434312".parse()?;
    /// assert!(ninefold::Logic::new().trace(&puzzle)?.steps.ends_with(" r1c2=2"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn trace(&self, puzzle: &Puzzle) -> Result<Trace, Unsolved> {
        let mut steps = String::new();
        let (attempt, ended) = self.attempt(puzzle, Some(&mut steps));
        ended.map(|()| Trace { steps, rated: attempt.rated })
    }
}

pub(super) fn append(line: &mut String, technique: Technique, place: &[Mark], remove: &[Mark]) {
    if !line.is_empty() {
        line.push_str("; ");
    }
    line.push_str(technique.name());
    for (sign, marks) in [('=', place), ('-', remove)] {
        for mark in marks {
            write!(line, " {}", mark.cell).expect("a string takes any text");
            line.extend([sign, symbol(mark.digit)]);
        }
    }
}
