//! Ink as paths that are filled or stroked, for the outputs that know no other shapes.

use engine::Form;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};

use super::fonts::Fonts;
use super::ink::{Grey, Ink, Point, Run, rounded};

#[derive(Clone, Copy)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// Two handles and an end.
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub width: f32,
    /// Otherwise its ends and bends are square.
    pub is_round: bool,
    /// A dash and a gap. A line starts in the middle of a dash.
    pub dashes: Option<[f32; 2]>,
}

#[derive(Default)]
pub(super) struct Path {
    pub segments: Vec<Segment>,
    pub grey: Grey,
    pub is_filled: bool,
    pub stroke: Option<Stroke>,
}

impl Path {
    /// Text becomes the outlines of its glyphs.
    pub fn of(ink: &Ink, fonts: &Fonts) -> Self {
        let filled = |grey| Self { grey, is_filled: true, ..Self::default() };
        let stroked = |grey, width, is_round, dashes| Self {
            grey,
            stroke: Some(Stroke { width, is_round, dashes }),
            ..Self::default()
        };
        let (grey, form) = match ink {
            Ink::Drawn(grey, form) => (*grey, form),
            Ink::Text(run) => {
                return Self { stroke: glyph_stroke(run, fonts), ..filled(run.grey) }
                    .glyphs(run, fonts);
            }
        };
        match *form {
            Form::Lines { ref segments, width, dashes } => {
                stroked(grey, width, false, dashes).lines(segments)
            }
            Form::Path { ref points, width } => stroked(grey, width, true, None).lines(&[points]),
            Form::Discs { ref centres, radius } => filled(grey).circles(centres, radius),
            Form::Ring { centre, radius, width } => {
                stroked(grey, width, false, None).circles(&[centre], radius)
            }
            Form::Squares { ref corners, side } => filled(grey).squares(corners, side),
            Form::Text { .. } => unreachable!("text is set before it becomes ink"),
        }
    }

    fn add_line(&mut self, points: &[Point]) {
        self.segments.push(Segment::Move(near(points[0])));
        self.segments.extend(points[1..].iter().map(|&point| Segment::Line(near(point))));
    }

    fn lines(mut self, lines: &[impl AsRef<[Point]>]) -> Self {
        for points in lines {
            self.add_line(points.as_ref());
        }
        self
    }

    fn squares(mut self, corners: &[Point], side: f32) -> Self {
        for &(x, y) in corners {
            self.add_line(&[(x, y), (x + side, y), (x + side, y + side), (x, y + side)]);
            self.segments.push(Segment::Close);
        }
        self
    }

    /// Each quarter is a Bézier curve.
    fn circles(mut self, centres: &[Point], radius: f32) -> Self {
        const HANDLE: f32 = 0.5523;
        for &(x, y) in centres {
            self.segments.push(Segment::Move(near((x + radius, y))));
            for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
                let turned = |(u, v): Point| {
                    near((x + radius * (u * cos - v * sin), y + radius * (u * sin + v * cos)))
                };
                let points = [(1.0, HANDLE), (HANDLE, 1.0), (0.0, 1.0)].map(turned);
                self.segments.push(Segment::Curve(points));
            }
            self.segments.push(Segment::Close);
        }
        self
    }

    fn glyphs(mut self, run: &Run, fonts: &Fonts) -> Self {
        let font = fonts.font(run.face);
        let (outlines, scale) = (font.tables.outline_glyphs(), run.size / font.units_per_em);
        for glyph in &run.glyphs {
            let origin = (run.at.0 + glyph.offset.0, run.at.1 - glyph.offset.1);
            let mut pen = Pen { segments: &mut self.segments, origin, scale, last: (0.0, 0.0) };
            if let Some(outline) = outlines.get(GlyphId::from(glyph.id)) {
                // A glyph that a damaged font cannot draw stays blank, as it does in a PDF viewer.
                let _ = outline.draw((Size::unscaled(), LocationRef::default()), &mut pen);
            }
        }
        self
    }
}

/// What makes a run bold, if its font cannot.
pub(super) fn glyph_stroke(run: &Run, fonts: &Fonts) -> Option<Stroke> {
    let width = fonts.font(run.face).stroke? * run.size;
    Some(Stroke { width, is_round: true, dashes: None })
}

fn near((x, y): Point) -> Point {
    (rounded(x), rounded(y))
}

/// Takes a glyph from the font's units, in which y rises, to the page.
struct Pen<'a> {
    segments: &'a mut Vec<Segment>,
    origin: Point,
    scale: f32,
    last: Point,
}

impl Pen<'_> {
    fn visit(&mut self, x: f32, y: f32) -> Point {
        self.last = (x, y);
        near((self.origin.0 + x * self.scale, self.origin.1 - y * self.scale))
    }
}

impl OutlinePen for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let point = self.visit(x, y);
        self.segments.push(Segment::Move(point));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let point = self.visit(x, y);
        self.segments.push(Segment::Line(point));
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        let handle = |(x, y): Point| ((x + 2.0 * handle_x) / 3.0, (y + 2.0 * handle_y) / 3.0);
        let (first, second) = (handle(self.last), handle((x, y)));
        self.curve_to(first.0, first.1, second.0, second.1, x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        let points = [self.visit(x0, y0), self.visit(x1, y1), self.visit(x, y)];
        self.segments.push(Segment::Curve(points));
    }

    fn close(&mut self) {
        self.segments.push(Segment::Close);
    }
}
