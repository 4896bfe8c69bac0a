//! A section of a book file, with its puzzles in the order of printing.

use engine::Puzzle;
use formats::sets::Found;

use super::file::SectionKeys;
use crate::{Section, Words};

pub(super) struct Chapter<'a> {
    keys: &'a SectionKeys,
    /// There is at least one.
    puzzles: Vec<Puzzle>,
    captions: Vec<String>,
}

impl<'a> Chapter<'a> {
    pub fn new(keys: &'a SectionKeys, mut found: Vec<Found>) -> Self {
        // Captions such as dates have an order of their own.
        if keys.sort.unwrap_or(keys.caption.is_none()) {
            Found::sort(&mut found);
        }
        let (puzzles, mut captions): (_, Vec<_>) =
            found.into_iter().map(|found| (found.puzzle, found.text)).unzip();
        if keys.caption.is_none() {
            captions.clear();
        }
        Self { keys, puzzles, captions }
    }

    /// A section without a title is named after what its puzzles share: the variant and the level,
    /// or only the variant.
    pub fn title(&self, words: &Words) -> String {
        if !self.keys.title.trim().is_empty() {
            return self.keys.title.clone();
        }
        let variant_of = |puzzle: &Puzzle| puzzle.clues().geometry().variant();
        let (first, others) = (&self.puzzles[0], &self.puzzles[1..]);
        let variant = variant_of(first);
        if others.iter().any(|puzzle| variant_of(puzzle) != variant) {
            return words.get("sudoku").into();
        }
        let level = first.grade().level;
        // In a sorted section the last puzzle is the likeliest to differ, which ends the grading.
        if others.iter().rev().all(|puzzle| puzzle.grade().level == level) {
            words.description(variant, level)
        } else {
            words.get(variant.name()).into()
        }
    }

    pub fn section<'b>(&'b self, title: &'b str) -> Section<'b> {
        Section {
            title,
            text: &self.keys.text.0,
            puzzles: &self.puzzles,
            captions: &self.captions,
            per_page: self.keys.per_page.as_ref().map(|count| count.get_ref().0),
            has_rules: self.keys.rules.unwrap_or(true),
        }
    }
}
