//! What an import gives: a puzzle, or a message.

use engine::Grid;

use crate::value::Extras;

/// A puzzle in another program's format.
#[derive(Debug)]
pub(crate) struct Import {
    pub grid: Grid,
    pub extras: Extras,
    /// What the text holds that may carry a rule, and was not read.
    pub unread: Vec<String>,
    pub warning: Option<&'static str>,
}

impl From<Grid> for Import {
    fn from(grid: Grid) -> Self {
        Self { grid, extras: Extras::default(), unread: Vec::new(), warning: None }
    }
}

/// The start of some text from the input, in quotes, for a message.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}
