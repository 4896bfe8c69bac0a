//! Reading an f-puzzles object: its grid, and what to refuse or warn about.

use engine::Cell;
use engine::internal::{DigitSet, Rule, kinds};
use serde_json::{Map, Value};

use super::fpuzzles_rules::{self, Found};
use super::json::{holds_anything, number, shown};
use super::marks::open_loop;
use super::outcome::{Import, quoted};
use super::parts::{MOST_SIZE, Parts, check_takes_rules};
use crate::exchange::fpuzzles::conventions::{COLOURS, default_boxes};
use crate::exchange::fpuzzles::ruleset;
use crate::value::Extras;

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
    "parity",
];
const COLOUR_KEYS: &[&str] = &["c", "cArray"];

/// Whether the value is an f-puzzles object: its `grid` is rows of objects.
pub(crate) fn is_fpuzzles(value: &Value) -> bool {
    value["grid"][0][0].is_object()
}

/// Whether the text is the drawings of an [`Import`], as the `drawings` column keeps them.
#[inline]
pub(crate) fn are_drawings(text: &str) -> bool {
    let is_list =
        |value: &Value| value.as_array().is_some_and(|it| it.iter().all(Value::is_object));
    let are_all =
        |keys: Map<String, Value>| keys.iter().all(|(key, it)| key == COLOURS || is_list(it));
    text.starts_with("{\"") && serde_json::from_str(text).is_ok_and(are_all)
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
    let first_letter = first_letter(&cells, &object, size);
    for (index, cell) in cells.iter().enumerate() {
        read_cell(cell, index, first_letter, &mut parts)
            .map_err(|cause| format!("{}: {cause}", Cell::at(index, size)))?;
    }
    let text = |key: &str| {
        let own = object.get(key).filter(|value| holds_anything(value));
        own.or_else(|| object.get("metadata")?.get(key)).and_then(Value::as_str).unwrap_or_default()
    };
    let ruleset = &rule_text(&object);
    let Found { mut rules, mut unread, mut drawings } =
        fpuzzles_rules::read(&object, ruleset, size)?;
    for rule in rules.iter_mut().filter(|rule| rule.kind == &kinds::REGION_SUM) {
        open_loop(&mut rule.cells, &parts.regions);
    }
    parts.rules.extend(rules);
    let grid = parts.grid()?;

    let colours = colours(&cells, size);
    if !colours.is_empty() {
        unread.push("cell colours".into());
        drawings.insert(COLOURS.into(), colours.into());
    }
    if ruleset::says_more(ruleset, grid.geometry()) {
        unread.push("the rule text (ruleset)".into());
    }
    let ruleset = if ruleset::is_own(ruleset, grid.geometry()) { "" } else { ruleset };
    let drawings =
        if drawings.is_empty() { String::new() } else { Value::from(drawings).to_string() };
    let extras = Extras::new([text("title"), text("author"), ruleset, &drawings]);
    let has_values = cells.iter().any(|cell| holds_anything(&cell["value"]));
    let warning = (grid.clue_count() == 0 && has_values)
        .then_some("no digit is marked as \"given\", so none is a clue");
    Ok(Import { grid, extras, unread, warning })
}

/// The `ruleset`, and any further `rules` of the metadata. Each may be a text or a list of them.
fn rule_text(object: &Map<String, Value>) -> String {
    let both = [object.get("ruleset"), object.get("metadata").and_then(|it| it.get("rules"))];
    let [own, further] = both.map(|value| match value {
        Some(Value::Array(lines)) => {
            Vec::from_iter(lines.iter().filter_map(Value::as_str)).join("\n")
        }
        other => other.and_then(Value::as_str).unwrap_or_default().to_owned(),
    });
    if own.contains(&further) {
        own
    } else if own.is_empty() {
        further
    } else {
        format!("{own}\n{further}")
    }
}

/// The colour keys of each cell that has any, by the cell's name.
fn colours(cells: &[&Value], size: usize) -> Map<String, Value> {
    let coloured = |(index, cell): (usize, &&Value)| {
        let keys = COLOUR_KEYS.iter().filter(|&&key| holds_anything(&cell[key]));
        let keys: Map<_, _> = keys.map(|&key| (key.to_owned(), cell[key].clone())).collect();
        (!keys.is_empty()).then(|| (Cell::at(index, size).to_string(), keys.into()))
    };
    cells.iter().enumerate().filter_map(coloured).collect()
}

/// The digit that `A` stands for. It is 10, unless the grid is written in letters alone.
fn first_letter(cells: &[&Value], object: &Map<String, Value>, size: usize) -> u32 {
    let solution = object.get("solution").and_then(Value::as_array).into_iter().flatten();
    let mut values = cells.iter().map(|cell| &cell["value"]).chain(solution);
    let is_too_high = |value: &Value| letter(value).is_some_and(|place| place + 10 > size as u32);
    let has_numerals = values.clone().any(|value| number(value).is_some_and(|digit| digit > 0));
    if !has_numerals && values.any(is_too_high) { 1 } else { 10 }
}

/// The place of a lone letter in the alphabet, from 0.
fn letter(value: &Value) -> Option<u32> {
    value.as_str()?.parse::<char>().ok()?.to_digit(36)?.checked_sub(10)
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

fn read_cell(
    cell: &Value,
    index: usize,
    first_letter: u32,
    parts: &mut Parts,
) -> Result<(), String> {
    let (keys, size) = (cell.as_object().ok_or("a cell must be an object")?, parts.size);
    let is_known = |key: &str| CELL_KEYS.contains(&key) || COLOUR_KEYS.contains(&key);
    if let Some((key, _)) = keys.iter().find(|(key, it)| !is_known(key) && holds_anything(it)) {
        return Err(format!("ninefold lacks the f-puzzles rule {}", quoted(key)));
    }
    let digit = |value: &Value| match number(value).or_else(|| Some(letter(value)? + first_letter))
    {
        Some(digit) if (1..=size as u32).contains(&digit) => Ok(digit as u8),
        _ => Err(format!("{} is not a digit from 1 to {size}", shown(value))),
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
