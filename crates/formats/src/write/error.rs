//! Why rows could not be written.

/// Why rows could not be written. A `place` names the row, as `file:line` or `puzzle 7`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The output failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The format cannot hold a row.
    #[error("{place}: {cause}")]
    #[non_exhaustive]
    Unfit {
        /// The row.
        place: String,
        /// What it holds that the format cannot.
        cause: String,
    },
    /// A row has rules or a field, and the columns were chosen for rows without them.
    #[error("{place}: the output has no {column} column, since the first rows needed none")]
    #[non_exhaustive]
    MissingColumn {
        /// The row.
        place: String,
        /// The name of the column that it needs.
        column: String,
    },
    /// The library was built without the feature that the format needs.
    #[error("this build cannot write {0}")]
    Unsupported(super::Format),
}
