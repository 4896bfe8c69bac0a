//! One grid by itself, for a screen or a layout program.

use engine::{Grid, Puzzle};

use super::error::PrintError;
use super::figure::Figure;
use super::fonts::{Fonts, LEADING, Line, stack};
use super::ink::{BLACK, Ink};
use super::needs::{self, Needs};
use super::paths::Path;
use super::printer::Printer;
use super::style::Style;
use super::wrap::on_one_line;
use super::{png, svg};

/// The side of a cell, in points.
const CELL: f32 = 36.0;
/// The type size of the instructions under the grid.
const TEXT: f32 = 9.0;

/// What [`Printer::picture`] makes. A cell is half an inch wide, or more where its rules need room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Picture {
    format: Format,
    is_answer: bool,
    is_transparent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Svg,
    OutlinedSvg,
    Png { dpi: u32 },
}

impl Picture {
    fn new(format: Format) -> Self {
        Self { format, is_answer: false, is_transparent: false }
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

    /// Whether it shows the answer, with the clues in bold.
    pub fn answer(self, is_answer: bool) -> Self {
        Self { is_answer, ..self }
    }

    /// Whether the background is clear instead of white.
    pub fn transparent(self, is_transparent: bool) -> Self {
        Self { is_transparent, ..self }
    }
}

/// What a picture is of.
#[derive(Clone, Copy)]
struct Shown<'a> {
    clues: &'a Grid,
    answer: Option<&'a Grid>,
    /// The words after an SVG's title. They may take a grade, which a PNG does without.
    about: &'a dyn Fn() -> String,
}

/// A grid, and any words that must stand under it.
struct Contents {
    side: f32,
    grid_height: f32,
    grid: Vec<Ink>,
    below: Vec<Line>,
}

impl Contents {
    fn height(&self) -> f32 {
        let pitch = self.below.first().map_or(0.0, |line| line.size * LEADING);
        self.grid_height + (pitch * (self.below.len() as f32 + 0.5)).ceil()
    }

    fn paths(&self, fonts: &Fonts) -> Result<Vec<Path>, PrintError> {
        let mut inks = self.grid.clone();
        let space = self.below.first().map_or(0.0, |line| line.size * (LEADING - 1.0));
        stack(&self.below, (self.side / 2.0, self.grid_height + space), BLACK, &mut inks);
        fonts.check(&inks)?;
        Ok(inks.iter().map(|ink| Path::of(ink, fonts)).collect())
    }
}

impl Printer {
    /// The grid of one puzzle or of its answer, drawn as in the PDF, as the bytes of an SVG or PNG
    /// file. An SVG's `<title>` has the title and the level, and its description any instructions.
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
        let (clues, words) = (puzzle.clues(), &self.words);
        let about = || words.description(clues.geometry().variant(), puzzle.grade().level);
        let answer = picture.is_answer.then(|| puzzle.solution());
        self.render(Shown { clues, answer, about: &about }, picture)
    }

    /// The same for a grid that may have any number of solutions, and so has no answer and no level.
    /// An SVG's `<title>` calls it a draft.
    pub fn draft_picture(&self, draft: &Grid, picture: Picture) -> Result<Vec<u8>, PrintError> {
        if picture.is_answer {
            return Err(PrintError::AnswerOfDraft);
        }
        let about = || self.words.get("draft").into();
        self.render(Shown { clues: draft, answer: None, about: &about }, picture)
    }

    fn render(&self, shown: Shown, picture: Picture) -> Result<Vec<u8>, PrintError> {
        if picture.format == Format::Svg {
            return Ok(self.text_svg(shown, picture).into_bytes());
        }
        let fonts = Fonts::new(&self.style)?;
        let contents = self.draw(shown, &fonts);
        let paths = contents.paths(&fonts)?.into_iter();
        match picture.format {
            Format::Png { dpi } => {
                png::write((contents.side, contents.height()), paths, dpi, picture.is_transparent)
            }
            _ => Ok(self.canvas(shown, picture, &contents).outlined(paths).into_bytes()),
        }
    }

    fn text_svg(&self, shown: Shown, picture: Picture) -> String {
        // The viewer chooses the font, so the user's would make no difference.
        let style = Style::default();
        let fonts = Fonts::new(&style).expect("the built-in fonts are sound");
        let contents = self.draw(shown, &fonts);
        self.canvas(shown, picture, &contents).with_text(&contents.grid, &contents.below, &fonts)
    }

    fn draw(&self, Shown { clues, answer, .. }: Shown, fonts: &Fonts) -> Contents {
        let (geometry, look) = (clues.geometry(), self.look());
        let sketch = geometry.sketch();
        let least_side = Needs::of_grid(clues, self).puzzle_side.ceil();
        let side = least_side.max(CELL * needs::span(geometry.board(), &sketch));
        let mut grid = Vec::new();
        Figure { corner: (0.0, 0.0), side, look }.draw_grid(
            clues,
            &sketch,
            answer,
            answer.is_none(),
            fonts,
            &mut grid,
        );
        let mut below = Vec::new();
        if sketch.needs_words() && answer.is_none() {
            let text = self.words.instructions(&sketch).join(" ");
            // Another font may stand in, and be wider.
            below = fonts.paragraph(&text, TEXT.max(look.finest.text), side * 0.94);
        }
        Contents { side, grid_height: side * needs::height_share(geometry.board()), grid, below }
    }

    fn canvas(&self, shown: Shown, picture: Picture, contents: &Contents) -> svg::Canvas {
        let (geometry, words) = (shown.clues.geometry(), &self.words);
        let about = (shown.about)();
        let mut title = format!("{} ({about})", on_one_line(self.title_or_sudoku()));
        if picture.is_answer {
            title = format!("{title}: {}", words.get("answer"));
        }
        svg::Canvas {
            size: (contents.side, contents.height()),
            title,
            description: words.instructions(&geometry.sketch()).join(" "),
            is_transparent: picture.is_transparent,
        }
    }
}
