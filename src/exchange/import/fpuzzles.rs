//! Reading an f-puzzles object: its grid, and what to refuse or warn about.

use serde_json::{Map, Value};

use super::fpuzzles_rules::{self, holds_anything, number};
use super::outcome::{Import, quoted};
use super::parts::{MOST_SIZE, Parts, check_takes_rules};
use crate::exchange::fpuzzles::conventions::default_boxes;
use crate::exchange::fpuzzles::ruleset;
use crate::grid::{Cell, DigitSet};
use crate::rules::{Rule, kinds};

/// The keys of a cell that state the puzzle, or only a player's notes.
const CELL_KEYS: &[&str] = &[
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "highlight",
];
const COLOUR_KEYS: &[&str] = &["c", "cArray"];

/// Whether the value is an f-puzzles object: its `grid` is rows of objects.
pub(crate) fn is_fpuzzles(value: &Value) -> bool {
    value["grid"][0][0].is_object()
}

pub(super) fn is_known(text: &str) -> bool {
    let opens_cells =
        |rest: &str| rest.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(4).eq(*b":[[{");
    text.starts_with('{') && text.split("\"grid\"").skip(1).any(opens_cells)
}

pub(super) fn import(text: &str) -> Result<Import, String> {
    let object: Map<String, Value> = serde_json::from_str(text)
        .map_err(|error| format!("the f-puzzles JSON is damaged: {error}"))?;
    let rows = rows(&object)?;
    let size = rows.len();
    let (high, wide) = default_boxes(size);
    let mut parts = Parts::boxed(high, wide);
    let cells: Vec<&Value> = rows.into_iter().flatten().collect();
    for (index, cell) in cells.iter().enumerate() {
        read_cell(cell, index, &mut parts)
            .map_err(|cause| format!("{}: {cause}", Cell::at(index, size)))?;
    }
    let (rules, mut unread) = fpuzzles_rules::read(&object, size)?;
    parts.rules.extend(rules);
    let grid = parts.grid()?;

    let any_has = |key: &str| cells.iter().any(|cell| holds_anything(&cell[key]));
    if COLOUR_KEYS.iter().any(|key| any_has(key)) {
        unread.push("cell colours".into());
    }
    let text = object.get("ruleset").and_then(Value::as_str).unwrap_or_default();
    if ruleset::says_more(text, grid.geometry()) {
        unread.push("the rule text (ruleset)".into());
    }
    let mut warnings = Vec::new();
    if !unread.is_empty() {
        warnings.push(format!("not read, and may carry a rule: {}", unread.join(", ")));
    }
    if grid.clue_count() == 0 && any_has("value") {
        warnings.push("no digit is marked as \"given\", so none is a clue".into());
    }
    Ok(Import { grid, warning: (!warnings.is_empty()).then(|| warnings.join("; ")) })
}

/// The rows of a square grid.
fn rows(object: &Map<String, Value>) -> Result<Vec<&Vec<Value>>, String> {
    let rows = object.get("grid").and_then(Value::as_array);
    let rows = rows.and_then(|rows| rows.iter().map(Value::as_array).collect::<Option<Vec<_>>>());
    let rows = rows.ok_or("the f-puzzles object has no \"grid\" of rows")?;
    let size = rows.len();
    if !(4..=MOST_SIZE).contains(&size) {
        return Err(format!("the grid has {size} rows, and the sizes are 4 to {MOST_SIZE}"));
    } else if let Some(row) = rows.iter().position(|row| row.len() != size) {
        return Err(format!(
            "row {} has {} cells, where it needs {size}",
            row + 1,
            rows[row].len()
        ));
    } else if object.get("size").is_some_and(|stated| number(stated) != Some(size as u32)) {
        return Err(format!("the grid has {size} rows, which is not its \"size\""));
    }
    Ok(rows)
}

fn read_cell(cell: &Value, index: usize, parts: &mut Parts) -> Result<(), String> {
    let (keys, size) = (cell.as_object().ok_or("a cell must be an object")?, parts.size);
    let is_known = |key: &str| CELL_KEYS.contains(&key) || COLOUR_KEYS.contains(&key);
    if let Some((key, _)) = keys.iter().find(|(key, it)| !is_known(key) && holds_anything(it)) {
        return Err(format!("ninefold lacks the f-puzzles rule {}", quoted(key)));
    }
    let digit = |value: &Value| match number(value) {
        Some(digit) if (1..=size as u32).contains(&digit) => Ok(digit as u8),
        _ => Err(format!("{} is not a digit from 1 to {size}", fpuzzles_rules::shown(value))),
    };
    if holds_anything(&cell["given"]) && holds_anything(&cell["value"]) {
        parts.digits[index] = digit(&cell["value"])?;
    }
    if let Some(region) = keys.get("region") {
        let region = number(region).ok_or("ninefold needs every cell to have a \"region\"")?;
        parts.regions[index] = region as usize;
    }
    let marks = &cell["givenPencilMarks"];
    if holds_anything(marks) {
        check_takes_rules(size)?;
        let marks = marks.as_array().ok_or("\"givenPencilMarks\" must be a list")?;
        let digits = marks.iter().map(digit).collect::<Result<DigitSet, _>>()?;
        parts.rules.push(Rule::numbered(&kinds::MARKS, digits.0.into(), [index as u8]));
    }
    Ok(())
}
