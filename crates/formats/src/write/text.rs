//! Plain lines, and drawn grids.

use std::io::{self, Write};

use engine::internal::starts_with_rule;
use engine::{Grid, Variant};

use super::printable;
use crate::table::{Batch, Column, Field};
use crate::value::Value;

/// `lacking` gives the further columns of a row. With `must_read_back`, no label may pass for a rule.
pub(super) fn lines(
    batch: &Batch,
    must_read_back: bool,
    lacking: impl Fn(usize) -> Vec<(Column, Value)>,
) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    for row in 0..batch.len() {
        append_line(&mut out, batch, row, &lacking(row), must_read_back)?;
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
            None => append_line(&mut out, batch, row, &lacking(row), false)?,
        }
    }
    Ok(out)
}

/// Each grid of a row under its column's name, the other columns on one line, and a blank line.
pub(super) fn grids(batch: &Batch, with_late_fields: bool) -> io::Result<Vec<u8>> {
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
        let late = batch.places[row].late.iter().filter(|_| with_late_fields);
        facts.extend(late.map(|(name, value)| format!("{name} {value}")));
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
    must_read_back: bool,
) -> io::Result<()> {
    // Prose in `regions` or `constraints` is left out. On reading the line back, it would hide the
    // variant before it.
    let is_readable = batch.row(row).any(|value| value.as_grid().is_some());
    let is_prose = |field: &Field, value: &Value| {
        matches!(field, Field::Own(Column::Regions | Column::Constraints))
            && is_readable
            && !value.is_own()
    };
    let is_label = |field: &Field| must_read_back && field.name() == "label";
    let values = batch.fields().iter().zip(batch.row(row));
    let label = values.clone().find(|(field, _)| is_label(field)).map(|(_, it)| it.to_string());
    let comment = label.as_deref().filter(|label| could_be_misread(label));
    let is_left_out = |field: &Field, value: &Value| {
        is_prose(field, value) || is_label(field) && (comment.is_some() || *value == Value::Empty)
    };
    let values = values.filter(|(field, value)| !is_left_out(field, value));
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
    match comment {
        Some(label) => writeln!(out, " # {}", printable(label)),
        None => writeln!(out),
    }
}

/// Whether a label after its puzzle could be taken for a variant, a rule or further columns.
fn could_be_misread(label: &str) -> bool {
    label.contains([',', ';', '|'])
        || label.split(' ').any(|word| word.parse::<Variant>().is_ok() || starts_with_rule(word))
}
