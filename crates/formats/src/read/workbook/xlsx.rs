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
        DataRef::DateTime(moment) if (0.0..3e6).contains(&moment.as_f64()) => {
            let days = moment.as_f64();
            if moment.is_duration() || days < 1.0 {
                return clock((days * 86_400_000.0).round() as u64);
            }
            let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
            let seconds = (u64::from(hour) * 60 + u64::from(minute)) * 60 + u64::from(second);
            match seconds * 1000 + u64::from(milli) {
                0 => format!("{year}-{month:02}-{day:02}"),
                time => format!("{year}-{month:02}-{day:02} {}", clock(time)),
            }
        }
        _ => calamine::Data::from(value.clone()).to_string(),
    }
}

/// A time of day or a duration, with only as many decimals as it needs.
fn clock(milliseconds: u64) -> String {
    let (seconds, fraction) = (milliseconds / 1000, format!(".{:03}", milliseconds % 1000));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{:02}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use calamine::ExcelDateTime;
    use calamine::ExcelDateTimeType::{DateTime, TimeDelta};

    use super::*;

    #[test]
    fn times_and_durations_keep_all_their_digits() {
        for (days, kind, expected) in [
            (0.0, DateTime, "00:00:00"),
            (83.45 / 86_400.0, DateTime, "00:01:23.45"),
            (1.5, TimeDelta, "36:00:00"),
            (46_388.0, DateTime, "2027-01-01"),
            (46_388.25, DateTime, "2027-01-01 06:00:00"),
        ] {
            assert_eq!(text(&DataRef::DateTime(ExcelDateTime::new(days, kind, false))), expected);
        }
    }
}
