//! The entries of one source, and what is known of its columns.

use std::fmt;

use super::entry::{Entry, Roles};
use super::error::ReadError;
use super::header;
use super::row::{Rows, Table};
use crate::grid::Variant;
use crate::value::Kind;

/// The entries of one source, in order. It ends after an error.
///
/// Write `Reader` where the source is owned, and [`BorrowedReader`] where it is not.
pub struct Reader<R = Rows<'static>> {
    rows: R,
    columns: Vec<String>,
    puzzle_column: usize,
    hidden: Vec<usize>,
    kinds: Vec<Kind>,
    roles: Roles,
    failed: bool,
}

/// A [`Reader`] whose source is borrowed.
pub type BorrowedReader<'a> = Reader<Rows<'a>>;

impl<'a> Reader<Rows<'a>> {
    pub(super) fn new(table: Table<'a>, variant: Variant) -> Self {
        let roles = Roles::new(&table, variant);
        let Table { columns, puzzle_column, hidden, kinds, rows } = table;
        Self { rows, columns, puzzle_column, hidden, kinds, roles, failed: false }
    }

    /// The name of each column, and its position for [`Fields::get`](super::Fields::get). The
    /// column of puzzles is called `puzzle`, whatever the source calls it, and likewise `variant`
    /// and `regions`.
    pub fn columns(&self) -> Vec<(String, usize)> {
        let name = |position: usize| match (Some(position as u16), &*self.columns[position]) {
            _ if position == self.puzzle_column => "puzzle",
            (column, _) if column == self.roles.variant => "variant",
            (column, _) if column == self.roles.regions => "regions",
            (_, name) if name.eq_ignore_ascii_case("puzzle") => "input_puzzle",
            (_, name) => name,
        };
        let shown = || (0..self.columns.len()).filter(|position| !self.hidden.contains(position));
        header::distinct_names(shown().map(name)).into_iter().zip(shown()).collect()
    }

    /// The type of the column at a position. Only Parquet states it. In other formats it is what
    /// the first rows hold, and a later row may hold something else.
    pub fn kind(&self, position: usize) -> Kind {
        self.kinds.get(position).cloned().unwrap_or_default()
    }

    /// The type of each column by its position, from the first rows and all that are not yet read.
    /// It stops reading once no row could change the answer.
    pub fn survey(mut self) -> Result<Vec<Kind>, ReadError> {
        while !self.failed
            && !self.kinds.iter().all(Kind::is_settled)
            && let Some(row) = self.rows.next()
        {
            row?.widen(&mut self.kinds);
        }
        Ok(self.kinds)
    }
}

impl Iterator for Reader<Rows<'_>> {
    type Item = Result<Entry, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let row = self.rows.next()?;
        self.failed = row.is_err();
        Some(row.map(|row| Entry::new(row, self.puzzle_column, self.roles)))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("columns", &self.columns).finish_non_exhaustive()
    }
}
