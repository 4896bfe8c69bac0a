//! A section as it is given, and what is known of it before any page is laid out.

use std::collections::BTreeSet;

use engine::internal::Sketch;
use engine::{Geometry, Level, PackedPuzzle, Puzzle};

use crate::error::{Fault, PrintError};
use crate::heading::caption_of;
use crate::needs::Needs;
use crate::printer::Printer;
use crate::symbols::Symbols;

/// So many puzzles are unpacked at once. Classic ones are graded side by side.
const BATCH: usize = 64;

/// Puzzles that share a title and their symbols.
#[derive(Clone, Copy)]
pub(crate) struct Section<'a> {
    pub title: &'a str,
    /// For its divider.
    pub text: &'a str,
    pub puzzles: &'a [PackedPuzzle],
    /// One for each puzzle, as far as they go.
    pub captions: &'a [String],
    pub symbols: &'a Symbols,
    /// In place of the printer's.
    pub per_page: Option<usize>,
    /// Whether a page of rules comes before it.
    pub has_rules: bool,
}

pub(super) struct Part<'a> {
    pub section: Section<'a>,
    pub first_number: u64,
    pub levels: Vec<Level>,
    pub classes: Vec<Class>,
    /// For each puzzle, the position of its class.
    pub class_of: Vec<usize>,
    /// One of each size and variant.
    pub boards: Vec<Geometry>,
    /// The sentences that are true of every puzzle. They are told once, and not under each.
    pub shared: Vec<String>,
}

/// The puzzles of a section that need the same room.
pub(super) struct Class {
    pub needs: Needs,
    /// What their board is called.
    pub board: String,
    /// The distinct sentences of each.
    instructions: BTreeSet<Vec<String>>,
    pub most_blanks: usize,
}

impl<'a> Part<'a> {
    /// Numbers run on from each section to the next.
    pub fn all(printer: &Printer, sections: &[Section<'a>]) -> Result<Vec<Self>, Fault> {
        let mut next_number = u64::from(printer.first_number);
        let part = |(index, &section): (usize, &Section<'a>)| {
            let first_number = next_number;
            next_number += section.puzzles.len() as u64;
            Self::new(printer, section, first_number).map_err(|error| error.in_section(index))
        };
        sections.iter().enumerate().map(part).collect()
    }

    fn new(printer: &Printer, section: Section<'a>, first_number: u64) -> Result<Self, PrintError> {
        let (levels, classes, class_of, boards, shared) = Default::default();
        let mut part = Self { section, first_number, levels, classes, class_of, boards, shared };
        for packed in section.puzzles.chunks(BATCH) {
            let puzzles = Vec::from_iter(packed.iter().map(PackedPuzzle::unpack));
            puzzles.iter().try_for_each(|puzzle| part.add(puzzle, printer))?;
            part.levels.extend(Puzzle::grade_all(&puzzles).iter().map(|grade| grade.level));
        }
        if part.levels.is_empty() { Err(PrintError::Empty) } else { Ok(part) }
    }

    fn add(&mut self, puzzle: &Puzzle, printer: &Printer) -> Result<(), PrintError> {
        let (geometry, symbols) = (puzzle.clues().geometry(), self.section.symbols);
        let (board, sketch) = (geometry.board(), geometry.sketch());
        symbols.check(geometry, &sketch)?;
        let kind = |it: &Geometry| (it.size(), it.variant(), it.board().variant);
        if self.boards.iter().all(|known| kind(known) != kind(geometry)) {
            self.boards.push(geometry.clone());
        }

        let sentences = printer.words.instructions(&sketch, symbols);
        if self.class_of.is_empty() {
            // The last sentence lists any rules that are not drawn. It must stand by its own grid, so
            // it is not shared.
            self.shared = sentences[..sentences.len() - sketch.undrawn.len().min(1)].into();
        }
        self.shared.retain(|sentence| sentences.contains(sentence));

        let needs = Needs::of(board, &sketch, symbols, printer.look().finest);
        let known = self.classes.iter().position(|class| class.needs == needs);
        let position = known.unwrap_or(self.classes.len());
        if known.is_none() {
            let instructions = BTreeSet::new();
            self.classes.push(Class { needs, board: board.name(), instructions, most_blanks: 0 });
        }
        let class = &mut self.classes[position];
        class.instructions.insert(sentences);
        class.most_blanks = class.most_blanks.max(board.cell_count() - puzzle.clues().clue_count());
        self.class_of.push(position);
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.levels.len()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.section.puzzles.iter().map(PackedPuzzle::unpack)
    }

    pub fn caption(&self, index: usize) -> String {
        caption_of(self.section.captions.get(index).map_or("", String::as_str))
    }

    /// What stands under one puzzle.
    pub fn text_under(&self, sketch: &Sketch, printer: &Printer) -> String {
        self.unshared(&printer.words.instructions(sketch, self.section.symbols))
    }

    /// All the texts that stand under the puzzles of a class.
    pub fn texts_under(&self, class: &Class) -> Vec<String> {
        let texts = class.instructions.iter().map(|sentences| self.unshared(sentences));
        texts.filter(|text| !text.is_empty()).collect()
    }

    fn unshared(&self, sentences: &[String]) -> String {
        let own = sentences.iter().filter(|sentence| !self.shared.contains(sentence));
        Vec::from_iter(own.map(String::as_str)).join(" ")
    }
}
