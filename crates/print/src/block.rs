//! All that one picture shows: a grid, and any heading, key, rules and earlier answer.

use engine::internal::Sketch;
use engine::{Grid, Level, Puzzle};

use super::error::PrintError;
use super::figure::Figure;
use super::fonts::{Fonts, LEADING, Label, Line, height_of};
use super::heading::{Heading, caption_of};
use super::ink::{BLACK, Face, Ink, Point};
use super::limits::WIDEST_PICTURE;
use super::needs::{self, Needs};
use super::paper::MILLIMETRE;
use super::picture::Picture;
use super::printer::Printer;
use super::wrap::on_one_line;

/// The usual side of a cell, in points.
const CELL: f32 = 36.0;
/// An earlier answer takes at least this share of the width.
const ANSWER_SHARE: f32 = 0.4;
/// Rules stand beside that answer only in a column of so many type sizes.
const NARROWEST_COLUMN: f32 = 11.0;

/// What a picture is of.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub clues: &'a Grid,
    pub answer: Option<&'a Grid>,
    /// A draft has no level. It is a function because grading takes time, and a bare PNG does not need it.
    pub level: &'a dyn Fn() -> Option<Level>,
}

/// The words are kept apart, since an SVG has each line as one text.
#[derive(Default)]
pub(super) struct Block {
    pub size: Point,
    pub inks: Vec<Ink>,
    pub labels: Vec<Label>,
}

/// Adds to a block from the top down.
struct Setter<'a> {
    printer: &'a Printer,
    fonts: &'a Fonts<'a>,
    block: Block,
    /// The type size of the rules.
    text: f32,
}

impl Block {
    pub fn new(
        printer: &Printer,
        fonts: &Fonts,
        shown: Shown,
        picture: Picture,
    ) -> Result<Self, PrintError> {
        let (geometry, finest) = (shown.clues.geometry(), printer.look().finest);
        let previous = picture.previous.filter(|_| shown.answer.is_none());
        let earlier = previous.flatten().map_or(shown.clues, Puzzle::clues);
        let needs_of = |grid: &Grid| {
            let (geometry, sketch) = (grid.geometry(), grid.geometry().sketch());
            printer.symbols.check(geometry, &sketch)?;
            Ok::<_, PrintError>((
                Needs::of(geometry.board(), &sketch, &printer.symbols, finest),
                sketch,
            ))
        };
        let ((needs, sketch), (of_earlier, _)) = (needs_of(shown.clues)?, needs_of(earlier)?);
        let least = needs.puzzle_side.max(of_earlier.answer_side).ceil();
        let width = match picture.width {
            None => least.max(CELL * needs::span(geometry.board(), &sketch)),
            Some(width) if !(10.0..=WIDEST_PICTURE).contains(&width) => {
                return Err(PrintError::Width);
            }
            Some(width) if width * MILLIMETRE >= least => width * MILLIMETRE,
            Some(_) => return Err(PrintError::Narrow((least / MILLIMETRE).ceil() as u32)),
        };
        let text = if picture.width.is_some() { width / 34.0 } else { 9.0 }.max(finest.text);
        let mut setter =
            Setter { printer, fonts, block: Self { size: (width, 0.0), ..Self::default() }, text };
        if picture.caption.is_some() || previous.is_some() {
            setter.add_heading(shown, &caption_of(picture.caption.unwrap_or_default()))?;
        }
        setter.add_grid(shown, &sketch, needs);
        let rules = printer.words.instructions(&sketch, &printer.symbols);
        if let Some(previous) = previous {
            let sentences = [printer.words.task(geometry, &printer.symbols), rules].concat();
            setter.add_foot(&sentences.join(" "), previous, of_earlier);
        } else if sketch.needs_words() && shown.answer.is_none() {
            // Leave some room, since an SVG viewer may use a wider font.
            let lines = fonts.paragraph(&rules.join(" "), text, width * 0.94);
            setter.block.size.1 = setter.add_lines(lines, (width / 2.0, setter.block.size.1), 0.5);
        }
        Ok(setter.block)
    }
}

impl Setter<'_> {
    fn figure(&self, corner: Point, side: f32) -> Figure<'_> {
        Figure { corner, side, look: self.printer.look(), symbols: &self.printer.symbols }
    }

    /// If the line is too wide, the variant is left out, then the title, and then the level.
    fn add_heading(&mut self, shown: Shown, caption: &str) -> Result<(), PrintError> {
        let (printer, width, level) = (self.printer, self.block.size.0, (shown.level)());
        let (words, geometry) = (&printer.words, shown.clues.geometry());
        let title = match shown.answer {
            Some(_) => words.get("answer").into(),
            None => on_one_line(printer.title_or_sudoku()),
        };
        let label = level.map(|it| words.label(geometry, it, &printer.symbols)).unwrap_or_default();
        let level = level.map_or("", |level| words.get(level.name()));
        let wordings = [[&*title, &label], [&title, level], ["", level], ["", ""]];
        let size = self.text * 1.35;
        let heading = (wordings.into_iter())
            .flat_map(|it| [size, (size + self.text) / 2.0, self.text].map(|size| (it, size)))
            .map(|([title, aside], size)| {
                Heading::new(self.fonts, [title, caption, aside], [size; 2])
            })
            .find(|heading| heading.width() <= width)
            .ok_or_else(|| PrintError::LongCaption(caption.into()))?;
        self.block.size.1 = (size * Heading::HEIGHT).ceil();
        self.block.labels.extend(heading.labels((0.0, self.block.size.1), width));
        Ok(())
    }

    fn add_grid(&mut self, Shown { clues, answer, .. }: Shown, sketch: &Sketch, needs: Needs) {
        let ((width, top), mut inks) = (self.block.size, Vec::new());
        let figure = self.figure((0.0, top), width);
        figure.draw_grid(clues, sketch, answer, answer.is_none(), self.fonts, &mut inks);
        let has_key = answer.is_none() && !self.printer.symbols.are_numerals();
        let key = if has_key { (self.text * 3.0).ceil() } else { 0.0 };
        figure.draw_key(clues.geometry(), key, self.fonts, &mut inks);
        self.block.inks.append(&mut inks);
        self.block.size.1 += width * needs.height_share + key;
    }

    /// Gives the y below them.
    fn add_lines(&mut self, lines: Vec<Line>, (x, mut y): Point, anchor: f32) -> f32 {
        for line in lines {
            y += line.size * LEADING;
            self.block.labels.push(Label { line, at: (x, y), anchor, colour: BLACK });
        }
        (y + self.text * 0.6).ceil()
    }

    /// The rules, and beside or below them the answer of an earlier puzzle with these needs.
    fn add_foot(&mut self, rules: &str, previous: Option<&Puzzle>, needs: Needs) {
        let (size, (width, mut top)) = (self.text, self.block.size);
        top += size * 0.5;
        let side = needs.answer_side.max(width * ANSWER_SHARE);
        let is_beside = width - side - size >= size * NARROWEST_COLUMN;
        let measure = if is_beside { width - side - size } else { width };
        let below = self.add_lines(self.fonts.prose(rules, size, measure * 0.96), (0.0, top), 0.0);
        let (left, top) =
            if is_beside { (width - side, top) } else { ((width - side) / 2.0, below) };

        let sizes = [self.printer.look().finest.text, size];
        let name = self.fonts.title(
            self.printer.words.get("previous-answer"),
            Face::TextBold,
            sizes,
            side,
            1,
        );
        let under_name = top + height_of(&name) + size * 0.6;
        if let Some(puzzle) = previous {
            let mut inks = Vec::new();
            self.figure((left, under_name), side).draw(puzzle, true, self.fonts, &mut inks);
            self.block.inks.append(&mut inks);
            self.add_lines(name, (left, top), 0.0);
        }
        self.block.size.1 = below.max(under_name + side * needs.height_share);
    }
}
