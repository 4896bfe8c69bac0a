//! JSON documents, JSON Lines and pasted Python lists.

mod list;
mod literal;
mod long_numbers;
mod parse;
mod records;
mod salvage;
mod tables;
mod value;
mod wrapper;

pub(super) use literal::{documents, is_document};

use super::error::Result;
use super::lines::{Line, Lines};
use super::table::keyed::Keyed;

/// Whether one of the first lines is a whole object, and either the very first starts one or most are.
pub(super) fn is_json_lines(sample: &[Line]) -> bool {
    let lines =
        sample.iter().map(|line| line.text.trim_end()).filter(|text| !text.is_empty()).take(5);
    let lines: Vec<&str> = lines.collect();
    let whole =
        lines.iter().filter(|text| text.starts_with('{') && parse::parse(text).is_ok()).count();
    whole > 0 && lines[0].starts_with('{') || whole * 2 > lines.len() && !is_document(sample)
}

pub(super) fn lines(
    lines: Lines<'_>,
    answer: Option<String>,
) -> impl Iterator<Item = Result<Keyed>> {
    lines.flat_map(move |line| match line {
        Ok(line) if line.text.trim().is_empty() => Vec::new(),
        Ok(line) => {
            match answer.as_ref().and_then(|key| records::with_key(line.number, &line.text, key)) {
                Some(record) => vec![Ok(record)],
                None => records::of_text(line.number, &line.text).into_iter().map(Ok).collect(),
            }
        }
        Err(error) => vec![Err(error)],
    })
}
