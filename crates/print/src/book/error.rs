//! Why a book was not made.

use std::path::{Path, PathBuf};

/// Why a book was not made. It prints as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", self.place())]
#[non_exhaustive]
pub struct BookError {
    /// The book file.
    pub path: PathBuf,
    /// The line that is at fault, from 1, if one is.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
    /// Whether the book file is sound, but a puzzle was improper or could not be found.
    pub is_about_puzzles: bool,
}

impl BookError {
    pub(super) fn new(path: &Path, line: Option<usize>, cause: impl ToString) -> Self {
        Self { path: path.into(), line, cause: cause.to_string(), is_about_puzzles: false }
    }

    pub(super) fn place(&self) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}", self.path.display())
    }

    pub(super) fn about_puzzles(self) -> Self {
        Self { is_about_puzzles: true, ..self }
    }
}
