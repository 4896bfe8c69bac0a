//! Input that cannot be read any further.

/// Why reading stopped. A single bad row is not an error, but an [`Unreadable`](super::Unreadable).
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<u64>,
    /// What is wrong.
    pub cause: String,
    pub(super) puzzle_columns: Option<PuzzleColumns>,
}

/// Why no column was chosen for the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PuzzleColumns {
    NoneFound,
    /// There are puzzles, but in several columns or among other text.
    Unclear,
}

pub(super) type Result<T> = std::result::Result<T, ReadError>;

impl ReadError {
    /// Whether [`Options::puzzle_column`](super::Options::puzzle_column) could settle it.
    pub fn needs_puzzle_column(&self) -> bool {
        self.puzzle_columns.is_some()
    }

    pub(super) fn of_columns(found: PuzzleColumns, cause: String) -> Self {
        Self { line: None, cause, puzzle_columns: Some(found) }
    }

    pub(super) fn new(cause: impl ToString) -> Self {
        Self { line: None, cause: cause.to_string(), puzzle_columns: None }
    }

    pub(super) fn at(line: u64, cause: impl ToString) -> Self {
        Self { line: Some(line), cause: cause.to_string(), puzzle_columns: None }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}
