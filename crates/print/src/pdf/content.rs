//! The operators that draw one page.

use pdf_writer::types::{LineCapStyle, LineJoinStyle, TextRenderingMode};
use pdf_writer::{Content, Name, Str, TextStr};

use super::font::{Subset, Subsets};
use crate::fonts::Fonts;
use crate::ink::{Glyph, Grey, Ink, Run, rounded};
use crate::paths::{Path, Segment, Stroke, glyph_stroke};

pub(super) fn of_page(inks: &[Ink], height: f32, fonts: &Fonts, subsets: &mut Subsets) -> Vec<u8> {
    let mut content = Content::new();
    // From here on, y runs down from the top.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
    for ink in inks {
        content.save_state();
        match ink {
            Ink::Text(run) if fonts.font(run.face).can_be_embedded => {
                if let Some(stroke) = glyph_stroke(run, fonts) {
                    set_stroke(&mut content, run.grey, stroke);
                    content.set_text_rendering_mode(TextRenderingMode::FillStroke);
                }
                draw_text(&mut content, run, subsets.of(run.face));
            }
            _ => draw_path(&mut content, &Path::of(ink, fonts)),
        }
        content.restore_state();
    }
    content.finish().into_vec()
}

fn level(grey: Grey) -> f32 {
    f32::from(grey) / 255.0
}

fn set_stroke(content: &mut Content, grey: Grey, Stroke { width, is_round, dashes }: Stroke) {
    content.set_stroke_gray(level(grey)).set_line_width(width);
    match is_round {
        true => {
            content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin)
        }
        false => content.set_line_cap(LineCapStyle::ProjectingSquareCap),
    };
    if let Some(dashes) = dashes {
        content.set_dash_pattern(dashes, dashes[0] / 2.0);
    }
}

fn draw_path(content: &mut Content, path: &Path) {
    if path.segments.is_empty() {
        return;
    }
    if path.is_filled {
        content.set_fill_gray(level(path.grey));
    }
    if let Some(stroke) = path.stroke {
        set_stroke(content, path.grey, stroke);
    }
    for &segment in &path.segments {
        match segment {
            Segment::Move((x, y)) => content.move_to(x, y),
            Segment::Line((x, y)) => content.line_to(x, y),
            Segment::Curve([a, b, end]) => content.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1),
            Segment::Close => content.close_path(),
        };
    }
    match (path.is_filled, path.stroke.is_some()) {
        (true, true) => content.fill_nonzero_and_stroke(),
        (true, false) => content.fill_nonzero(),
        (false, _) => content.stroke(),
    };
}

/// A viewer finds the text of most glyphs in their font. The others must be told here: those that
/// make up one letter together, and those that stood for another text before.
fn draw_text(content: &mut Content, run: &Run, subset: &mut Subset) {
    content.set_fill_gray(level(run.grey));
    content.begin_text().set_font(Name(subset.name.as_bytes()), run.size);
    let (mut shown, mut next) = (0, 0);
    for cluster in run.glyphs.chunk_by(|a, b| a.text == b.text) {
        let text = &run.text[cluster[0].text.clone()];
        if !matches!(cluster, [glyph] if subset.stands_for(glyph.id, text)) {
            show(content, run, &run.glyphs[shown..next], subset);
            let span = Name(b"Span");
            content
                .begin_marked_content_with_properties(span)
                .properties()
                .actual_text(TextStr(text));
            show(content, run, cluster, subset);
            content.end_marked_content();
            shown = next + cluster.len();
        }
        next += cluster.len();
    }
    show(content, run, &run.glyphs[shown..], subset);
    content.end_text();
}

fn show(content: &mut Content, run: &Run, glyphs: &[Glyph], subset: &mut Subset) {
    for level in glyphs.chunk_by(|a, b| a.offset.1 == b.offset.1) {
        let (mut pen, rise) = level[0].offset;
        let (x, y) = (rounded(run.at.0 + pen), rounded(run.at.1 - rise));
        let mut operator = content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]).show_positioned();
        let mut items = operator.items();
        for glyph in level {
            // In thousandths of the type size.
            let back = ((pen - glyph.offset.0) / run.size * 1000.0).round();
            if back != 0.0 {
                items.adjust(back);
            }
            items.show(Str(&subset.code(glyph.id).to_be_bytes()));
            pen += (subset.width(glyph.id) - back) * run.size / 1000.0;
        }
    }
}
