//! Which drawings of an f-puzzles object only show rules that were read.

use std::collections::BTreeSet;

use engine::internal::{Rule, kinds};
use serde_json::{Map, Value};

use super::fpuzzles_entries::Reader;
use super::json::holds_anything;
use super::marks::distinct;
use crate::exchange::fpuzzles::conventions::{DRAWINGS, name_before, names_of, sign_between};
use crate::exchange::fpuzzles::drawings::{self, LINE_WIDTH, line_colour, look_of};

/// So many letters of a rule's name are the same in every editor.
const STEM: usize = 4;

/// Adds to `unread` the names of the drawings that may carry a rule, and to `kept` the drawings that
/// ninefold would not make again when it writes the puzzle.
pub(super) fn sort_out(
    object: &Map<String, Value>,
    reader: &mut Reader,
    unread: &mut Vec<String>,
    kept: &mut Map<String, Value>,
) {
    let own = Vec::from_iter(reader.rules.iter().flat_map(|rule| drawings::of(rule, reader.size)));
    let places = places_to_draw(reader);
    for &key in DRAWINGS {
        let Some(value) = object.get(key).filter(|value| holds_anything(value)) else { continue };
        let entries = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let (mut setters, mut is_read) = (Vec::new(), true);
        for entry in entries {
            if own.iter().any(|(own_key, own)| *own_key == key && own == entry)
                || key == "text" && take_sign(reader, entry)
            {
                continue;
            }
            let shows_rule = match key {
                "line" => {
                    reader.lines(entry).is_ok_and(|it| it.iter().all(|line| traces(reader, line)))
                }
                _ => is_made_for_rule(entry, &places),
            };
            is_read &= shows_rule;
            // The rule text may call a drawing by its colour, so the setter's own is kept.
            if !shows_rule || !is_own_line(entry) {
                setters.push(entry.clone());
            }
        }
        if !is_read {
            unread.push(format!("{key:?} drawings"));
        }
        if !setters.is_empty() {
            kept.insert(key.into(), setters.into());
        }
    }
}

fn is_own_line(entry: &Value) -> bool {
    let mut colours = kinds::ALL.iter().filter_map(|kind| line_colour(kind));
    entry["width"] == LINE_WIDTH && colours.any(|colour| entry["outlineC"] == colour)
}

/// Whether the line shows a rule that SudokuPad cannot draw by itself.
fn traces(reader: &Reader, line: &[u8]) -> bool {
    let once = distinct(line);
    reader.rules.iter().any(|rule| {
        let cells = if rule.kind.cells.may_repeat { line } else { &once };
        line_colour(rule.kind).is_some() && rule.cells == cells
    })
}

/// The names of the cells, and of the places outside the grid, of the rules that SudokuPad does not
/// draw. Each stands beside the first letters of its rule's name.
fn places_to_draw(reader: &Reader) -> BTreeSet<(String, String)> {
    let places = |rule: &Rule| {
        let names = match rule.kind.cells.is_whole_line {
            true => vec![name_before(&rule.cells, reader.size)],
            false => names_of(&rule.cells, reader.size),
        };
        let stem = String::from_iter(letters(rule.kind.name).take(STEM));
        names.into_iter().map(move |name| (name, stem.clone()))
    };
    reader.rules.iter().filter(|rule| look_of(rule.kind).is_some()).flat_map(places).collect()
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase())
}

/// Editors mark the drawings that they add for such rules with the rule's name, as in "German Whispers".
fn is_made_for_rule(drawing: &Value, places: &BTreeSet<(String, String)>) -> bool {
    let maker = String::from_iter(letters(drawing["fromConstraint"].as_str().unwrap_or_default()));
    let is_place = |name: &Value| {
        let name = name.as_str().unwrap_or_default();
        let there = places.range((name.to_owned(), String::new())..);
        there.take_while(|(place, _)| place == name).any(|(_, stem)| maker.contains(stem))
    };
    !maker.is_empty() && drawing["cells"].as_array().is_some_and(|cells| cells.iter().all(is_place))
}

/// A thermometer of two cells with its sign written on it is a `less` rule.
fn take_sign(reader: &mut Reader, text: &Value) -> bool {
    let Ok(&[lower, higher]) = reader.cells(&text["cells"]).as_deref() else { return false };
    let agrees = sign_between(lower, higher, reader.size).is_some_and(|it| text["value"] == it);
    let is_under =
        |rule: &&mut Rule| agrees && rule.kind == &kinds::THERMO && rule.cells == [lower, higher];
    let Some(rule) = reader.rules.iter_mut().find(is_under) else { return false };
    rule.kind = &kinds::LESS;
    true
}
