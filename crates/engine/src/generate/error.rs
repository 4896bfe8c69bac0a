//! The ways in which generating fails.

use crate::grid::GeometryError;

/// Why a puzzle was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size and variant make no grid.
    #[error(transparent)]
    Geometry(#[from] GeometryError),
    /// No puzzle can meet the request, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// The search ran out of budget.
    #[error("no puzzle met the request within a budget of {budget}: the nearest {nearest}")]
    #[non_exhaustive]
    BudgetSpent {
        /// The budget, in tries.
        budget: u64,
        /// What the nearest puzzle was like, in words.
        nearest: String,
    },
    /// A set of 4x4 puzzles cannot go on without repeating itself.
    #[error("there are few 4x4 puzzles, and this request gives at most {distinct} different ones")]
    #[non_exhaustive]
    Exhausted {
        /// The most different puzzles that the request gives.
        distinct: u64,
    },
}
