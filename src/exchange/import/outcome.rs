//! What an import gives: a puzzle, or a message.

use crate::grid::Grid;

/// A puzzle in another program's format.
#[derive(Debug)]
pub(crate) struct Import {
    pub grid: Grid,
    /// What the text holds that may be a rule, and was not read.
    pub warning: Option<String>,
}

impl From<Grid> for Import {
    fn from(grid: Grid) -> Self {
        Self { grid, warning: None }
    }
}

/// The start of some text from the input, in quotes, for a message.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}
