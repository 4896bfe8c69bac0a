//! Excel and LibreOffice workbooks. Every sheet that holds puzzles is read, and a row's number is
//! its line.

mod census;
mod faults;
mod merge;
mod ods;
mod part;
mod sheet;
mod xlsx;

use sheet::Room;

use super::archive::Workbook;
use super::error::{PuzzleColumns, ReadError, Result};
use super::row::{Row, Table};
use super::table::{cellgrid, header};
use super::wanted::Wanted;

pub(super) fn table(workbook: Workbook, wanted: Wanted) -> Result<Table<'static>> {
    let (mut tables, mut failure) = (Vec::new(), None);
    let add_sheet = |name: String, rows: Vec<Row>| {
        if cellgrid::is_cell_grid(&rows) {
            tables.push((name, cellgrid::table(Box::new(with_empty_rows(rows).map(Ok)), true)));
        } else if !rows.is_empty() {
            match header::table(Box::new(rows.into_iter().map(Ok)), wanted) {
                Ok(table) => tables.push((name, table)),
                Err(error) if error.puzzle_columns == Some(PuzzleColumns::Unclear) => {
                    return Err(ReadError { cause: format!("sheet {name}: {error}"), ..error });
                }
                Err(error) => {
                    failure.get_or_insert(error);
                }
            }
        }
        Ok(())
    };
    match workbook {
        Workbook::Xlsx(zip) => xlsx::sheets(zip, &mut Room::new(), add_sheet)?,
        Workbook::Ods(zip) => ods::sheets(zip, &mut Room::new(), add_sheet)?,
    }
    match (tables.len(), failure) {
        (0, Some(error)) => Err(error),
        (1, _) => Ok(tables.remove(0).1),
        _ => merge::table(tables),
    }
}

/// Puts back the empty rows that a workbook leaves out. At most 20 in a run are enough to part grids.
fn with_empty_rows(rows: Vec<Row>) -> impl Iterator<Item = Row> + Send {
    let mut last = 0;
    rows.into_iter().flat_map(move |row| {
        let gap =
            (std::mem::replace(&mut last, row.line) + 1).max(row.line.saturating_sub(20))..row.line;
        gap.map(|line| Row::single(line, String::new())).chain([row])
    })
}
