//! A whole book from one small TOML file, which `docs/books.md` describes.
//!
//! ```
//! use ninefold::{book::Book, sets::Run};
//!
//! let text = r#"
//!     title = "Winter Sudoku"
//!     [[section]]
//!     generate = { seed = "winter", level = "easy=4" }
//! "#;
//! let printed = Book::parse("winter.toml", text)?.print(Run::new())?;
//! assert_eq!(printed.puzzles, 4);
//! # Ok::<(), ninefold::book::BookError>(())
//! ```

mod chapter;
mod cover;
mod error;
mod file;
mod gather;
mod order;
mod setup;
mod used;
mod values;

use std::ops::Range;
use std::path::{Path, PathBuf};

use chapter::Chapter;
pub use error::BookError;
use file::BookFile;
use gather::Gatherer;

use formats::sets::Run;

use crate::cover::Cover;
use crate::files::read;
use crate::{Fault, Pdf, PrintError, Symbols, Written};

const MOST_BYTES: u64 = 1 << 20;

/// A book file that has been read and checked.
#[derive(Debug)]
pub struct Book {
    path: PathBuf,
    text: String,
    file: BookFile,
}

/// A finished book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The file, and what a print-on-demand service would object to.
    pub pdf: Pdf,
    /// Its cover, from [`Book::print_with_cover`].
    pub cover: Option<Pdf>,
    /// How many puzzles it has.
    pub puzzles: usize,
    /// The rows that were left out as repeats.
    pub repeats: Vec<Repeat>,
}

/// A row whose puzzle was met before, perhaps in disguise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// Where it is, as `file:line`.
    pub place: String,
    /// Where the puzzle first was.
    pub first: String,
}

impl Book {
    /// Reads and checks a book file. It must be UTF-8, or UTF-16 with a byte order mark.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BookError> {
        let path = path.as_ref();
        let bytes = read(path, MOST_BYTES).map_err(|cause| BookError::new(path, None, cause))?;
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        if is_damaged {
            let line = text.find('\u{FFFD}').map(|offset| line_of(&text, offset));
            return Err(BookError::new(path, line, "this is not UTF-8: save the file as UTF-8"));
        }
        Self::parse(path, &text)
    }

    /// Checks the text of a book file. `path` is not read: it names the book in messages, and the
    /// files that the text names are looked for in its folder.
    pub fn parse(path: impl Into<PathBuf>, text: &str) -> Result<Self, BookError> {
        let path = path.into();
        let file = BookFile::parse(text).map_err(|error| {
            let line = error.span().map(|span| line_of(text, span.start));
            BookError::new(&path, line, with_advice(error.message()))
        })?;
        let book = Self { path, text: text.into(), file };
        book.layout().and(book.bare_cover()).and(book.is_cream()).and(book.check_sections())?;
        Ok(book)
    }

    /// The book file, and every file that it names.
    pub fn files(&self) -> Vec<PathBuf> {
        let (file, sections) =
            (&self.file, || self.file.section.iter().map(toml::Spanned::get_ref));
        let sets = sections().filter_map(|keys| keys.file.as_ref()).chain(&file.exclude);
        let named = sets.chain(file.style.fonts()).chain(&file.cover.picture);
        let symbols = sections().filter_map(|keys| keys.symbols.as_ref()).chain(&file.symbols);
        let pictures = symbols.flat_map(|text| Symbols::files(text.get_ref(), &self.beside("")));
        named
            .map(|name| self.beside(name.get_ref()))
            .chain(pictures)
            .chain([self.path.clone()])
            .collect()
    }

    /// Reads or generates the puzzles, and sets the pages. The same files give the same bytes.
    pub fn print(&self, run: Run) -> Result<Printed, BookError> {
        self.printed(run, None)
    }

    /// The same, with the wrap-around cover for so many pages.
    pub fn print_with_cover(&self, run: Run) -> Result<Printed, BookError> {
        self.printed(run, Some(self.cover()?))
    }

    fn printed(&self, run: Run, cover: Option<Cover>) -> Result<Printed, BookError> {
        // Generating can take long, so all else that can fail comes first.
        let (printer, mut symbols, mut outlines) = (self.printer()?, Vec::new(), Vec::new());
        for keys in self.file.section.iter().map(toml::Spanned::get_ref) {
            symbols.push(self.symbols(&keys.symbols)?.unwrap_or_else(|| printer.symbols.clone()));
            outlines.push(self.outline(keys)?);
        }
        printer.check_thickness(&outlines).map_err(|error| self.print_error(error.into()))?;

        let (chapters, repeats) = Gatherer::new(run).chapters(self)?;
        let titles = Chapter::titles(&chapters, &printer.words);
        let sections =
            (0..chapters.len()).map(|at| chapters[at].section(&titles[at], &symbols[at]));
        let (sections, mut bytes) = (Vec::from_iter(sections), Vec::new());
        let made = printer.laid_out(&sections, |fonts, pages| {
            let cover = cover.map(|cover| self.print_cover((&printer, &cover), &sections, pages));
            Ok((printer.write(fonts, pages, &mut bytes)?, cover))
        });
        let (Written { pages, warnings }, cover) = made.map_err(|fault| self.print_error(fault))?;
        let puzzles = sections.iter().map(|section| section.puzzles.len()).sum();
        Ok(Printed {
            pdf: Pdf { bytes, pages, warnings },
            cover: cover.transpose()?,
            puzzles,
            repeats,
        })
    }

    fn print_error(&self, Fault { error, section }: Fault) -> BookError {
        let section = section.map(|index| &self.file.section[index]);
        let per_page = section.and_then(|section| section.get_ref().per_page.as_ref());
        let span = match error {
            PrintError::MissingGlyph(character) => self.text.find(character).map(|at| at..at),
            PrintError::TooSmall { .. } | PrintError::PerPage(_) => {
                let set = per_page.map(toml::Spanned::span).or(self.file.span_of("per_page"));
                set.or(section.map(toml::Spanned::span))
            }
            PrintError::Symbols(_) => {
                let own = section.and_then(|section| section.get_ref().symbols.as_ref());
                own.map(toml::Spanned::span).or(section.map(toml::Spanned::span))
            }
            PrintError::TooManyPages { .. } | PrintError::Font => None,
            _ => section.map(toml::Spanned::span).or(self.file.span_of("title")),
        };
        BookError::new(&self.path, span.map(|span| line_of(&self.text, span.start)), error)
    }

    /// An error about the value that stands at these bytes of the file.
    fn error(&self, span: Range<usize>, cause: impl ToString) -> BookError {
        BookError::new(&self.path, Some(line_of(&self.text, span.start)), cause)
    }

    fn beside(&self, name: &str) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).join(name)
    }
}

/// Rewords an error of the TOML parser, whose "fields", "maps" and "sequences" mean little to an author.
fn with_advice(message: &str) -> String {
    let advice = match message.split_once(", expected ") {
        Some(("invalid type: map", "a sequence")) => ": a section starts with [[section]]",
        Some((_, "a sequence")) => ": put it in square brackets",
        Some((_, wanted)) if wanted == "a string" || wanted.starts_with("text") => {
            ": put it in quotes"
        }
        _ => "",
    };
    // The parser never sees the printer's settings, so add them to its list of expected keys.
    let settings = String::from_iter(file::book_settings().map(|it| format!(" `{}`,", it.name)));
    let message = message.replace("`version`,", &format!("`version`,{settings}"));
    message.replace("unknown field", "unknown key").replace("missing field", "missing key") + advice
}

fn line_of(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
