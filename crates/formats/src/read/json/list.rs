//! The outer list of a document. It may be one grid, or any number of puzzles that stream.

use super::parse::{Parsed, parse};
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

    /// Adds an element. Once the list is too long to be one grid, gives the records of the elements so far.
    pub fn push(&mut self, line: u64, element: String) -> Vec<Keyed> {
        if self.opening.is_empty() && element.starts_with('{') && parse(&element).is_ok() {
            self.opening = salvage::opening(&element).into();
        }
        self.bytes = self.bytes.saturating_add(element.len() + 1);
        self.elements.push((line, element));
        if self.is_long() { self.read_elements() } else { Vec::new() }
    }

    pub fn close(mut self) -> Vec<Keyed> {
        match self.as_one_value("") {
            Some((text, parsed)) => records::of_parsed_literal(self.line, &text, parsed),
            None => self.read_elements(),
        }
    }

    /// The input has ended, perhaps inside a `last` element.
    pub fn cut_short(mut self, line: u64, last: &str, fault: &str) -> Vec<Keyed> {
        if self.as_one_value(last).is_some() {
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

    /// The whole list as text and parsed, if it is to be read as one value. That is so for the rows
    /// of one grid, for a puzzle with its solution, and for a list that has no puzzle in it.
    fn as_one_value(&self, last: &str) -> Option<(String, Result<Parsed, String>)> {
        if self.is_long() {
            return None;
        }
        let text = format!("{}]", self.text());
        let parsed = parse(&text);
        let is_one_value = match parsed.as_ref().map(|parsed| &parsed.value) {
            Ok(list) if grid(list).is_some() || tables::one_puzzle(list).is_some() => true,
            Ok(list) if holds_grid(list) => false,
            _ => {
                let mut texts = self.elements.iter().map(|(_, text)| &text[..]).chain([last]);
                texts.all(|text| salvage::whole_puzzles(text, &self.opening).is_empty())
            }
        };
        is_one_value.then_some((text, parsed))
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
                Ok(Parsed { value, replaced }) if text.starts_with('[') => {
                    let list = Parsed { value: vec![value].into(), replaced };
                    records::of_parsed(line, &format!("[{text}]"), list)
                }
                Ok(parsed) => records::of_parsed(line, &text, parsed),
            });
        }
        found
    }
}
