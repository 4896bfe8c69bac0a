//! Rules for a reader who has no picture: what each kind means, and then the cells of each rule.

use super::number::Number;
use super::{Constraint, Rule, kinds, phrases};
use crate::cells::symbol;

/// A paragraph for each meaning, in the order in which they first come.
#[cold]
pub fn listing(list: &[Rule], size: usize) -> Vec<String> {
    let mut paragraphs: Vec<(String, String)> = Vec::new();
    for rule in list {
        let heading = heading(rule, size);
        let known = paragraphs.iter().position(|(known, _)| *known == heading);
        let position = known.unwrap_or_else(|| {
            paragraphs.push((heading.clone(), heading));
            paragraphs.len() - 1
        });
        paragraphs[position].1 += &item(rule, size);
    }
    let mut texts = Vec::from_iter(paragraphs.into_iter().map(|(_, text)| text));
    if phrases::on_missing_signs(list).next().is_some() {
        texts.push("A pair of cells that is not listed may have such digits too.".into());
    }
    texts
}

fn heading(rule: &Rule, size: usize) -> String {
    let kind = rule.kind;
    let has_other_words = rule.is_unusual() && !kind.numbered_meaning.is_empty();
    let meaning = if has_other_words { kind.numbered_meaning } else { kind.meaning };
    let values = [("number", &*rule.value().to_string()), ("thirds", &*thirds(size))];
    let meaning = phrases::filled(meaning, &values);
    if rule.cells.is_empty() {
        return meaning;
    }
    let (initial, rest) = kind.noun.split_at(1);
    format!("{}{rest}: {meaning}", initial.to_ascii_uppercase())
}

/// The rule's line under its heading, which a rule of the whole grid does without.
fn item(rule: &Rule, size: usize) -> String {
    let Constraint { number, digits, cells, .. } = Constraint::new(0, rule, size);
    if cells.is_empty() {
        return String::new();
    }
    let mut line = String::from("\n-");
    if let Some(number) = number.filter(|_| !matches!(rule.kind.number, Number::Usually(_))) {
        line += &format!(" {number}:");
    }
    if !digits.is_empty() {
        line += &format!("{}:", spaced(digits));
    }
    for cell in cells {
        line += &format!(" {cell}");
    }
    line
}

fn thirds(size: usize) -> String {
    let digits = |third| spaced((1..=size as u8).filter(|&it| kinds::third(it, size) == third));
    format!("low{}, middle{}, high{}", digits(0), digits(1), digits(2))
}

/// Each symbol with a space before it.
fn spaced(digits: impl IntoIterator<Item = u8>) -> String {
    digits.into_iter().flat_map(|digit| [' ', symbol(digit)]).collect()
}
