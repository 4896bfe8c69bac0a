//! Excel's workbooks, through calamine.

use calamine::{DataRef, Reader, SheetType, Xlsx};

use super::census;
use super::faults::damaged;
use super::sheet::{Room, Sheet, spell_number};
use crate::read::archive::Zip;
use crate::read::error::Result;
use crate::read::row::Row;

/// Gives `visit` the name and the rows of each sheet.
pub(super) fn sheets(
    mut zip: Zip,
    room: &mut Room,
    mut visit: impl FnMut(String, Vec<Row>) -> Result<()>,
) -> Result<()> {
    census::take_room(&mut zip, room)?;
    let mut workbook = Xlsx::new(zip.into_inner()).map_err(damaged)?;
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    for name in Vec::from_iter(sheets.map(|sheet| sheet.name.clone())) {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut sheet = Sheet::new(room);
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheet.put(u64::from(row) + 1, column as usize, &text(cell.get_value()))?;
        }
        visit(name, sheet.finish()?)?;
    }
    Ok(())
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::Float(number) => spell_number(*number),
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
