//! Excel workbooks. Every sheet that holds puzzles is read, and a row's number is its line.

use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};

use super::bytes::Source;
use super::error::{Doubt, ReadError, Result};
use super::keyed::{self, Field, Keyed};
use super::row::{Row, Table};
use super::{cellgrid, header, limits};

pub(super) fn table(source: Source, wanted: Option<&str>) -> Result<Table<'static>> {
    let mut bytes = Vec::new();
    source.take(limits::WORKBOOK_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limits::WORKBOOK_BYTES {
        return Err(ReadError::new(format!(
            "the workbook is larger than {} MiB: save it as CSV",
            limits::WORKBOOK_BYTES >> 20
        )));
    }
    check_unpacked_size(&bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let (mut tables, mut failure, mut room) =
        (Vec::new(), None, limits::UNPACKED_WORKBOOK_BYTES as usize);
    let sheets = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let rows = sheet(&mut workbook, &name, &mut room)?;
        if cellgrid::is_cell_grid(&rows) {
            tables.push((name, cellgrid::table(Box::new(with_empty_rows(rows).map(Ok)), true)));
        } else if !rows.is_empty() {
            match header::table(Box::new(rows.into_iter().map(Ok)), wanted) {
                Ok(table) => tables.push((name, table)),
                Err(error) if error.doubt == Some(Doubt::Several) => {
                    return Err(ReadError { cause: format!("sheet {name}: {error}"), ..error });
                }
                Err(error) => failure = failure.or(Some(error)),
            }
        }
    }
    match (tables.len(), failure) {
        (0, Some(error)) => Err(error),
        (1, _) => Ok(tables.remove(0).1),
        _ => merge(tables),
    }
}

fn not_a_workbook(cause: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("this zip file is not a readable xlsx workbook: {cause}"))
}

fn too_large() -> ReadError {
    ReadError::new(format!(
        "the workbook unpacks to more than {} MiB: save it as CSV",
        limits::UNPACKED_WORKBOOK_BYTES >> 20
    ))
}

/// The sizes that an archive states may be false, so it is also unpacked once and measured.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(not_a_workbook)?;
    let mut room = limits::UNPACKED_WORKBOOK_BYTES;
    if archive.decompressed_size().is_some_and(|stated| stated > room.into()) {
        return Err(too_large());
    }
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(not_a_workbook)?;
        let size = std::io::copy(&mut file.take(room + 1), &mut std::io::sink())
            .map_err(not_a_workbook)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// The rows that hold anything. `room` bounds their memory, since cells can share one long string.
fn sheet(workbook: &mut Xlsx<Cursor<Vec<u8>>>, name: &str, room: &mut usize) -> Result<Vec<Row>> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(not_a_workbook)?;
    let (mut rows, mut next_column) = (Vec::<Row>::new(), 0);
    while let Some(cell) = cells.next_cell().map_err(not_a_workbook)? {
        let (line, column, text) = (
            u64::from(cell.get_position().0) + 1,
            cell.get_position().1 as usize,
            text(cell.get_value()),
        );
        if text.is_empty() {
            continue;
        } else if column >= limits::COLUMNS {
            return Err(ReadError::at(
                line,
                format!("there are more than {} columns", limits::COLUMNS),
            ));
        }
        if rows.last().is_none_or(|row| row.line != line) {
            rows.push(Row::single(line, String::new()));
            next_column = 0;
        }
        let skipped = column
            .checked_sub(next_column)
            .ok_or_else(|| not_a_workbook("its cells are out of order"))?;
        *room = room.checked_sub(text.len() + 8 * (skipped + 1)).ok_or_else(too_large)?;
        let row = rows.last_mut().expect("a row was just added");
        std::iter::repeat_n("", skipped).chain([text.as_str()]).for_each(|cell| row.push(cell));
        next_column = column + 1;
    }
    // A row with one digit in its first cell is still a row of cells.
    rows.iter_mut().for_each(|row| row.push(""));
    Ok(rows)
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::Float(number) if number.abs() >= 1e15 => format!("{number:E}"),
        DataRef::DateTime(moment)
            if moment.is_datetime() && (0.0..3e6).contains(&moment.as_f64()) =>
        {
            match moment.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
                (_, _, _, hour, minute, second, _) if moment.as_f64() < 1.0 => {
                    format!("{hour:02}:{minute:02}:{second:02}")
                }
                (year, month, day, hour, minute, second, _) => {
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
                }
            }
        }
        _ => calamine::Data::from(value.clone()).to_string(),
    }
}

/// Puts back the empty rows that a workbook leaves out, up to more than any gap between grids.
fn with_empty_rows(rows: Vec<Row>) -> impl Iterator<Item = Row> + Send {
    let mut last = 0;
    rows.into_iter().flat_map(move |row| {
        let gap =
            (std::mem::replace(&mut last, row.line) + 1).max(row.line.saturating_sub(20))..row.line;
        gap.map(|line| Row::single(line, String::new())).chain([row])
    })
}

/// One table with the columns of all, and the name of each row's sheet.
fn merge(tables: Vec<(String, Table<'_>)>) -> Result<Table<'static>> {
    let mut records = Vec::new();
    for (name, mut table) in tables {
        table.columns[table.puzzle_column] = "puzzle".into();
        for row in table.rows {
            let row = row?;
            let fields = table
                .columns
                .iter()
                .cloned()
                .zip(row.cells().map(str::to_owned))
                .chain([("sheet".into(), name.clone())])
                .map(|(key, text)| Field::untyped(key, text));
            records.push(match &row.fault {
                Some(fault) => Keyed::broken(
                    row.line,
                    row.cell(table.puzzle_column),
                    format!("sheet {name}: {fault}"),
                ),
                None => Keyed::new(row.line, fields.collect()),
            });
        }
    }
    keyed::with_columns(keyed::columns_of(&records)?, records, std::iter::empty(), Some("puzzle"))
}
