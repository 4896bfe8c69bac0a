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

mod answers;
#[cfg(feature = "xlsx")]
mod archive;
mod bytes;
mod cellgrid;
mod delimited;
mod drawing;
mod entry;
mod error;
mod header;
mod json;
mod json_table;
mod keyed;
mod labels;
mod large;
mod limits;
mod lines;
mod literal;
mod long_numbers;
#[cfg(feature = "parquet")]
mod parquet;
mod reader;
mod row;
mod ruled_line;
mod samurai;
mod shape;
mod symbols;
mod text;
mod wide;
#[cfg(feature = "xlsx")]
mod workbook;
mod wrapper;
mod xml;

use std::io::Read;

use bytes::Content;
use delimited::Delimited;
pub use entry::{Entry, Fields, SolutionFault, Unreadable};
pub use error::ReadError;
use lines::{Line, Lines};
pub use reader::{BorrowedReader, Reader};
use row::{Row, Table};

use crate::grid::Variant;
use crate::named::named_enum;

named_enum! {
    /// A way to read text. Workbooks, Parquet, gzip and encodings are always told by their bytes.
    pub enum Format ("format") {
        /// One puzzle on a line, or blocks of rows.
        Text = "text",
        /// A table with commas, semicolons, tabs or bars between its columns.
        Csv = "csv",
        /// A table with tabs between its columns.
        Tsv = "tsv",
        /// Grids typed one digit to a cell.
        Cells = "cells",
        /// A JSON document or a Python list.
        Json = "json",
        /// One JSON value on each line.
        JsonLines = "jsonl",
        /// OpenSudoku's XML.
        OpenSudoku = "opensudoku",
    }
}

/// How to read. By default everything is guessed.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    format: Option<Format>,
    puzzle_column: Option<String>,
    variant: Variant,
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
        Self { variant, ..self }
    }

    /// Reads enough of the source to know its format and columns.
    ///
    /// The source may be borrowed. One that is owned gives a plain [`Reader`].
    pub fn open<'a>(&self, source: impl Read + Send + 'a) -> Result<BorrowedReader<'a>, ReadError> {
        let table = match bytes::unpack(Box::new(source), None)? {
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
        Ok(Reader::new(table, self.variant))
    }

    fn text_table<'a>(&self, mut lines: Lines<'a>) -> Result<Table<'a>, ReadError> {
        let (sample, wanted) = (lines.sample(), self.puzzle_column.as_deref());
        sample.iter().try_for_each(drawing::refuse_legend)?;
        let for_table = || delimited::table_separator(&sample, wanted);
        let (format, separator) = match self.format {
            Some(Format::Tsv) => (Format::Csv, Some(b'\t')),
            // A row of 81 cells is read as a table.
            Some(Format::Cells) => match (cell_separator(&sample), for_table()) {
                (None, Some(separator)) => (Format::Csv, Some(separator)),
                (for_cells, for_table) => (Format::Cells, for_table.or(for_cells)),
            },
            Some(format) => (format, for_table().or_else(|| cell_separator(&sample))),
            None if xml::is_xml(&sample) => (Format::OpenSudoku, None),
            None if json::is_json_lines(&sample) => (Format::JsonLines, None),
            None if literal::is_literal(&sample) => (Format::Json, None),
            None if ruled_line::lead(&sample) => (Format::Text, None),
            None => match cell_separator(&sample)
                .map(|found| (Format::Cells, found))
                .or_else(|| Some((Format::Csv, for_table()?)))
            {
                Some((format, separator)) => (format, Some(separator)),
                None if wanted.is_some() && delimited::present(&sample).next().is_some() => {
                    (Format::Csv, None)
                }
                None => (Format::Text, None),
            },
        };
        let separator = separator.or_else(|| delimited::present(&sample).next()).unwrap_or(b',');
        match format {
            Format::Text => Ok(text::table(lines, &sample)),
            Format::Csv | Format::Tsv => {
                header::table(Box::new(Delimited::new(lines, separator)), wanted)
            }
            Format::Cells => Ok(cellgrid::table(Box::new(Delimited::new(lines, separator)), false)),
            Format::Json => keyed::table(literal::Literals::new(lines), wanted),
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

/// The separator under which the lines are grids typed one digit to a cell. Bars only frame a grid.
fn cell_separator(sample: &[Line]) -> Option<u8> {
    delimited::present(sample).filter(|&separator| separator != b'|').find(|&separator| {
        let rows: Vec<Row> =
            Delimited::new(Lines::replay(sample), separator).flatten().take(100).collect();
        cellgrid::is_cell_grid(&rows)
    })
}
