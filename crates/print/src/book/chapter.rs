//! A section of a book file, with its puzzles in the order of printing.

use engine::{Geometry, PackedPuzzle};
use formats::sets::Found;

use super::file::SectionKeys;
use crate::words::dotted;
use crate::{Section, Symbols, Words};

pub(super) struct Chapter<'a> {
    keys: &'a SectionKeys,
    /// There is at least one.
    puzzles: Vec<PackedPuzzle>,
    captions: Vec<String>,
}

impl<'a> Chapter<'a> {
    pub fn new(keys: &'a SectionKeys, mut found: Vec<Found>) -> Self {
        // Captions such as dates have an order of their own.
        if keys.sort.unwrap_or(keys.caption.is_none()) {
            Found::sort(&mut found);
        }
        let captions = found.iter().flat_map(|found| &found.texts).cloned().collect();
        Self { keys, puzzles: found.into_iter().map(|found| found.puzzle).collect(), captions }
    }

    /// The title of each. Two that would get the same one also name their levels.
    pub fn titles(chapters: &[Self], words: &Words) -> Vec<String> {
        let titles = Vec::from_iter(chapters.iter().map(|chapter| chapter.title(words, false)));
        let distinct = |(chapter, title): (&Self, &String)| {
            let is_shared = titles.iter().filter(|&other| other == title).count() > 1;
            if is_shared { chapter.title(words, true) } else { title.clone() }
        };
        chapters.iter().zip(&titles).map(distinct).collect()
    }

    /// A section without a title is named after what its puzzles share: the variant, any size but the
    /// usual one, and the level.
    fn title(&self, words: &Words, names_range: bool) -> String {
        if !self.keys.title.trim().is_empty() {
            return self.keys.title.clone();
        }
        let (first, all) =
            (self.puzzles[0].unpack(), || self.puzzles.iter().map(PackedPuzzle::unpack));
        let geometry = first.clues().geometry();
        let shares = |test: &dyn Fn(&Geometry) -> bool| all().all(|it| test(it.clues().geometry()));
        if !shares(&|other| other.variant() == geometry.variant()) {
            return words.get("sudoku").into();
        }
        let (size, level) = (geometry.size(), self.puzzles[0].grade().level);
        let is_sized = size != 9 && shares(&|other| other.size() == size);
        let size = if is_sized { format!("{size}x{size}") } else { String::new() };
        let all_levels = self.puzzles.iter().map(|puzzle| puzzle.grade().level);
        let levels = match all_levels.clone().all(|other| other == level) {
            true => words.get(level.name()).into(),
            false if names_range => words.range(all_levels),
            false => String::new(),
        };
        let title = dotted(&[format!("{} {size}", words.kind(geometry.variant())).trim(), &levels]);
        if title.is_empty() { words.get(geometry.variant().name()).into() } else { title }
    }

    pub fn section<'b>(&'b self, title: &'b str, symbols: &'b Symbols) -> Section<'b> {
        Section {
            title,
            text: &self.keys.text.0,
            puzzles: &self.puzzles,
            captions: &self.captions,
            symbols,
            per_page: self.keys.per_page.as_ref().map(|count| count.get_ref().0),
            has_rules: self.keys.rules.unwrap_or(true),
        }
    }
}
