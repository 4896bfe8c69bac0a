//! Taking the text of a field apart: JSON, a Python literal, or values with separators between them.

use engine::internal::{is_plain, starts_with_rule, states_rule};
use serde_json::Value;

use super::cells::Place;
use super::hint::Hint;
use super::list::{Label, List, labels};
use super::parts::{Part, Walker};
use super::tokens::{is_separator, tokens};
use crate::read::board::likeness::{has_equal_neighbours, spoilage};

/// A word with fewer characters is no map.
const FEWEST_CELLS: usize = 16;

/// The words, numbers and cells of a text, whatever stands between them.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn segments(text: &str) -> impl Iterator<Item = &str> {
    text.split([';', '|', '\n']).filter(|segment| !segment.trim().is_empty())
}

/// JSON, or what Python prints for the same value.
fn literal(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().or_else(|| {
        let mut json = text.replace('(', "[").replace(')', "]").replace('\'', "\"");
        for (python, word) in [("None", "null"), ("True", "true"), ("False", "false"), (",]", "]")]
        {
            json = json.replace(python, word);
        }
        // Python does not quote a key that is a number.
        let quoted = |part: &str| match part.trim_start().split_once(':') {
            Some((key, rest)) if key.parse::<u32>().is_ok() => format!("\"{key}\":{rest}"),
            _ => part.to_owned(),
        };
        serde_json::from_str(&json.split_inclusive(['{', ',']).map(quoted).collect::<String>()).ok()
    })
}

impl Walker<'_> {
    pub fn text(&mut self, text: &str, hint: Hint, depth: usize) {
        if let Some(variant) = hint.switch
            && ["true", "yes", "1"].iter().any(|on| on.eq_ignore_ascii_case(text))
        {
            return self.push(hint, Part::Variant(variant));
        }
        // Most fields are a short word, a number or a second board, and must cost next to nothing.
        let is_one_word = !text.contains(is_separator);
        if is_one_word && !hint.names_rule() && !hint.constraints && is_harmless_word(text) {
            return;
        }
        let is_bracketed = text.starts_with(['[', '{', '(']);
        if let Some(value) = is_bracketed.then(|| literal(text)).flatten() {
            return self.value(&value, hint, depth + 1);
        }
        let named = words(text).filter_map(Place::named).count();
        let others = || words(text).filter(|word| word.chars().all(char::is_alphabetic)).count();
        if hint.constraints && states_rule(text) || named > 0 && is_written_as_rules(text) {
            self.push(hint, Part::Rules(text.into()));
        } else if named > 0 && (named > others() || is_one_word && named > 1) {
            self.named_groups(text, hint);
        } else if hint.names_rule() && spoilage(text).is_some() {
            self.push(hint, Part::Damaged);
        } else if let Some(labels) =
            labels(text).filter(|_| !is_one_word || text.len() >= FEWEST_CELLS)
        {
            self.push(hint, Part::List(List { is_one_word, ..List::new(labels) }));
        } else if let Some(list) = keyed_numbers(text) {
            self.push(hint, Part::List(list));
        } else if let Some(groups) = segments(text).map(summed_segment).collect::<Option<Vec<_>>>()
        {
            groups.into_iter().for_each(|(sum, places)| self.group(hint, places, Some(sum)));
        } else if is_bracketed
            && (hint.names_rule() || words(text).any(|word| Hint::of(word).cells))
            && text.contains(|symbol: char| symbol.is_ascii_digit())
            && text.matches(',').count() > 1
        {
            self.push(hint, Part::Damaged);
        }
    }

    /// A group for each segment that names cells, with the segment's number if it has just one.
    fn named_groups(&mut self, text: &str, hint: Hint) {
        for segment in segments(text) {
            let places = Vec::from_iter(words(segment).filter_map(Place::named));
            let numbers = Vec::from_iter(words(segment).filter_map(|word| word.parse().ok()));
            let mut names = words(segment).filter(|word| word.chars().all(char::is_alphabetic));
            let hint = Hint {
                other_rule: hint.other_rule || names.any(|it| Hint::of(it).other_rule),
                ..hint
            };
            if !places.is_empty() {
                self.group(hint, places, if let [sum] = numbers[..] { Some(sum) } else { None });
            }
        }
    }
}

/// Whether a word is too short to be a map or several cells, or is a grid of digits in which no two
/// neighbours are equal.
fn is_harmless_word(word: &str) -> bool {
    word.len() < 8 && Place::named(word).is_none() || is_plain(word) && !has_equal_neighbours(word)
}

/// Whether the text is a rule's name and then only numbers and cells, at least up to its first `;`.
fn is_written_as_rules(text: &str) -> bool {
    let mut rest = tokens(text.split([';', '\n']).next().unwrap_or_default()).skip(1);
    starts_with_rule(text)
        && rest.all(|word| Place::named(word).is_some() || word.parse::<u32>().is_ok())
}

/// `A:17, B:10`.
fn keyed_numbers(text: &str) -> Option<List> {
    let pair = |part: &str| {
        let (key, number) = part.split_once([':', '='])?;
        Some((Label::of_word(key.trim()), Label::Number(number.trim().parse().ok()?)))
    };
    let parts = text.split([',', ';', '|', '\n']).filter(|part| !part.trim().is_empty());
    let (keys, labels): (Vec<_>, Vec<_>) = parts.map(pair).collect::<Option<_>>()?;
    (keys.len() > 1).then(|| List { keys, ..List::new(labels) })
}

/// `17: 0, 1, 2`, or `A1 A2 = 17`.
fn summed_segment(segment: &str) -> Option<(u32, Vec<Place>)> {
    let (before, after) = segment.split_once([':', '='])?;
    let (sum, cells) = match before.trim().parse() {
        Ok(sum) if !segment.contains('=') || after.trim().parse::<u32>().is_err() => (sum, after),
        _ => (after.trim().parse().ok()?, before),
    };
    let places: Vec<Place> = words(cells).map(Place::of_word).collect::<Option<_>>()?;
    (!places.is_empty()).then_some((sum, places))
}
