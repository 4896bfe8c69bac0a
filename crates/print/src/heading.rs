//! The line above a grid: its name and any caption on the left, and an aside on the right.

use crate::fonts::{Fonts, Label, Line};
use crate::ink::{BLACK, Face, Point, QUIET};
use crate::wrap::on_one_line;

/// The space after a name that has a caption, as a share of the type size.
const AFTER_NAME: f32 = 0.6;

pub(super) struct Heading {
    name: Line,
    caption: Line,
    aside: Line,
}

impl Heading {
    /// The room that one takes, as a multiple of its type size.
    pub const HEIGHT: f32 = 1.5;

    /// The aside has its own type size.
    pub fn new(
        fonts: &Fonts,
        [name, caption, aside]: [&str; 3],
        [size, of_aside]: [f32; 2],
    ) -> Self {
        Self {
            name: fonts.line(name, Face::TextBold, size),
            caption: fonts.line(caption, Face::Text, size),
            aside: fonts.line(aside, Face::Text, of_aside),
        }
    }

    fn indent(&self) -> f32 {
        if self.name.width > 0.0 { self.name.width + AFTER_NAME * self.name.size } else { 0.0 }
    }

    pub fn width(&self) -> f32 {
        let left = if self.caption.width > 0.0 {
            self.indent() + self.caption.width
        } else {
            self.name.width
        };
        if self.aside.width > 0.0 { left + self.aside.size + self.aside.width } else { left }
    }

    /// Above a grid with this corner and side.
    pub fn labels(self, (left, top): Point, side: f32) -> [Label; 3] {
        let (baseline, indent) = (top - self.name.size * 0.55, self.indent());
        let label = |line, x, anchor, colour| Label { line, at: (x, baseline), anchor, colour };
        [
            label(self.name, left, 0.0, BLACK),
            label(self.caption, left + indent, 0.0, BLACK),
            label(self.aside, left + side, 1.0, QUIET),
        ]
    }
}

/// The text of a cell of a table, as it is printed. A data frame stores a date as its midnight.
pub fn caption_of(text: &str) -> String {
    let midnight = text
        .split_once(" 00:00:00")
        .filter(|(_, rest)| rest.chars().all(|symbol| ".0 +:".contains(symbol)));
    on_one_line(midnight.map_or(text, |(date, _)| date))
}
