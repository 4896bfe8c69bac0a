//! Why a run ended early.

use engine::GenerateError;

use crate::read::ReadError;
use crate::write::WriteError;

/// Why a run ended early. Every row before the failure has reached the sink.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// A file could not be opened.
    #[error("cannot read {name}: {cause}")]
    #[non_exhaustive]
    Open {
        /// The file.
        name: String,
        /// What the system said.
        cause: std::io::Error,
    },
    /// An input cannot be read any further.
    #[error("{name}{}: {}", cause.line.map(|line| format!(":{line}")).unwrap_or_default(), cause.cause)]
    #[non_exhaustive]
    Read {
        /// The input.
        name: String,
        /// What is wrong, and on which line.
        cause: ReadError,
    },
    /// A puzzle could not be generated.
    #[error("puzzle {index}: {cause}")]
    #[non_exhaustive]
    Generate {
        /// The index of that puzzle.
        index: u64,
        /// Why it was not made.
        cause: GenerateError,
    },
    /// The input has no column of this name.
    #[error("the input has no column {name:?}{}", if names.is_empty() { String::new() } else { format!(": choose from {}", names.join(", ")) })]
    #[non_exhaustive]
    NoColumn {
        /// The name that was asked for.
        name: String,
        /// The names that there are.
        names: Vec<String>,
    },
    /// A row is unreadable or has no single solution, so its disguises are not known.
    #[error(
        "{place} is not a proper puzzle, so it cannot be compared and could hide a leak: mend or remove it"
    )]
    #[non_exhaustive]
    Incomparable {
        /// The input and the line, as `file:line`.
        place: String,
    },
    /// A grid was needed, whatever its solutions, and none could be read.
    #[error("{place}: {cause}")]
    #[non_exhaustive]
    NoGrid {
        /// The input, and the line if one is at fault.
        place: String,
        /// What is wrong.
        cause: String,
    },
    /// The excluded puzzles have every solution of this size that the request allows.
    #[error(
        "there are few different {0}x{0} grids, and all that this request can use are excluded"
    )]
    AllExcluded(usize),
    /// There are more puzzles than this, which is the most that may be held.
    #[error("there are more than {0} puzzles: take them in parts")]
    TooMany(usize),
    /// The sink failed.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// The caller asked the run to stop.
    #[error("the run was cancelled")]
    Cancelled,
}
