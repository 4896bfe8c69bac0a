//! The outer list of a document. It may be one grid, or any number of puzzles that stream.

use super::parse::parse;
use super::value::{grid, holds_grid};
use super::{records, salvage, tables};
use crate::read::table::keyed::Keyed;

/// A list that is longer than this is not one grid.
const LONGEST_GRID_BYTES: usize = 64 << 10;

pub struct List {
    line: u64,
    bytes: usize,
    /// The elements that are not yet read, with their lines.
    elements: Vec<(u64, String)>,
    /// How its objects begin.
    opening: String,
}

impl List {
    pub fn new(line: u64) -> Self {
        Self { line, bytes: 0, elements: Vec::new(), opening: String::new() }
    }

    fn is_long(&self) -> bool {
        self.bytes >= LONGEST_GRID_BYTES
    }

    /// Adds an element, and gives the records that need wait no longer.
    pub fn push(&mut self, line: u64, element: String) -> Vec<Keyed> {
        if self.opening.is_empty() && element.starts_with('{') && parse(&element).is_ok() {
            self.opening = salvage::opening(&element).into();
        }
        self.bytes = self.bytes.saturating_add(element.len() + 1);
        self.elements.push((line, element));
        if self.is_long() { self.read_elements() } else { Vec::new() }
    }

    pub fn close(mut self) -> Vec<Keyed> {
        match self.holds_puzzles("") {
            true => self.read_elements(),
            false => records::of_literal(self.line, &format!("{}]", self.text())),
        }
    }

    /// The input has ended, perhaps inside a `last` element.
    pub fn cut_short(mut self, line: u64, last: &str, fault: &str) -> Vec<Keyed> {
        if !self.holds_puzzles(last) {
            return vec![Keyed::broken(self.line, &format!("{},{last}", self.text()), fault)];
        }
        let mut found = self.read_elements();
        found.extend(salvage::records(line, last, &self.opening, fault));
        found
    }

    /// The elements so far, without the closing bracket.
    fn text(&self) -> String {
        format!("[{}", Vec::from_iter(self.elements.iter().map(|(_, text)| &text[..])).join(","))
    }

    /// Whether the elements are not the parts of one puzzle: its rows, or itself and its solution.
    fn holds_puzzles(&self, last: &str) -> bool {
        let is_pair =
            |list: &_| tables::tuple(list).is_some_and(|row| row.contains_key("solution"));
        self.is_long()
            || match parse(&format!("{}]", self.text())).map(|parsed| parsed.value) {
                Ok(list) if grid(&list).is_some() || is_pair(&list) => false,
                Ok(list) if holds_grid(&list) => true,
                _ => {
                    let mut texts = self.elements.iter().map(|(_, text)| &text[..]).chain([last]);
                    texts.any(|text| !salvage::whole_puzzles(text, &self.opening).is_empty())
                }
            }
    }

    fn read_elements(&mut self) -> Vec<Keyed> {
        let mut found: Vec<Keyed> = Vec::new();
        for (line, text) in self.elements.drain(..) {
            let follows_fault = found.last().is_some_and(|record| record.fault.is_some());
            found.extend(match parse(&text) {
                Err(cause) => salvage::records(line, &text, &self.opening, &cause),
                // The rows of a grid that has lost its bracket get one message.
                Ok(row) if follows_fault && row.value.is_array() && !holds_grid(&row.value) => {
                    continue;
                }
                // In a list of its own, a tuple is one record.
                Ok(_) if text.starts_with('[') => records::of_text(line, &format!("[{text}]")),
                Ok(parsed) => records::of_parsed(line, &text, parsed),
            });
        }
        found
    }
}
