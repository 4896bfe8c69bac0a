//! What is on a page, for any output. Lengths are in points, from the top left.

use std::ops::Range;

use engine::Form;
pub(super) use engine::Point;

/// 0 is black and 255 white.
pub(super) type Grey = u8;
pub(super) const BLACK: Grey = 0;
/// For text that matters less.
pub(super) const QUIET: Grey = 70;
pub(super) const WHITE: Grey = 255;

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
    pub grey: Grey,
    pub at: Point,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Debug)]
pub(super) enum Ink {
    /// Any form but text, which is first set in a font.
    Drawn(Grey, Form),
    Text(Run),
}

impl Ink {
    pub fn lines(width: f32, grey: Grey, segments: Vec<[Point; 2]>) -> Self {
        Self::Drawn(grey, Form::Lines { segments, width, dashes: None })
    }
}

/// Hundredths of a point are finer than any press, and keep the file small.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
