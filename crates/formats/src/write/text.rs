//! Plain lines, and drawn grids.

use std::io::{self, Write};

use engine::Grid;

use super::printable;
use crate::table::{Batch, Column, Field};
use crate::value::Value;

/// `lacking` gives the further columns of a row.
pub(super) fn lines(
    batch: &Batch,
    lacking: impl Fn(usize) -> Vec<(Column, Value)>,
) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    for row in 0..batch.len() {
        append_line(&mut out, batch, row, &lacking(row))?;
    }
    Ok(out)
}

/// Apps that open .sdm files skip or refuse a line that is not exactly 81 digits.
pub(super) fn digit_lines(
    batch: &Batch,
    lacking: impl Fn(usize) -> Vec<(Column, Value)>,
) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    for row in 0..batch.len() {
        match batch.row(row).find_map(Value::as_grid).and_then(Grid::classic_digits) {
            Some(digits) => writeln!(out, "{digits}")?,
            None => append_line(&mut out, batch, row, &lacking(row))?,
        }
    }
    Ok(out)
}

/// Each grid of a row under its column's name, the other columns on one line, and a blank line.
pub(super) fn grids(batch: &Batch) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    for row in 0..batch.len() {
        let mut facts = Vec::new();
        // The drawing of an unfinished grid tells its rules.
        let rules_are_told = (batch.row(row).filter_map(Value::as_grid))
            .any(|grid| grid.geometry().has_rules() && grid.digits().contains(&0));
        for (field, value) in batch.fields().iter().zip(batch.row(row)) {
            match value {
                Value::Empty => {}
                Value::Grid(grid) => writeln!(out, "{}\n{grid:#}", printable(field.name()))?,
                _ if matches!(field, Field::Own(column) if column.is_prose()) => {
                    writeln!(out, "{}\n{value}", field.name())?
                }
                _ if rules_are_told && field.name() == "constraints" => {}
                value => facts.push(format!("{} {value}", field.name())),
            }
        }
        if !facts.is_empty() {
            writeln!(out, "{}", printable(&facts.join(", ")))?;
        }
        writeln!(out)?;
    }
    Ok(out)
}

fn append_line(
    out: &mut Vec<u8>,
    batch: &Batch,
    row: usize,
    more: &[(Column, Value)],
) -> io::Result<()> {
    // Prose in `regions` or `constraints` is left out. On reading the line back, it would hide the
    // variant before it.
    let is_readable = batch.row(row).any(|value| value.as_grid().is_some());
    let is_prose = |field: &Field, value: &Value| {
        matches!(field, Field::Own(Column::Regions | Column::Constraints))
            && is_readable
            && !value.is_own()
    };
    let values =
        batch.fields().iter().zip(batch.row(row)).filter(|(field, it)| !is_prose(field, it));
    let values = values.map(|(_, value)| value).chain(more.iter().map(|(_, value)| value));
    for (position, value) in values.enumerate() {
        if position > 0 {
            out.push(b' ');
        }
        if value.is_own() {
            write!(out, "{value}")?;
        } else {
            out.extend_from_slice(printable(&value.to_string()).as_bytes());
        }
    }
    writeln!(out)
}
