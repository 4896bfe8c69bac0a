//! The part of writing that any thread can do for any batch.

use std::sync::Arc;

use super::late_columns::LateColumns;
use super::{Format, WriteError, csv, fpuzzles, jsonl, opensudoku, text};
use crate::table::{Batch, Field};

/// A format, and the columns to write in it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Encoder {
    pub(super) format: Format,
    pub(super) fields: Arc<[Field]>,
    pub(super) gzip: bool,
    terminal: bool,
    guard_rules: bool,
    guard_fields: bool,
}

/// A batch that an [`Encoder`] has made ready for its [`Writer`](super::Writer).
#[derive(Debug)]
pub struct Encoded(pub(super) Part);

#[derive(Debug)]
pub(super) enum Part {
    Text(Vec<u8>),
    #[cfg(feature = "parquet")]
    Columns(Batch),
}

impl Encoder {
    /// For batches that have these fields.
    pub fn new(format: Format, fields: &[Field]) -> Self {
        Self {
            format,
            fields: fields.into(),
            gzip: false,
            terminal: false,
            guard_rules: false,
            guard_fields: false,
        }
    }

    /// Gzips the text. It has no effect on Parquet, which is compressed already.
    pub fn gzip(self, gzip: bool) -> Self {
        Self { gzip, ..self }
    }

    /// Escapes control characters in CSV too, as the other formats always do.
    pub fn for_terminal(self, terminal: bool) -> Self {
        Self { terminal, ..self }
    }

    /// Sees that no row loses its rules for lack of a `variant`, `regions` or `constraints` column.
    /// JSON Lines and plain lines then add what such a row needs. CSV and Parquet refuse it.
    pub fn guard_rules(self, guard_rules: bool) -> Self {
        Self { guard_rules, ..self }
    }

    /// Where rules are guarded, does the same for the input's fields that came too late to have a column.
    /// Plain lines have no room for them, and drawings add them.
    pub fn guard_fields(self, guard_fields: bool) -> Self {
        Self { guard_fields, ..self }
    }

    /// The format.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The columns.
    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    /// Whether the output is compressed, and so is not text.
    pub fn is_packed(&self) -> bool {
        self.gzip || self.format == Format::Parquet
    }

    /// The text that comes before the first row.
    pub fn header(&self) -> Vec<u8> {
        match self.format {
            Format::Csv => csv::header(&self.fields, self.terminal),
            Format::OpenSudoku => opensudoku::HEADER.into(),
            _ => Vec::new(),
        }
    }

    pub(super) fn footer(&self) -> &'static [u8] {
        if self.format == Format::OpenSudoku { opensudoku::FOOTER.as_bytes() } else { b"" }
    }

    /// Makes a batch ready for [`Writer::append`](super::Writer::append).
    pub fn encode(&self, batch: Batch) -> Result<Encoded, WriteError> {
        let late = self.guard_rules.then(|| LateColumns::new(&batch, self.guard_fields));
        if let (Some(late), Format::Csv | Format::Parquet) = (&late, self.format) {
            late.check()?;
        }
        let for_rules = |row| late.as_ref().map(|late| late.for_rules(row)).unwrap_or_default();
        let all = |row| late.as_ref().map(|late| late.all(row)).unwrap_or_default();
        Ok(Encoded(Part::Text(match self.format {
            Format::Csv => csv::rows(&batch, self.terminal),
            Format::JsonLines => jsonl::rows(&batch, all)?,
            Format::Lines => text::lines(&batch, self.guard_rules, for_rules)?,
            Format::Sdm => text::digit_lines(&batch, for_rules)?,
            Format::OpenSudoku => opensudoku::games(&batch)?,
            Format::FPuzzles => fpuzzles::objects(&batch)?,
            Format::Grid => text::grids(&batch, self.guard_fields)?,
            #[cfg(feature = "parquet")]
            Format::Parquet => return Ok(Encoded(Part::Columns(batch))),
            #[cfg(not(feature = "parquet"))]
            Format::Parquet => return Err(WriteError::Unsupported(self.format)),
        })))
    }
}
