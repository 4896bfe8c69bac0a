//! From a printer's settings and some puzzles to a PDF, or to one page of it.

use engine::Puzzle;

use super::binding::{self, Warning};
use super::error::{Fault, PrintError};
use super::fonts::Fonts;
use super::limits::MOST_TITLE_CHARACTERS;
use super::pages::{Pages, Section};
use super::paths::Path;
use super::pdf;
use super::printer::Printer;
use super::svg::Canvas;

/// A finished PDF.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Pdf {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// Any repeats, and for a book, what a print-on-demand service would object to.
    pub warnings: Vec<Warning>,
}

/// One page of a PDF, as a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preview {
    /// The page as SVG. Its text is outlines, so it needs no font.
    pub svg: String,
    /// Its number, from 1.
    pub page: usize,
    /// How many pages the PDF has.
    pub pages: usize,
    /// The [warnings](Pdf::warnings) of the whole PDF.
    pub warnings: Vec<Warning>,
}

impl Printer {
    /// The puzzles in this order, each with its number, its level and any instructions. They are
    /// [checked](Self::check) first.
    pub fn pdf(&self, puzzles: &[Puzzle]) -> Result<Pdf, PrintError> {
        let repeats = Self::check(puzzles)?;
        let mut pdf = self.sections(&[self.section(puzzles)]).map_err(|fault| fault.error)?;
        pdf.warnings.extend(repeats);
        Ok(pdf)
    }

    /// One page of that PDF, counted from 1, without the work of the others. A number outside the
    /// PDF gives the nearest page.
    pub fn preview(&self, puzzles: &[Puzzle], page: usize) -> Result<Preview, PrintError> {
        let repeats = Self::check(puzzles)?;
        let drawn = self.laid_out(&[self.section(puzzles)], |fonts, pages| {
            let page = page.clamp(1, pages.count());
            let inks = pages.drawn_at(page).ok_or(PrintError::Empty)??;
            fonts.check(&inks)?;
            let canvas = Canvas {
                size: (self.paper.width, self.paper.height),
                title: self.words.numbered("page", page),
                description: String::new(),
                is_transparent: false,
            };
            let svg = canvas.outlined(inks.iter().map(|ink| Path::of(ink, fonts)));
            let warnings = self.warnings(pages).into_iter().chain(repeats).collect();
            Ok(Preview { svg, page, pages: pages.count(), warnings })
        });
        drawn.map_err(|fault| fault.error)
    }

    fn section<'a>(&'a self, puzzles: &'a [Puzzle]) -> Section<'a> {
        Section { puzzles, captions: &self.captions, ..Section::default() }
    }

    pub(crate) fn sections(&self, sections: &[Section]) -> Result<Pdf, Fault> {
        self.laid_out(sections, |fonts, pages| {
            let bytes = pdf::write(self, fonts, pages.drawn())?;
            Ok(Pdf { bytes, pages: pages.count(), warnings: self.warnings(pages) })
        })
    }

    fn laid_out<T>(
        &self,
        sections: &[Section],
        draw: impl FnOnce(&Fonts, &Pages) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if sections.is_empty() {
            return Err(PrintError::Empty.into());
        } else if self.title.chars().count() > MOST_TITLE_CHARACTERS {
            return Err(PrintError::LongTitle.into());
        }
        let fonts = Fonts::new(&self.style)?;
        draw(&fonts, &Pages::new(self, &fonts, sections)?)
    }

    fn warnings(&self, pages: &Pages) -> Vec<Warning> {
        if self.book { binding::warnings(self.paper, pages.count()) } else { Vec::new() }
    }
}
