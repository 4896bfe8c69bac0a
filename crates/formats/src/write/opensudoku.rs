//! OpenSudoku's XML, which holds classic 9x9 puzzles and nothing else.

use std::io::Write;

use super::WriteError;
use crate::table::Batch;
use crate::value::Value;

pub(super) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub(super) const FOOTER: &str = "</opensudoku>\n";

/// One game for the first grid of each row.
pub(super) fn games(batch: &Batch) -> Result<Vec<u8>, WriteError> {
    let mut out = Vec::new();
    for row in 0..batch.len() {
        let Some(grid) = batch.row(row).find_map(Value::as_grid) else {
            writeln!(out, "  <!-- row {} was unreadable -->", batch.index(row) + 1)?;
            continue;
        };
        let digits = grid.classic_digits().ok_or_else(|| WriteError::Unfit {
            place: batch.place(row),
            cause: "OpenSudoku holds only classic 9x9 puzzles".into(),
        })?;
        writeln!(out, "  <game data=\"{digits}\" />")?;
    }
    Ok(out)
}
