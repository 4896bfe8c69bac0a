//! From the keys under `[cover]` to a cover.

use engine::PackedPuzzle;
use scanning::internal::Bitmap;
use toml::Spanned;

use super::values::Prose;
use super::{Book, BookError};
use crate::colour::Colour;
use crate::cover::{Contents, Cover, Design, Sample};
use crate::files::{MOST_PICTURE_BYTES, read};
use crate::pages::Pages;
use crate::{Pdf, PrintError, Printer, Section};

/// In pixels. A longer side than this is over 600 dpi on any cover.
const LONGEST_SIDE: usize = 8192;

impl Book {
    /// Without its picture, which is read only if the cover is made.
    pub(super) fn bare_cover(&self) -> Result<Cover, BookError> {
        let keys = &self.file.cover;
        let colour = |key: &Option<Spanned<String>>| {
            let Some(text) = key else { return Ok(None) };
            let cause = r##"a colour is red, green and blue in hexadecimal, such as "#14345f""##;
            Colour::parse(text.get_ref()).map(Some).ok_or_else(|| self.error(text.span(), cause))
        };
        let design = match &keys.design {
            Some(name) => name.get_ref().parse().map_err(|cause| self.error(name.span(), cause))?,
            None => Design::Mosaic,
        };
        if let (Some(puzzle), Some(_)) = (&keys.puzzle, &keys.picture) {
            return Err(self.error(puzzle.span(), "a cover has either a puzzle or a picture"));
        }
        let text = Prose::from(keys.text.clone().map(Spanned::into_inner).unwrap_or_default()).0;
        Ok(Cover {
            design,
            colour: colour(&keys.colour)?,
            accent: colour(&keys.accent)?,
            text,
            picture: None,
        })
    }

    pub(super) fn cover(&self) -> Result<Cover, BookError> {
        let Some(name) = &self.file.cover.picture else { return self.bare_cover() };
        let path = self.beside(name.get_ref());
        let picture = read(&path, MOST_PICTURE_BYTES)
            .and_then(|bytes| {
                Bitmap::decode(&bytes, LONGEST_SIDE).map_err(|cause| cause.to_string())
            })
            .map_err(|cause| self.error(name.span(), format!("{}: {cause}", path.display())))?;
        Ok(Cover { picture: Some(picture), ..self.bare_cover()? })
    }

    /// Whether the pages are of cream paper.
    pub(super) fn is_cream(&self) -> Result<bool, BookError> {
        let Some(stock) = &self.file.cover.stock else { return Ok(false) };
        match stock.get_ref().to_lowercase().as_str() {
            "white" => Ok(false),
            "cream" => Ok(true),
            _ => Err(self.error(stock.span(), "the stock is white or cream")),
        }
    }

    pub(super) fn print_cover(
        &self,
        (printer, cover): (&Printer, &Cover),
        sections: &[Section],
        pages: &Pages,
    ) -> Result<Pdf, BookError> {
        let (keys, first) = (&self.file.cover, u64::from(printer.first_number));
        let all =
            || sections.iter().flat_map(|it| it.puzzles.iter().map(|puzzle| (puzzle, it.symbols)));
        let number = keys.puzzle.as_ref().map_or(first, |number| *number.get_ref());
        let Some((_, on_front)) = (first..).zip(all()).find(|it| it.0 == number) else {
            let cause =
                format!("the book has the puzzles {first} to {}", first + all().count() as u64 - 1);
            return Err(self.error(keys.puzzle.as_ref().map_or(0..0, Spanned::span), cause));
        };
        let sample =
            |(puzzle, symbols): (&PackedPuzzle, _)| Sample { puzzle: puzzle.unpack(), symbols };
        let contents = Contents {
            pages: pages.count(),
            summary: pages.summary(),
            sections: sections.iter().map(|it| (it.title, it.puzzles.len())).collect(),
            on_front: sample(on_front),
            on_back: sample(all().next_back().expect("a book has a puzzle")),
        };
        printer.cover(cover, &contents).map_err(|error| match (&error, &keys.text) {
            (PrintError::FullCover("back"), Some(text)) => self.error(text.span(), error),
            _ => self.print_error(error.into()),
        })
    }
}
