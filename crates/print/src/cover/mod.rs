//! The wrap-around cover of a book: its back, its spine and its front on one sheet. The figures are KDP's.
//!
//! ```text
//! ┌─────────────────────────────┐ ← bleed
//! │ ┌──────────┬─┬──────────┐   │
//! │ │ back     │ │ front    │   │ ← trim
//! │ │  barcode▭│ │          │   │
//! │ └──────────┴─┴──────────┘   │
//! └────────────spine────────────┘
//! ```

mod art;
mod back;
mod designs;
mod sheet;
mod spine;

use engine::{Puzzle, named_enum};
use scanning::internal::Bitmap;

use crate::binding::{self, LEAST_DPI, Warning};
use crate::colour::Colour;
use crate::document::Pdf;
use crate::error::PrintError;
use crate::fonts::Fonts;
use crate::paper::INCH;
use crate::pdf;
use crate::printer::Printer;
use crate::style::{Style, Typeface};
use crate::symbols::Symbols;
use sheet::Sheet;

/// What is cut off each outer edge.
const BLEED: f32 = 0.125 * INCH;

named_enum! {
    /// How a cover looks.
    pub enum Design ("design") {
        /// A puzzle on a card, before a wall of tiles.
        Mosaic = "mosaic",
        /// A large puzzle at an angle, which runs off the edge.
        Tilt = "tilt",
        /// A pale panel in a double frame.
        Frame = "frame",
    }
}

/// What a book file says of its cover.
pub(crate) struct Cover {
    pub design: Design,
    pub colour: Option<Colour>,
    pub accent: Option<Colour>,
    /// For the back, with a paragraph on each line.
    pub text: String,
    /// In place of the puzzle.
    pub picture: Option<Bitmap>,
}

/// What a cover tells of the finished book.
pub(crate) struct Contents<'a> {
    pub pages: usize,
    /// "60 puzzles · Easy to Hard".
    pub summary: String,
    /// The title of each, and how many puzzles it has.
    pub sections: Vec<(&'a str, usize)>,
    pub on_front: Sample<'a>,
    /// It fills a back that has little text.
    pub on_back: Sample<'a>,
}

/// A puzzle of the book.
pub(crate) struct Sample<'a> {
    pub puzzle: Puzzle,
    pub symbols: &'a Symbols,
}

impl Printer {
    pub(crate) fn cover(&self, cover: &Cover, contents: &Contents) -> Result<Pdf, PrintError> {
        let style = match (&self.style.heading_font, cover.design) {
            (Typeface::File(_), _) | (_, Design::Frame) => self.style.clone(),
            _ => Style {
                heading_font: Typeface::Sans,
                text_font: Typeface::Sans,
                ..self.style.clone()
            },
        };
        let (fonts, front) = (Fonts::new(&style)?, self.front.clone().unwrap_or_default());
        let spine = binding::spine(contents.pages, front.is_cream);
        let mut sheet = Sheet::new((self, &fonts, &front), cover, contents, spine);
        match cover.design {
            Design::Mosaic => sheet.draw_mosaic(),
            Design::Tilt => sheet.draw_tilt(),
            Design::Frame => sheet.draw_frame(),
        }?;
        sheet.draw_spine();
        let warnings = sheet.dpi.filter(|&dpi| dpi < LEAST_DPI).map(Warning::Resolution);
        let bytes = pdf::single(self, &fonts, sheet.size, &sheet.layers)?;
        Ok(Pdf { bytes, pages: 1, warnings: warnings.into_iter().collect() })
    }
}
