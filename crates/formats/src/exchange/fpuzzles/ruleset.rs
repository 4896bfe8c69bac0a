//! The rule text. SudokuPad shows nothing for some rules, so a player needs it in words.

#[cfg(feature = "write")]
use engine::internal::spell_rules;
use engine::internal::{Rule, kinds, phrases};
use engine::{Cell, Geometry, Variant};

#[cfg(feature = "write")]
use super::conventions::has_key;
use super::conventions::{little_killer, sign_between};
use super::drawings::look_of;

/// The format has no key for a sum off the diagonals, so this sentence alone carries it.
const SUM: [&str; 2] = ["These cells add up to ", ", and their digits may repeat: "];
/// What stands before any other rule that the keys or the picture leave out.
const SPELLED: &str = "This rule applies, where r is a row and c a column: ";

/// The setter's text if there is one, and else ninefold's. A rule that the picture does not show is
/// told in either case.
#[cfg(feature = "write")]
pub(super) fn text(geometry: &Geometry, setters: &str) -> String {
    if setters.is_empty() {
        return [sentences(geometry), spelled(geometry)].concat().join("\n");
    }
    // Lines that would be read back as rules are written anew, since the rules may have been edited.
    let prose = Vec::from_iter(setters.split('\n').filter(|line| rule_in(line).is_none()));
    let (mut text, size) = (prose.join("\n"), geometry.size());
    let mut tell = |sentence: String| {
        if rule_in(&sentence).is_some() || !text.contains(&sentence) {
            text = if text.is_empty() { sentence } else { format!("{text}\n{sentence}") };
        }
    };
    for rule in geometry.rule_list() {
        let is_unseen = match rule.kind.name {
            "diagonal-up" | "diagonal-down" => false,
            "sum" => little_killer(&rule.cells, size).is_none(),
            _ => rule.cells.is_empty(),
        };
        let unseen = is_unseen.then(|| meaning(rule, size)).or_else(|| far_pair(rule, size));
        unseen.into_iter().for_each(&mut tell);
    }
    spelled(geometry).into_iter().for_each(tell);
    text
}

/// A sentence for each rule that has no key, or that the picture would not make plain.
#[cfg(feature = "write")]
fn spelled(geometry: &Geometry) -> Vec<String> {
    let (all, size) = (geometry.rule_list(), geometry.size());
    let needs_its_place = |rule: &Rule| {
        rule.kind.cells.is_whole_line
            || [&kinds::QUAD, &kinds::CLONE].contains(&rule.kind)
            || rule.kind == &kinds::ARROW && rule.is_unusual()
    };
    let drawn = if all.iter().any(needs_its_place) { geometry.sketch().rules } else { Vec::new() };
    let is_left_out = |&(position, rule): &(usize, &Rule)| {
        rule.kind != &kinds::SUM && !has_key(rule, all, size)
            || needs_its_place(rule) && !drawn.contains(&position)
    };
    let left_out = all.iter().enumerate().filter(is_left_out);
    left_out
        .map(|(_, rule)| format!("{SPELLED}{}.", spell_rules(std::slice::from_ref(rule), size)))
        .collect()
}

/// A sentence for the board, and one for each kind of rule, with no repeats.
fn sentences(geometry: &Geometry) -> Vec<String> {
    let size = geometry.size();
    let region = if geometry.box_shape().is_some() { "box" } else { "outlined region" };
    let mut sentences =
        vec![format!("Every row, column and {region} holds the digits 1 to {size} once each.")];
    if geometry.variant() == Variant::X {
        sentences.push(kinds::DIAGONAL_UP.sentence.into());
    }
    for rule in geometry.rule_list() {
        for sentence in [Some(meaning(rule, size)), far_pair(rule, size)].into_iter().flatten() {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
    }
    let list = geometry.rule_list();
    sentences.extend(phrases::on_missing_signs(list).map(|key| phrases::english(key).into()));
    sentences
}

/// The kind's own sentence, unless SudokuPad draws the rule in another way than ninefold does.
fn meaning(rule: &Rule, size: usize) -> String {
    let sentence = match (rule.kind.name, rule.number) {
        ("cage", None) if rule.cells.len() == size => "Each shaded area holds every digit once.",
        ("cage", None) => "No digit repeats in a cage that has no number.",
        ("less", _) if is_far(rule, size) => kinds::THERMO.sentence,
        ("sum", Some(sum)) if little_killer(&rule.cells, size).is_none() => {
            return format!("{}{sum}{}{}.", SUM[0], SUM[1], names(rule, size).join(" "));
        }
        ("sum", _) => {
            "A number outside the grid is the sum of the diagonal that it points along, where \
             digits may repeat."
        }
        ("clone", _) => "Two shaded areas of one form hold the same digits in the same places.",
        _ => {
            let Some([_, sentence]) = look_of(rule.kind) else { return rule.sentence() };
            let number = rule.value().to_string();
            let marked =
                if rule.is_unusual() { format!(" marked {number}") } else { String::new() };
            return phrases::filled(sentence, &[("number", &number), ("marked", &marked)]);
        }
    };
    sentence.into()
}

/// A dot or a letter between cells that do not touch is drawn halfway, where it would be misread.
fn far_pair(rule: &Rule, size: usize) -> Option<String> {
    (is_far(rule, size) && rule.kind != &kinds::LESS)
        .then(|| format!("One {} joins {}.", rule.kind.noun, names(rule, size).join(" and ")))
}

fn is_far(rule: &Rule, size: usize) -> bool {
    rule.kind.cells.most == 2 && sign_between(rule.cells[0], rule.cells[1], size).is_none()
}

fn names(rule: &Rule, size: usize) -> Vec<String> {
    rule.cells.iter().map(|&cell| Cell::at(cell.into(), size).to_string()).collect()
}

/// The rules that the text states in ninefold's own words, each as in the `constraints` column.
#[cfg(feature = "read")]
pub(in crate::exchange) fn rules_in(text: &str) -> impl Iterator<Item = String> {
    text.lines().filter_map(rule_in)
}

fn rule_in(line: &str) -> Option<String> {
    let line = line.trim_end();
    if let Some(rule) = line.strip_prefix(SPELLED) {
        return Some(rule.trim_end_matches('.').into());
    }
    let (sum, cells) = line.strip_prefix(SUM[0])?.strip_suffix('.')?.split_once(SUM[1])?;
    Some(format!("sum {sum} {cells}"))
}

/// The lines of the text that are not ninefold's own sentences for this puzzle.
#[cfg(feature = "read")]
fn setters_lines<'a>(text: &'a str, geometry: &Geometry) -> impl Iterator<Item = &'a str> {
    let mut own = sentences(geometry);
    own.push(phrases::english("letters").into());
    text.lines()
        .filter(move |line| !line.starts_with(SPELLED) && !own.iter().any(|it| it == line.trim()))
}

/// Whether ninefold wrote all of the text.
#[cfg(feature = "read")]
pub(in crate::exchange) fn is_own(text: &str, geometry: &Geometry) -> bool {
    setters_lines(text, geometry).next().is_none()
}

/// Whether the text has anything but ninefold's own sentences and stock phrases.
#[cfg(feature = "read")]
pub(in crate::exchange) fn says_more(text: &str, geometry: &Geometry) -> bool {
    const STOCK: [&str; 7] = ["normal", "standard", "classic", "sudoku", "rules", "apply", ""];
    setters_lines(text, geometry)
        .flat_map(|line| line.split([' ', '.']))
        .any(|word| !STOCK.iter().any(|stock| stock.eq_ignore_ascii_case(word)))
}
