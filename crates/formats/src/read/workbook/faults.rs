//! Why a workbook is refused.

use crate::read::error::ReadError;

pub(super) fn damaged(cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("this zip file is not a readable workbook: {cause}"))
}

/// `excess` completes "the workbook …".
pub(super) fn too_large(excess: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("the workbook {excess}: save it as CSV"))
}
