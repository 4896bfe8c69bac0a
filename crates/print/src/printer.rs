//! The settings for printing.

use super::Language;
use super::error::PrintError;
use super::look::{Finest, Look};
use super::paper::Paper;
use super::style::{Style, Typeface};
use super::symbols::Symbols;
use super::words::Words;
use super::wrap::on_one_line;

/// How to print. The default is A4 with two puzzles to a page and answers at the back. The same
/// settings and puzzles give the same bytes.
#[derive(Clone, Debug)]
#[must_use]
pub struct Printer {
    pub(super) title: String,
    pub(super) paper: Paper,
    pub(super) per_page: Option<usize>,
    pub(super) answers: bool,
    pub(super) answers_only: bool,
    pub(super) large_print: bool,
    pub(super) book: bool,
    pub(super) worksheet: bool,
    pub(super) cut_outs: bool,
    pub(super) first_number: u32,
    pub(crate) symbols: Symbols,
    pub(super) captions: Vec<String>,
    pub(crate) words: Words,
    pub(crate) style: Style,
    /// With it, a book also gets contents, and each section a divider and its rules.
    pub(crate) front: Option<FrontMatter>,
}

/// The texts of a book's first pages. Any of them may be empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct FrontMatter {
    pub subtitle: String,
    pub author: String,
    pub copyright: String,
    pub isbn: String,
    pub introduction: String,
    /// Whether the pages are of cream paper, which is thicker than white.
    pub is_cream: bool,
}

impl Default for Printer {
    fn default() -> Self {
        Self {
            title: String::new(),
            paper: Paper::default(),
            per_page: None,
            answers: true,
            answers_only: false,
            large_print: false,
            book: false,
            worksheet: false,
            cut_outs: false,
            first_number: 1,
            symbols: Symbols::default(),
            captions: Vec::new(),
            words: Words::default(),
            style: Style::default(),
            front: None,
        }
    }
}

impl Printer {
    /// A PDF needs all its puzzles in memory, so callers should stop reading at this many.
    pub const MOST_PUZZLES: usize = 100_000;

    /// The most bytes that callers should read for a [`font`](Self::font). No real font is larger.
    pub const MOST_FONT_BYTES: u64 = 128 << 20;

    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// The title. Its line breaks are kept. Latin, Greek and Cyrillic need no [`font`](Self::font).
    pub fn title(self, title: &str) -> Self {
        let lines: Vec<String> = title.trim().lines().map(on_one_line).collect();
        Self { title: lines.join("\n"), ..self }
    }

    /// The size of the pages.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// 1, 2, 4 or 6 puzzles to a page. Unless this is set, it is 2. It is 1 in large print, for a
    /// board wider than 16 cells, and where 2 would be too small.
    pub fn per_page(self, count: usize) -> Self {
        Self { per_page: Some(count), ..self }
    }

    /// Whether the answers follow the puzzles.
    pub fn answers(self, answers: bool) -> Self {
        Self { answers, ..self }
    }

    /// Whether to leave out all but the answers. They still name the pages of the whole PDF.
    pub fn answers_only(self, answers_only: bool) -> Self {
        Self { answers_only, ..self }
    }

    /// Whether all text is at least 16 points, the answers too. Grids and digits grow as well.
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Whether to follow the rules of print-on-demand: a title page, an even number of pages,
    /// mirrored margins with room for the binding, and no line under 0.75 points.
    pub fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    /// Whether each page is a sheet to hand out, with lines for a name and a date, and an
    /// instruction. The answers are then grouped by sheet.
    pub fn worksheet(self, worksheet: bool) -> Self {
        Self { worksheet, ..self }
    }

    /// Whether each page has a strip at its foot, with a piece to cut out for each blank cell.
    pub fn cut_outs(self, cut_outs: bool) -> Self {
        Self { cut_outs, ..self }
    }

    /// What stands in the cells in place of digits.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// Other names for the levels: one for all, or a list such as `easy=Green,hard=Red`. `none` hides them.
    pub fn level_names(mut self, names: &str) -> Result<Self, PrintError> {
        self.words.rename_levels(names).map(|()| self)
    }

    /// The language of every word but the title and the captions.
    pub fn language(mut self, language: Language) -> Self {
        self.words.language = language;
        self
    }

    /// The number of the first puzzle, in place of 1.
    pub fn first_number(self, first_number: u32) -> Self {
        Self { first_number, ..self }
    }

    /// Text to stand after each puzzle's number, such as a date, in the order of the puzzles.
    pub fn captions(self, captions: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { captions: captions.into_iter().map(Into::into).collect(), ..self }
    }

    /// The bytes of a TrueType or OpenType font for the title and other headings. Captions take
    /// from it any character that the built-in font lacks.
    pub fn font(mut self, file: Vec<u8>) -> Self {
        self.style.heading_font = Typeface::File(file.into());
        self
    }

    pub(crate) fn check_per_page(count: usize) -> Result<usize, PrintError> {
        if [1, 2, 4, 6].contains(&count) { Ok(count) } else { Err(PrintError::PerPage(count)) }
    }

    pub(super) fn has_answers(&self) -> bool {
        self.answers || self.answers_only
    }

    pub(super) fn title_or_sudoku(&self) -> &str {
        if self.title.is_empty() { self.words.get("sudoku") } else { &self.title }
    }

    pub(super) fn look(&self) -> Look {
        let finest = Finest {
            line: if self.book || self.large_print { 0.75 } else { 0.5 },
            text: if self.large_print { 16.0 } else { 7.0 },
        };
        Look { finest, style: self.style.grid, has_large_digits: self.large_print }
    }
}
