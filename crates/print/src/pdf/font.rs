//! The glyphs that a PDF uses of each font, and their texts.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::writers::{CidFont, FontDescriptor};
use pdf_writer::{Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use super::file::File;
use crate::error::PrintError;
use crate::fonts::{CAP_HEIGHT, Font, Fonts};
use crate::ink::Face;

/// A page names a glyph by its number in the subset.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Subsets<'a> {
    /// By [`Face`].
    all: [Subset<'a>; Face::ALL.len()],
    /// For each face, the first that has the same font.
    firsts: [usize; Face::ALL.len()],
}

impl<'a> Subsets<'a> {
    pub fn new(fonts: &'a Fonts<'a>) -> Self {
        let files = Face::ALL.map(|face| fonts.font(face).file);
        let subset = |face: Face| Subset {
            name: format!("F{}", face as usize),
            font: fonts.font(face),
            codes: GlyphRemapper::new(),
            texts: BTreeMap::new(),
        };
        let first = |file| files.iter().position(|&other| other == file).expect("it is there");
        Self { all: Face::ALL.map(subset), firsts: files.map(first) }
    }

    pub fn of(&mut self, face: Face) -> &mut Subset<'a> {
        &mut self.all[self.firsts[face as usize]]
    }

    /// The name and the number of each font that was used.
    pub fn embed(self, file: &mut File) -> Result<Vec<(String, Ref)>, PrintError> {
        // Every subset has the glyph for missing characters, so one with a single glyph is unused.
        let used = self.all.into_iter().filter(|subset| subset.codes.num_gids() > 1);
        used.map(|subset| Ok((subset.name.clone(), subset.embed(file)?))).collect()
    }
}

pub(super) struct Subset<'a> {
    /// What pages call it.
    pub name: String,
    font: &'a Font<'a>,
    codes: GlyphRemapper,
    /// By code.
    texts: BTreeMap<u16, String>,
}

impl Subset<'_> {
    /// Adds the glyph, and gives its number in the subset.
    pub fn code(&mut self, glyph: u16) -> u16 {
        self.codes.remap(glyph)
    }

    /// Whether a viewer will find this text for the glyph. A glyph is mapped to the first text that
    /// it is used for.
    pub fn stands_for(&mut self, glyph: u16, text: &str) -> bool {
        let code = self.code(glyph);
        self.texts.entry(code).or_insert_with(|| text.into()) == text
    }

    /// In thousandths of the type size.
    pub fn width(&self, glyph: u16) -> f32 {
        self.font.advance(glyph) * 1000.0
    }

    fn embed(&self, file: &mut File) -> Result<Ref, PrintError> {
        let program = subsetter::subset(self.font.file, 0, &self.codes);
        let program = program.map_err(|_| PrintError::Font)?;
        let tables = FontRef::new(&program).map_err(|_| PrintError::Font)?;
        let postscript = tables.table_data(Tag::new(b"CFF ")).map(|table| table.as_bytes());
        let name = self.full_name(&program);
        let name = Name(name.as_bytes());

        let outlines = match postscript {
            Some(table) => file.add_stream(table, |stream| {
                stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            }),
            None => file.add_stream(&program, |stream| {
                stream.pair(Name(b"Length1"), program.len() as i32);
            }),
        }?;
        let is_postscript = postscript.is_some();
        let descriptor = file.add(|chunk, number| {
            self.describe(chunk.font_descriptor(number).name(name), outlines, is_postscript)
        })?;
        let glyphs = file.add(|chunk, number| {
            let mut font = chunk.cid_font(number);
            self.list_glyphs(font.base_font(name).font_descriptor(descriptor), is_postscript)
        })?;
        let mut texts = UnicodeCmap::new(Name(b"Texts"), IDENTITY);
        for (&code, text) in &self.texts {
            texts.pair_with_multiple(code, text.chars());
        }
        let texts = file.add_stream(&texts.finish(), |_| ())?;
        Ok(file.add(|chunk, number| {
            let mut font = chunk.type0_font(number);
            font.base_font(name).encoding_predefined(Name(b"Identity-H"));
            font.descendant_font(glyphs).to_unicode(texts);
        })?)
    }

    /// Six capitals tell a subset from others of its font, so that PDFs can be merged.
    fn full_name(&self, program: &[u8]) -> String {
        let mut checksum = flate2::Crc::new();
        checksum.update(program);
        let capital = |place| char::from(b'A' + (checksum.sum() / 26u32.pow(place) % 26) as u8);
        let own = self.font.tables.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let own = own.into_iter().flat_map(|name| name.chars()).filter(char::is_ascii_graphic);
        (0..6).map(capital).chain(['+']).chain(own.take(63)).collect()
    }

    fn describe(&self, descriptor: &mut FontDescriptor, outlines: Ref, is_postscript: bool) {
        let metrics = self.font.tables.metrics(Size::new(1000.0), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        descriptor.flags(FontFlags::SYMBOLIC).italic_angle(metrics.italic_angle);
        descriptor.bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max));
        descriptor.ascent(metrics.ascent).descent(metrics.descent);
        descriptor.cap_height(metrics.cap_height.unwrap_or(CAP_HEIGHT * 1000.0));
        // The width of a stem must be stated, but serves only to imitate a font that is missing.
        descriptor.stem_v(80.0);
        match is_postscript {
            true => descriptor.font_file3(outlines),
            false => descriptor.font_file2(outlines),
        };
    }

    fn list_glyphs(&self, font: &mut CidFont, is_postscript: bool) {
        match is_postscript {
            true => font.subtype(CidFontType::Type0),
            false => font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity")),
        };
        let mut widths = font.system_info(IDENTITY).widths();
        for (code, glyph) in (0..=u16::MAX).zip(self.codes.remapped_gids()) {
            widths.same(code, code, self.width(glyph));
        }
    }
}
