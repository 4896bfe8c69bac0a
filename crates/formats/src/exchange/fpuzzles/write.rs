//! Writing an f-puzzles object, and the SudokuPad link that holds it.

use engine::internal::{DigitSet, FPuzzles, Rule, kinds, phrases, symbol};
use engine::{Cell, Grid, Variant};
use serde::Serialize;
use serde_json::{Map, Value};

use super::conventions::{COLOURS, boxes, default_boxes, has_key};
use super::{drawings, entries, ruleset};
use crate::value::Extras;

#[derive(Default, Serialize)]
struct Object {
    size: usize,
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    author: String,
    ruleset: String,
    grid: Vec<Vec<Square>>,
    /// The keys whose value is `true`.
    #[serde(flatten)]
    switches: Keyed<bool>,
    #[serde(flatten)]
    lists: Keyed<Vec<Value>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    negative: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<Digit>>,
    /// The setter's own drawings, by key. They join the lists last.
    #[serde(skip)]
    drawings: Map<String, Value>,
    /// Whether digits above 9 are written as letters.
    #[serde(skip)]
    has_letters: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Digit {
    Number(u8),
    Letter(char),
}

/// Keys and their values, in the order in which they were first used.
#[derive(Default)]
struct Keyed<T>(Vec<(&'static str, T)>);

impl<T: Default> Keyed<T> {
    fn at(&mut self, key: &'static str) -> &mut T {
        let position = self.0.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.0.push((key, T::default()));
            self.0.len() - 1
        });
        &mut self.0[position].1
    }
}

impl<T: Serialize> Serialize for Keyed<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Digit>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    given: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given_pencil_marks: Option<Vec<u8>>,
    /// The same marks again, since SudokuPad shows only these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    center_pencil_marks: Vec<Digit>,
}

/// The puzzle as an f-puzzles object on one line, or why the format cannot state it.
pub(crate) fn json(
    clues: &Grid,
    solution: Option<&Grid>,
    extras: Option<&Extras>,
) -> Result<String, String> {
    Object::new(clues, solution, extras, false)?.text()
}

/// A link that opens the puzzle in SudokuPad, which checks a player's answer against the solution.
pub(crate) fn link(
    clues: &Grid,
    solution: Option<&Grid>,
    extras: Option<&Extras>,
) -> Result<String, String> {
    // A cell of SudokuPad holds one character. Other programs that read the JSON need numbers.
    let has_letters = clues.geometry().size() > 9;
    let json = Object::new(clues, solution, extras, has_letters)?.text()?;
    let packed = lz_str::compress_to_base64(json.as_str());
    // The crate pads with one `=` too many.
    let payload = packed.trim_end_matches('=');
    let padding = "=".repeat(payload.len().next_multiple_of(4) - payload.len());
    Ok(format!("https://sudokupad.app/fpuzzles{payload}{padding}"))
}

impl Object {
    fn new(
        clues: &Grid,
        solution: Option<&Grid>,
        extras: Option<&Extras>,
        has_letters: bool,
    ) -> Result<Self, String> {
        let geometry = clues.geometry();
        if geometry.variant().is_overlapping() {
            return Err(format!("f-puzzles holds only one grid, and so no {}", geometry.variant()));
        }
        let Extras { title, author, ruleset, drawings } = extras.cloned().unwrap_or_default();
        let mut ruleset = ruleset::text(geometry, &ruleset);
        let letters = phrases::english("letters");
        if has_letters && !ruleset.contains(letters) {
            ruleset = format!("{ruleset}\n{letters}");
        }
        let drawings = serde_json::from_str(&drawings).unwrap_or_default();
        let size = geometry.size();
        let mut object =
            Self { size, title, author, ruleset, drawings, has_letters, ..Self::default() };
        object.grid = object.squares(clues);
        object.solution = solution.map(|grid| object.digits(grid.digits().iter().copied()));
        if geometry.variant() == Variant::X {
            object.switches = Keyed(vec![("diagonal+", true), ("diagonal-", true)]);
        }
        for rule in geometry.rule_list() {
            object.add(rule, geometry.rule_list())?;
        }
        Ok(object)
    }

    fn text(self) -> Result<String, String> {
        if self.drawings.is_empty() {
            return serde_json::to_string(&self).map_err(|error| error.to_string());
        }
        let mut object = serde_json::to_value(&self).map_err(|error| error.to_string())?;
        for (key, drawn) in self.drawings {
            match (drawn, object.get_mut(&key)) {
                (Value::Object(colours), _) if key == COLOURS => {
                    paint(&mut object["grid"], &colours, self.size);
                }
                (Value::Array(entries), Some(Value::Array(own))) => own.extend(entries),
                (drawn, None) => object[&key] = drawn,
                _ => return Err(format!("{key:?} is no list of drawings")),
            }
        }
        Ok(object.to_string())
    }

    fn digit(&self, digit: u8) -> Digit {
        if self.has_letters && digit > 9 {
            Digit::Letter(symbol(digit))
        } else {
            Digit::Number(digit)
        }
    }

    fn digits(&self, digits: impl Iterator<Item = u8>) -> Vec<Digit> {
        digits.map(|digit| self.digit(digit)).collect()
    }

    fn squares(&self, clues: &Grid) -> Vec<Vec<Square>> {
        let (size, regions) = (self.size, &clues.geometry().board().regions);
        let (high, wide) = default_boxes(size);
        let is_default = regions.iter().map(|&region| usize::from(region)).eq(boxes(high, wide));
        let square = |cell: usize| Square {
            value: (clues.digit(cell) != 0).then(|| self.digit(clues.digit(cell))),
            given: clues.digit(cell) != 0,
            region: (!is_default).then_some(regions[cell]),
            given_pencil_marks: None,
            center_pencil_marks: Vec::new(),
        };
        (0..size).map(|row| (row * size..(row + 1) * size).map(square).collect()).collect()
    }

    fn add(&mut self, rule: &Rule, all: &[Rule]) -> Result<(), String> {
        match rule.kind.fpuzzles {
            // A rule that has no key is stated in the rule text instead.
            _ if !has_key(rule, all, self.size) => {}
            FPuzzles::Switch(key) => *self.switches.at(key) = true,
            FPuzzles::Negative(word) if self.negative.contains(&word) => {}
            FPuzzles::Negative(word) => self.negative.push(word),
            _ if rule.kind == &kinds::MARKS => self.mark(rule)?,
            _ => {
                for (key, entry) in entries::of(rule, self.size)? {
                    self.lists.at(key).push(entry);
                }
            }
        }
        for (key, drawing) in drawings::of(rule, self.size) {
            if !self.is_drawn_by_setter(key, &drawing) {
                self.lists.at(key).push(drawing);
            }
        }
        Ok(())
    }

    /// Whether one of the setter's drawings under this key covers every cell of ninefold's `own` drawing.
    fn is_drawn_by_setter(&self, key: &str, own: &Value) -> bool {
        fn cell_lists(drawing: &Value) -> impl Iterator<Item = &Vec<Value>> {
            let lines = drawing["lines"].as_array().into_iter().flatten();
            lines.chain([&drawing["cells"]]).filter_map(Value::as_array)
        }
        let setters = self.drawings.get(key).and_then(Value::as_array).into_iter().flatten();
        let covers = |list: &Vec<Value>| cell_lists(own).flatten().all(|cell| list.contains(cell));
        setters.flat_map(cell_lists).any(covers)
    }

    fn mark(&mut self, rule: &Rule) -> Result<(), String> {
        let allowed: DigitSet = DigitSet(rule.number.unwrap_or(0) as u16);
        for &cell in &rule.cells {
            let cell = Cell::at(cell.into(), self.size);
            let marks = &mut self.grid[cell.row][cell.column].given_pencil_marks;
            let marks = marks.get_or_insert_with(|| allowed.iter().collect());
            marks.retain(|&digit| allowed.contains(digit));
            // An empty list would mean any digit.
            if marks.is_empty() {
                return Err(format!("f-puzzles cannot state that the marks leave {cell} no digit"));
            }
            let marks = marks.clone();
            self.grid[cell.row][cell.column].center_pencil_marks = self.digits(marks.into_iter());
        }
        Ok(())
    }
}

/// Puts the colour keys that are kept under each cell's name back into that cell.
fn paint(grid: &mut Value, colours: &Map<String, Value>, size: usize) {
    for cell in (0..size * size).map(|index| Cell::at(index, size)) {
        let keys = colours.get(&cell.to_string()).and_then(Value::as_object);
        for (key, colour) in keys.into_iter().flatten() {
            grid[cell.row][cell.column][key] = colour.clone();
        }
    }
}
