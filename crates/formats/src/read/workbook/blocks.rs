//! A sheet into which text was pasted, so that each row of a puzzle stands in one cell.

use super::with_empty_rows;
use crate::read::limits::SAMPLE_ROWS;
use crate::read::lines::{Line, Lines};
use crate::read::row::{Row, Table};
use crate::read::table::choice::holds_puzzle;
use crate::read::text;

/// Whether each row has one short text, and the first rows make a puzzle between them.
pub fn are_in(rows: &[Row]) -> bool {
    let is_line = |row: &Row| {
        row.cells().filter(|cell| !cell.is_empty()).count() < 2 && !row.cells().any(holds_puzzle)
    };
    let first = || table(with_empty_rows(rows[..rows.len().min(SAMPLE_ROWS)].to_vec())).rows;
    rows.iter().all(is_line)
        && first().flatten().any(|row| row.fault.is_none() && holds_puzzle(row.cell(0)))
}

pub fn table(rows: impl Iterator<Item = Row>) -> Table<'static> {
    let lines = Vec::from_iter(rows.map(|row| Line::new(row.line, row.cells().collect())));
    let table = text::table(Lines::replay(&lines), &lines[..lines.len().min(SAMPLE_ROWS)]);
    drop(lines);
    let rows = Vec::from_iter(table.rows.flatten());
    // Text has columns that few files fill, and beside other sheets they would all be shown.
    let width = rows.iter().map(Row::used).max().unwrap_or(0).max(1);
    let narrowed = rows.into_iter().map(move |mut row| {
        row.truncate(width);
        Ok(row)
    });
    Table::new(table.columns[..width].into(), 0, narrowed)
}
