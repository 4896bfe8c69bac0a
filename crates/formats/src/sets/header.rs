//! The names and columns of an input's sources.

use std::sync::Arc;

use engine::Geometry;

use crate::read::{Fields, MOST_COLUMNS};
use crate::table::{Column, InputColumn};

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
    pub fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|known| known.name.eq_ignore_ascii_case(name))
    }

    /// Adds a column that only late fields fill.
    pub fn add(&mut self, column: InputColumn) {
        self.columns.push(column);
        self.positions.iter_mut().for_each(|positions| positions.push(None));
    }

    /// Gives each late field of the row a column, or widens the type of the one that it has.
    pub fn add_late(&mut self, fields: &Fields) {
        for (name, position) in fields.late() {
            let kind = fields.value(*position).kind();
            let fits = |own: &Column| own.could_hold(fields.get(*position));
            match self.column(name) {
                Some(number) => {
                    let known = &mut self.columns[number];
                    known.kind = std::mem::take(&mut known.kind).merge(kind);
                    known.own = known.own.filter(fits);
                }
                None if self.columns.len() < MOST_COLUMNS => {
                    self.add(InputColumn {
                        name: name.clone(),
                        kind,
                        own: name.parse().ok().filter(fits),
                    });
                }
                None => {}
            }
        }
    }
}
