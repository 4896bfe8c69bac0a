//! CSV that is safe to open in a spreadsheet.

use std::io::Write;

use super::printable;
use crate::table::{Batch, Field};
use crate::value::{Value, is_guarded};

const IN_MEMORY: &str = "writing to memory cannot fail";

pub(super) fn header(fields: &[Field], terminal: bool) -> Vec<u8> {
    let names: Vec<Value> = fields.iter().map(|field| Value::Text(field.name().into())).collect();
    write([names.iter()], terminal)
}

pub(super) fn rows(batch: &Batch, terminal: bool) -> Vec<u8> {
    write((0..batch.len()).map(|row| batch.row(row)), terminal)
}

fn write<'a>(
    rows: impl IntoIterator<Item = impl Iterator<Item = &'a Value>>,
    terminal: bool,
) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let (mut row, mut cell) = (csv::ByteRecord::new(), Vec::new());
    for values in rows {
        row.clear();
        for value in values {
            cell.clear();
            match value {
                Value::Text(text) | Value::Json(text) => append_text(&mut cell, text, terminal),
                Value::Count(digit @ ..10) => cell.push(b'0' + *digit as u8),
                own if own.is_own() => write!(cell, "{own}").expect(IN_MEMORY),
                kept => append_text(&mut cell, &kept.to_string(), terminal),
            }
            row.push_field(&cell);
        }
        writer.write_byte_record(&row).expect(IN_MEMORY);
    }
    writer.into_inner().expect(IN_MEMORY)
}

fn append_text(cell: &mut Vec<u8>, text: &str, terminal: bool) {
    if is_guarded(text) {
        cell.push(b'\'');
    }
    let shown = if terminal { printable(text) } else { text.into() };
    cell.extend_from_slice(shown.as_bytes());
}
