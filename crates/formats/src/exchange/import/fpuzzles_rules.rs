//! The rules of an f-puzzles object. Every key is read, known to be harmless, reported or refused.

use engine::internal::{FPuzzles, MOST_RULES, Rule, Sort, kinds, parse_rules, spell_rules};
use serde_json::{Map, Value};

use super::fpuzzles_drawings;
use super::fpuzzles_entries::{Reader, entry_reader, kind_with};
use super::json::holds_anything;
use super::marks::extremes;
use super::outcome::quoted;
use super::parts::check_takes_rules;
use crate::exchange::fpuzzles::conventions::{DRAWINGS, forbidden_ratios};
use crate::exchange::fpuzzles::ruleset;

/// Keys that state no rule, or that are read elsewhere.
const HARMLESS: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
];

/// What the keys of an object hold.
#[derive(Default)]
pub(super) struct Found {
    pub rules: Vec<Rule>,
    /// The names of the drawings that the rules do not account for.
    pub unread: Vec<String>,
    /// By key, the entries that writing the rules would not bring back.
    pub drawings: Map<String, Value>,
}

/// Refuses too many rules. That also bounds the work of comparing each rule or drawing with each rule.
fn check_count(rules: &[Rule]) -> Result<(), String> {
    match rules.len() {
        ..=MOST_RULES => Ok(()),
        _ => Err(format!("there are more than {MOST_RULES} rules")),
    }
}

/// `text` is the rule text.
pub(super) fn read(object: &Map<String, Value>, text: &str, size: usize) -> Result<Found, String> {
    let mut reader = Reader { size, ..Reader::default() };
    let (mut found, mut lacking) = (Found::default(), Vec::new());
    for (key, value) in object.iter().filter(|(_, value)| holds_anything(value)) {
        if let Some(kind) = kind_with(|way| matches!(way, FPuzzles::Switch(own) if own == key)) {
            if *value != true && *value != "true" && *value != 1 {
                return Err(format!("{key:?} must be true or false"));
            }
            reader.rules.push(Rule::new(kind, []));
        } else if let Some(read_entry) = entry_reader(key) {
            check_takes_rules(size)?;
            let mut unfinished = Vec::new();
            for entry in value.as_array().ok_or_else(|| format!("{key:?} must be a list"))? {
                read_entry(&mut reader, entry).map_err(|cause| format!("{key:?}: {cause}"))?;
                check_count(&reader.rules)?;
                if std::mem::take(&mut reader.has_blank) {
                    unfinished.push(entry.clone());
                }
            }
            if !unfinished.is_empty() {
                found.unread.push(format!("an unfinished {key:?}"));
                found.drawings.insert(key.clone(), unfinished.into());
            }
        } else if !HARMLESS.contains(&&key[..]) && !DRAWINGS.contains(&&key[..]) {
            lacking.push(quoted(key));
        }
    }
    if !lacking.is_empty() {
        let plural = if lacking.len() > 1 { "s" } else { "" };
        lacking.truncate(10);
        return Err(format!("ninefold lacks the f-puzzles rule{plural} {}", lacking.join(", ")));
    }
    // SudokuPad's switches for checking a solve, such as `antiknight`, each tell of a rule.
    let metadata = object.get("metadata").and_then(Value::as_object).into_iter().flatten();
    for (key, _) in metadata.filter(|(_, value)| **value == true).take(10) {
        if !object.get(key).is_some_and(holds_anything) {
            found.unread.push(format!("the switch {} in the metadata", quoted(key)));
        }
    }
    reader.rules.extend(extremes(&reader.extremes, size));
    if let Some(position) = reader.rules.iter().position(|rule| rule.kind == &kinds::ALL_BLACK) {
        let ratios = forbidden_ratios(&reader.rules).into_iter();
        let each = ratios.map(|ratio| Rule::valued(&kinds::ALL_BLACK, ratio, Vec::new()));
        reader.rules.splice(position..=position, each);
    }
    check_count(&reader.rules)?;
    let keyed = reader.rules.len();
    for stated in ruleset::rules_in(text) {
        check_takes_rules(size)?;
        let mut rules = parse_rules(&stated, size).map_err(|error| error.to_string())?;
        rules.retain(|rule| !reader.rules[..keyed].contains(rule));
        reader.rules.extend(rules);
        check_count(&reader.rules)?;
    }
    // Check the rules first: making their drawings assumes that each has the cells that its kind needs.
    parse_rules(&spell_rules(&reader.rules, size), size).map_err(|error| error.to_string())?;
    fpuzzles_drawings::sort_out(object, &mut reader, &mut found.unread, &mut found.drawings);
    // The order that generated puzzles have: signs by their place, and whole-grid rules last.
    reader.rules.order_by_key(|rule| match rule.cells[..] {
        [a, b] if rule.kind.cells.most == 2 => (1, a.min(b), a.max(b)),
        [] => (2, 0, 0),
        _ => (0, 0, 0),
    });
    Ok(Found { rules: reader.rules, ..found })
}
