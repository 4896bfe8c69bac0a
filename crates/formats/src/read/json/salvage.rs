//! The whole puzzles in a damaged stretch of a JSON list. A lost bracket, quote or comma joins the
//! elements after it to its own, so they are looked for by how they begin.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::parse::parse;
use super::records::of_text;
use super::value::holds_grid;
use crate::read::table::keyed::Keyed;

/// In bytes. A shorter element that is not an object is ignored, since it may be one row of a 25x25,
/// which could pass for a small puzzle.
const SHORTEST_LIST: usize = 81;

/// An object's brace and its first key.
pub fn opening(object: &str) -> &str {
    object.split_inclusive(':').next().filter(|start| start.starts_with('{')).unwrap_or("")
}

/// Where the intact puzzles lie in the text. An object is found by `usual_opening`, or if that is
/// empty by the opening of the text itself. With neither, each line is tried.
pub fn whole_puzzles(text: &str, usual_opening: &str) -> Vec<Range<usize>> {
    let opening = if usual_opening.is_empty() { opening(text) } else { usual_opening };
    let mut starts: Vec<usize> = match opening {
        "" => [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect(),
        _ => text.match_indices(opening).map(|(at, _)| at).collect(),
    };
    starts.push(text.len());
    let whole = |pair: &[usize]| {
        let part = &text[pair[0]..pair[1]];
        let mut values = serde_json::Deserializer::from_str(part).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        let (value, rest) = part.split_at(values.byte_offset());
        let is_element =
            value.starts_with('{') || value.len() >= SHORTEST_LIST && !rest.starts_with(':');
        (is_element && holds_grid(&parse(value).ok()?.value))
            .then(|| pair[0]..pair[0] + value.len())
    };
    starts.windows(2).filter_map(whole).collect()
}

/// The intact puzzles, and a record with the fault for each damaged stretch between them. The fault
/// is always reported at least once.
pub fn records(first_line: u64, text: &str, usual_opening: &str, fault: &str) -> Vec<Keyed> {
    let (mut found, mut line, mut done, mut is_told) = (Vec::new(), first_line, 0, false);
    let lines_in = |part: &str| part.matches('\n').count() as u64;
    let end = text.len()..text.len();
    for whole in whole_puzzles(text, usual_opening).into_iter().chain(Some(end)) {
        let between = &text[done..whole.start];
        let damaged = between.trim_start_matches([',', '\n']);
        line += lines_in(between);
        if damaged.contains(char::is_alphanumeric) || whole.is_empty() && !is_told {
            found.push(Keyed::broken(line - lines_in(damaged), &damaged.replace('\n', ""), fault));
            is_told = true;
        }
        if !whole.is_empty() {
            found.extend(of_text(line, &text[whole.clone()]));
        }
        (line, done) = (line + lines_in(&text[whole.clone()]), whole.end);
    }
    found
}
