//! Plain lines, and drawn grids.

use std::io::{self, Write};

use super::{append, printable};
use crate::record::{Field, Record, Value};

fn append_printable(out: &mut Vec<u8>, value: &Value) {
    match value {
        Value::Text(text) => out.extend(printable(text).bytes()),
        _ => append(out, value),
    }
}

pub fn line(out: &mut Vec<u8>, fields: &[Field], record: &Record) -> io::Result<()> {
    for (position, field) in fields.iter().enumerate() {
        out.extend((position > 0).then_some(b' '));
        append_printable(out, &record.value(field));
    }
    writeln!(out)
}

/// Each grid of a record under its column's name, the other columns on one line, and a blank line.
pub fn grids(out: &mut Vec<u8>, fields: &[Field], record: &Record) -> io::Result<()> {
    let mut facts = Vec::new();
    for field in fields {
        let name = field.name();
        match record.value(field) {
            Value::Empty => {}
            Value::Grid(grid) => writeln!(out, "{}\n{grid:#}", printable(&name))?,
            value => {
                let comma = if facts.is_empty() { "" } else { ", " };
                write!(facts, "{comma}{} ", printable(&name))?;
                append_printable(&mut facts, &value);
            }
        }
    }
    facts.extend((!facts.is_empty()).then_some(b'\n'));
    out.extend(facts);
    writeln!(out)
}
