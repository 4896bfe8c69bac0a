//! The grids of an input, however many solutions they have.

use engine::Grid;

use super::{Input, RunError};

/// A grid of an input that has not been solved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Draft {
    /// The clues and the rules.
    pub grid: Grid,
    /// What is doubtful about its row, after the input and the line. It may tell of rules that were not read.
    pub warning: Option<String>,
}

impl Input<'_> {
    /// Every grid. It fails at a row that holds none, and as soon as there are more than `most`.
    pub fn drafts(mut self, most: usize) -> Result<Vec<Draft>, RunError> {
        let mut drafts = Vec::new();
        while let Some((source, entry)) = self.next().transpose()? {
            let place = format!("{}:{}", self.names()[source], entry.fields.line());
            let warning = entry.fields.warning().map(|warning| format!("{place}: {warning}"));
            match entry.grid {
                Err(unreadable) => return Err(RunError::NoGrid { place, cause: unreadable.cause }),
                Ok(_) if drafts.len() == most => return Err(RunError::TooMany(most)),
                Ok(grid) => drafts.push(Draft { grid, warning }),
            }
        }
        Ok(drafts)
    }

    /// The one grid that it holds.
    pub fn draft(self) -> Result<Draft, RunError> {
        let place = self.names().join(", ");
        let cause = match self.drafts(1).map(|mut drafts| drafts.pop()) {
            Ok(Some(draft)) => return Ok(draft),
            Ok(None) => "there is no grid",
            Err(RunError::TooMany(_)) => "there are several grids, and a draft is one",
            Err(error) => return Err(error),
        };
        Err(RunError::NoGrid { place, cause: cause.into() })
    }
}
