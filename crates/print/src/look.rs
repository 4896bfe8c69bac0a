//! The settings that decide how a grid is drawn.

use super::style::GridStyle;

/// The largest share of its cell that the type size of a digit may be.
const TIGHTEST_SHARE: f32 = 0.72;

/// The thinnest line and the smallest type that may be drawn, in points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finest {
    pub line: f32,
    pub text: f32,
}

impl Finest {
    /// The smallest cell whose digit can be read.
    pub fn cell(self) -> f32 {
        self.text / TIGHTEST_SHARE
    }
}

/// All that decides how a grid is drawn, apart from its place and size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub finest: Finest,
    pub style: GridStyle,
    pub has_large_digits: bool,
}
