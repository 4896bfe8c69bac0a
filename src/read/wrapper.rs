//! JSON that holds puzzles other than as a list of records: under names, by column, or in tuples.

use serde_json::{Map, Value};

use super::header::{PUZZLE_NAMES, SOLUTION_NAMES, is_one_of};
use super::json::{grid, holds_grid, plain};
use super::limits;
use super::symbols::{answers, has_blanks, is_full};

type Members = Map<String, Value>;
type Fields = [(String, String)];

/// The column for the name that a puzzle, or its list, stands under.
const GROUP: &str = "group";

/// Whether grids under this name go with a puzzle, and are not puzzles themselves.
fn is_companion(key: &str) -> bool {
    is_one_of(key, &SOLUTION_NAMES) || is_one_of(key, &["regions", "canonical"])
}

fn puzzle_members(members: &Members) -> impl Iterator<Item = (&String, &Value)> {
    members.iter().filter(|(key, member)| !is_companion(key) && holds_grid(member))
}

pub(super) fn is_wrapper(members: &Members) -> bool {
    let is_named_puzzle = |(key, member): (&String, &Value)| {
        !is_one_of(key, &PUZZLE_NAMES)
            && grid(member).is_some_and(|grid| grid.is_ok_and(|text| has_blanks(&text)))
    };
    let mut holders = puzzle_members(members).peekable();
    holders.peek().is_some() && holders.all(|(_, member)| grid(member).is_none())
        || members.len() > 1 && members.iter().all(is_named_puzzle)
}

/// Gives each part of a wrapper to `take`, with the fields that its puzzles inherit.
pub(super) fn unwrap(members: &Members, outer: &Fields, take: &mut dyn FnMut(&Value, &Fields)) {
    let shared = inherited(members, outer);
    let holders: Vec<(&String, &Value)> = puzzle_members(members).collect();
    if let Some(rows) = split_table(members).or_else(|| table_by_column(members, &holders)) {
        return rows.for_each(|row| take(&Value::Object(row), &shared));
    }
    for (key, member) in &holders {
        let mut fields = shared.clone();
        if (holders.len() > 1 || !is_one_of(key, &PUZZLE_NAMES))
            && key.len() < limits::INHERITED_BYTES / 8
        {
            match fields.iter_mut().find(|(name, _)| name == GROUP) {
                Some((_, path)) => *path = format!("{path}/{key}"),
                None => fields.push((GROUP.into(), key.to_string())),
            }
        }
        take(member, &fields);
    }
}

/// The wrapper's plain values, then those of the wrappers around it. They are copied to every
/// puzzle, so only so many are kept, and first those that decide the rules.
fn inherited(members: &Members, outer: &Fields) -> Vec<(String, String)> {
    let is_rule = |key: &str| is_one_of(key, &["variant", "regions"]);
    let is_plain =
        |member: &Value| !member.is_array() && !member.is_object() && !holds_grid(member);
    let own = members.iter().filter_map(|(key, member)| match grid(member) {
        Some(Ok(symbols)) if is_rule(key) => Some((key.clone(), symbols)),
        _ => is_plain(member).then(|| (key.clone(), plain(member))),
    });
    let mut fields: Vec<_> =
        own.chain(outer.iter().filter(|(key, _)| !members.contains_key(key)).cloned()).collect();
    fields.sort_by_key(|(key, _)| !is_rule(key));
    let mut room = limits::INHERITED_BYTES;
    fields.retain(|(key, value)| {
        room.checked_sub(key.len() + value.len() + size_of::<(String, String)>())
            .map(|left| room = left)
            .is_some()
    });
    fields
}

/// A list of one puzzle and what goes with it, such as `["easy", puzzle, solution]`, as an object.
pub(super) fn tuple(value: &Value) -> Option<Members> {
    let items = value.as_array().filter(|items| items.len() > 1)?;
    let grids: Vec<String> =
        items.iter().map(|item| grid(item).and_then(Result::ok).unwrap_or_default()).collect();
    let mut puzzles = grids.iter().filter(|text| !text.is_empty() && !is_full(text));
    let puzzle = puzzles.next().filter(|_| puzzles.next().is_none())?;
    let answer = grids.iter().position(|text| answers(text, puzzle));
    let name = |index: usize| match &grids[index] {
        text if text == puzzle => "puzzle".to_owned(),
        _ if answer == Some(index) => "solution".to_owned(),
        _ => format!("column_{}", index + 1),
    };
    let is_flat =
        items.iter().zip(&grids).all(|(item, text)| !text.is_empty() || !holds_grid(item));
    is_flat.then(|| (0..items.len()).map(name).zip(items.iter().cloned()).collect())
}

type Table<'a> = Box<dyn Iterator<Item = Members> + 'a>;

/// `{"columns": [names], "data": [rows]}`.
fn split_table(members: &Members) -> Option<Table<'_>> {
    let (names, rows) = (members.get("columns")?.as_array()?, members.get("data")?.as_array()?);
    let is_table =
        rows.iter().all(|row| row.as_array().is_some_and(|cells| cells.len() == names.len()));
    let row = |row: &Value| {
        names.iter().map(plain).zip(row.as_array().into_iter().flatten().cloned()).collect()
    };
    (is_table && are_short(names.iter().map(plain)))
        .then(|| Box::new(rows.iter().map(row)) as Table)
}

/// One list of puzzles beside other lists of its length, or the same with objects by row name.
fn table_by_column<'a>(
    members: &'a Members,
    holders: &[(&'a String, &'a Value)],
) -> Option<Table<'a>> {
    let &[(_, puzzles)] = holders else { return None };
    let length = |member: &Value| match (member, puzzles) {
        (Value::Array(items), Value::Array(_)) => Some(items.len()),
        (Value::Object(items), Value::Object(rows)) if items.keys().eq(rows.keys()) => {
            Some(items.len())
        }
        _ => None,
    };
    let items = |member: &'a Value| -> Vec<&'a Value> {
        let listed = member.as_array().into_iter().flatten();
        listed.chain(member.as_object().into_iter().flat_map(Map::values)).collect()
    };
    let columns: Vec<(&String, Vec<&Value>)> = members
        .iter()
        .filter(|(_, member)| length(member) == length(puzzles))
        .map(|(key, member)| (key, items(member)))
        .collect();
    // Without other columns, only numbered rows make an object a column.
    let is_numbered =
        puzzles.as_object().is_some_and(|rows| rows.keys().all(|key| key.parse::<u64>().is_ok()));
    let is_table = (columns.len() > 1 || is_numbered)
        && items(puzzles)
            .iter()
            .all(|item| grid(item).is_some() || !holds_grid(item) && !item.is_object())
        && are_short(columns.iter().map(|(key, _)| key.to_string()));
    let row = move |index: usize| {
        columns.iter().map(|(key, items)| (key.to_string(), items[index].clone())).collect()
    };
    is_table.then_some(Box::new((0..length(puzzles)?).map(row)))
}

/// Column names too are copied to every row.
fn are_short(mut names: impl Iterator<Item = String>) -> bool {
    names.all(|name| name.len() < limits::INHERITED_BYTES / 8)
}
