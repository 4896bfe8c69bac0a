//! Refusing a book that is too thick, before its puzzles are made.

use engine::Geometry;
use engine::internal::Sketch;

use super::frame::Frame;
use super::layout::counts_to_try;
use super::tiling::Tiling;
use crate::binding::{self, GUTTERS};
use crate::error::PrintError;
use crate::fonts::Fonts;
use crate::needs::Needs;
use crate::paper::INCH;
use crate::printer::Printer;
use crate::symbols::Symbols;

/// What is known of a section before it has its puzzles.
pub(crate) struct Outline {
    pub count: usize,
    pub per_page: Option<usize>,
    /// No puzzle of the section needs less room than this board without rules.
    pub board: Geometry,
}

impl Printer {
    /// Fails if the grids alone would take more pages than can be bound.
    pub(crate) fn check_thickness(&self, sections: &[Outline]) -> Result<(), PrintError> {
        let fonts = Fonts::new(&self.style)?;
        let frame = Frame::new(self, &fonts, &[], GUTTERS[0].1 * INCH)?;
        let mut pages = 0;
        for Outline { count, per_page, board } in sections {
            let needs = Needs::of(
                board.board(),
                &Sketch::default(),
                &Symbols::default(),
                frame.look.finest,
            );
            pages += count.div_ceil(counts_to_try(self, per_page.or(self.per_page), &needs)?[0]);
            let answers = Tiling::of_answers(&frame, &needs, 0.0, 1).filter(|_| self.answers);
            pages += answers.map_or(0, |tiling| count / tiling.count());
        }
        match pages <= binding::MOST_PAGES {
            true => Ok(()),
            false => Err(PrintError::TooManyPages {
                pages,
                most: binding::most_pages(self.paper, false),
            }),
        }
    }
}
