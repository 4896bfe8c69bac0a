//! Why a Parquet file is refused.

use crate::read::error::ReadError;

pub(super) fn unreadable(cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("cannot read this Parquet file: {cause}"))
}

pub(super) fn damaged() -> ReadError {
    unreadable("it is damaged")
}
