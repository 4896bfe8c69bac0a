//! The names and columns of an input's sources.

use std::sync::Arc;

use engine::Geometry;

use crate::table::InputColumn;
use crate::value::Kind;

/// What is known of the sources before their rows are read.
#[derive(Clone)]
pub(super) struct Header {
    pub names: Arc<[String]>,
    pub columns: Vec<InputColumn>,
    /// For each source, the position in its rows of each of the columns.
    pub positions: Vec<Vec<Option<usize>>>,
    /// The board on which a classic row is tried first.
    pub preferred: Option<Geometry>,
}

impl Header {
    /// Notes that a source has a column of text at this position.
    pub fn add(&mut self, source: usize, name: String, position: usize) {
        let known = self.columns.iter().position(|known| known.name.eq_ignore_ascii_case(&name));
        let number = known.unwrap_or(self.columns.len());
        if known.is_none() {
            self.columns.push(InputColumn { own: name.parse().ok(), name, kind: Kind::Text });
            self.positions.iter_mut().for_each(|positions| positions.push(None));
        }
        self.positions[source][number] = Some(position);
    }
}
