//! Why a run ended early.

use crate::generate::GenerateError;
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
    /// The sink failed.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// The caller asked the run to stop.
    #[error("the run was cancelled")]
    Cancelled,
}
