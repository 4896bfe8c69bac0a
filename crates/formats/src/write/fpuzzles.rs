//! f-puzzles objects: one on each line, or one in a link.

use std::io::Write;

use engine::{Grid, Puzzle};

use super::WriteError;
use crate::exchange;
use crate::table::{Batch, Column, Field};
use crate::value::{Extras, Value};

/// The first grid of each row, with the row's solution if it has one.
pub(super) fn objects(batch: &Batch) -> Result<Vec<u8>, WriteError> {
    let solutions = batch.fields().iter().position(|field| *field == Field::Own(Column::Solution));
    let mut out = Vec::new();
    for row in 0..batch.len() {
        let Some(grid) = batch.row(row).find_map(Value::as_grid) else {
            // An unreadable row still gets a line, so that line numbers match row numbers.
            writeln!(out, r#"{{"error":"row {} was unreadable"}}"#, batch.index(row) + 1)?;
            continue;
        };
        let solution = solutions.and_then(|column| batch.column(column)[row].as_grid());
        let object = exchange::json(grid, solution, batch.places[row].extras.as_deref())
            .map_err(|cause| WriteError::Unfit { place: batch.place(row), cause })?;
        writeln!(out, "{object}")?;
    }
    Ok(out)
}

/// A link that opens a grid in SudokuPad, with its solution if it has only one. The title and the
/// author may be empty. No link holds overlapping grids.
pub fn sudokupad_link(grid: &Grid, title: &str, author: &str) -> Result<String, WriteError> {
    let (puzzle, extras) = (Puzzle::new(grid.clone()).ok(), Extras::new([title, author, "", ""]));
    exchange::link(grid, puzzle.as_ref().map(Puzzle::solution), Some(&extras))
        .map_err(|cause| WriteError::Unfit { place: "the link".into(), cause })
}
