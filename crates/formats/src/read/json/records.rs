//! The puzzles inside a JSON value.

use serde_json::Value;

use super::parse::{Parsed, parse};
use super::value::{field, grid, holds_grid, is_killer, items, plain};
use super::{long_numbers, tables, wrapper};
use crate::read::board::likeness::holds_cells;
use crate::read::limits;
use crate::read::table::keyed::{Field, Keyed};

/// The members of an f-puzzles object that are kept as columns.
const FPUZZLES_COLUMNS: [&str; 3] = ["title", "author", "solution"];

/// The puzzles in one value. There is always at least one record, so that nothing goes unnoticed.
pub fn of_text(line: u64, text: &str) -> Vec<Keyed> {
    of_result(line, text, parse(text))
}

fn of_result(line: u64, text: &str, parsed: Result<Parsed, String>) -> Vec<Keyed> {
    match parsed {
        Ok(parsed) => of_parsed(line, text, parsed),
        Err(cause) => vec![Keyed::broken(line, text, cause)],
    }
}

/// An object with this key as one record, whatever grids its members hold.
pub fn with_key(line: u64, text: &str, wanted: &str) -> Option<Keyed> {
    let Value::Object(members) = parse(text).ok()?.value else { return None };
    let has_key = members.keys().any(|key| key.eq_ignore_ascii_case(wanted.trim()));
    has_key.then(|| Keyed::new(line, members.iter().map(member_field).collect()))
}

/// The puzzles in a pair of brackets in a program's text.
pub fn of_literal(line: u64, text: &str) -> Vec<Keyed> {
    if is_code(text) { Vec::new() } else { of_text(line, text) }
}

/// The same, where the caller has already parsed the text.
pub fn of_parsed_literal(line: u64, text: &str, parsed: Result<Parsed, String>) -> Vec<Keyed> {
    if is_code(text) { Vec::new() } else { of_result(line, text, parsed) }
}

/// Brackets with no list in them are part of the program, as in `int[][]`.
fn is_code(text: &str) -> bool {
    !text.contains([',', '"']) && !holds_cells(text)
}

pub fn of_parsed(line: u64, text: &str, parsed: Parsed) -> Vec<Keyed> {
    let mut found = Vec::new();
    match parsed {
        Parsed { value, .. } if object_depth(&value) > limits::JSON_OBJECTS => {
            let cause = format!("objects are nested more than {} deep", limits::JSON_OBJECTS);
            found.push(Keyed::broken(line, text, cause))
        }
        Parsed { value, replaced }
            if value.is_object() || holds_grid(&value) || is_killer(&value) =>
        {
            // A grid that a repeated key replaced is reported and not read: its place in the value is
            // not known, and so neither are its rules.
            for (key, earlier) in replaced.iter().filter(|(_, earlier)| holds_grid(earlier)) {
                let cause =
                    format!("the key {key:?} is repeated, so this earlier value is not read");
                found.push(Keyed::broken(line, &plain(earlier), cause));
            }
            collect(line, &value, &[], &mut found)
        }
        Parsed { value, .. } => {
            found.push(Keyed::broken(line, &plain(&value), "this value is not a grid"))
        }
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
        add_outer(&mut fields, outer);
        Keyed::new(line, fields)
    };
    // Rules are copied whole, so their size times the number of puzzles needs a bound of its own.
    let shared: usize = outer.iter().map(Field::bytes).sum();
    if shared > limits::INHERITED_BYTES && shared * found.len() > limits::SHARED_RULE_BYTES {
        let cause = "too many puzzles share these rules: write one puzzle on each line";
        return found.push(Keyed::broken(line, "", cause));
    }
    match (grid(value), value) {
        (Some(Ok(text)), _) => {
            let members = value.as_object().into_iter().flatten();
            let kept = members
                .filter(|(key, _)| FPUZZLES_COLUMNS.contains(&key.as_str()))
                .map(member_field);
            found.push(record([Field::string("puzzle", text)].into_iter().chain(kept).collect()))
        }
        (Some(Err(cause)), _) => {
            found.push(Keyed::broken(line, &long_numbers::rounded(value), cause))
        }
        (None, Value::Array(_)) if !holds_grid(value) && is_killer(value) => {
            found.push(record(vec![member_field((&"cages".into(), value))]))
        }
        (None, Value::Array(items)) => {
            let pair = tables::one_puzzle(value).map(|row| vec![row]);
            match pair.or_else(|| items.iter().map(tables::tuple).collect()) {
                Some(rows) => rows
                    .into_iter()
                    .for_each(|row| collect(line, &Value::Object(row), outer, found)),
                None => items.iter().for_each(|item| collect(line, item, outer, found)),
            }
        }
        (None, Value::Object(members)) if wrapper::is_wrapper(members) => {
            let (first, (shared, large)) = (found.len(), wrapper::inherited(members, outer));
            let take = &mut |part: &Value, outer: &[Field]| collect(line, part, outer, found);
            if wrapper::unwrap(members, &shared, take)
                && let Some(record) = found.get_mut(first)
            {
                record.warning =
                    Some("the solutions do not match the puzzles in number, so they are not kept");
            }
            if let Some(record) = found[first..].iter_mut().find(|record| record.fault.is_none()) {
                add_outer(&mut record.fields, &large);
            }
        }
        (None, Value::Object(members)) => {
            found.push(record(members.iter().map(member_field).collect()))
        }
        (None, _) => found.push(Keyed::broken(line, &plain(value), "this value is not a grid")),
    }
}

/// A record's own field hides an outer one of the same name.
fn add_outer(fields: &mut Vec<Field>, outer: &[Field]) {
    let own = fields.len();
    for field in outer.iter().take(limits::COLUMNS + 1) {
        if fields[..own].iter().all(|own| own.key != field.key) {
            fields.push(field.clone());
        }
    }
}

/// A member of an object, with the symbols of a grid for its text.
fn member_field((key, member): (&String, &Value)) -> Field {
    let text = grid(member).and_then(Result::ok).unwrap_or_else(|| plain(member));
    field(key, text, member)
}
