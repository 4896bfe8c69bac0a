//! The operators that draw one page.

use std::sync::Arc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};
use scanning::internal::Bitmap;

use super::font::{Subset, Subsets};
use super::{Layer, bitmap_name};
use crate::fonts::Fonts;
use crate::ink::{Colour, Glyph, Image, Ink, Run, rounded};
use crate::paths::{Mark, Path, Segment, Stroke};

pub(super) struct Painter<'a, 'b> {
    content: Content,
    fonts: &'a Fonts<'a>,
    subsets: &'b mut Subsets<'a>,
    bitmaps: &'b mut Vec<Arc<Bitmap>>,
}

impl<'a, 'b> Painter<'a, 'b> {
    pub fn new(
        height: f32,
        fonts: &'a Fonts<'a>,
        subsets: &'b mut Subsets<'a>,
        bitmaps: &'b mut Vec<Arc<Bitmap>>,
    ) -> Self {
        let mut content = Content::new();
        // From here on, y runs down from the top.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
        Self { content, fonts, subsets, bitmaps }
    }

    pub fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }

    pub fn draw(&mut self, Layer { inks, origin: (x, y), degrees }: &Layer) {
        self.content.save_state();
        if (*x, *y, *degrees) != (0.0, 0.0, 0.0) {
            // Rounding hides the last digits, in which platforms differ.
            let (sin, cos) = degrees.to_radians().sin_cos();
            let [sin, cos] = [sin, cos].map(|it| (it * 1e4).round() / 1e4);
            self.content.transform([cos, sin, -sin, cos, *x, *y]);
        }
        for ink in inks {
            self.content.save_state();
            match ink {
                Ink::Text(run) if self.fonts.font(run.face).can_be_embedded => self.draw_text(run),
                _ => match ink.mark(self.fonts) {
                    Mark::Path(path) => draw_path(&mut self.content, &path),
                    Mark::Image(image) => self.draw_image(image),
                },
            }
            self.content.restore_state();
        }
        self.content.restore_state();
    }

    fn draw_image(&mut self, Image { bitmap, corner: (x, y), size: (width, height) }: &Image) {
        let known = self.bitmaps.iter().position(|known| Arc::ptr_eq(known, bitmap));
        let name = bitmap_name(known.unwrap_or(self.bitmaps.len()));
        self.bitmaps.extend(known.is_none().then(|| bitmap.clone()));
        self.content.transform([*width, 0.0, 0.0, -height, *x, y + height].map(rounded));
        self.content.x_object(Name(name.as_bytes()));
    }

    /// A viewer gets the text of most glyphs from the font's map. Three cases need their text stated
    /// here: glyphs that form one letter together, a glyph that is already mapped to other text, and
    /// the extra strikes of fake bold, which have none.
    fn draw_text(&mut self, run: &Run) {
        let (content, subset) = (&mut self.content, self.subsets.of(run.face));
        set_fill(content, run.colour);
        content.begin_text().set_font(Name(subset.name.as_bytes()), run.size);
        let (mut shown, mut next) = (0, 0);
        for cluster in run.glyphs.chunk_by(|a, b| a.text == b.text) {
            let text = &run.text[cluster[0].text.clone()];
            if !matches!(cluster, [glyph] if subset.stands_for(glyph.id, text)) {
                show(content, run, &run.glyphs[shown..next], subset);
                show_as(text, content, run, cluster, subset);
                shown = next + cluster.len();
            }
            next += cluster.len();
        }
        show(content, run, &run.glyphs[shown..], subset);
        for shift in &self.fonts.font(run.face).strikes[1..] {
            let again = Run { at: (run.at.0 + shift * run.size, run.at.1), ..run.clone() };
            show_as("", content, &again, &run.glyphs, subset);
        }
        content.end_text();
    }
}

/// Greys stay apart from colours, or a press would mix them from all its inks.
fn set_fill(content: &mut Content, colour: Colour) {
    match colour.shares() {
        [level, ..] if colour.is_grey() => content.set_fill_gray(level),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    };
}

fn set_stroke(content: &mut Content, colour: Colour, Stroke { width, is_round, dashes }: Stroke) {
    match colour.shares() {
        [level, ..] if colour.is_grey() => content.set_stroke_gray(level),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    content.set_line_width(width);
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
        set_fill(content, path.colour);
    }
    if let Some(stroke) = path.stroke {
        set_stroke(content, path.colour, stroke);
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

fn show_as(text: &str, content: &mut Content, run: &Run, glyphs: &[Glyph], subset: &mut Subset) {
    content
        .begin_marked_content_with_properties(Name(b"Span"))
        .properties()
        .actual_text(TextStr(text));
    show(content, run, glyphs, subset);
    content.end_marked_content();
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
