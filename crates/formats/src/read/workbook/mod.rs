//! Excel and LibreOffice workbooks. Every sheet that holds puzzles is read, and a row's number is
//! its line.

mod blocks;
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
use super::limits;
use super::row::{OneByOne, Row, Table};
use super::table::{cellgrid, header};
use super::wanted::Wanted;
use crate::value::Kind;

pub(super) fn table(workbook: Workbook, wanted: Wanted) -> Result<Table<'static>> {
    let (mut tables, mut failure) = (Vec::new(), None);
    // Every cell has a column, but a link may bring a title or rules.
    let mut is_open_ended = false;
    let add_sheet = |name: String, rows: Vec<Row>| {
        is_open_ended |= rows.iter().flat_map(Row::cells).any(crate::exchange::is_known);
        if cellgrid::is_cell_grid(&rows) {
            tables.push((name, cellgrid::table(Box::new(with_empty_rows(rows).map(Ok)), true)));
        } else if wanted.puzzle.is_none() && blocks::are_in(&rows) {
            tables.push((name, blocks::table(with_empty_rows(rows))));
        } else if !rows.is_empty() {
            match header::table(Box::new(rows.into_iter().map(Ok)), wanted) {
                Ok(table) => tables.push((name, with_all_columns(table)?)),
                Err(error) if error.puzzle_columns == Some(PuzzleColumns::Unclear) => {
                    return Err(ReadError { cause: format!("sheet {name}: {error}"), ..error });
                }
                Err(error) => _ = failure.get_or_insert(error),
            }
        }
        Ok(())
    };
    match workbook {
        Workbook::Xlsx(zip) => xlsx::sheets(zip, &mut Room::new(), add_sheet)?,
        Workbook::Ods(zip) => ods::sheets(zip, &mut Room::new(), add_sheet)?,
    }
    let table = match (tables.len(), failure) {
        (0, Some(error)) => return Err(error),
        (1, _) => tables.remove(0).1,
        _ => merge::table(tables)?,
    };
    Ok(Table { is_open_ended, ..table })
}

/// A sheet is in memory, so all its rows can decide the columns and their types.
fn with_all_columns(mut table: Table<'_>) -> Result<Table<'_>> {
    let mut rows: Vec<Row> = table.rows.collect::<Result<_>>()?;
    for row in &mut rows {
        for field in row.take_late() {
            let known = table.columns.iter().position(|it| it.eq_ignore_ascii_case(&field.name));
            row.set(known.unwrap_or(table.columns.len()), &field.text);
            table.columns.extend(known.is_none().then_some(field.name));
        }
        if table.columns.len() > limits::COLUMNS {
            let cause = format!("there are more than {} columns", limits::COLUMNS);
            return Err(ReadError::at(row.line, cause));
        }
    }
    let mut kinds = vec![Kind::Numerals; table.columns.len()];
    rows.iter().for_each(|row| row.widen(&mut kinds));
    let rows = Box::new(OneByOne(rows.into_iter().map(Ok)));
    Ok(Table { rows, kinds: Some(kinds), ..table })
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
