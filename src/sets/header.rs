//! The names and columns of an input's sources.

use std::sync::Arc;

use crate::table::InputColumn;

/// What is known of the sources before their rows are read.
#[derive(Clone)]
pub(super) struct Header {
    pub names: Arc<[String]>,
    pub columns: Vec<InputColumn>,
    /// For each source, the position in its rows of each of the columns.
    pub positions: Vec<Vec<Option<usize>>>,
}
