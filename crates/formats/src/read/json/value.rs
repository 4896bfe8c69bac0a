//! What one JSON value is: plain text, or a grid.

use engine::internal::Board;
use serde_json::{Map, Value};

use super::long_numbers;
use crate::exchange;
use crate::read::board::alphabet::{FOREIGN, LARGEST, SIZES, fits, has_blanks, is_grid, symbol_of};
use crate::read::board::likeness::{has_equal_neighbours, is_in_patches, joined, resembles_grid};
use crate::read::board::words::unframed;
use crate::read::board::{overlapping, symbols_in};
use crate::read::shapes::Shapes;
use crate::read::table::choice::holds_puzzle;
use crate::read::table::keyed::Field;

pub type Members = Map<String, Value>;

pub fn plain(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if long_numbers::marked(text).is_none() => text.clone(),
        _ => long_numbers::rounded(value),
    }
}

/// A member of an object, with the text in which to look for a puzzle.
pub fn field(key: &str, text: String, member: &Value) -> Field {
    let value = match member {
        Value::Null => crate::value::Value::Empty,
        Value::String(text) if long_numbers::marked(text).is_none() => {
            crate::value::Value::Text(text[..].into())
        }
        Value::Number(_) | Value::Bool(_) => crate::value::Value::Json(text[..].into()),
        _ => crate::value::Value::Json(long_numbers::exact(member).into()),
    };
    Field { key: key.into(), text, value: Some(value) }
}

/// The elements of a list, or the values of an object.
pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(Map::values))
}

pub fn holds_grid(value: &Value) -> bool {
    grid(value).is_some() || items(value).any(holds_grid) || lists_killers(value)
}

/// Whether the value is cages for a whole board, which make a puzzle with no grid.
pub fn is_killer(value: &Value) -> bool {
    (value.is_array() || value.is_object()) && Shapes::of_value("", value).caged_size().is_some()
}

pub fn lists_killers(value: &Value) -> bool {
    value.as_array().is_some_and(|items| items.iter().take(3).any(is_killer))
}

fn cell(value: &Value) -> Option<char> {
    match value {
        Value::Null => Some('.'),
        Value::Number(number) => match number.as_u64() {
            Some(digit @ ..=9) => Some(char::from(b'0' + digit as u8)),
            _ => Some(symbol_of(&number.to_string()).unwrap_or(FOREIGN)),
        },
        Value::String(text) if text.trim().len() <= 2 => symbol_of(text.trim()),
        Value::String(text) => cell(&long_numbers::marked(text)?.1.into()),
        _ => None,
    }
}

/// The symbols of a value that is meant as one grid: a string, a flat list or a list of rows. An
/// f-puzzles object gives its JSON, which is read later. A map of cages or regions is no grid.
pub fn grid(value: &Value) -> Option<std::result::Result<String, String>> {
    let is_map = |found: &Result<String, String>| {
        !value.is_object()
            && found
                .as_ref()
                .map_or(true, |symbols| has_equal_neighbours(symbols) || !is_grid(symbols))
            && Shapes::of_value("", value).divide_board()
    };
    // Overlapping grids are no square, so only their length tells that they are a whole board.
    let is_map_of_grids = |symbols: &String| {
        Board::overlapping_with(symbols.len()).is_some() && is_in_patches(symbols)
    };
    symbols_of(value).filter(|found| !is_map(found) && !found.as_ref().is_ok_and(is_map_of_grids))
}

fn symbols_of(value: &Value) -> Option<std::result::Result<String, String>> {
    let items = match value {
        Value::String(text) => {
            return match long_numbers::marked(text) {
                Some((_, nearest)) => grid(&nearest.into()),
                None => holds_puzzle(text).then(|| Ok(text.clone())),
            };
        }
        // Most numbers are counts, and have fewer digits than the smallest grid.
        Value::Number(number) if number.as_u64().is_some_and(|it| it < 10u64.pow(15)) => {
            return None;
        }
        Value::Number(_) => {
            return Some(value.to_string()).filter(|text| resembles_grid(text)).map(Ok);
        }
        Value::Array(items) if items.first().is_some_and(Value::is_object) => {
            return prompted(items).map(Ok);
        }
        // A longer list cannot be one grid. Skipping it saves time, since this is called again for
        // each object around it.
        Value::Array(items) if (3..=LARGEST * LARGEST + LARGEST).contains(&items.len()) => items,
        Value::Object(_) if exchange::is_fpuzzles(value) => {
            return Some(Ok(long_numbers::exact(value)));
        }
        _ => return None,
    };
    let symbols = |cells: &[Value]| cells.iter().map(cell).collect::<Option<String>>();
    if let Some(flat) = symbols(items) {
        return (items.len() >= 16).then(|| Ok(joined(flat)));
    }
    let row = |item: &Value| match item {
        Value::Array(cells) => symbols(cells),
        Value::String(text) => Some(unframed(text)).filter(|row| fits(row, items.len().max(16))),
        _ => None,
    };
    let rows: Vec<String> = items.iter().map(row).collect::<Option<_>>()?;
    let width = |row: &String| row.chars().count();
    let size = width(&rows[0]);
    if let Some(cells) = overlapping::from_rows(&rows) {
        return Some(Ok(joined(cells)));
    }
    let has_gaps = overlapping::boards().any(|board| board.extent == (size, size));
    let is_large = (has_gaps || size == LARGEST) && size.abs_diff(rows.len()) <= 1;
    if !(3..=17).contains(&size) && !is_large || rows.iter().all(|row| is_grid(row)) {
        return None;
    }
    Some(match rows.iter().position(|row| width(row) != rows.len()) {
        Some(odd) => Err(format!(
            "the list has {} rows, and row {} has {} cells",
            rows.len(),
            odd + 1,
            width(&rows[odd])
        )),
        None if SIZES.contains(&size) => Ok(joined(rows.concat())),
        None if has_gaps => Err(overlapping::filled_gap((size, size))),
        None => Err(format!("there is no {size}x{size} grid")),
    })
}

/// The puzzle of a conversation with a model, where just one message is a grid with blanks.
fn prompted(messages: &[Value]) -> Option<String> {
    let content = |message: &Value| message.get("role").and(message.get("content")).cloned();
    let contents = messages.iter().map(content).collect::<Option<Vec<_>>>()?;
    let mut puzzles = contents.iter().filter_map(Value::as_str).filter(|text| {
        let symbols = symbols_in(text);
        is_grid(&symbols) && has_blanks(&symbols)
    });
    puzzles.next().filter(|_| puzzles.next().is_none()).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_a_grid_just_when_its_digits_resemble_one() {
        for length in 1..=16 {
            let digits = &"1030001020400403"[..length];
            let number = Value::from(digits.parse::<u64>().unwrap());
            assert_eq!(grid(&number).is_some(), resembles_grid(digits), "{digits}");
            assert_eq!(resembles_grid(digits), length == 16, "{digits}");
        }
    }
}
