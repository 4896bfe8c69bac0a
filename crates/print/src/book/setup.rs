//! From a book file's keys to the settings of a printer.

use std::ops::RangeInclusive;

use engine::{Geometry, Variant};
use toml::Spanned;

use super::file::SectionKeys;
use super::order::Order;
use super::values::Count;
use super::{Book, BookError};
use crate::files::read;
use crate::{FrontMatter, GridStyle, Outline, PrintError, Printer, Style, Symbols, Typeface};

/// In points. Print-on-demand takes no line under 0.75.
const THIN_LINES: RangeInclusive<f32> = 0.75..=2.0;
const THICK_LINES: RangeInclusive<f32> = 1.2..=6.0;
/// The most common trim of puzzle books.
const USUAL_PAPER: &str = "6x9";

impl Book {
    /// Each section has one source of puzzles, and only keys that go with it.
    pub(super) fn check_sections(&self) -> Result<(), BookError> {
        if self.file.section.is_empty() {
            return Err(BookError::new(&self.path, None, "the book has no [[section]]"));
        }
        for section in &self.file.section {
            let keys = section.get_ref();
            if keys.file.is_some() == keys.generate.is_some() {
                return Err(self.error(section.span(), "a section needs either file or generate"));
            }
            let Some(order) = &keys.generate else { continue };
            let of_files = [
                ("variant", keys.variant.as_ref().map(Spanned::span)),
                ("puzzle_column", keys.puzzle_column.as_ref().map(Spanned::span)),
                ("caption", keys.caption.as_ref().map(Spanned::span)),
            ];
            if let Some((key, Some(span))) = of_files.into_iter().find(|(_, span)| span.is_some()) {
                let cause = format!("{key} is for a file: options for generate go in its braces");
                return Err(self.error(span, cause));
            } else if let (Some(count), Some(_)) = (&keys.count, order.get_ref().count) {
                return Err(self.error(count.span(), "count is given twice"));
            }
        }
        Ok(())
    }

    /// With the keys that are the printer's own settings.
    pub(super) fn layout(&self) -> Result<Printer, BookError> {
        let mut printer =
            Printer::new().book(true).paper(USUAL_PAPER.parse().expect("it is a paper"));
        for (setting, text) in &self.file.settings {
            printer =
                setting.apply(printer, text.get_ref()).map_err(|e| self.error(text.span(), e))?;
            // Check `per_page` here, since printing would check it only after all the puzzles were made.
            printer
                .per_page
                .map(Printer::check_per_page)
                .transpose()
                .map_err(|e| self.error(text.span(), e))?;
        }
        Ok(printer)
    }

    pub(super) fn printer(&self) -> Result<Printer, BookError> {
        let (file, mut printer) = (&self.file, self.layout()?);
        for (key, text) in &file.words {
            printer.words.replace(key.get_ref(), text).map_err(|e| self.error(key.span(), e))?;
        }
        printer.style = self.style()?;
        printer.symbols = self.symbols(&file.symbols)?.unwrap_or_default();
        printer.front = Some(FrontMatter {
            subtitle: file.subtitle.clone(),
            author: file.author.clone(),
            copyright: file.copyright.clone(),
            isbn: file.isbn.0.clone(),
            introduction: file.introduction.0.clone(),
            is_cream: self.is_cream()?,
        });
        Ok(printer)
    }

    pub(super) fn symbols(
        &self,
        key: &Option<Spanned<String>>,
    ) -> Result<Option<Symbols>, BookError> {
        let open = |text: &Spanned<String>| {
            Symbols::open(text.get_ref(), &self.beside(""))
                .map_err(|cause| self.error(text.span(), cause))
        };
        key.as_ref().map(open).transpose()
    }

    /// What is known of a section before it has its puzzles. Those from a file may have any board, so
    /// the smallest is assumed.
    pub(super) fn outline(&self, keys: &SectionKeys) -> Result<Outline, BookError> {
        let smallest = Geometry::new(4, Variant::Classic).expect("it has boxes");
        let (count, board) = match &keys.generate {
            Some(order) => {
                let request = &order.get_ref().request;
                let variant = Some(request.get_variant()).filter(|it| it.is_overlapping());
                let board = Geometry::new(request.get_size(), variant.unwrap_or_default());
                (self.count_to_generate(keys, order)?, board.unwrap_or(smallest))
            }
            None => (keys.count.as_ref().map_or(0, |count| count.get_ref().0), smallest),
        };
        Ok(Outline { count, per_page: keys.per_page.as_ref().map(|it| it.get_ref().0), board })
    }

    pub(super) fn count_to_generate(
        &self,
        keys: &SectionKeys,
        order: &Spanned<Order>,
    ) -> Result<usize, BookError> {
        let stated = order.get_ref().count.or(keys.count.as_ref().map(|count| *count.get_ref()));
        let count =
            stated.map_or_else(|| Count::try_from(order.get_ref().request.implied_count()), Ok);
        count.map(|count| count.0).map_err(|cause| self.error(order.span(), cause))
    }

    fn style(&self) -> Result<Style, BookError> {
        let (keys, usual) = (&self.file.style, Style::default());
        let thin_line = self.weight(&keys.thin_line, THIN_LINES)?;
        let thick_line = self.weight(&keys.thick_line, THICK_LINES)?;
        if let (Some(thin), Some(thick)) = (thin_line, &keys.thick_line)
            && *thick.get_ref() < thin * 1.5
        {
            let cause =
                "thick_line must be at least 1.5 times thin_line, or the boxes will not show";
            return Err(self.error(thick.span(), cause));
        }
        Ok(Style {
            text_font: self.typeface(&keys.text_font)?.unwrap_or(usual.text_font),
            heading_font: self.typeface(&keys.heading_font)?.unwrap_or(usual.heading_font),
            digit_font: self.typeface(&keys.digit_font)?.unwrap_or(usual.digit_font),
            grid: GridStyle {
                bold_digits: keys.bold_digits,
                thin_line,
                thick_line,
                tint_boxes: keys.tint_boxes,
                tint_cages: keys.tint_cages,
            },
        })
    }

    fn weight(
        &self,
        key: &Option<Spanned<f32>>,
        allowed: RangeInclusive<f32>,
    ) -> Result<Option<f32>, BookError> {
        match key {
            Some(weight) if !allowed.contains(weight.get_ref()) => {
                let (least, most) = allowed.into_inner();
                Err(self.error(
                    weight.span(),
                    format!("this line is from {least} to {most} points wide"),
                ))
            }
            _ => Ok(key.as_ref().map(|weight| *weight.get_ref())),
        }
    }

    fn typeface(&self, key: &Option<Spanned<String>>) -> Result<Option<Typeface>, BookError> {
        let Some(name) = key else { return Ok(None) };
        match name.get_ref().to_lowercase().as_str() {
            "sans" => return Ok(Some(Typeface::Sans)),
            "serif" => return Ok(Some(Typeface::Serif)),
            _ => {}
        }
        let path = self.beside(name.get_ref());
        let error = |cause: String| self.error(name.span(), format!("{}: {cause}", path.display()));
        let bytes = read(&path, Printer::MOST_FONT_BYTES)
            .map_err(|cause| error(format!("{cause}; a font is sans, serif or a font file")))?;
        Typeface::of_file(bytes).map(Some).ok_or_else(|| error(PrintError::Font.to_string()))
    }
}
