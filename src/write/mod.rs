//! Records as bytes, in each format.
//!
//! Every format starts as plain text in which a record can be told by how it ends, so that threads
//! can encode any run of records, and a cut file can be resumed. Gzip and Parquet are *packed* from
//! that text.

mod csv;
mod format;
mod gzip;
mod jsonl;
mod opensudoku;
#[cfg(feature = "parquet")]
mod parquet;
mod text;

use std::borrow::Cow;
use std::io::{self, Write};

use anyhow::{Result, bail};
pub use format::{Format, Style};
use ninefold::Variant;

use crate::record::{Field, Record, Value};

const IN_MEMORY: &str = "writing to memory cannot fail";

/// Turns records into plain bytes.
pub struct Encoder {
    pub style: Style,
    pub fields: Vec<Field>,
    /// Whether the bytes go to a terminal, which must get no control characters.
    pub terminal: bool,
    /// Whether the columns were chosen on the belief that every puzzle is classic.
    pub assumes_classic: bool,
}

/// Some records, and where each ends.
#[derive(Default)]
pub struct Encoded {
    pub bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Encoded {
    fn of(
        records: &[Record],
        mut append: impl FnMut(&mut Vec<u8>, &Record) -> Result<()>,
    ) -> Result<Self> {
        let mut encoded = Self::default();
        for record in records {
            append(&mut encoded.bytes, record)?;
            encoded.ends.push(encoded.bytes.len());
        }
        Ok(encoded)
    }

    pub fn records(&self) -> impl Iterator<Item = &[u8]> {
        self.ends
            .iter()
            .scan(0, |start, &end| Some(&self.bytes[std::mem::replace(start, end)..end]))
    }
}

/// Takes plain bytes, and writes them on in their final form.
pub trait Packer: Write + Send {
    fn finish(self: Box<Self>) -> io::Result<()>;
}

impl Packer for Box<dyn Write + Send> {
    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.flush()
    }
}

impl Encoder {
    /// Whether records must be rated before they are encoded.
    pub fn needs_rating(&self) -> bool {
        self.fields.iter().any(|field| matches!(field, Field::Own(column) if column.needs_rating()))
    }

    pub fn header(&self) -> Vec<u8> {
        match self.style.format {
            Format::Csv | Format::CsvGz => csv::header(self),
            Format::Opensudoku => opensudoku::HEADER.into(),
            _ => Vec::new(),
        }
    }

    pub fn footer(&self) -> &'static [u8] {
        if self.style.format == Format::Opensudoku { opensudoku::FOOTER.as_bytes() } else { b"" }
    }

    /// Whether a generated record ends with a blank line, and not with its first line.
    pub fn has_paragraphs(&self) -> bool {
        self.style.format == Format::Grid
    }

    pub fn encode(&self, records: &[Record]) -> Result<Encoded> {
        let is_other = |record: &&Record| {
            record.grid().is_some_and(|grid| grid.geometry().variant() != Variant::Classic)
        };
        if let Some(record) = records.iter().find(|record| self.assumes_classic && is_other(record))
        {
            bail!(
                "{}: the output has no variant column, since the first puzzles were classic: ask for variant and regions with --columns",
                record.place()
            );
        }
        match self.style.format {
            Format::Csv | Format::CsvGz => Ok(csv::rows(self, records)),
            Format::Jsonl | Format::Parquet => jsonl::rows(self, records),
            Format::Opensudoku => Encoded::of(records, opensudoku::game),
            Format::Lines => {
                Encoded::of(records, |out, record| Ok(text::line(out, &self.fields, record)?))
            }
            Format::Grid => {
                Encoded::of(records, |out, record| Ok(text::grids(out, &self.fields, record)?))
            }
        }
    }

    pub fn packer(&self, out: Box<dyn Write + Send>) -> Result<Box<dyn Packer>> {
        Ok(match self.style.format {
            #[cfg(feature = "parquet")]
            Format::Parquet => Box::new(parquet::Parquet::new(&self.fields, out)?),
            #[cfg(not(feature = "parquet"))]
            Format::Parquet => bail!("this build cannot write Parquet"),
            _ if self.style.gzip => Box::new(gzip::Gzip::new(out)),
            _ => Box::new(out),
        })
    }
}

/// Whether a character could move the cursor, change colours or reorder what is around it.
fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Text that is safe on a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    text.chars()
        .map(|c| if is_unsafe(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

/// Appends a value with no quoting.
fn append(out: &mut Vec<u8>, value: &Value) {
    match value {
        Value::Empty => Ok(()),
        Value::Count(count) => write!(out, "{count}"),
        Value::Rating(rating) => write!(out, "{rating}"),
        Value::Grid(grid) => write!(out, "{grid}"),
        Value::Name(text) => out.write_all(text.as_bytes()),
        Value::Text(text) => out.write_all(text.as_bytes()),
    }
    .expect(IN_MEMORY);
}
