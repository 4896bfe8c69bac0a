//! Pages as PDF.

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::fonts::built_in;
use super::ink::{self, Face, Grey, Ink, Run, rounded};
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
    let stroke = |width: f32, grey: Grey| Stroke {
        paint: luma::Color::new(grey).into(),
        width,
        line_cap: LineCap::Square,
        ..Stroke::default()
    };
    let mut path = PathBuilder::new();
    surface.set_fill(None);
    surface.set_stroke(None);
    match ink {
        Ink::Lines { width, grey, segments } => {
            surface.set_stroke(Some(stroke(*width, *grey)));
            segments.iter().for_each(|ends| add_line(&mut path, ends));
        }
        Ink::Dashes { width, grey, pattern, segments } => {
            let dash = Some(StrokeDash { array: pattern.to_vec(), offset: pattern[0] / 2.0 });
            surface.set_stroke(Some(Stroke { dash, ..stroke(*width, *grey) }));
            segments.iter().for_each(|ends| add_line(&mut path, ends));
        }
        Ink::Path { width, grey, points } => {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            surface.set_stroke(Some(Stroke { line_cap, line_join, ..stroke(*width, *grey) }));
            add_line(&mut path, points);
        }
        Ink::Discs { radius, grey, centres } => {
            surface.set_fill(Some(fill(*grey)));
            centres.iter().for_each(|&centre| add_circle(&mut path, centre, *radius));
        }
        Ink::Ring { radius, width, grey, centre } => {
            surface.set_stroke(Some(stroke(*width, *grey)));
            add_circle(&mut path, *centre, *radius);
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

fn add_line(path: &mut PathBuilder, points: &[ink::Point]) {
    path.move_to(rounded(points[0].0), rounded(points[0].1));
    for &(x, y) in &points[1..] {
        path.line_to(rounded(x), rounded(y));
    }
}

/// PDF has no circles, so each quarter is a Bézier curve.
fn add_circle(path: &mut PathBuilder, (x, y): ink::Point, radius: f32) {
    const HANDLE: f32 = 0.5523;
    path.move_to(rounded(x + radius), rounded(y));
    for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        let turned = |(u, v): ink::Point| {
            (rounded(x + radius * (u * cos - v * sin)), rounded(y + radius * (u * sin + v * cos)))
        };
        let [a, b, end] = [(1.0, HANDLE), (HANDLE, 1.0), (0.0, 1.0)].map(turned);
        path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
    }
    path.close();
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
