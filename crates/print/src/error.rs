//! Why nothing was printed.

use std::io;

use super::limits::{MOST_PIXELS, MOST_TITLE_CHARACTERS, WIDEST_PICTURE};
use super::paper::Paper;

/// Why nothing was printed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// The answer of a draft was asked for.
    #[error("a draft has no answer to draw")]
    AnswerOfDraft,
    /// There were no puzzles.
    #[error("there are no puzzles to print")]
    Empty,
    /// The grid at this index is an answer rather than a puzzle.
    #[error("grid {} has no blanks, so there is nothing to solve", .0 + 1)]
    NoBlanks(usize),
    /// This item of a list of names for the levels is not a level, an equals sign and a name.
    #[error("{0:?} is not like easy=Green: the levels are easy, medium, hard, expert and extreme")]
    LevelName(String),
    /// There is no layout for this many puzzles on a page.
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    /// The grids would be too small to read or to write in.
    #[error("{board} grids would be too small in this layout{}", fitting(*fits))]
    #[non_exhaustive]
    TooSmall {
        /// How many cells wide the largest board is: 21 for a samurai.
        size: usize,
        /// What that board is called, such as `16x16` or `samurai`.
        board: String,
        /// A paper and a number of puzzles to a page that would do.
        fits: Option<(Paper, usize)>,
    },
    /// The book is too thick to bind.
    #[error(
        "the book would have {pages} pages or more, and print-on-demand takes {most}: put more puzzles on a page, or split it"
    )]
    #[non_exhaustive]
    TooManyPages {
        /// How many pages it would have at least.
        pages: usize,
        /// How many it may have.
        most: usize,
    },
    /// The font cannot be read or embedded.
    #[error("the font is not a TrueType or OpenType font that can be embedded")]
    Font,
    /// No font has this character of the title, or of other text.
    #[error("no font has {0:?} (U+{code:04X}), which the text needs: give a font that does", code = u32::from(*.0))]
    MissingGlyph(char),
    /// The title is too long.
    #[error("the title is longer than {MOST_TITLE_CHARACTERS} characters")]
    LongTitle,
    /// The title takes too much of the page, even at its smallest size.
    #[error("the title does not fit on this paper: shorten it, or choose a larger paper")]
    TallTitle,
    /// This caption is wider than its grid, even at its smallest size.
    #[error("the caption {0:?} is wider than its grid: shorten it, or put fewer puzzles on a page")]
    LongCaption(String),
    /// A PNG would be this many pixels wide or high.
    #[error("the picture would be {0} pixels on a side, and a PNG has from 1 to {MOST_PIXELS}")]
    Pixels(u32),
    /// A picture needs a width of this many millimetres.
    #[error("the picture is too narrow to be read: it needs {0} mm")]
    Narrow(u32),
    /// A picture's width is no length that can be drawn.
    #[error("a picture is from 10 to {WIDEST_PICTURE} mm wide")]
    Width,
    /// The symbols cannot be read, or do not suit the puzzles, for this reason.
    #[error("{0}")]
    Symbols(String),
    /// The texts of a cover take too much of its front or its back, which this names.
    #[error("the texts do not fit on the {0} of the cover: shorten them")]
    FullCover(&'static str),
    /// The PDF could not be written, with an error of this kind and text.
    #[error("{1}")]
    Write(io::ErrorKind, String),
}

impl From<io::Error> for PrintError {
    fn from(error: io::Error) -> Self {
        Self::Write(error.kind(), error.to_string())
    }
}

fn fitting(fits: Option<(Paper, usize)>) -> String {
    fits.map(|(paper, count)| format!(": {count} to a page on {paper} would fit"))
        .unwrap_or_default()
}

/// An error, and the section that it is about, if it is about one.
#[derive(Debug)]
pub(crate) struct Fault {
    pub error: PrintError,
    pub section: Option<usize>,
}

impl From<PrintError> for Fault {
    fn from(error: PrintError) -> Self {
        Self { error, section: None }
    }
}

impl PrintError {
    pub(super) fn in_section(self, section: usize) -> Fault {
        Fault { error: self, section: Some(section) }
    }
}
