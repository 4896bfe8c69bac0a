//! The grids of a photograph or a screenshot, as rows.

use std::io::Read;

use scanning::Scanned;

use super::board::{Frame, Written};
use super::error::{ReadError, Result};
use super::limits::PICTURE_BYTES;
use super::lines::Source;
use super::row::{Row, Table};

const ENTRIES: usize = 1;

/// A row for each grid of the picture. The grid's number, from 1, serves as the row's line number.
pub(super) fn table(source: Source) -> Result<Table<'static>> {
    let mut file = Vec::new();
    if source.take(PICTURE_BYTES + 1).read_to_end(&mut file)? as u64 > PICTURE_BYTES {
        return Err(ReadError::new(format!("the picture has over {} MiB", PICTURE_BYTES >> 20)));
    }
    let grids = scanning::scan(&file).map_err(|error| ReadError::new(error.to_string()))?;
    if grids.is_empty() {
        let cause = "no 4x4, 6x6 or 9x9 grid with digits was found in the picture";
        return Ok(Table::of_puzzles([Ok(Row::broken(1, 0, "", cause))].into_iter()));
    }
    let rows = (1..).zip(grids).map(|(number, grid)| Ok(row(number, grid)));
    let columns = vec!["puzzle".into(), "entries".into()];
    Ok(Table { optional: vec![ENTRIES], ..Table::new(columns, 0, rows) })
}

fn row(number: u64, Scanned { clues, entries, doubt, doubtful, .. }: Scanned) -> Row {
    let fault = doubt.map(|doubt| {
        let cells = Vec::from_iter(doubtful.iter().map(ToString::to_string)).join(" ");
        let advice = if cells.is_empty() { cells } else { format!("; check {cells}") };
        format!("{doubt}: the best reading is {}{advice}", clues.line())
    });
    // Only tall boxes need stating.
    let boxes = clues.geometry().box_shape().filter(|(rows, columns)| rows > columns);
    let board =
        Written { frame: Frame { boxes, ..Frame::default() }, ..Written::bare(clues.line()) };
    let mut row = Row::of_board(number, board, fault);
    if entries != clues {
        row.set_entries(ENTRIES, &entries.line());
    }
    row
}
