//! JSON objects that are not the record of one puzzle, but hold puzzles under names.

use serde_json::Value;

use super::tables::{Columns, is_short, same_rows, split_table};
use super::value::{Members, field, grid, holds_grid, items, lists_killers, plain};
use crate::read::board::likeness::{is_full, is_mostly_cells};
use crate::read::board::symbols_in;
use crate::read::limits;
use crate::read::shapes::Shapes;
use crate::read::table::choice::{DERIVED_NAMES, PUZZLE_NAMES, is_companion, is_one_of};
use crate::read::table::keyed::Field;

type Fields = [Field];

/// The column for the name that a puzzle, or its list, stands under.
const GROUP: &str = "group";

/// The members that hold puzzles. If some have blanks, those with only full grids are solutions, and
/// are left out.
fn holders(members: &Members) -> Vec<(&String, &Value)> {
    let mut holders: Vec<_> =
        members.iter().filter(|(key, member)| !is_companion(key) && holds_grid(member)).collect();
    if holders.iter().any(|(_, member)| holds_blanks(member)) {
        holders.retain(|(_, member)| holds_blanks(member));
    }
    holders
}

fn holds_blanks(value: &Value) -> bool {
    match grid(value) {
        Some(symbols) => !symbols.is_ok_and(|text| is_full(&symbols_in(&text))),
        None => items(value).any(holds_blanks) || lists_killers(value),
    }
}

/// An object with a grid under a usual name is a record, and so is one with a lone grid.
pub fn is_wrapper(members: &Members) -> bool {
    // The commonest record is told without a look at its other members.
    if members.get("puzzle").is_some_and(|puzzle| puzzle.is_string() && holds_blanks(puzzle)) {
        return false;
    }
    let (grids, lists): (Vec<_>, Vec<_>) =
        holders(members).into_iter().partition(|(_, member)| grid(member).is_some());
    !grids.iter().any(|(key, _)| is_one_of(key, &PUZZLE_NAMES))
        && (!lists.is_empty() || grids.len() > 1 && grids.len() == members.len())
}

/// Gives each part of a wrapper to `take`, with the `shared` fields that its puzzles inherit. Tells
/// whether there were solutions that could not be matched to the puzzles.
pub fn unwrap(members: &Members, shared: &Fields, take: &mut dyn FnMut(&Value, &Fields)) -> bool {
    let holders = holders(members);
    let mut take_as = |key: Option<&String>, part: &Value| {
        let mut fields = shared.to_vec();
        if let Some(key) = key.filter(|key| is_short(key)) {
            match fields.iter_mut().find(|field| field.key == GROUP) {
                Some(path) => *path = Field::string(GROUP, format!("{}/{key}", path.text)),
                None => fields.push(Field::string(GROUP, key.clone())),
            }
        }
        take(part, &fields);
    };
    let any_blanks = holds_blanks(holders[0].1);
    let mut unmatched = members.iter().filter(|(key, member)| {
        any_blanks && holds_grid(member) && !holds_blanks(member) && !is_one_of(key, &DERIVED_NAMES)
    });
    if let Some(rows) = split_table(members) {
        rows.for_each(|row| take_as(None, &Value::Object(row)));
        false
    } else if let Some(table) = Columns::of(members, &holders) {
        table.rows().for_each(|(key, row)| take_as(key, &Value::Object(row)));
        unmatched.any(|(_, member)| !same_rows(member, table.puzzles))
    } else {
        let model = Model::of(holders[0].1);
        let is_held = |member: &Value| holds_grid(member) && (holds_blanks(member) || !any_blanks);
        let parts: Vec<_> = members
            .iter()
            .filter(|(key, member)| {
                !is_companion(key)
                    && (is_held(member) || model.as_ref().is_some_and(|model| model.fits(member)))
            })
            .collect();
        for (key, part) in &parts {
            take_as(
                Some(*key).filter(|key| parts.len() > 1 || !is_one_of(key, &PUZZLE_NAMES)),
                part,
            );
        }
        unmatched.next().is_some()
    }
}

/// The shape of a member that holds puzzles. Another member of the same shape is taken to hold
/// damaged puzzles, even if no grid is found in it.
enum Model<'a> {
    Text(usize),
    List(Box<Self>),
    Record(&'a str),
}

impl<'a> Model<'a> {
    fn of(value: &'a Value) -> Option<Self> {
        Some(match value {
            Value::Object(members) => Self::Record(holders(members).first()?.0),
            Value::Array(items) => {
                Self::List(Self::of(items.iter().find(|item| holds_grid(item))?)?.into())
            }
            _ => Self::Text(value.as_str()?.len()),
        })
    }

    fn fits(&self, value: &Value) -> bool {
        match (self, value) {
            (Self::Text(length), Value::String(text)) => {
                is_mostly_cells(text, length / 2) && !is_full(text)
            }
            (Self::List(model), Value::Array(items)) => items.iter().any(|item| model.fits(item)),
            (Self::Record(key), Value::Object(members)) => members.contains_key(*key),
            _ => false,
        }
    }
}

/// The wrapper's plain values and its rules, then those of the wrappers around it. The first list is
/// for every puzzle. The second has the plain values that are too large to copy so often.
pub fn inherited(members: &Members, outer: &Fields) -> (Vec<Field>, Vec<Field>) {
    let is_rule = |key: &str, text: &str| {
        is_one_of(key, &["variant", "regions", "constraints"])
            || Shapes::of_text(key, text).are_rules()
    };
    let own = members.iter().filter_map(|(key, member)| match grid(member) {
        Some(Ok(symbols)) if is_rule(key, "") => Some(field(key, symbols, member)),
        _ if holds_grid(member) => None,
        _ => {
            let (text, is_plain) = (plain(member), !member.is_array() && !member.is_object());
            (is_plain || is_rule(key, &text)).then(|| field(key, text, member))
        }
    });
    let all = own.chain(outer.iter().filter(|field| !members.contains_key(&field.key)).cloned());
    let (mut fields, plain): (Vec<_>, Vec<_>) = all.partition(|it| is_rule(&it.key, &it.text));
    let mut room = limits::INHERITED_BYTES;
    let fits = |field: &Field| room.checked_sub(field.bytes()).map(|left| room = left).is_some();
    let (small, large): (Vec<_>, Vec<_>) = plain.into_iter().partition(fits);
    fields.extend(small);
    (fields, large)
}
