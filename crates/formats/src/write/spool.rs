//! Plain text that stands in for a compressed file while it is being generated.
//!
//! Text can be cut after any row and continued, which gzip and Parquet cannot.

use std::io::{self, BufRead, Write};

use super::gzip::Gzip;
use super::{Encoder, Format, WriteError};
use crate::table::{Batch, Field, Table};
use crate::value::Value;

const ROWS_AT_ONCE: usize = 1024;

impl Encoder {
    /// An encoder for the uncompressed text that stands in for this format while a set is being
    /// generated, so that the run can be resumed. For Parquet that is JSON Lines.
    pub fn spool(&self) -> Self {
        let mut plain = self.clone().gzip(false);
        if plain.format == Format::Parquet {
            plain.format = Format::JsonLines;
        }
        plain
    }

    /// Turns a finished [`spool`](Self::spool) into this encoder's own format.
    pub fn pack<W: Write + Send>(
        &self,
        mut spool: impl BufRead,
        mut out: W,
    ) -> Result<W, WriteError> {
        if self.format == Format::Parquet {
            let (mut writer, mut lines) = (self.writer(out)?, spool.lines().peekable());
            let mut first = 0;
            while lines.peek().is_some() {
                writer.write(batch(
                    &self.fields,
                    first,
                    &mut lines.by_ref().take(ROWS_AT_ONCE),
                )?)?;
                first += ROWS_AT_ONCE as u64;
            }
            writer.finish()
        } else if self.gzip {
            let mut gzip = Gzip::new(out);
            io::copy(&mut spool, &mut gzip)?;
            Ok(gzip.finish()?)
        } else {
            io::copy(&mut spool, &mut out)?;
            Ok(out)
        }
    }
}

/// The rows of a spool, of which the first has the index `first`.
fn batch(
    fields: &[Field],
    first: u64,
    lines: &mut dyn Iterator<Item = io::Result<String>>,
) -> io::Result<Batch> {
    let mut batch = Table::new(fields.to_vec()).batch(&[]);
    for (index, line) in (first..).zip(lines) {
        let mut row: serde_json::Value = serde_json::from_str(&line?)?;
        let mut take = |field: &Field| row.get_mut(field.name()).map(serde_json::Value::take);
        batch.push(index, fields.iter().map(|field| value(take(field).unwrap_or_default())));
    }
    Ok(batch)
}

fn value(json: serde_json::Value) -> Value {
    match json {
        serde_json::Value::Null => Value::Empty,
        serde_json::Value::String(text) => Value::Text(text.into()),
        number => {
            number.as_u64().map_or_else(|| Value::Json(number.to_string().into()), Value::Count)
        }
    }
}
