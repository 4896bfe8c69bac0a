//! Plain lines, and drawn grids.

use super::{append, printable};
use crate::record::{Field, Record, Value};

fn append_printable(out: &mut Vec<u8>, value: &Value) {
    match value {
        Value::Text(text) => out.extend(printable(text).bytes()),
        _ => append(out, value),
    }
}

pub fn lines(fields: &[Field], records: &[Record]) -> Vec<u8> {
    let mut out = Vec::new();
    for record in records {
        for (position, field) in fields.iter().enumerate() {
            out.extend((position > 0).then_some(b' '));
            append_printable(&mut out, &record.value(field));
        }
        out.push(b'\n');
    }
    out
}

/// Each grid of a record under its column's name, then the other columns on one line.
pub fn grids(fields: &[Field], records: &[Record]) -> Vec<u8> {
    let mut out = Vec::new();
    for record in records {
        let mut facts = Vec::new();
        for field in fields {
            match record.value(field) {
                Value::Empty => {}
                Value::Grid(grid) => {
                    out.extend(format!("{}\n{grid:#}\n", printable(&field.name())).bytes())
                }
                value => {
                    let comma = if facts.is_empty() { "" } else { ", " };
                    facts.extend(format!("{comma}{} ", printable(&field.name())).bytes());
                    append_printable(&mut facts, &value);
                }
            }
        }
        facts.extend((!facts.is_empty()).then_some(b'\n'));
        out.extend(facts);
        out.push(b'\n');
    }
    out
}
