//! Puzzles as rows of typed columns.
//!
//! A [`Table`] turns puzzles into a [`Batch`] of rows. It uses no threads, clocks or files, and it
//! computes exactly the columns that it was given.
//!
//! ```
//! use ninefold::table::{Column, Table};
//! use ninefold::{Request, Value};
//!
//! let table = Table::new([Column::Index, Column::Puzzle, Column::Se]);
//! let batch = table.generate(&Request::new(42).generator()?, 5..8)?;
//! assert_eq!(batch.column(0), [5, 6, 7].map(Value::Count));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod column;
mod field;
mod record;

use std::ops::Range;
use std::sync::Arc;

pub use batch::Batch;
pub use column::Column;
pub use field::{Field, FieldError, InputColumn};
pub(crate) use record::Record;
#[cfg(feature = "sets")]
pub(crate) use record::Source;

use engine::internal::{Sort, Watcher};
use engine::{GenerateError, Generator, Grid, Logic, Request, Search};

/// The columns to compute, and how to solve and rate for them.
#[derive(Clone, Debug)]
#[must_use]
pub struct Table {
    fields: Arc<[Field]>,
    pub(crate) search: Search,
    pub(crate) logic: Logic,
    /// Whether each of several solutions gets a row.
    #[cfg(feature = "sets")]
    pub(crate) lists_solutions: bool,
}

/// A puzzle could not be generated.
#[derive(Debug, thiserror::Error)]
#[error("puzzle {index}: {cause}")]
#[non_exhaustive]
pub struct Stopped {
    /// The index of that puzzle.
    pub index: u64,
    /// Why it was not made.
    pub cause: GenerateError,
    /// The rows before it.
    pub made: Box<Batch>,
}

impl Table {
    /// A table of these columns, with the default solver and budgets.
    pub fn new(fields: impl IntoIterator<Item = impl Into<Field>>) -> Self {
        let fields = fields.into_iter().map(Into::into).collect();
        Self {
            fields,
            search: Search::new(),
            logic: Logic::new(),
            #[cfg(feature = "sets")]
            lists_solutions: false,
        }
    }

    /// The columns that `ninefold generate` writes for this request.
    pub fn for_request(request: &Request) -> Self {
        let is_rated = request.get_se().is_some() || request.get_technique().is_some();
        let rating = if is_rated { Column::RATING } else { &[] };
        let guesses = request.get_guesses().map(|_| Column::Guesses);
        Self::new(
            [Column::GENERATE, rating, guesses.as_slice(), Column::for_request(request)].concat(),
        )
    }

    /// How grids are solved.
    pub fn search(self, search: Search) -> Self {
        Self { search, ..self }
    }

    /// How puzzles are rated.
    pub fn logic(self, logic: Logic) -> Self {
        Self { logic, ..self }
    }

    /// The columns, in order.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// One row for the puzzle at each index.
    pub fn generate(&self, generator: &Generator, indices: Range<u64>) -> Result<Batch, Stopped> {
        self.generate_watched(generator, indices, None)
    }

    pub(crate) fn generate_watched(
        &self,
        generator: &Generator,
        indices: Range<u64>,
        watcher: Option<&Watcher>,
    ) -> Result<Batch, Stopped> {
        let mut records = Vec::new();
        for (index, puzzle) in indices.clone().zip(generator.puzzles_watched(indices, watcher)) {
            match puzzle {
                Ok(puzzle) => records.push(Record::new(index, Some(puzzle.into()), self.logic)),
                Err(cause) => {
                    return Err(Stopped { index, cause, made: self.batch(&records).into() });
                }
            }
        }
        Ok(self.batch(&records))
    }

    /// Solves the grids, and gives one row for each. The first row gets the index `first`.
    pub fn solve(&self, grids: Vec<Grid>, first: u64) -> Batch {
        let outcomes = (first..).zip(self.search.run_all(grids));
        let record = |(index, outcome)| Record::new(index, Some(outcome), self.logic);
        self.batch(&outcomes.map(record).collect::<Vec<_>>())
    }

    pub(crate) fn batch(&self, records: &[Record]) -> Batch {
        // A note tells of a rating that failed, so it comes last wherever its column stands.
        // The steps come first, since their solve gives the rating too.
        let mut order: Vec<usize> = (0..self.fields.len()).collect();
        order.order_by_key(|&position| match self.fields[position] {
            Field::Own(Column::Steps) => 0,
            Field::Own(Column::Note) => 2,
            _ => 1,
        });
        if self
            .fields
            .iter()
            .any(|field| matches!(field, Field::Own(Column::Effort | Column::Level)))
        {
            Record::grade_all(records);
        }
        let mut columns = vec![Vec::new(); self.fields.len()];
        for position in order {
            let field = &self.fields[position];
            columns[position] =
                records.iter().map(|record| record.value(field, &self.search)).collect();
        }
        Batch {
            fields: self.fields.clone(),
            columns,
            places: records.iter().map(Record::place).collect(),
            files: Arc::default(),
        }
    }
}
