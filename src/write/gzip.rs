//! Gzip whose bytes do not depend on how the text arrives.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::Packer;

const BLOCK: usize = 1 << 16;

pub struct Gzip {
    encoder: GzEncoder<Box<dyn Write + Send>>,
    block: Vec<u8>,
}

impl Gzip {
    /// Random digits have few long repeats, so a harder search for them would gain little.
    pub fn new(out: Box<dyn Write + Send>) -> Self {
        Self { encoder: GzEncoder::new(out, Compression::new(2)), block: Vec::with_capacity(BLOCK) }
    }
}

impl Write for Gzip {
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

impl Packer for Gzip {
    fn finish(mut self: Box<Self>) -> io::Result<()> {
        self.encoder.write_all(&self.block)?;
        self.encoder.finish()?.flush()
    }
}
