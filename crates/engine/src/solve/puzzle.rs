//! A grid that is proved to have one solution.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::OnceLock;

use super::{Search, Status};
use crate::grade::Grade;
use crate::grid::{CellSet, Grid, ParseGridError};

/// Clues with exactly one solution, and that solution. It prints as its clues do.
///
/// ```
/// # use ninefold_engine as ninefold;
/// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle: ninefold::Puzzle = text.parse()?;
/// assert!(puzzle.solution().to_string().starts_with("534678912"));
/// # Ok::<(), ninefold::PuzzleError>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Puzzle {
    clues: Grid,
    solution: Grid,
    /// Kept once it is known, since a generator grades a puzzle before its caller does.
    pub(crate) grade: OnceLock<Grade>,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.clues == other.clues && self.solution == other.solution
    }
}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.clues.hash(state);
    }
}

/// Why text or a grid is not a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The text is not a grid.
    #[error(transparent)]
    Parse(#[from] ParseGridError),
    /// The grid was not proved to have exactly one solution.
    #[error("{}", .0.meaning())]
    Improper(Status),
}

impl Puzzle {
    /// Solves the grid, and proves that the solution is the only one.
    pub fn new(clues: Grid) -> Result<Self, PuzzleError> {
        Search::new().run(clues).into_puzzle()
    }

    #[inline]
    #[doc(hidden)]
    pub fn proved(clues: Grid, solution: Grid) -> Self {
        Self { clues, solution, grade: OnceLock::new() }
    }

    /// The same puzzle with these cells given too.
    pub(crate) fn with_more_clues(&self, cells: CellSet) -> Self {
        Self::proved(
            self.solution.restricted_to(self.clues.clue_cells() | cells),
            self.solution.clone(),
        )
    }

    /// The clues.
    #[inline]
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The solution.
    #[inline]
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::new(text.parse()?)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.clues.fmt(f)
    }
}
