//! JSON Lines, and the puzzles inside a JSON value.

use serde_json::{Map, Value};

use super::error::Result;
use super::keyed::{Field, Keyed};
use super::lines::{Line, Lines};
use super::symbols::{
    LARGEST, MOST_CELLS, SIZES, fits, is_grid, of_cell, resembles_grid, unframed,
};
use super::{json_table, limits, long_numbers, samurai, wrapper};
use crate::grid::symbol;

pub(super) type Members = Map<String, Value>;

/// Whether one of the first lines is a whole object, where the very first starts one.
pub(super) fn is_json_lines(sample: &[Line]) -> bool {
    let mut lines = sample
        .iter()
        .map(|line| line.text.trim_end())
        .filter(|text| !text.is_empty())
        .take(5)
        .peekable();
    lines.peek().is_some_and(|first| first.starts_with('{'))
        && lines.any(|text| text.starts_with('{') && parse(text).is_ok())
}

pub(super) fn lines(lines: Lines<'_>) -> impl Iterator<Item = Result<Keyed>> {
    lines.flat_map(|line| match line {
        Ok(line) if line.text.trim().is_empty() => Vec::new(),
        Ok(line) => records(line.number, &line.text).into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    })
}

fn parse(text: &str) -> std::result::Result<Value, String> {
    // Each element costs far more in memory than in text.
    if text.len() > 2 * limits::JSON_ELEMENTS
        && text.bytes().filter(|byte| b",[{".contains(byte)).count() > limits::JSON_ELEMENTS
    {
        return Err(format!(
            "the value has more than {} elements: write one puzzle on each line",
            limits::JSON_ELEMENTS
        ));
    }
    serde_json::from_str(text).map(|value| long_numbers::keep(text, value)).map_err(|error| {
        let message = error.to_string();
        format!(
            "not valid JSON: {}",
            message.rsplit_once(" at line").map_or(message.as_str(), |(cause, _)| cause)
        )
    })
}

/// The puzzles in one value. There is always at least one record, so that nothing goes unnoticed.
pub(super) fn records(line: u64, text: &str) -> Vec<Keyed> {
    let mut found = Vec::new();
    match parse(text) {
        Ok(value) if object_depth(&value) > limits::JSON_OBJECTS => {
            let cause = format!("objects are nested more than {} deep", limits::JSON_OBJECTS);
            found.push(Keyed::broken(line, text, cause))
        }
        Ok(value) if holds_grid(&value) || value.is_object() => {
            collect(line, &value, &[], &mut found)
        }
        Ok(_) => found.push(Keyed::broken(line, text, "this value is not a grid")),
        Err(cause) => found.push(Keyed::broken(line, text, cause)),
    }
    if found.is_empty() {
        vec![Keyed::broken(line, text, "this value holds no puzzle")]
    } else {
        found
    }
}

fn object_depth(value: &Value) -> usize {
    items(value).map(object_depth).max().unwrap_or(0) + usize::from(value.is_object())
}

/// `outer` holds the fields that the objects around the value give to every puzzle in it.
fn collect(line: u64, value: &Value, outer: &[Field], found: &mut Vec<Keyed>) {
    let record = |mut fields: Vec<Field>| {
        let own = fields.len();
        for field in outer {
            if fields[..own].iter().all(|own| own.key != field.key) {
                fields.push(field.clone());
            }
        }
        Keyed::new(line, fields)
    };
    match (grid(value), value) {
        (Some(Ok(symbols)), _) => found.push(record(vec![Field::string("puzzle", symbols)])),
        (Some(Err(cause)), _) => {
            found.push(Keyed::broken(line, &long_numbers::rounded(value), cause))
        }
        (None, Value::Array(items)) => {
            let pair = json_table::tuple(value)
                .filter(|row| row.contains_key("solution"))
                .map(|row| vec![row]);
            match pair.or_else(|| items.iter().map(json_table::tuple).collect()) {
                Some(rows) => rows
                    .into_iter()
                    .for_each(|row| collect(line, &Value::Object(row), outer, found)),
                None => items.iter().for_each(|item| collect(line, item, outer, found)),
            }
        }
        (None, Value::Object(members)) if wrapper::is_wrapper(members) => {
            let first = found.len();
            if wrapper::unwrap(members, outer, &mut |part, outer| collect(line, part, outer, found))
                && let Some(record) = found.get_mut(first)
            {
                record.warning =
                    Some("the solutions do not match the puzzles in number, so they are not kept");
            }
        }
        (None, Value::Object(members)) => {
            let text = |member: &Value| {
                grid(member).and_then(|grid| grid.ok()).unwrap_or_else(|| plain(member))
            };
            found.push(record(
                members.iter().map(|(key, member)| field(key, text(member), member)).collect(),
            ));
        }
        (None, _) => found.push(Keyed::broken(line, &plain(value), "this value is not a grid")),
    }
}

pub(super) fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if long_numbers::marked(text).is_none() => text.clone(),
        _ => long_numbers::rounded(value),
    }
}

/// A member of an object, with the text in which to look for a puzzle.
pub(super) fn field(key: &str, text: String, member: &Value) -> Field {
    let value = match member {
        Value::Null => crate::Value::Empty,
        Value::String(text) if long_numbers::marked(text).is_none() => {
            crate::Value::Text(text[..].into())
        }
        Value::Number(_) | Value::Bool(_) => crate::Value::Json(text[..].into()),
        _ => crate::Value::Json(long_numbers::exact(member).into()),
    };
    Field { key: key.into(), text, value: Some(value) }
}

/// The elements of a list, or the values of an object.
pub(super) fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(Map::values))
}

pub(super) fn holds_grid(value: &Value) -> bool {
    grid(value).is_some() || items(value).any(holds_grid)
}

fn cell(value: &Value, highest: u8) -> Option<char> {
    let digit =
        |number: f64| (0..=highest).find(|&digit| f64::from(digit) == number).map_or('?', symbol);
    match value {
        Value::Null => Some('.'),
        Value::Number(number) => number.as_f64().map(digit),
        Value::String(text) if text.trim().is_empty() => Some('.'),
        Value::String(text) if text.len() <= 2 => {
            text.parse().ok().map(digit).or(text.chars().next().filter(|_| text.len() == 1))
        }
        Value::String(text) => long_numbers::marked(text)?.1.as_f64().map(digit),
        _ => None,
    }
}

/// The symbols of a value that is meant as one grid: a string, a flat list or a list of rows.
pub(super) fn grid(value: &Value) -> Option<std::result::Result<String, String>> {
    let items = match value {
        Value::String(text) => {
            return match long_numbers::marked(text) {
                Some((_, nearest)) => grid(&nearest.into()),
                None => resembles_grid(&of_cell(text)).then(|| Ok(text.clone())),
            };
        }
        Value::Number(_) => {
            return Some(value.to_string()).filter(|text| resembles_grid(text)).map(Ok);
        }
        // A longer list is not looked into, since each object around it asks again.
        Value::Array(items) if (3..=MOST_CELLS + LARGEST).contains(&items.len()) => items,
        _ => return None,
    };
    let is_near = |length: usize, slips: usize| items.len().abs_diff(length) <= slips;
    let highest = if is_near(LARGEST, 1) || is_near(MOST_CELLS, LARGEST) { 25 } else { 16 };
    let symbols = |cells: &[Value]| {
        cells.iter().map(|value| cell(value, highest)).collect::<Option<String>>()
    };
    if let Some(flat) = symbols(items) {
        return (items.len() >= 16).then_some(Ok(flat));
    }
    let row = |item: &Value| match item {
        Value::Array(cells) => symbols(cells),
        Value::String(text) => Some(unframed(text)).filter(|row| fits(row, highest.into())),
        _ => None,
    };
    let rows: Vec<String> = items.iter().map(row).collect::<Option<_>>()?;
    let size = rows[0].len();
    if let Some(cells) = samurai::from_rows(&rows) {
        return Some(Ok(cells));
    }
    let is_large = [samurai::EXTENT, LARGEST].contains(&size) && size.abs_diff(rows.len()) <= 1;
    if !(3..=17).contains(&size) && !is_large || rows.iter().all(|row| is_grid(row)) {
        return None;
    }
    Some(match rows.iter().position(|row| row.len() != rows.len()) {
        Some(odd) => Err(format!(
            "the list has {} rows, and row {} has {} cells",
            rows.len(),
            odd + 1,
            rows[odd].len()
        )),
        None if SIZES.contains(&size) || size == LARGEST => Ok(rows.concat()),
        None if size == samurai::EXTENT => Err(samurai::FILLED_GAP.into()),
        None => Err(format!("there is no {size}x{size} grid")),
    })
}
