//! How grids and text look.

use std::sync::Arc;

use super::ink::Face;

/// A family that is built in, or the bytes of a font file.
#[derive(Clone, Debug)]
pub(crate) enum Typeface {
    Sans,
    Serif,
    File(Arc<Vec<u8>>),
}

#[derive(Clone, Debug)]
pub(crate) struct Style {
    pub text_font: Typeface,
    pub heading_font: Typeface,
    pub digit_font: Typeface,
    pub grid: GridStyle,
}

/// A weight that is not set follows the size of the cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct GridStyle {
    pub bold_digits: bool,
    pub thin_line: Option<f32>,
    pub thick_line: Option<f32>,
    pub tint_boxes: bool,
    pub tint_cages: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            text_font: Typeface::Sans,
            heading_font: Typeface::Serif,
            digit_font: Typeface::Sans,
            grid: GridStyle::default(),
        }
    }
}

impl Style {
    pub(super) fn typeface(&self, face: Face) -> &Typeface {
        match face {
            Face::Text | Face::TextBold => &self.text_font,
            Face::Heading => &self.heading_font,
            Face::Digit | Face::DigitBold => &self.digit_font,
            Face::Fallback => &Typeface::Sans,
        }
    }
}

impl Typeface {
    pub(super) fn file(&self, is_bold: bool) -> &[u8] {
        match (self, is_bold) {
            (Self::Sans, false) => dejavu::sans::regular(),
            (Self::Sans, true) => dejavu::sans::bold(),
            (Self::Serif, false) => dejavu::serif::regular(),
            (Self::Serif, true) => dejavu::serif::bold(),
            (Self::File(bytes), _) => bytes,
        }
    }
}
