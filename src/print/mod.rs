//! Puzzle books and worksheets as PDF, and single grids and steps as SVG.
//!
//! ```
//! use ninefold::{Request, print::Printer};
//!
//! let puzzles: Vec<_> = Request::new(1).generator()?.iter().take(4).collect::<Result<_, _>>()?;
//! let pdf = Printer::new().title("Winter Sudoku").paper("6x9".parse()?).pdf(&puzzles)?;
//! assert!(pdf.bytes.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cage;
mod figure;
mod fonts;
mod ink;
mod needs;
mod pages;
mod paper;
mod pdf;
mod plan;
mod shapes;
mod step;
mod svg;

use std::sync::Arc;

use figure::{Figure, Finest};
use fonts::Fonts;
use needs::Needs;
use pages::Pages;
pub use paper::{Paper, ParsePaperError};
use plan::Plan;
pub use step::step_svg;

use crate::rules::{LineStyle, Shape};
use crate::solve::Puzzle;

const MOST_TITLE_CHARACTERS: usize = 400;
/// The side of a cell in an SVG, in points.
const SVG_CELL: f32 = 36.0;
/// The type size of the instructions under an SVG's grid.
const SVG_TEXT: f32 = 9.0;

/// Why nothing was printed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// There were no puzzles.
    #[error("there are no puzzles to print")]
    Empty,
    /// There is no layout for this many puzzles on a page.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// The grids would be too small to read or to write in.
    #[error("{} grids would be too small in this layout{}", if *size == needs::SAMURAI_WIDTH { "samurai".into() } else { format!("{size}x{size}") }, fits.map(|(paper, count)| format!(": {count} to a page on {paper} would fit")).unwrap_or_default())]
    #[non_exhaustive]
    TooSmall {
        /// How many cells wide the largest board is: 21 for a samurai.
        size: usize,
        /// A paper and a number of puzzles to a page that would do.
        fits: Option<(Paper, usize)>,
    },
    /// The book is too thick to bind.
    #[error(
        "the book would have {pages} pages, and print-on-demand takes {most}: put more puzzles on a page, or split it"
    )]
    #[non_exhaustive]
    TooManyPages {
        /// How many pages it would have.
        pages: usize,
        /// How many it may have.
        most: usize,
    },
    /// The font cannot be read or embedded.
    #[error("the font is not a TrueType or OpenType font that can be embedded")]
    Font,
    /// No font has this character of the title.
    #[error("no font has {0:?} (U+{code:04X}), which the title needs: give a font that does", code = u32::from(*.0))]
    MissingGlyph(char),
    /// The title is too long.
    #[error("the title is longer than {MOST_TITLE_CHARACTERS} characters")]
    LongTitle,
    /// The title takes too much of the page, even at its smallest size.
    #[error("the title does not fit on this paper: shorten it, or choose a larger paper")]
    TallTitle,
}

/// How to print. The default is A4 with two puzzles to a page and answers at the back. The same
/// settings and puzzles give the same bytes.
#[derive(Clone, Debug)]
#[must_use]
pub struct Printer {
    title: String,
    paper: Paper,
    per_page: Option<usize>,
    answers: bool,
    large_print: bool,
    book: bool,
    font: Option<Arc<Vec<u8>>>,
}

/// A finished PDF.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pdf {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
}

impl Default for Printer {
    fn default() -> Self {
        Self {
            title: String::new(),
            paper: Paper::default(),
            per_page: None,
            answers: true,
            large_print: false,
            book: false,
            font: None,
        }
    }
}

impl Printer {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// The title. Latin, Greek and Cyrillic need no [`font`](Self::font).
    pub fn title(self, title: &str) -> Self {
        Self { title: title.split_whitespace().collect::<Vec<_>>().join(" "), ..self }
    }

    /// The size of the pages.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// 1, 2, 4 or 6 puzzles to a page. Unless this is set, it is 2, or 1 where 2 would be too small
    /// or a puzzle is a samurai or a 25x25.
    pub fn per_page(self, count: usize) -> Self {
        Self { per_page: Some(count), ..self }
    }

    /// Whether the answers follow the puzzles.
    pub fn answers(self, answers: bool) -> Self {
        Self { answers, ..self }
    }

    /// Whether all text is at least 16 points, the answers too.
    pub fn large_print(self, large_print: bool) -> Self {
        Self { large_print, ..self }
    }

    /// Whether to follow the rules of print-on-demand: a title page, an even number of pages,
    /// mirrored margins with room for the binding, and no line under 0.75 points.
    pub fn book(self, book: bool) -> Self {
        Self { book, ..self }
    }

    /// The bytes of a TrueType or OpenType font for the title.
    pub fn font(self, file: Vec<u8>) -> Self {
        Self { font: Some(Arc::new(file)), ..self }
    }

    /// The puzzles in this order, numbered from 1, each with its level and any instructions.
    pub fn pdf(&self, puzzles: &[Puzzle]) -> Result<Pdf, PrintError> {
        if puzzles.is_empty() {
            return Err(PrintError::Empty);
        }
        if self.title.chars().count() > MOST_TITLE_CHARACTERS {
            return Err(PrintError::LongTitle);
        }
        let fonts = Fonts::new(self.font.as_ref().map(|file| file.as_slice()))?;
        let plan = Plan::new(self, &fonts, &Needs::of(puzzles, self.finest()))?;
        let pages = Pages {
            printer: self,
            fonts: &fonts,
            plan,
            puzzles: puzzles.iter().map(|puzzle| (puzzle, puzzle.grade().level)).collect(),
        };
        let count = pages.plan.pages;
        Ok(Pdf {
            bytes: pdf::write(self, (1..=count).map(|number| pages.page(number)))?,
            pages: count,
        })
    }

    /// The grid of one puzzle, drawn as in the PDF. The title and the level are its title, and
    /// any instructions its description. Those also stand under the grid, unless the drawing tells all.
    pub fn svg(&self, puzzle: &Puzzle) -> String {
        self.figure(puzzle, false)
    }

    /// The same for its answer, with the clues in bold.
    pub fn answer_svg(&self, puzzle: &Puzzle) -> String {
        self.figure(puzzle, true)
    }

    fn figure(&self, puzzle: &Puzzle, answer: bool) -> String {
        let (geometry, finest) = (puzzle.clues().geometry(), self.finest());
        let sketch = geometry.sketch();
        let least_side = Needs::of(std::slice::from_ref(puzzle), finest).puzzle_side.ceil();
        let side =
            least_side.max(SVG_CELL * needs::span(geometry.outline().extent, &sketch.shapes));
        let fonts = Fonts::new(None).expect("the built-in fonts are sound");
        let mut inks = Vec::new();
        Figure { corner: (0.0, 0.0), side, finest }.draw(puzzle, answer, &fonts, &mut inks);

        let name = if self.title.is_empty() { "Sudoku" } else { &self.title };
        let about = pages::description(puzzle, puzzle.grade().level);
        let title = format!("{name} ({about}){}", if answer { ": answer" } else { "" });
        let description = sketch.instructions().join(" ");
        // Publishers tell these lines apart by colour, so a player cannot know them by sight.
        let is_unfamiliar = |shape: &Shape| {
            use LineStyle::{Dotted, Hollow, Zigzag};
            matches!(shape, Shape::Line { style: Hollow | Zigzag | Dotted, .. })
        };
        let needs_words = !sketch.shapeless.is_empty()
            || !sketch.undrawn.is_empty()
            || sketch.shapes.iter().any(is_unfamiliar);
        let below = if needs_words && !answer {
            // Another font may stand in, and be wider.
            fonts.paragraph(&description, SVG_TEXT.max(finest.text), side * 0.94)
        } else {
            Vec::new()
        };
        svg::write(side, &svg::Words { title, description, below }, &inks)
    }

    fn finest(&self) -> Finest {
        Finest {
            line: if self.book || self.large_print { 0.75 } else { 0.5 },
            text: if self.large_print { 16.0 } else { 7.0 },
        }
    }
}
