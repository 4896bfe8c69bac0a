//! From cells to rows, within a limit on memory.

use super::faults::{damaged, too_large};
use crate::read::error::{ReadError, Result};
use crate::read::limits;
use crate::read::row::Row;

/// What a row takes beside its cells: its place in a list, and two allocations.
const ROW_COST: usize = size_of::<Row>() + 64;

/// The memory that a workbook may still take, in bytes. Its size says little about that, since
/// cells can share one long string, and one row can stand for a million.
pub(super) struct Room(usize);

impl Room {
    pub fn new() -> Self {
        Self(limits::WORKBOOK_MEMORY)
    }

    /// Makes room for `count` things of this size.
    pub fn take(&mut self, count: usize, bytes: usize) -> Result<()> {
        self.0 = self.0.checked_sub(count.saturating_mul(bytes)).ok_or_else(|| {
            too_large(format!("needs more than {} MiB of memory", limits::WORKBOOK_MEMORY >> 20))
        })?;
        Ok(())
    }
}

/// Gathers the rows that hold anything, from cells in reading order.
pub(super) struct Sheet<'a> {
    room: &'a mut Room,
    rows: Vec<Row>,
    /// The row that is being filled, and its next column.
    open: Option<(Row, usize)>,
}

impl<'a> Sheet<'a> {
    pub fn new(room: &'a mut Room) -> Self {
        Self { room, rows: Vec::new(), open: None }
    }

    /// Lines count from 1, and columns from 0.
    pub fn put(&mut self, line: u64, column: usize, text: &str) -> Result<()> {
        if text.is_empty() {
            return Ok(());
        } else if column >= limits::COLUMNS {
            let cause = format!("there are more than {} columns", limits::COLUMNS);
            return Err(ReadError::at(line, cause));
        }
        if self.open.as_ref().is_some_and(|(row, _)| row.line != line) {
            self.end_row(1)?;
        }
        let (row, next) = self.open.get_or_insert_with(|| (Row::single(line, String::new()), 0));
        if column < *next {
            return Err(damaged("its cells are out of order"));
        } else if row.bytes() + text.len() > limits::WORKBOOK_PIECE_BYTES {
            let most = limits::WORKBOOK_PIECE_BYTES >> 20;
            return Err(ReadError::at(line, format!("the row is longer than {most} MiB")));
        }
        for _ in *next..column {
            row.push("");
        }
        row.push(text);
        *next = column + 1;
        Ok(())
    }

    /// Ends the open row, and stores it so many times, on lines that follow each other.
    pub fn end_row(&mut self, times: usize) -> Result<()> {
        let Some((mut row, _)) = self.open.take() else { return Ok(()) };
        // With a further empty cell, a row that has one value is not taken for a line of text.
        row.push("");
        self.room.take(times, ROW_COST + row.bytes())?;
        for _ in 0..times {
            // A clone has no spare capacity, so it takes only the room that was counted.
            self.rows.push(row.clone());
            row.line += 1;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Row>> {
        self.end_row(1)?;
        Ok(self.rows)
    }
}

/// A number too large to be exact shows its exponent, by which a spoiled puzzle is recognised.
pub(super) fn spell_number(number: f64) -> String {
    if number.abs() >= 1e15 { format!("{number:E}") } else { number.to_string() }
}
