//! A section as it is given, and what is known of it before any page is laid out.

use std::collections::BTreeSet;

use engine::{Level, Puzzle, Variant};

use crate::needs::Needs;
use crate::printer::Printer;
use crate::words::Words;
use crate::wrap::on_one_line;

/// Puzzles that share a layout.
#[derive(Clone, Copy, Default)]
pub(crate) struct Section<'a> {
    pub title: &'a str,
    /// For its divider.
    pub text: &'a str,
    pub puzzles: &'a [Puzzle],
    /// One for each puzzle, as far as they go.
    pub captions: &'a [String],
    /// In place of the printer's.
    pub per_page: Option<usize>,
    pub has_rules: bool,
}

pub(super) struct Part<'a> {
    pub section: Section<'a>,
    pub first_number: u64,
    pub levels: Vec<Level>,
    pub needs: Needs,
}

impl<'a> Part<'a> {
    /// Numbers run on from each section to the next.
    pub fn all(printer: &Printer, sections: &[Section<'a>]) -> Vec<Self> {
        let mut next_number = u64::from(printer.first_number);
        let part = |&section: &Section<'a>| {
            let first_number = next_number;
            next_number += section.puzzles.len() as u64;
            let levels =
                Puzzle::grade_all(section.puzzles).iter().map(|grade| grade.level).collect();
            Self { section, first_number, levels, needs: Needs::of(section.puzzles, printer) }
        };
        sections.iter().map(part).collect()
    }

    pub fn len(&self) -> usize {
        self.levels.len()
    }

    pub fn label(&self, index: usize, words: &Words) -> String {
        words.label(self.section.puzzles[index].clues().geometry(), self.levels[index])
    }

    pub fn variants(&self) -> BTreeSet<Variant> {
        self.section.puzzles.iter().map(|puzzle| puzzle.clues().geometry().variant()).collect()
    }

    pub fn caption(&self, index: usize) -> String {
        let text = self.section.captions.get(index).map_or("", String::as_str);
        // A data frame stores a date as its midnight.
        let midnight = text
            .split_once(" 00:00:00")
            .filter(|(_, rest)| rest.chars().all(|symbol| ".0 +:".contains(symbol)));
        on_one_line(midnight.map_or(text, |(date, _)| date))
    }
}
