//! What is on a page, for any output. Lengths are in points, from the top left.

use std::ops::Range;
use std::sync::Arc;

use engine::Form;
pub(super) use engine::Point;
use scanning::internal::Bitmap;

pub(super) use super::colour::{BLACK, Colour, QUIET, WHITE};
use super::paths::Path;

/// What a font is used for. The style says which font that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Text,
    TextBold,
    Heading,
    Digit,
    DigitBold,
    /// For the characters that the others lack.
    Fallback,
}

impl Face {
    pub const ALL: [Self; 6] =
        [Self::Text, Self::TextBold, Self::Heading, Self::Digit, Self::DigitBold, Self::Fallback];

    pub fn is_bold(self) -> bool {
        matches!(self, Self::TextBold | Self::DigitBold)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Glyph {
    pub id: u16,
    /// From the start of its run, and above the baseline.
    pub offset: Point,
    pub width: f32,
    /// Its part of the run's text.
    pub text: Range<usize>,
}

/// Glyphs of one face on one baseline.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
    pub at: Point,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Debug)]
pub(super) enum Ink {
    /// Any form but text, which is first set in a font.
    Drawn(Colour, Form),
    Text(Run),
    Path(Path),
    Image(Image),
}

/// A bitmap at its place.
#[derive(Clone, Debug)]
pub(super) struct Image {
    pub bitmap: Arc<Bitmap>,
    pub corner: Point,
    pub size: Point,
}

impl Ink {
    pub fn lines(width: f32, colour: Colour, segments: Vec<[Point; 2]>) -> Self {
        Self::Drawn(colour, Form::Lines { segments, width, dashes: None })
    }

    pub fn is_grey(&self) -> bool {
        match self {
            Self::Drawn(colour, _) => colour.is_grey(),
            Self::Text(Run { colour, .. }) | Self::Path(Path { colour, .. }) => colour.is_grey(),
            Self::Image(_) => false,
        }
    }
}

/// Hundredths of a point are finer than any press, and keep the file small.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
