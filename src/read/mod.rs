//! Reading puzzles as people keep them: lines, blocks, CSV, JSON, XML and workbooks, in any usual
//! encoding and perhaps gzipped. The format is guessed from the first lines, and the rest streams.
//!
//! ```
//! use ninefold::read::Options;
//!
//! let file = "Name;Puzzle\nMonday;1..4....2..3....\n";
//! let entries: Vec<_> = Options::new().open(file.as_bytes())?.collect::<Result<_, _>>()?;
//! assert_eq!(entries[0].fields.get(0), "Monday");
//! assert_eq!(entries[0].grid.as_ref().map(ninefold::Grid::clue_count), Ok(4));
//! # Ok::<(), ninefold::read::ReadError>(())
//! ```

#[cfg(feature = "xlsx")]
mod archive;
mod board;
mod bytes;
mod entry;
mod error;
mod fields;
mod format;
mod json;
mod limits;
mod lines;
mod named;
#[cfg(feature = "parquet")]
mod parquet;
mod reader;
mod row;
mod rules;
mod table;
mod text;
#[cfg(feature = "xlsx")]
mod workbook;
mod xml;

use std::io::Read;

use bytes::Content;
pub use entry::{Entry, Unreadable};
pub use error::ReadError;
use fields::Defaults;
pub use fields::{Fields, SolutionFault};
pub use format::Format;
use lines::Lines;
pub use reader::{BorrowedReader, Reader};
use row::Table;
use table::delimited::Delimited;
use table::{cellgrid, header, keyed};

use crate::grid::{BoxShape, Variant};

/// How to read. By default everything is guessed.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    format: Option<Format>,
    puzzle_column: Option<String>,
    encoding: Option<String>,
    defaults: Defaults,
}

impl Options {
    /// Guess the format and the puzzle column, and take puzzles as classic.
    pub fn new() -> Self {
        Self::default()
    }

    /// Overrides the guess of the format.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Names the puzzle column of a table, or gives its number from 1.
    pub fn puzzle_column(self, name: impl Into<String>) -> Self {
        Self { puzzle_column: Some(name.into()), ..self }
    }

    /// The variant of puzzles whose row states none.
    pub fn variant(self, variant: Variant) -> Self {
        Self { defaults: Defaults { variant, ..self.defaults }, ..self }
    }

    /// The boxes of puzzles of their size, where neither a frame nor the row states any.
    pub fn boxes(self, boxes: BoxShape) -> Self {
        let boxes = Some((boxes.rows() as u8, boxes.columns() as u8));
        Self { defaults: Defaults { boxes, ..self.defaults }, ..self }
    }

    /// Decodes text in the encoding of this name, such as `shift_jis` or `windows-1251`. The names are
    /// those that web pages use, and [`open`](Self::open) fails on any other.
    pub fn encoding(self, name: impl Into<String>) -> Self {
        Self { encoding: Some(name.into()), ..self }
    }

    /// Reads enough of the source to know its format and columns.
    ///
    /// The source may be borrowed. One that is owned gives a plain [`Reader`].
    pub fn open<'a>(&self, source: impl Read + Send + 'a) -> Result<BorrowedReader<'a>, ReadError> {
        let named = |name: &String| {
            encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
                .ok_or_else(|| ReadError::new(format!("there is no encoding {name:?}")))
        };
        let encoding = self.encoding.as_ref().map(named).transpose()?;
        let table = match bytes::unpack(Box::new(source), encoding)? {
            Content::Text(source) => self.text_table(Lines::new(source))?,
            #[cfg(feature = "xlsx")]
            Content::Workbook(book) => workbook::table(book, self.puzzle_column.as_deref())?,
            #[cfg(feature = "parquet")]
            Content::Parquet(source) => parquet::table(source, self.puzzle_column.as_deref())?,
            #[cfg(not(feature = "parquet"))]
            Content::Parquet(_source) => {
                return Err(ReadError::new("this build cannot read Parquet"));
            }
        };
        Ok(Reader::new(table, self.defaults))
    }

    fn text_table<'a>(&self, mut lines: Lines<'a>) -> Result<Table<'a>, ReadError> {
        let (sample, wanted) = (lines.sample(), self.puzzle_column.as_deref());
        sample.iter().try_for_each(text::refuse_legend)?;
        let (format, separator) = format::choose(self.format, &sample, wanted);
        match format {
            Format::Text => Ok(text::table(lines, &sample)),
            Format::Csv | Format::Tsv => {
                header::table(Delimited::new(lines, separator).checked(), wanted)
            }
            Format::Cells => Ok(cellgrid::table(Delimited::new(lines, separator).checked(), false)),
            Format::Json => keyed::table(json::documents(lines), wanted),
            Format::JsonLines => keyed::table(json::lines(lines), wanted),
            Format::OpenSudoku => keyed::table(xml::games(lines), wanted),
        }
    }
}

/// Whether a panic on this thread, just now, would be caught and become a [`ReadError`].
///
/// The Parquet decoder panics on some damaged files. A program's panic hook can ask this, and then
/// print nothing.
///
/// ```
/// let report = std::panic::take_hook();
/// std::panic::set_hook(Box::new(move |panic| {
///     if !ninefold::read::is_catching_panics() {
///         report(panic);
///     }
/// }));
/// ```
pub fn is_catching_panics() -> bool {
    #[cfg(feature = "parquet")]
    return parquet::is_decoding();
    #[cfg(not(feature = "parquet"))]
    false
}
