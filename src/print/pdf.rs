//! Pages as PDF.

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::fonts::built_in;
use super::ink::{Face, Grey, Ink, Run, rounded};
use super::{PrintError, Printer};

pub(super) fn write(
    printer: &Printer,
    pages: impl Iterator<Item = Result<Vec<Ink>, PrintError>>,
) -> Result<Vec<u8>, PrintError> {
    let files = [Face::Sans, Face::SansBold, Face::SerifBold]
        .map(|face| built_in(face).into())
        .into_iter()
        .chain(printer.font.clone().map(Into::into));
    let fonts: Vec<Font> =
        files.map(|file| Font::new(file, 0)).collect::<Option<_>>().ok_or(PrintError::Font)?;
    let mut document = Document::new_with(SerializeSettings {
        enable_tagging: false,
        ..SerializeSettings::default()
    });
    let metadata = Metadata::new().creator("ninefold".into());
    document.set_metadata(if printer.title.is_empty() {
        metadata
    } else {
        metadata.title(printer.title.clone())
    });
    for inks in pages {
        let mut page = document.start_page_with(
            PageSettings::from_wh(printer.paper.width, printer.paper.height)
                .expect("paper has a size"),
        );
        let mut surface = page.surface();
        inks?.iter().for_each(|ink| draw(&mut surface, ink, &fonts));
    }
    // Only a font can be at fault: everything else was made here.
    document.finish().map_err(|_| PrintError::Font)
}

fn draw(surface: &mut Surface, ink: &Ink, fonts: &[Font]) {
    let fill = |grey: Grey| Fill { paint: luma::Color::new(grey).into(), ..Fill::default() };
    let mut path = PathBuilder::new();
    surface.set_fill(None);
    surface.set_stroke(None);
    match ink {
        Ink::Lines { width, grey, segments } => {
            surface.set_stroke(Some(Stroke {
                paint: luma::Color::new(*grey).into(),
                width: *width,
                line_cap: LineCap::Square,
                ..Stroke::default()
            }));
            for [from, to] in segments {
                path.move_to(rounded(from.0), rounded(from.1));
                path.line_to(rounded(to.0), rounded(to.1));
            }
        }
        Ink::Squares { side, grey, corners } => {
            surface.set_fill(Some(fill(*grey)));
            corners
                .iter()
                .filter_map(|&(x, y)| Rect::from_xywh(x, y, *side, *side))
                .for_each(|square| path.push_rect(square));
        }
        Ink::Text(run) => {
            surface.set_fill(Some(fill(run.grey)));
            let start = Point::from_xy(rounded(run.at.0), rounded(run.at.1));
            surface.draw_glyphs(
                start,
                &glyphs(run),
                fonts[run.face as usize].clone(),
                &run.text,
                run.size,
                false,
            );
        }
    }
    path.finish().iter().for_each(|path| surface.draw_path(path));
}

fn glyphs(run: &Run) -> Vec<KrillaGlyph> {
    let mut pen = 0.0;
    let place = |glyph: &super::ink::Glyph| {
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
    run.glyphs.iter().map(place).collect()
}
