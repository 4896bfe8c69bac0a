//! The part of writing that goes in order: the header, compression and the footer.

use std::io::{self, Write};

use super::encoder::Part;
use super::gzip::Gzip;
#[cfg(feature = "parquet")]
use super::parquet::Parquet;
use super::{Encoded, Encoder, Format, WriteError};
use crate::table::Batch;

/// Writes batches to one output. The bytes do not depend on how the rows are split into batches.
pub struct Writer<W: Write + Send> {
    encoder: Encoder,
    target: Target<W>,
}

enum Target<W: Write + Send> {
    Plain(W),
    Gzip(Box<Gzip<W>>),
    #[cfg(feature = "parquet")]
    Parquet(Box<Parquet>, W),
}

impl Encoder {
    /// Starts an output, and writes its header.
    pub fn writer<W: Write + Send>(&self, out: W) -> Result<Writer<W>, WriteError> {
        let mut writer = self.appender(out)?;
        writer.write_text(&self.header())?;
        Ok(writer)
    }

    /// Continues text that already has its header and some whole rows.
    pub fn appender<W: Write + Send>(&self, out: W) -> Result<Writer<W>, WriteError> {
        let target = match self.format {
            #[cfg(feature = "parquet")]
            Format::Parquet => Target::Parquet(Parquet::new(&self.fields)?.into(), out),
            #[cfg(not(feature = "parquet"))]
            Format::Parquet => return Err(WriteError::Unsupported(self.format)),
            _ if self.gzip => Target::Gzip(Gzip::new(out).into()),
            _ => Target::Plain(out),
        };
        Ok(Writer { encoder: self.clone(), target })
    }
}

impl<W: Write + Send> Writer<W> {
    /// The encoder, with which other threads can prepare batches.
    pub fn encoder(&self) -> &Encoder {
        &self.encoder
    }

    /// Writes the rows of a batch.
    pub fn write(&mut self, batch: Batch) -> Result<(), WriteError> {
        self.append(self.encoder.encode(batch)?)
    }

    /// Writes rows that this writer's encoder has prepared.
    pub fn append(&mut self, Encoded(part): Encoded) -> Result<(), WriteError> {
        match (part, &mut self.target) {
            (Part::Text(text), _) => Ok(self.write_text(&text)?),
            #[cfg(feature = "parquet")]
            (Part::Columns(batch), Target::Parquet(parquet, out)) => parquet.write(batch, out),
            #[cfg(feature = "parquet")]
            (Part::Columns(batch), _) => self.write(batch),
        }
    }

    /// Writes the end of the output, flushes it and hands it back.
    pub fn finish(mut self) -> Result<W, WriteError> {
        self.write_text(self.encoder.footer())?;
        let mut out = match self.target {
            Target::Plain(out) => out,
            Target::Gzip(gzip) => gzip.finish()?,
            #[cfg(feature = "parquet")]
            Target::Parquet(parquet, mut out) => parquet.finish(&mut out).map(|()| out)?,
        };
        out.flush()?;
        Ok(out)
    }

    fn write_text(&mut self, text: &[u8]) -> io::Result<()> {
        match &mut self.target {
            _ if text.is_empty() => Ok(()),
            Target::Plain(out) => out.write_all(text),
            Target::Gzip(gzip) => gzip.write_all(text),
            #[cfg(feature = "parquet")]
            Target::Parquet(..) => Err(io::Error::other("the rows were encoded as text")),
        }
    }
}

impl<W: Write + Send> std::fmt::Debug for Writer<W> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Writer").field("encoder", &self.encoder).finish_non_exhaustive()
    }
}
