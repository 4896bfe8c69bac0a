//! Reading puzzles as people keep them: lines, blocks, CSV, JSON, XML, workbooks and pictures, in any
//! usual encoding and perhaps gzipped. The format is guessed from the first lines, and the rest streams.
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

mod answer;
#[cfg(feature = "xlsx")]
mod archive;
mod board;
mod bytes;
mod choose;
mod entry;
mod error;
mod fields;
mod format;
mod json;
mod limits;
mod lines;
#[cfg(feature = "sets")]
mod memory;
mod named;
mod others;
#[cfg(feature = "parquet")]
mod parquet;
#[cfg(feature = "scan")]
mod picture;
mod pieces;
mod plain;
mod reader;
mod row;
mod rules;
mod settings;
mod shapes;
mod table;
mod text;
mod wanted;
#[cfg(feature = "xlsx")]
mod workbook;
mod xml;

use std::io::Read;

#[cfg(feature = "sets")]
pub(crate) use answer::Finder;
pub use answer::{answer, board_from_zero};
use bytes::Content;
pub use entry::{Entry, Unreadable};
pub use error::ReadError;
use fields::Defaults;
pub use fields::{Fields, SolutionFault};
pub use format::Format;
#[cfg(feature = "sets")]
pub(crate) use limits::COLUMNS as MOST_COLUMNS;
use lines::Lines;
#[cfg(feature = "sets")]
pub(crate) use memory::Texts;
pub use others::may_state_rules;
#[cfg(feature = "sets")]
pub(crate) use plain::PlainLines;
pub use reader::Reader;
use row::Table;
use table::delimited::Delimited;
use table::{cellgrid, header, keyed};
use wanted::Wanted;

use engine::internal::parse_rules;
use engine::{BoxShape, ConstraintError, Variant};

/// How to read. By default everything is guessed.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    format: Option<Format>,
    puzzle_column: Option<String>,
    answer_column: Option<String>,
    line_buffered: bool,
    encoding: Option<String>,
    constraints: Option<String>,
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

    /// Names a column of answers, for [`Fields::answer`]. It is never taken for the puzzles or their
    /// solutions, and [`open`](Self::open) fails if the source has rows without it.
    pub fn answer_column(self, name: impl Into<String>) -> Self {
        Self { answer_column: Some(name.into()), ..self }
    }

    /// Decides the format and the columns from the first row, and never reads past the row that
    /// is asked for. Plain text must then have one puzzle on each line.
    pub fn line_buffered(self, line_buffered: bool) -> Self {
        Self { line_buffered, ..self }
    }

    #[cfg(feature = "sets")]
    pub(crate) fn is_line_buffered(&self) -> bool {
        self.line_buffered
    }

    /// The variant of puzzles whose row, drawing or link names none.
    pub fn variant(self, variant: Variant) -> Self {
        Self { defaults: Defaults { variant, ..self.defaults }, ..self }
    }

    /// The boxes of puzzles of their size, where neither a frame nor the row states any.
    pub fn boxes(self, boxes: BoxShape) -> Self {
        let boxes = Some((boxes.rows() as u8, boxes.columns() as u8));
        Self { defaults: Defaults { boxes, ..self.defaults }, ..self }
    }

    /// Adds these rules to those of every puzzle. They are written as the `constraints` column is. It is
    /// an error if they could be read on no board.
    pub fn constraints(self, text: &str) -> Result<Self, ConstraintError> {
        // If no size accepts the rules, report the error for 9x9, the usual size.
        let on_any_size =
            |error| (4..=16).find_map(|size| parse_rules(text, size).ok()).ok_or(error);
        let rules = parse_rules(text, 9).or_else(on_any_size)?;
        Ok(Self { constraints: (!rules.is_empty()).then(|| text.into()), ..self })
    }

    /// Decodes text in the encoding of this name, such as `shift_jis` or `windows-1251`. The names are
    /// those that web pages use, and [`open`](Self::open) fails on any other.
    pub fn encoding(self, name: impl Into<String>) -> Self {
        Self { encoding: Some(name.into()), ..self }
    }

    /// Reads enough of the source to know its format and columns.
    ///
    /// The source may be borrowed.
    pub fn open<'a>(&self, source: impl Read + Send + 'a) -> Result<Reader<'a>, ReadError> {
        let named = |name: &String| {
            encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
                .ok_or_else(|| ReadError::new(format!("there is no encoding {name:?}")))
        };
        let encoding = self.encoding.as_ref().map(named).transpose()?;
        let wanted = Wanted::new(self.puzzle_column.as_deref(), self.answer_column.as_deref());
        let table = match bytes::unpack(Box::new(source), encoding, self.line_buffered)? {
            Content::Text(source) => self.text_table(Lines::new(source), wanted)?,
            #[cfg(feature = "xlsx")]
            Content::Workbook(book) => workbook::table(book, wanted)?,
            #[cfg(feature = "scan")]
            Content::Picture(source) => {
                let wanted = Wanted { may_join: false, ..wanted };
                let mut reader = Reader::new(picture::table(source)?, self, wanted)?;
                reader.is_in_memory = true;
                return Ok(reader);
            }
            #[cfg(feature = "parquet")]
            Content::Parquet(source) => parquet::table(source, wanted)?,
            #[cfg(not(feature = "parquet"))]
            Content::Parquet(_source) => {
                return Err(ReadError::new("this build cannot read Parquet"));
            }
        };
        let sample_rows = if self.line_buffered { 1 } else { limits::SAMPLE_ROWS };
        Reader::new(table, self, Wanted { sample_rows, ..wanted })
    }

    /// The variant of a row that states none, and whether its boxes are tall.
    #[cfg(feature = "sets")]
    pub(crate) fn default_rules(&self) -> (Variant, bool) {
        (self.defaults.variant, self.defaults.boxes.is_some_and(|(rows, columns)| rows > columns))
    }

    #[cfg(feature = "sets")]
    pub(crate) fn adds_constraints(&self) -> bool {
        self.constraints.is_some()
    }

    /// Rows that are in memory, and are numbered from 0. The first column has the puzzles.
    #[cfg(feature = "sets")]
    pub(crate) fn open_rows<'a>(
        &self,
        columns: Vec<String>,
        rows: Texts<'a>,
    ) -> Result<Reader<'a>, ReadError> {
        let width = columns.len();
        if !(1..=limits::COLUMNS).contains(&width) {
            return Err(ReadError::new(format!("a table has 1 to {} columns", limits::COLUMNS)));
        }
        let wanted = Wanted { may_join: false, ..Wanted::new(None, self.answer_column.as_deref()) };
        let rows = Box::new(memory::InMemory::new(rows, width));
        Reader::new(Table { rows, ..Table::new(columns, 0, std::iter::empty()) }, self, wanted)
    }

    fn text_table<'a>(
        &self,
        mut lines: Lines<'a>,
        mut wanted: Wanted,
    ) -> Result<Table<'a>, ReadError> {
        let sample = if self.line_buffered {
            let sample = lines.sample_until(format::has_first_row);
            wanted.sample_rows = format::filled(&sample).count();
            sample
        } else {
            lines.sample()
        };
        if wanted.answer.is_none() {
            sample.iter().try_for_each(text::refuse_legend)?;
        }
        let (format, separator) = format::choose(self.format, &sample, wanted);
        match format {
            Format::Text if self.line_buffered => Ok(text::line_by_line(lines)),
            Format::Text => Ok(text::table(lines, &sample)),
            Format::Csv | Format::Tsv => {
                let rows =
                    Delimited::new(lines, separator).trusting_quotes(wanted.answer.is_some());
                header::table(rows.checked(), wanted)
            }
            Format::Cells => Ok(cellgrid::table(Delimited::new(lines, separator).checked(), false)),
            Format::Json => keyed::table(json::documents(lines), wanted),
            Format::JsonLines => {
                keyed::table(json::lines(lines, self.answer_column.clone()), wanted)
            }
            Format::OpenSudoku => keyed::table(xml::games(lines), wanted),
        }
    }
}

/// Whether one word is in another program's format for puzzles, such as a link, be it sound or damaged.
pub fn is_in_known_format(text: &str) -> bool {
    crate::exchange::is_known(text)
}

/// Whether a column of this name is taken to state solutions.
#[cfg(feature = "sets")]
pub(crate) fn names_solutions(name: &str) -> bool {
    table::choice::is_one_of(name, &table::choice::SOLUTION_NAMES)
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
