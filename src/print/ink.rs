//! What is on a page, for any output. Lengths are in points, from the top left.

use std::ops::Range;

pub(super) type Point = (f32, f32);

/// 0 is black and 255 white.
pub(super) type Grey = u8;
pub(super) const BLACK: Grey = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Sans,
    SansBold,
    SerifBold,
    /// The user's.
    Custom,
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
    /// Straight lines with square ends, so that they meet in full corners.
    Lines {
        width: f32,
        grey: Grey,
        segments: Vec<[Point; 2]>,
    },
    /// Filled squares, by their top left corners.
    Squares {
        side: f32,
        grey: Grey,
        corners: Vec<Point>,
    },
    Text(Run),
}

/// Hundredths of a point are finer than any press, and keep the file small.
pub(super) fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
