//! CSV that is safe to open in a spreadsheet.

use super::{Encoded, Encoder, IN_MEMORY, append, printable};
use crate::record::{Record, Value};

pub fn header(encoder: &Encoder) -> Vec<u8> {
    write(encoder, [encoder.fields.iter().map(|field| Value::Text(field.name().into()))]).bytes
}

pub fn rows(encoder: &Encoder, records: &[Record]) -> Encoded {
    write(
        encoder,
        records.iter().map(|record| encoder.fields.iter().map(|field| record.value(field))),
    )
}

fn write<'a>(
    encoder: &Encoder,
    rows: impl IntoIterator<Item = impl Iterator<Item = Value<'a>>>,
) -> Encoded {
    let mut ends = Vec::new();
    let mut writer = csv::Writer::from_writer(Vec::new());
    let (mut row, mut cell) = (csv::ByteRecord::new(), Vec::new());
    for values in rows {
        row.clear();
        for value in values {
            cell.clear();
            match &value {
                Value::Text(text) => {
                    cell.extend(is_formula(text).then_some(b'\''));
                    cell.extend_from_slice(
                        if encoder.terminal { printable(text) } else { text.as_ref().into() }
                            .as_bytes(),
                    );
                }
                _ => append(&mut cell, &value),
            }
            row.push_field(&cell);
        }
        writer.write_byte_record(&row).expect(IN_MEMORY);
        writer.flush().expect(IN_MEMORY);
        ends.push(writer.get_ref().len());
    }
    Encoded { bytes: writer.into_inner().expect(IN_MEMORY), ends }
}

/// Whether a spreadsheet would run the text. A signed number is only a number.
fn is_formula(text: &str) -> bool {
    let is_number = || text.replacen(',', ".", 1).parse().is_ok_and(f64::is_finite);
    text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number()
}
