//! Rows that are ready to be written.

use std::sync::Arc;

use super::Field;
use crate::value::{Extras, Value};

/// Some rows of a [`Table`](super::Table), stored by column.
#[derive(Clone, Debug)]
pub struct Batch {
    pub(crate) fields: Arc<[Field]>,
    pub(crate) columns: Vec<Vec<Value>>,
    pub(crate) places: Vec<Place>,
    /// The names of the inputs that the places refer to.
    pub(crate) files: Arc<[String]>,
}

/// Where a row stands in its set, and where it came from.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub index: u64,
    /// The number of its input, and its line there.
    pub line: Option<(usize, u64)>,
    /// What its setter gave with the puzzle, for a format that has a place for it.
    #[cfg_attr(not(feature = "write"), expect(dead_code))]
    pub extras: Option<Box<Extras>>,
    /// The fields of its input that came too late to have a column, with their names.
    #[cfg_attr(not(feature = "write"), expect(dead_code))]
    pub late: Box<[(String, Value)]>,
}

impl Batch {
    /// The number of rows.
    pub fn len(&self) -> usize {
        self.places.len()
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// The names and types of the columns.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// The values of the field at this position, one for each row.
    pub fn column(&self, position: usize) -> &[Value] {
        &self.columns[position]
    }

    /// The values of one row, in the order of the fields.
    pub fn row(&self, row: usize) -> impl Iterator<Item = &Value> + Clone {
        self.columns.iter().map(move |column| &column[row])
    }

    /// A row's place in the whole set, from 0.
    pub fn index(&self, row: usize) -> u64 {
        self.places[row].index
    }

    /// How a message names a row: `file:line` if it was read, and otherwise `puzzle 7`.
    pub fn place(&self, row: usize) -> String {
        match self.places[row].line {
            Some((file, line)) => format!("{}:{line}", self.files[file]),
            None => format!("puzzle {}", self.index(row)),
        }
    }

    /// Adds a row that has no line in any input.
    #[cfg(feature = "write")]
    pub(crate) fn push(&mut self, index: u64, values: impl Iterator<Item = Value>) {
        self.places.push(Place { index, line: None, extras: None, late: Box::default() });
        for (column, value) in self.columns.iter_mut().zip(values) {
            column.push(value);
        }
    }

    /// Adds the rows of a batch that has the same fields.
    #[cfg(feature = "sets")]
    pub(crate) fn append(&mut self, other: Self) {
        self.places.extend(other.places);
        for (column, more) in self.columns.iter_mut().zip(other.columns) {
            column.extend(more);
        }
    }

    /// Adds a copy of the first row of `model`, which has the same fields, with this grid in `column`.
    #[cfg(feature = "sets")]
    pub(crate) fn repeat_with(&mut self, model: &Self, column: super::Column, grid: engine::Grid) {
        self.places.push(model.places[0].clone());
        for (values, value) in self.columns.iter_mut().zip(model.row(0)) {
            values.push(value.clone());
        }
        if let Some(position) = self.fields.iter().position(|field| *field == column.into()) {
            self.columns[position][self.places.len() - 1] = Value::Grid(grid);
        }
    }

    /// Keeps the rows whose number `keep` accepts. It is asked once for each row, in order.
    #[cfg(feature = "sets")]
    pub(crate) fn retain(&mut self, keep: impl FnMut(usize) -> bool) {
        fn filter<T>(items: &mut Vec<T>, kept: &[bool]) {
            let mut kept = kept.iter();
            items.retain(|_| kept.next() == Some(&true));
        }
        let kept: Vec<bool> = (0..self.len()).map(keep).collect();
        filter(&mut self.places, &kept);
        for column in &mut self.columns {
            filter(column, &kept);
        }
    }
}
