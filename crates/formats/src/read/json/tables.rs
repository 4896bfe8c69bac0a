//! Tables in JSON other than lists of records: by column, split from their header, or as tuples.

use serde_json::{Map, Value};

use super::value::{Members, grid, holds_grid, items, plain};
use crate::read::board::likeness::{could_answer, is_full};
use crate::read::board::symbols_in;
use crate::read::limits;
use crate::read::shapes::Shapes;
use crate::read::table::choice::{PUZZLE_NAMES, is_one_of};

/// A list of one puzzle and what goes with it, such as `["easy", puzzle, solution]`, as an object.
pub fn tuple(value: &Value) -> Option<Members> {
    let items = value.as_array().filter(|items| items.len() > 1)?;
    let text = |item| grid(item).and_then(Result::ok).unwrap_or_default();
    let grids: Vec<String> = items.iter().map(|item| symbols_in(&text(item)).into()).collect();
    let mut puzzles = grids.iter().filter(|text| !text.is_empty() && !is_full(text));
    let puzzle = puzzles.next().filter(|_| puzzles.next().is_none())?;
    let answer = grids.iter().position(|text| could_answer(text, puzzle));
    let name = |index: usize| match &grids[index] {
        text if text == puzzle => "puzzle".to_owned(),
        _ if answer == Some(index) => "solution".to_owned(),
        _ => format!("column_{}", index + 1),
    };
    let is_flat =
        items.iter().zip(&grids).all(|(item, text)| !text.is_empty() || !holds_grid(item));
    is_flat.then(|| (0..items.len()).map(name).zip(items.iter().cloned()).collect())
}

/// As [`tuple()`], but only if the list also has the solution or the rules, and so must be one puzzle.
pub fn one_puzzle(value: &Value) -> Option<Members> {
    let is_part = |(key, item): (&String, &Value)| {
        key == "solution" || key != "puzzle" && Shapes::of_value("", item).are_rules()
    };
    tuple(value).filter(|row| row.iter().any(is_part))
}

/// `{"columns": [names], "data": [rows]}`.
pub fn split_table(members: &Members) -> Option<impl Iterator<Item = Members>> {
    let (names, rows) = (members.get("columns")?.as_array()?, members.get("data")?.as_array()?);
    let is_table =
        rows.iter().all(|row| row.as_array().is_some_and(|cells| cells.len() == names.len()));
    let row = |row: &Value| names.iter().map(plain).zip(items(row).cloned()).collect();
    (is_table && names.iter().all(|name| is_short(&plain(name)))).then(|| rows.iter().map(row))
}

/// One list of puzzles beside other lists of its length, or the same with objects by row name.
pub struct Columns<'a> {
    pub puzzles: &'a Value,
    columns: Vec<(&'a String, Vec<&'a Value>)>,
}

impl<'a> Columns<'a> {
    pub fn of(members: &'a Members, holders: &[(&'a String, &'a Value)]) -> Option<Self> {
        // A column of small numbers or of dates can look like a grid, but never like a list of them.
        let mut lists = holders.iter().filter(|(_, member)| grid(member).is_none());
        let (_, puzzles) = lists.next().filter(|_| lists.next().is_none())?;
        let columns: Vec<(&String, Vec<&Value>)> = members
            .iter()
            .filter(|(_, member)| same_rows(member, puzzles))
            .map(|(key, member)| (key, items(member).collect()))
            .collect();
        // Objects with a puzzle under a usual name are records, however alike their keys.
        let is_column = match puzzles {
            Value::Object(rows) => {
                rows.keys().all(|key| is_number(key))
                    && items(puzzles).all(|item| !item.is_object())
                    || columns.len() > 1 && !rows.keys().any(|key| is_one_of(key, &PUZZLE_NAMES))
            }
            _ => columns.len() > 1 && items(puzzles).all(|item| !item.is_object()),
        };
        let is_table = is_column
            && holders.iter().all(|(_, member)| same_rows(member, puzzles))
            && columns.iter().all(|(key, _)| is_short(key));
        is_table.then_some(Self { puzzles, columns })
    }

    /// Each row, and its name if that is more than a number.
    pub fn rows(&self) -> impl Iterator<Item = (Option<&'a String>, Members)> {
        let mut names = self.puzzles.as_object().into_iter().flat_map(Map::keys);
        (0..items(self.puzzles).count()).map(move |index| {
            let row =
                self.columns.iter().map(|(key, items)| (key.to_string(), items[index].clone()));
            (names.next().filter(|name| !is_number(name)), row.collect())
        })
    }
}

pub fn same_rows(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => a.len() == b.len(),
        (Value::Object(a), Value::Object(b)) => a.keys().eq(b.keys()),
        _ => false,
    }
}

fn is_number(key: &str) -> bool {
    key.parse::<u64>().is_ok()
}

/// Whether a name is short enough to be copied to every row.
pub fn is_short(name: &str) -> bool {
    name.len() < limits::INHERITED_BYTES / 8
}
