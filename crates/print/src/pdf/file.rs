//! A file of numbered objects, which are written out as they come.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Chunk, Filter, Ref, Stream};

/// Its second line tells programs that the file is not text.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n";

pub(super) struct File<'a> {
    out: &'a mut dyn Write,
    written: usize,
    /// Where each object starts, from number 1.
    offsets: Vec<usize>,
}

impl<'a> File<'a> {
    pub fn new(out: &'a mut dyn Write) -> io::Result<Self> {
        out.write_all(HEADER)?;
        Ok(Self { out, written: HEADER.len(), offsets: Vec::new() })
    }

    /// A number for an object that others refer to before it is written.
    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// `make` writes the one object of this number.
    pub fn fill(&mut self, number: Ref, make: impl FnOnce(&mut Chunk)) -> io::Result<()> {
        let mut chunk = Chunk::new();
        make(&mut chunk);
        self.offsets[number.get() as usize - 1] = self.written;
        self.written += chunk.len();
        self.out.write_all(chunk.as_bytes())
    }

    pub fn add(&mut self, make: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let number = self.reserve();
        self.fill(number, |chunk| make(chunk, number)).map(|()| number)
    }

    /// Adds compressed data. `describe` adds what else is to be said of it.
    pub fn add_stream(
        &mut self,
        data: &[u8],
        describe: impl FnOnce(&mut Stream),
    ) -> io::Result<Ref> {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(data)?;
        let packed = encoder.finish()?;
        self.add(|chunk, number| {
            describe(chunk.stream(number, &packed).filter(Filter::FlateDecode))
        })
    }

    /// Ends with the table of the objects. `pdf_writer` writes one only for a file that is in memory.
    pub fn finish(self, catalog: Ref, about: Option<Ref>) -> io::Result<()> {
        let (count, root, start) = (self.offsets.len() + 1, catalog.get(), self.written);
        let entries =
            String::from_iter(self.offsets.iter().map(|at| format!("{at:010} 00000 n\r\n")));
        let about = about.map(|about| format!(" /Info {} 0 R", about.get())).unwrap_or_default();
        write!(self.out, "xref\n0 {count}\n0000000000 65535 f\r\n{entries}")?;
        write!(
            self.out,
            "trailer\n<< /Size {count} /Root {root} 0 R{about} >>\nstartxref\n{start}\n%%EOF\n"
        )
    }
}
