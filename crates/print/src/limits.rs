//! Sizes that both the drawing and its error messages need.

pub(super) const MOST_TITLE_CHARACTERS: usize = 400;
/// On one side of a PNG. Drawing so many takes 256 MB.
pub(super) const MOST_PIXELS: u32 = 8192;
/// In millimetres.
pub(super) const WIDEST_PICTURE: f32 = 1500.0;

/// A board that is wider than this many cells counts as large.
pub(super) const WIDEST_SMALL: usize = 16;
