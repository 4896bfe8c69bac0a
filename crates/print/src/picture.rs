//! One grid by itself, for a screen or a layout program.

use std::cell::LazyCell;

use engine::{Grid, Point, Puzzle};

use super::block::{Block, Shown};
use super::error::PrintError;
use super::fonts::Fonts;
use super::printer::Printer;
use super::style::Style;
use super::wrap::on_one_line;
use super::{pdf, png, svg};

/// What [`Printer::picture`] makes. Unless it has a [width](Self::width), a cell is half an inch wide,
/// or more where its rules need room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Picture<'a> {
    format: Format,
    is_answer: bool,
    is_transparent: bool,
    /// In millimetres.
    pub(super) width: Option<f32>,
    pub(super) caption: Option<&'a str>,
    /// Whether there is a place for an earlier answer, and whose it is.
    pub(super) previous: Option<Option<&'a Puzzle>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Svg,
    OutlinedSvg,
    Png { dpi: u32 },
    Pdf,
}

impl<'a> Picture<'a> {
    fn new(format: Format) -> Self {
        let (width, caption, previous) = (None, None, None);
        Self { format, is_answer: false, is_transparent: false, width, caption, previous }
    }

    /// SVG whose digits are text.
    pub fn svg() -> Self {
        Self::new(Format::Svg)
    }

    /// SVG whose digits are outlines, so that it needs no font.
    pub fn outlined_svg() -> Self {
        Self::new(Format::OutlinedSvg)
    }

    /// PNG with this many pixels to the inch, and at most 8,192 on a side.
    pub fn png(dpi: u32) -> Self {
        Self::new(Format::Png { dpi })
    }

    /// A PDF of one page, which ends where the picture does.
    pub fn pdf() -> Self {
        Self::new(Format::Pdf)
    }

    /// Its width in millimetres. One at which the grid could not be read is an error.
    pub fn width(self, millimetres: f32) -> Self {
        Self { width: Some(millimetres), ..self }
    }

    /// Adds a line above the grid, with the printer's title, this text and the level.
    pub fn caption(self, caption: &'a str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// Makes it a newspaper's block: a heading, the grid, and below it the rules and the answer of this
    /// earlier puzzle. With none, that place stays empty, so that a series has one size.
    pub fn previous_answer(self, previous: Option<&'a Puzzle>) -> Self {
        Self { previous: Some(previous), ..self }
    }

    /// Whether it shows the answer, with the clues in bold.
    pub fn answer(self, is_answer: bool) -> Self {
        Self { is_answer, ..self }
    }

    /// Whether the background is clear instead of white.
    pub fn transparent(self, is_transparent: bool) -> Self {
        Self { is_transparent, ..self }
    }
}

impl Printer {
    /// The grid of one puzzle or of its answer, drawn as in the PDF, as the bytes of an SVG, PNG or
    /// PDF file. An SVG's `<title>` has the title and the level, and its description any instructions.
    /// Those also stand under the grid, unless the drawing shows every rule.
    ///
    /// ```
    /// use ninefold::print::{Picture, Printer};
    ///
    /// let png = Printer::new().picture(&"1..4....2..3.3.2".parse()?, Picture::png(300))?;
    /// assert!(png.starts_with(b"\x89PNG"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn picture(&self, puzzle: &Puzzle, picture: Picture) -> Result<Vec<u8>, PrintError> {
        let answer = picture.is_answer.then(|| puzzle.solution());
        let level = LazyCell::new(|| puzzle.grade().level);
        self.render(Shown { clues: puzzle.clues(), answer, level: &|| Some(*level) }, picture)
    }

    /// The same for a grid that may have any number of solutions, and so has no answer and no level.
    /// An SVG's `<title>` calls it a draft.
    pub fn draft_picture(&self, draft: &Grid, picture: Picture) -> Result<Vec<u8>, PrintError> {
        if picture.is_answer {
            return Err(PrintError::AnswerOfDraft);
        }
        self.render(Shown { clues: draft, answer: None, level: &|| None }, picture)
    }

    fn render(&self, shown: Shown, picture: Picture) -> Result<Vec<u8>, PrintError> {
        // An SVG's viewer chooses the font, so the user's would make no difference.
        let usual = Style::default();
        let fonts = Fonts::new(if picture.format == Format::Svg { &usual } else { &self.style })?;
        let Block { size, mut inks, labels } = Block::new(self, &fonts, shown, picture)?;
        let canvas = || self.canvas(shown, picture, size);
        if picture.format == Format::Svg {
            return Ok(canvas().with_text(&inks, &labels, &fonts).into_bytes());
        }
        labels.iter().for_each(|label| label.put(&mut inks));
        fonts.check(&inks)?;
        match picture.format {
            Format::Png { dpi } => png::write(size, &inks, &fonts, dpi, picture.is_transparent),
            Format::Pdf => pdf::single(self, &fonts, size, &[inks.into()]),
            Format::Svg | Format::OutlinedSvg => Ok(canvas().outlined(&inks, &fonts).into_bytes()),
        }
    }

    fn canvas(&self, shown: Shown, picture: Picture, size: Point) -> svg::Canvas {
        let (geometry, words) = (shown.clues.geometry(), &self.words);
        let about = match (shown.level)() {
            Some(level) => words.description(geometry.variant(), level),
            None => words.get("draft").into(),
        };
        let mut title = on_one_line(self.title_or_sudoku());
        if !about.is_empty() {
            title = format!("{title} ({about})");
        }
        if picture.is_answer {
            title = format!("{title}: {}", words.get("answer"));
        }
        let description = words.instructions(&geometry.sketch(), &self.symbols).join(" ");
        svg::Canvas { size, title, description, is_transparent: picture.is_transparent }
    }
}
