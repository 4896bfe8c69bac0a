//! The margins of the pages, and what stands in them.

use super::part::Section;
use crate::error::PrintError;
use crate::fonts::{Fonts, Line, height_of, stack};
use crate::ink::{BLACK, Face, Ink, Point, QUIET};
use crate::look::Look;
use crate::paper::INCH;
use crate::printer::Printer;
use crate::style::Typeface;
use crate::words::Words;
use crate::wrap::on_one_line;

/// A book leaves out a running head that needs more lines.
const MOST_RUNNING_LINES: usize = 2;
const FOLIO: f32 = 9.0;

/// What stands at the top of a page.
#[derive(Clone, Copy)]
pub(super) enum Head {
    Answers,
    /// The section's title on right-hand pages, and the book's on the left.
    Section(usize),
}

/// What every page is made with.
pub(super) struct Frame<'a> {
    pub printer: &'a Printer,
    pub fonts: &'a Fonts<'a>,
    pub words: &'a Words,
    pub look: Look,
    pub margin: f32,
    gutter: f32,
    /// The top of the area between the head and the folio, and its width and height.
    pub top: f32,
    pub area: Point,
    /// The running heads: the title's, the answers', and then one for each section.
    heads: Vec<Vec<Line>>,
}

impl<'a> Frame<'a> {
    pub fn new(
        printer: &'a Printer,
        fonts: &'a Fonts<'a>,
        sections: &[Section],
        least_gutter: f32,
    ) -> Result<Self, PrintError> {
        let (paper, words) = (printer.paper, &printer.words);
        // Large print gives up some margin, so that its larger text takes nothing from the grids.
        let (share, widest) = if printer.large_print { (0.055, 0.5) } else { (0.085, 0.75) };
        let margin = (paper.width.min(paper.height) * share).clamp(0.3 * INCH, widest * INCH);
        let gutter = if printer.book { margin.max(least_gutter) + 0.2 * INCH } else { margin };
        let (look, area) = (printer.look(), (paper.width - margin - gutter, 0.0));
        let mut frame =
            Self { printer, fonts, words, look, margin, gutter, top: 0.0, area, heads: Vec::new() };

        let answers = if printer.has_answers() { words.get("answers") } else { "" };
        let titles = sections.iter().map(|section| section.title);
        let texts = [printer.title.as_str(), answers].into_iter().chain(titles);
        frame.heads = texts.map(|text| frame.head(text)).collect::<Result<_, _>>()?;
        let tallest = frame.heads.iter().map(|lines| height_of(lines)).fold(0.0, f32::max);
        frame.top = margin + tallest + margin * 0.35;
        frame.area.1 = paper.height - margin - frame.size(FOLIO) - margin * 0.45 - frame.top;
        Ok(frame)
    }

    fn head(&self, text: &str) -> Result<Vec<Line>, PrintError> {
        let (printer, width) = (self.printer, self.area.0);
        let set = |text: &str, face: Face, largest: f32| {
            self.fonts.title(text, face, [largest * 0.6, largest].map(|s| self.size(s)), width, 1)
        };
        if printer.book {
            // A user's font may be for a script that would look wrong in any other.
            let is_users = matches!(printer.style.heading_font, Typeface::File(_));
            let face = if is_users { Face::Heading } else { Face::Text };
            let lines = set(&on_one_line(text), face, 9.0);
            return Ok(if lines.len() > MOST_RUNNING_LINES { Vec::new() } else { lines });
        }
        let lines = set(text, Face::Heading, (width / 24.0).min(22.0));
        let is_tall = lines.len() > 1 && height_of(&lines) > printer.paper.height / 3.0;
        if is_tall { Err(PrintError::TallTitle) } else { Ok(lines) }
    }

    /// A type size, or the smallest that is allowed.
    pub fn size(&self, usual: f32) -> f32 {
        usual.max(self.look.finest.text)
    }

    /// The type size of running text.
    pub fn body(&self) -> f32 {
        self.size((self.area.0 / 36.0).clamp(9.5, 12.0))
    }

    /// The type size of the heading above a group of answers.
    pub fn answer_heading_size(&self) -> f32 {
        self.size(10.5)
    }

    /// The room that such a heading takes. It is 0 where answers are not grouped.
    pub fn answer_heading_height(&self) -> f32 {
        let has_groups = self.printer.worksheet || self.printer.front.is_some();
        if has_groups { self.answer_heading_size() * 1.6 } else { 0.0 }
    }

    /// The left margin of a page, counted from 1. Odd pages are right-hand pages.
    pub fn left(&self, page: usize) -> f32 {
        if page % 2 == 1 { self.gutter } else { self.margin }
    }

    pub fn centre(&self, page: usize) -> f32 {
        self.left(page) + self.area.0 / 2.0
    }

    pub fn bottom(&self) -> f32 {
        self.printer.paper.height - self.margin
    }

    pub fn draw_head(&self, head: Head, number: usize, page: &mut Vec<Ink>) {
        let index = match head {
            Head::Answers => 1,
            Head::Section(index) if number % 2 == 1 && !self.heads[2 + index].is_empty() => {
                2 + index
            }
            Head::Section(_) => 0,
        };
        let colour = if self.printer.book { QUIET } else { BLACK };
        stack(&self.heads[index], (self.centre(number), self.margin), colour, page);
    }

    pub fn draw_folio(&self, text: &str, number: usize, page: &mut Vec<Ink>) {
        let anchor = if self.printer.book { (number % 2) as f32 } else { 0.5 };
        let at = (self.left(number) + anchor * self.area.0, self.bottom());
        self.fonts.line(text, Face::Text, self.size(FOLIO)).put(at, anchor, QUIET, page);
    }
}
