//! From a printer's settings and some puzzles to a PDF, or to one page of it.

use std::io::Write;

use engine::{PackedPuzzle, Puzzle};

use super::binding::{self, Warning};
use super::error::{Fault, PrintError};
use super::fonts::Fonts;
use super::limits::MOST_TITLE_CHARACTERS;
use super::pages::{Pages, Section};
use super::pdf::Document;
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

/// What is known of a PDF that was written out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Written {
    /// How many pages it has.
    pub pages: usize,
    /// As [`Pdf::warnings`].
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
        let mut bytes = Vec::new();
        let Written { pages, warnings } = self.write_pdf(&packed(puzzles), &mut bytes)?;
        Ok(Pdf { bytes, pages, warnings })
    }

    /// The same for a large set. Each page is written as it is finished, so after an error `out` may
    /// have a part of the file.
    pub fn write_pdf(
        &self,
        puzzles: &[PackedPuzzle],
        out: &mut dyn Write,
    ) -> Result<Written, PrintError> {
        let repeats = Self::check(puzzles.iter().map(PackedPuzzle::unpack))?;
        let sections = [self.section(puzzles)];
        let written = self.laid_out(&sections, |fonts, pages| self.write(fonts, pages, out));
        let mut written = written.map_err(|fault| fault.error)?;
        written.warnings.extend(repeats);
        Ok(written)
    }

    /// One page of that PDF, counted from 1, without the work of the others. A number outside the
    /// PDF gives the nearest page.
    pub fn preview(&self, puzzles: &[Puzzle], page: usize) -> Result<Preview, PrintError> {
        let repeats = Self::check(puzzles)?;
        let drawn = self.laid_out(&[self.section(&packed(puzzles))], |fonts, pages| {
            let page = page.clamp(1, pages.count());
            let inks = pages.drawn_at(page).ok_or(PrintError::Empty)??;
            fonts.check(&inks)?;
            let canvas = Canvas {
                size: (self.paper.width, self.paper.height),
                title: self.words.numbered("page", page),
                description: String::new(),
                is_transparent: false,
            };
            let svg = canvas.outlined(&inks, fonts);
            let warnings = self.warnings(pages).into_iter().chain(repeats).collect();
            Ok(Preview { svg, page, pages: pages.count(), warnings })
        });
        drawn.map_err(|fault| fault.error)
    }

    fn section<'a>(&'a self, puzzles: &'a [PackedPuzzle]) -> Section<'a> {
        let (captions, symbols) = (&self.captions, &self.symbols);
        Section {
            title: "",
            text: "",
            puzzles,
            captions,
            symbols,
            per_page: None,
            has_rules: self.book,
        }
    }

    pub(super) fn write(
        &self,
        fonts: &Fonts,
        pages: &Pages,
        out: &mut dyn Write,
    ) -> Result<Written, Fault> {
        let mut document = Document::new(fonts, out).map_err(PrintError::from)?;
        for inks in pages.drawn() {
            document.add_page((self.paper.width, self.paper.height), &[inks?.into()])?;
        }
        document.finish(self)?;
        Ok(Written { pages: pages.count(), warnings: self.warnings(pages) })
    }

    pub(super) fn laid_out<T>(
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
        if !self.book {
            return Vec::new();
        }
        let is_cream = self.front.as_ref().is_some_and(|front| front.is_cream);
        let mut warnings = binding::warnings(self.paper, pages.count(), is_cream);
        warnings.extend(pages.have_colour().then_some(Warning::Colour));
        warnings
    }
}

fn packed(puzzles: &[Puzzle]) -> Vec<PackedPuzzle> {
    puzzles.iter().map(PackedPuzzle::new).collect()
}
