//! Taking a JSON value apart into the pieces that rules are made of.

use engine::Variant;
use serde_json::{Map, Value};

use super::cells::{Place, whole};
use super::hint::Hint;
use super::list::{self, Label, List};
use crate::read::board::alphabet::SIZES;

/// Nothing deeper is looked into. That bounds the work for a large document.
const MOST_DEPTH: usize = 8;
/// The keys that may hold the sum of a list of cells, where no key is named as a sum.
const SUM_KEYS: [&str; 5] = ["value", "val", "target", "clue", "result"];
/// The keys that tell what kind of rule an object is.
const KIND_KEYS: [&str; 5] = ["type", "kind", "op", "operator", "operation"];

#[derive(Debug)]
pub struct Found {
    pub column: usize,
    pub hint: Hint,
    pub part: Part,
}

#[derive(Debug)]
pub enum Part {
    /// Text as in the `constraints` column.
    Rules(String),
    Variant(Variant),
    List(List),
    Group(Group),
    /// It is meant as a rule, and cannot even be taken apart.
    Damaged,
}

#[derive(Debug)]
pub struct Group {
    pub places: Vec<Place>,
    pub sum: Option<u32>,
}

/// Gathers the parts of one column.
pub struct Walker<'a> {
    pub column: usize,
    pub found: &'a mut Vec<Found>,
}

impl Walker<'_> {
    pub fn push(&mut self, hint: Hint, part: Part) {
        self.found.push(Found { column: self.column, hint, part });
    }

    pub fn group(&mut self, hint: Hint, places: Vec<Place>, sum: Option<u32>) {
        self.push(hint, Part::Group(Group { places, sum }));
    }

    pub fn value(&mut self, value: &Value, hint: Hint, depth: usize) {
        match value {
            _ if depth > MOST_DEPTH => {}
            Value::String(text) => self.text(text, hint, depth),
            Value::Bool(_) | Value::Number(_) if hint.switch.is_some() => {
                self.text(&value.to_string(), hint, depth);
            }
            Value::Array(items) => self.array(value, items, hint, depth + 1),
            Value::Object(members) => match Place::of(value) {
                Some(place) => self.group(hint, vec![place], None),
                None => self.object(members, hint, depth + 1),
            },
            _ => {}
        }
    }

    fn array(&mut self, value: &Value, items: &[Value], hint: Hint, depth: usize) {
        let labels = |items: &[Value]| items.iter().map(Label::of).collect::<Option<Vec<_>>>();
        let row = |item: &Value| match item {
            Value::Array(cells) => labels(cells),
            _ => list::labels(item.as_str()?),
        };
        let rows = || {
            let rows = items.iter().map(|item| row(item).filter(|row| row.len() == items.len()));
            rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() >= 4)
        };
        let places = Place::list(value);
        let is_flat = |places: &[Place]| matches!(places[0], Place::Index(_) | Place::Lettered(..));
        let is_words = hint.constraints && items.iter().all(Value::is_string);
        if items.is_empty() {
        } else if let Some(places) = places.clone().filter(|places| !is_flat(places)) {
            self.group(hint, places, None);
        } else if let Some((sum, places)) = summed(items) {
            self.group(hint, places, Some(sum));
        } else if let Some(rows) = rows().filter(|_| !is_words) {
            self.square(rows, hint);
        } else if let Some(places) = places.filter(|places| match places[0] {
            Place::Lettered(..) => hint.cells || hint.names_rule(),
            _ => hint.cells && !SIZES.iter().any(|size| size * size == places.len()),
        }) {
            self.group(hint, places, None);
        } else if let Some(labels) = labels(items).filter(|_| !is_words) {
            self.push(hint, Part::List(List::new(labels)));
        } else if let Some(lists) = items.iter().map(Place::list).collect::<Option<Vec<_>>>() {
            lists.into_iter().for_each(|places| self.group(hint, places, None));
        } else if !holds_only_numbers(value) || hint.names_rule() || items.iter().any(is_summed) {
            // Other nests of numbers, such as the candidates of each cell, have pairs only by chance.
            items.iter().for_each(|item| self.value(item, hint, depth));
        }
    }

    /// As many rows as columns are a map. If no number comes twice, each row lists cells instead.
    fn square(&mut self, rows: Vec<Vec<Label>>, hint: Hint) {
        let (size, list) = (rows.len(), List::new(rows.concat()));
        let is_distinct = |numbers: &Vec<u32>| {
            std::collections::BTreeSet::from_iter(numbers).len() == numbers.len()
        };
        match list.numbers().filter(is_distinct) {
            Some(numbers) => numbers.chunks(size).for_each(|row| {
                self.group(hint, row.iter().copied().map(Place::Index).collect(), None);
            }),
            None => self.push(hint, Part::List(list)),
        }
    }

    fn object(&mut self, members: &Map<String, Value>, hint: Hint, depth: usize) {
        let named: Vec<Place> = members.keys().filter_map(|key| Place::named(key)).collect();
        if !named.is_empty() {
            return self.group(hint, named, None);
        }
        let mut lists = lists_in(members);
        lists.retain(|(key, _)| Hint::of(key).cells || members.len() <= 4);
        if let [(key, places)] = &lists[..] {
            let (sum, is_called_sum) = sum_in(members).unzip();
            let mut own = with_kind(hint.and(key), members);
            own.sums = is_called_sum == Some(true);
            if sum.is_some() || own.cells {
                self.group(own, places.clone(), sum);
                return self.members(members.iter().filter(|(other, _)| other != key), hint, depth);
            }
        }
        let values = members.values().map(|value| whole(value).map(Label::Number));
        if let Some(labels) = values.collect::<Option<Vec<_>>>().filter(|labels| labels.len() > 1) {
            let keys = members.keys().map(|key| Label::of_word(key)).collect();
            self.push(hint, Part::List(List { keys, ..List::new(labels) }));
        }
        self.members(members.iter(), hint, depth);
    }

    fn members<'v>(
        &mut self,
        members: impl Iterator<Item = (&'v String, &'v Value)>,
        hint: Hint,
        depth: usize,
    ) {
        for (key, value) in members {
            let (variant, own) = (value.as_str().and_then(|name| name.parse().ok()), hint.and(key));
            match (variant, Place::of(value)) {
                (Some(Variant::Classic), _) => {}
                (Some(variant), _) if key == "variant" => self.push(own, Part::Variant(variant)),
                (_, Some(place @ Place::Pair(..))) if own.cells => {
                    self.group(own, vec![place], None)
                }
                _ => self.value(value, own, depth),
            }
        }
    }
}

/// The members that may be lists of cells.
fn lists_in(members: &Map<String, Value>) -> Vec<(&String, Vec<Place>)> {
    members.iter().filter_map(|(key, value)| Some((key, Place::list(value)?))).collect()
}

/// The number that goes with an object's cells, and whether its key calls it a sum.
fn sum_in(members: &Map<String, Value>) -> Option<(u32, bool)> {
    let under = |is_wanted: &dyn Fn(&str) -> bool| {
        members.iter().filter(|(key, _)| is_wanted(key)).find_map(|(_, value)| whole(value))
    };
    let called_sum = under(&|key| Hint::of(key).sums).map(|sum| (sum, true));
    called_sum.or_else(|| Some((under(&|key| SUM_KEYS.contains(&&*key.to_lowercase()))?, false)))
}

/// An object that says what it is, and does not say a cage or a region, is some other rule. So is a
/// cage whose digits may repeat.
fn with_kind(mut hint: Hint, members: &Map<String, Value>) -> Hint {
    for (key, value) in members {
        if let Some(kind) = value.as_str().filter(|_| KIND_KEYS.contains(&key.as_str())) {
            let own = Hint::of(kind);
            (hint.cages, hint.regions) = (hint.cages || own.cages, hint.regions || own.regions);
            let is_known = own.cages || own.regions || own.sums || ["", "+", "add"].contains(&kind);
            hint.other_rule |= own.other_rule || !is_known;
        }
        hint.other_rule |= ["unique", "distinct"].contains(&key.as_str()) && *value == false;
        hint.other_rule |= key.to_lowercase().contains("repeat") && *value == true;
    }
    hint
}

/// One number before or after some cells: `[17, [[0, 0], [0, 1]]]` or `[17, "r1c1", "r1c2"]`.
fn summed(items: &[Value]) -> Option<(u32, Vec<Place>)> {
    let (sum, rest) = match items {
        [first, rest @ ..] if first.is_number() => (first, rest),
        [rest @ .., last] if last.is_number() => (last, rest),
        _ => return None,
    };
    if rest.iter().any(|item| whole(item).is_some()) {
        return None;
    }
    let listed = if let [list] = rest { Place::list(list) } else { None };
    Some((whole(sum)?, listed.or_else(|| Place::list(&rest.into()))?))
}

fn is_summed(value: &Value) -> bool {
    value.as_array().is_some_and(|items| summed(items).is_some())
}

fn holds_only_numbers(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(holds_only_numbers),
        _ => value.is_number() || value.is_null(),
    }
}
