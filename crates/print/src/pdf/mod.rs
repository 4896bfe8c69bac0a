//! Pages as PDF. Each is written as it is finished, and all share one copy of each font and bitmap.

mod content;
mod file;
mod font;

use std::io::{self, Write};
use std::sync::Arc;

use pdf_writer::writers::{Catalog, DocumentInfo, Resources};
use pdf_writer::{Name, Rect, Ref, TextStr};
use scanning::internal::Bitmap;

use super::error::PrintError;
use super::fonts::Fonts;
use super::ink::{Ink, Point};
use super::printer::Printer;
use super::wrap::on_one_line;
use content::Painter;
use file::File;
use font::Subsets;

/// Ink that is turned to the right about its origin, which is then put at a point of the page.
#[derive(Default)]
pub(super) struct Layer {
    pub inks: Vec<Ink>,
    pub origin: Point,
    pub degrees: f32,
}

impl From<Vec<Ink>> for Layer {
    fn from(inks: Vec<Ink>) -> Self {
        Self { inks, ..Self::default() }
    }
}

pub(super) struct Document<'a> {
    file: File<'a>,
    fonts: &'a Fonts<'a>,
    subsets: Subsets<'a>,
    /// Pages name each by its position here.
    bitmaps: Vec<Arc<Bitmap>>,
    /// Every page refers to these two, which are written last.
    tree: Ref,
    resources: Ref,
    pages: Vec<Ref>,
}

/// A PDF of one page.
pub(super) fn single(
    printer: &Printer,
    fonts: &Fonts,
    size: Point,
    layers: &[Layer],
) -> Result<Vec<u8>, PrintError> {
    let mut bytes = Vec::new();
    let mut document = Document::new(fonts, &mut bytes)?;
    document.add_page(size, layers)?;
    document.finish(printer)?;
    Ok(bytes)
}

fn bitmap_name(position: usize) -> String {
    format!("I{position}")
}

impl<'a> Document<'a> {
    pub fn new(fonts: &'a Fonts<'a>, out: &'a mut dyn Write) -> io::Result<Self> {
        let mut file = File::new(out)?;
        let (tree, resources, subsets) = (file.reserve(), file.reserve(), Subsets::new(fonts));
        Ok(Self { file, fonts, subsets, bitmaps: Vec::new(), tree, resources, pages: Vec::new() })
    }

    pub fn add_page(&mut self, (width, height): Point, layers: &[Layer]) -> Result<(), PrintError> {
        let mut painter = Painter::new(height, self.fonts, &mut self.subsets, &mut self.bitmaps);
        for layer in layers {
            self.fonts.check(&layer.inks)?;
            painter.draw(layer);
        }
        let content = self.file.add_stream(&painter.finish(), |_| ())?;
        self.pages.push(self.file.add(|chunk, number| {
            let mut page = chunk.page(number);
            page.parent(self.tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
            page.pair(Name(b"Resources"), self.resources);
        })?);
        Ok(())
    }

    pub fn finish(self, printer: &Printer) -> Result<(), PrintError> {
        let Self { mut file, subsets, bitmaps, tree, resources, pages, .. } = self;
        let fonts = subsets.embed(&mut file)?;
        let mut images = Vec::new();
        for (position, bitmap) in bitmaps.iter().enumerate() {
            images.push((bitmap_name(position), embed(bitmap, &mut file)?));
        }
        file.fill(resources, |chunk| {
            let mut all = chunk.indirect(resources).start::<Resources>();
            all.fonts().pairs(fonts.iter().map(|(name, at)| (Name(name.as_bytes()), *at)));
            all.x_objects().pairs(images.iter().map(|(name, at)| (Name(name.as_bytes()), *at)));
        })?;
        file.fill(tree, |chunk| {
            chunk.pages(tree).count(pages.len() as i32).kids(pages);
        })?;
        let catalog = file.add(|chunk, number| {
            let mut catalog = chunk.indirect(number).start::<Catalog>();
            catalog.pages(tree).lang(TextStr(&printer.words.language.to_string()));
        })?;
        // Print-on-demand services ask for no metadata.
        let about = (!printer.book).then(|| describe(&printer.title, &mut file)).transpose()?;
        Ok(file.finish(catalog, about)?)
    }
}

fn describe(title: &str, file: &mut File) -> io::Result<Ref> {
    file.add(|chunk, number| {
        let mut about = chunk.indirect(number).start::<DocumentInfo>();
        about.creator(TextStr("ninefold"));
        if !title.is_empty() {
            about.title(TextStr(&on_one_line(title)));
        }
    })
}

fn embed(bitmap: &Bitmap, file: &mut File) -> io::Result<Ref> {
    let mut add = |samples: &[u8], space: &[u8], mask: Option<Ref>| {
        file.add_stream(samples, |stream| {
            stream.pair(Name(b"Subtype"), Name(b"Image")).pair(Name(b"ColorSpace"), Name(space));
            stream
                .pair(Name(b"Width"), bitmap.width as i32)
                .pair(Name(b"Height"), bitmap.height as i32);
            stream.pair(Name(b"BitsPerComponent"), 8);
            if let Some(mask) = mask {
                stream.pair(Name(b"SMask"), mask);
            }
        })
    };
    let mask = bitmap.opacities.as_ref().map(|it| add(it, b"DeviceGray", None)).transpose()?;
    add(&bitmap.colours, b"DeviceRGB", mask)
}
