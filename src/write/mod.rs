//! Records as bytes, in each format.

mod csv;
mod text;

use std::borrow::Cow;
use std::io::Write;

use crate::record::{Field, Record, Value};

const IN_MEMORY: &str = "writing to memory cannot fail";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Comma-separated values with a header
    Csv,
    /// One puzzle on a line, with no header
    Lines,
    /// Grids drawn for people to read
    Grid,
}

/// Turns records into bytes. Any thread may encode any run of records.
pub struct Encoder {
    pub format: Format,
    pub fields: Vec<Field>,
    /// Whether the bytes go to a terminal, which must get no control characters.
    pub terminal: bool,
}

impl Encoder {
    /// Whether records must be rated before they are encoded.
    pub fn needs_rating(&self) -> bool {
        self.fields.iter().any(|field| matches!(field, Field::Own(column) if column.needs_rating()))
    }

    pub fn header(&self) -> Vec<u8> {
        match self.format {
            Format::Csv => csv::header(self),
            Format::Lines | Format::Grid => Vec::new(),
        }
    }

    pub fn encode(&self, records: &[Record]) -> Vec<u8> {
        match self.format {
            Format::Csv => csv::rows(self, records),
            Format::Lines => text::lines(&self.fields, records),
            Format::Grid => text::grids(&self.fields, records),
        }
    }
}

/// Text that cannot move the cursor, change colours or reorder what is around it.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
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
