//! Pages as PDF. Each is compressed as it is finished, and all share one subset of each font.

mod content;
mod font;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::writers::Resources;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Stream, TextStr};

use super::error::{Fault, PrintError};
use super::fonts::Fonts;
use super::ink::{Ink, Point};
use super::printer::Printer;
use super::wrap::on_one_line;
use font::Subsets;

pub(super) fn write(
    printer: &Printer,
    fonts: &Fonts,
    pages: impl Iterator<Item = Result<Vec<Ink>, Fault>>,
) -> Result<Vec<u8>, Fault> {
    let mut document = Document::new(fonts);
    for inks in pages {
        document.add_page((printer.paper.width, printer.paper.height), &inks?)?;
    }
    Ok(document.finish(printer)?)
}

/// A file of numbered objects.
struct File {
    pdf: Pdf,
    next: Ref,
}

impl File {
    fn number(&mut self) -> Ref {
        self.next.bump()
    }

    /// Adds compressed data. `describe` adds what else is to be said of it.
    fn add_stream(&mut self, data: &[u8], describe: impl FnOnce(&mut Stream)) -> Ref {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(data).and_then(|()| encoder.finish());
        let (number, packed) = (self.number(), packed.expect("it goes to memory"));
        describe(self.pdf.stream(number, &packed).filter(Filter::FlateDecode));
        number
    }
}

struct Document<'a> {
    file: File,
    fonts: &'a Fonts<'a>,
    subsets: Subsets<'a>,
    /// Every page refers to these two, which are written last.
    tree: Ref,
    resources: Ref,
    pages: Vec<Ref>,
}

impl<'a> Document<'a> {
    fn new(fonts: &'a Fonts<'a>) -> Self {
        let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
        let (tree, resources) = (file.number(), file.number());
        Self { file, fonts, subsets: Subsets::new(fonts), tree, resources, pages: Vec::new() }
    }

    fn add_page(&mut self, (width, height): Point, inks: &[Ink]) -> Result<(), PrintError> {
        self.fonts.check(inks)?;
        let content = content::of_page(inks, height, self.fonts, &mut self.subsets);
        let (content, number) = (self.file.add_stream(&content, |_| ()), self.file.number());
        let mut page = self.file.pdf.page(number);
        page.parent(self.tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        page.pair(Name(b"Resources"), self.resources);
        self.pages.push(number);
        Ok(())
    }

    fn finish(self, printer: &Printer) -> Result<Vec<u8>, PrintError> {
        let Self { mut file, subsets, tree, resources, pages, .. } = self;
        let embedded = subsets.embed(&mut file)?;
        let named = embedded.iter().map(|(name, number)| (Name(name.as_bytes()), *number));
        file.pdf.indirect(resources).start::<Resources>().fonts().pairs(named);
        file.pdf.pages(tree).count(pages.len() as i32).kids(pages);
        let catalog = file.number();
        file.pdf.catalog(catalog).pages(tree).lang(TextStr(&printer.words.language.to_string()));
        // Print-on-demand services ask for no metadata.
        if !printer.book {
            let number = file.number();
            let mut about = file.pdf.document_info(number);
            about.creator(TextStr("ninefold"));
            if !printer.title.is_empty() {
                about.title(TextStr(&on_one_line(&printer.title)));
            }
        }
        Ok(file.pdf.finish())
    }
}
