//! Pages as PDF.

use std::cell::OnceCell;

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{self, Fill, LineCap, LineJoin, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::error::{Fault, PrintError};
use super::fonts::Fonts;
use super::ink::{Face, Glyph, Grey, Ink, Run, rounded};
use super::paths::{Path, Segment, Stroke, glyph_stroke};
use super::printer::Printer;
use super::wrap::on_one_line;

pub(super) fn write(
    printer: &Printer,
    fonts: &Fonts,
    pages: impl Iterator<Item = Result<Vec<Ink>, Fault>>,
) -> Result<Vec<u8>, Fault> {
    let embedded = Face::ALL.map(|_| OnceCell::new());
    let settings = SerializeSettings { enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    document.set_metadata(metadata(printer));
    let size = PageSettings::from_wh(printer.paper.width, printer.paper.height);
    for inks in pages {
        let inks = inks?;
        fonts.check(&inks)?;
        let mut page = document.start_page_with(size.clone().expect("paper has a size"));
        let mut surface = page.surface();
        for ink in &inks {
            if let Ink::Text(run) = ink {
                let load = || Font::new(fonts.font(run.face).file.to_vec().into(), 0);
                let font = embedded[run.face as usize].get_or_init(load).clone();
                set_paint(&mut surface, run.grey, true, glyph_stroke(run, fonts));
                draw_text(&mut surface, run, font.ok_or(PrintError::Font)?);
            } else {
                draw_path(&mut surface, &Path::of(ink, fonts));
            }
        }
    }
    // Only a font can be at fault: everything else was made here.
    Ok(document.finish().map_err(|_| PrintError::Font)?)
}

fn metadata(printer: &Printer) -> Metadata {
    let mut metadata =
        Metadata::new().creator("ninefold".into()).language(printer.words.language.to_string());
    if !printer.title.is_empty() {
        metadata = metadata.title(on_one_line(&printer.title));
    }
    match printer.front.as_ref().filter(|front| !front.author.is_empty()) {
        Some(front) => metadata.authors(vec![on_one_line(&front.author)]),
        None => metadata,
    }
}

fn set_paint(surface: &mut Surface, grey: Grey, is_filled: bool, stroke: Option<Stroke>) {
    let paint = || luma::Color::new(grey).into();
    surface.set_fill(is_filled.then(|| Fill { paint: paint(), ..Fill::default() }));
    surface.set_stroke(stroke.map(|Stroke { width, is_round, dashes }| paint::Stroke {
        paint: paint(),
        width,
        line_cap: if is_round { LineCap::Round } else { LineCap::Square },
        line_join: if is_round { LineJoin::Round } else { LineJoin::Miter },
        dash: dashes.map(|dashes| StrokeDash { array: dashes.to_vec(), offset: dashes[0] / 2.0 }),
        ..paint::Stroke::default()
    }));
}

fn draw_path(surface: &mut Surface, path: &Path) {
    let mut builder = PathBuilder::new();
    for &segment in &path.segments {
        match segment {
            Segment::Move((x, y)) => builder.move_to(x, y),
            Segment::Line((x, y)) => builder.line_to(x, y),
            Segment::Curve([a, b, end]) => builder.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1),
            Segment::Close => builder.close(),
        }
    }
    if let Some(built) = builder.finish() {
        set_paint(surface, path.grey, path.is_filled, path.stroke);
        surface.draw_path(&built);
    }
}

fn draw_text(surface: &mut Surface, run: &Run, font: Font) {
    let mut pen = 0.0;
    let place = |glyph: &Glyph| {
        let shift = glyph.offset.0 - std::mem::replace(&mut pen, glyph.offset.0 + glyph.width);
        let em = |length: f32| length / run.size;
        KrillaGlyph::new(
            GlyphId::new(glyph.id.into()),
            em(shift + glyph.width),
            em(shift),
            em(glyph.offset.1),
            0.0,
            glyph.text.clone(),
            None,
        )
    };
    let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(place).collect();
    let start = Point::from_xy(rounded(run.at.0), rounded(run.at.1));
    surface.draw_glyphs(start, &glyphs, font, &run.text, run.size, false);
}
