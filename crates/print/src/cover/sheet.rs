//! The sheet of a cover as it is drawn: its panels, its colours and its text.

use super::{BLEED, Contents, Cover, Design};
use crate::colour::{Colour, WHITE};
use crate::error::PrintError;
use crate::fonts::{Fonts, Line};
use crate::ink::{Face, Ink, Point};
use crate::paper::INCH;
use crate::paths::Path;
use crate::pdf::Layer;
use crate::printer::{FrontMatter, Printer};

/// Text on a pale ground.
pub(super) const DARK: Colour = Colour::hex(0x1C1C21);
/// Large text is set closely.
const LEADING: f32 = 1.14;
/// No text is smaller, in points.
pub(super) const SMALLEST: f32 = 7.0;

/// A rectangle.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn size(self) -> Point {
        (self.right - self.left, self.bottom - self.top)
    }

    pub fn centre(self) -> Point {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    pub fn inset(self, by: f32) -> Self {
        Self {
            left: self.left + by,
            top: self.top + by,
            right: self.right - by,
            bottom: self.bottom - by,
        }
    }

    /// The largest square in its middle.
    pub fn square(self) -> Self {
        let ((x, y), half) = (self.centre(), self.size().0.min(self.size().1) / 2.0);
        Self { left: x - half, top: y - half, right: x + half, bottom: y + half }
    }

    pub fn traced(self, path: Path) -> Ink {
        Ink::Path(path.rectangle((self.left, self.top), self.size()))
    }
}

/// Lines of large text, which are not yet placed.
pub(super) struct Text(Vec<Line>);

impl Text {
    pub fn height(&self) -> f32 {
        self.0.iter().map(|line| line.size * LEADING).sum()
    }

    pub fn width(&self) -> f32 {
        self.0.iter().map(|line| line.width).fold(0.0, f32::max)
    }
}

pub(super) struct Sheet<'a> {
    pub printer: &'a Printer,
    pub fonts: &'a Fonts<'a>,
    pub texts: &'a FrontMatter,
    pub cover: &'a Cover,
    pub contents: &'a Contents<'a>,
    pub size: Point,
    /// The back and the front, without the bleed.
    pub back: Area,
    pub front: Area,
    /// Lengths are shares of this, which is the width of a page of the usual proportions.
    pub unit: f32,
    /// The distance of text from the trim and the folds.
    pub margin: f32,
    pub colour: Colour,
    pub accent: Colour,
    /// New ink goes on the last layer, which is never rotated.
    pub layers: Vec<Layer>,
    /// The resolution at which the user's picture is printed, if there is one.
    pub dpi: Option<u32>,
}

impl<'a> Sheet<'a> {
    pub fn new(
        (printer, fonts, texts): (&'a Printer, &'a Fonts<'a>, &'a FrontMatter),
        cover: &'a Cover,
        contents: &'a Contents<'a>,
        spine: f32,
    ) -> Self {
        let (width, height) = (printer.paper.width, printer.paper.height);
        let panel =
            |left: f32| Area { left, top: BLEED, right: left + width, bottom: BLEED + height };
        let (back, front, unit) =
            (panel(BLEED), panel(BLEED + width + spine), width.min(height / 1.4));
        let [colour, accent] = match cover.design {
            Design::Mosaic => [0x14345F, 0xFFC53D],
            Design::Tilt => [0xD8402A, 0xFFD95A],
            Design::Frame => [0x1D4A3A, 0xB9924A],
        }
        .map(Colour::hex);
        let mut sheet = Self {
            printer,
            fonts,
            texts,
            cover,
            contents,
            size: (front.right + BLEED, front.bottom + BLEED),
            back,
            front,
            unit,
            margin: (unit * 0.08).max(0.3 * INCH),
            colour: cover.colour.unwrap_or(colour),
            accent: cover.accent.unwrap_or(accent),
            layers: vec![Layer::default()],
            dpi: None,
        };
        let whole = Area { left: 0.0, top: 0.0, right: sheet.size.0, bottom: sheet.size.1 };
        sheet.add(whole.inset(-1.0).traced(Path::filled(sheet.colour)));
        sheet
    }

    pub fn inks(&mut self) -> &mut Vec<Ink> {
        &mut self.layers.last_mut().expect("there is one from the start").inks
    }

    pub fn add(&mut self, ink: Ink) {
        self.inks().push(ink);
    }

    pub fn add_turned(&mut self, inks: Vec<Ink>, origin: Point, degrees: f32) {
        self.layers.extend([Layer { inks, origin, degrees }, Layer::default()]);
    }

    /// Text of at most this share of the unit, and smaller where it would take more lines or more room.
    pub fn set(
        &self,
        text: &str,
        face: Face,
        share: f32,
        (width, height): Point,
        most_lines: usize,
    ) -> Text {
        let mut size = (self.unit * share).max(SMALLEST);
        loop {
            let sizes = [(size * 0.55).max(SMALLEST), size];
            let set = Text(self.fonts.title(text.trim(), face, sizes, width, most_lines));
            if size <= SMALLEST || set.height() <= height && set.width() <= width {
                return set;
            }
            size = (size * 0.94).max(SMALLEST);
        }
    }

    /// Draws text under a point, as [`Line::put`] does, and gives the y below it.
    pub fn put(&mut self, text: &Text, (x, mut y): Point, anchor: f32, colour: Colour) -> f32 {
        for line in &text.0 {
            line.put((x, y + line.size * 0.92), anchor, colour, self.inks());
            y += line.size * LEADING;
        }
        y
    }

    /// The title and the subtitle at the top of an area, of which they take at most this share. Gives the
    /// y below them.
    pub fn put_titles(&mut self, area: Area, share: f32, anchor: f32, colours: [Colour; 2]) -> f32 {
        let ((width, height), unit) = (area.size(), self.unit);
        let subtitle =
            self.set(&self.texts.subtitle, Face::Text, 0.05, (width, height * share * 0.3), 2);
        let room = (width, height * share - subtitle.height());
        let title = self.set(self.printer.title_or_sudoku(), Face::Heading, 0.185, room, 3);
        let x = area.left + anchor * width;
        let below = self.put(&title, (x, area.top), anchor, colours[0]);
        self.put(&subtitle, (x, below + unit * 0.012), anchor, colours[1])
    }

    /// What is left of the front for a puzzle or a picture, if that is enough.
    pub fn room_for_art(&self, area: Area) -> Result<Area, PrintError> {
        if area.size().1 >= self.unit * 0.25 {
            Ok(area)
        } else {
            Err(PrintError::FullCover("front"))
        }
    }
}

/// The colour for text on this ground: `wish` if it has enough contrast, and otherwise white or dark.
pub(super) fn readable(wish: Colour, ground: Colour) -> Colour {
    match [wish, WHITE].into_iter().find(|it| it.contrast(ground) >= 3.0) {
        Some(colour) => colour,
        None => DARK,
    }
}
