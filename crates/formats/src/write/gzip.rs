//! Gzip whose bytes do not depend on how the text arrives.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

const BLOCK: usize = 1 << 16;

pub(super) struct Gzip<W: Write> {
    encoder: GzEncoder<W>,
    block: Vec<u8>,
}

impl<W: Write> Gzip<W> {
    /// Random digits have few long repeats, so a harder search for them would gain little.
    pub fn new(out: W) -> Self {
        Self { encoder: GzEncoder::new(out, Compression::new(2)), block: Vec::with_capacity(BLOCK) }
    }

    pub fn finish(mut self) -> io::Result<W> {
        self.encoder.write_all(&self.block)?;
        self.encoder.finish()
    }
}

impl<W: Write> Write for Gzip<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.block.len() == BLOCK {
            self.encoder.write_all(&self.block)?;
            self.block.clear();
        }
        self.block.write(&bytes[..bytes.len().min(BLOCK - self.block.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
