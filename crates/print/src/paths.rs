//! Ink as paths that are filled or stroked, for the outputs that know no other shapes.

use engine::Form;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{GlyphId, MetadataProvider};

use super::fonts::Fonts;
use super::ink::{Colour, Image, Ink, Point, Run, rounded};

#[derive(Clone, Copy, Debug)]
pub(super) enum Segment {
    Move(Point),
    Line(Point),
    /// Two handles and an end.
    Curve([Point; 3]),
    Close,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stroke {
    pub width: f32,
    /// Otherwise its ends and bends are square.
    pub is_round: bool,
    /// A dash and a gap. A line starts in the middle of a dash.
    pub dashes: Option<[f32; 2]>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Path {
    pub segments: Vec<Segment>,
    pub colour: Colour,
    pub is_filled: bool,
    pub stroke: Option<Stroke>,
}

/// What every output can draw.
pub(super) enum Mark<'a> {
    Path(Path),
    Image(&'a Image),
}

impl Ink {
    /// Text becomes the outlines of its glyphs.
    pub fn mark(&self, fonts: &Fonts) -> Mark<'_> {
        match self {
            Self::Drawn(colour, form) => Mark::Path(Path::of(*colour, form)),
            Self::Text(run) => Mark::Path(Path::filled(run.colour).glyphs(run, fonts)),
            Self::Path(path) => Mark::Path(path.clone()),
            Self::Image(image) => Mark::Image(image),
        }
    }
}

impl Path {
    pub fn filled(colour: Colour) -> Self {
        Self { colour, is_filled: true, ..Self::default() }
    }

    /// Its ends and bends are round.
    pub fn outlined(colour: Colour, width: f32) -> Self {
        Self::stroked(colour, width, true, None)
    }

    pub fn stroked(colour: Colour, width: f32, is_round: bool, dashes: Option<[f32; 2]>) -> Self {
        Self { colour, stroke: Some(Stroke { width, is_round, dashes }), ..Self::default() }
    }

    fn of(colour: Colour, form: &Form) -> Self {
        match *form {
            Form::Lines { ref segments, width, dashes } => {
                Self::stroked(colour, width, false, dashes).lines(segments)
            }
            Form::Path { ref points, width } => Self::outlined(colour, width).lines(&[points]),
            Form::Discs { ref centres, radius } => Self::filled(colour).circles(centres, radius),
            Form::Ring { centre, radius, width } => {
                Self::stroked(colour, width, false, None).circles(&[centre], radius)
            }
            Form::Squares { ref corners, side } => (corners.iter())
                .fold(Self::filled(colour), |path, &corner| path.rectangle(corner, (side, side))),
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

    pub fn polygon(mut self, corners: &[Point]) -> Self {
        self.add_line(corners);
        self.segments.push(Segment::Close);
        self
    }

    pub fn rectangle(self, (x, y): Point, (width, height): Point) -> Self {
        self.polygon(&[(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    }

    /// A closed shape of Bézier curves. Each has two handles and an end, and the last end is the start.
    pub fn curves(mut self, curves: &[[Point; 3]]) -> Self {
        self.segments.extend(curves.last().map(|last| Segment::Move(near(last[2]))));
        self.segments.extend(curves.iter().map(|points| Segment::Curve(points.map(near))));
        self.segments.push(Segment::Close);
        self
    }

    /// The left, top, right and bottom of its points and handles.
    pub fn bounds(&self) -> [f32; 4] {
        let points = self.segments.iter().flat_map(|segment| match segment {
            Segment::Move(point) | Segment::Line(point) => std::slice::from_ref(point),
            Segment::Curve(points) => points,
            Segment::Close => &[],
        });
        points.fold([f32::MAX, f32::MAX, f32::MIN, f32::MIN], |[left, top, right, bottom], it| {
            [left.min(it.0), top.min(it.1), right.max(it.0), bottom.max(it.1)]
        })
    }

    /// Each quarter is a Bézier curve.
    pub fn circles(self, centres: &[Point], radius: f32) -> Self {
        const HANDLE: f32 = 0.5523;
        centres.iter().fold(self, |path, &(x, y)| {
            path.curves(&[(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(|(cos, sin)| {
                let turned = |(u, v): Point| {
                    (x + radius * (u * cos - v * sin), y + radius * (u * sin + v * cos))
                };
                [(1.0, HANDLE), (HANDLE, 1.0), (0.0, 1.0)].map(turned)
            }))
        })
    }

    pub fn glyphs(mut self, run: &Run, fonts: &Fonts) -> Self {
        let font = fonts.font(run.face);
        let (outlines, scale) = (font.tables.outline_glyphs(), run.size / font.units_per_em);
        let strikes = font.strikes.iter().map(|shift| run.at.0 + shift * run.size);
        for (x, glyph) in strikes.flat_map(|x| run.glyphs.iter().map(move |glyph| (x, glyph))) {
            let origin = (x + glyph.offset.0, run.at.1 - glyph.offset.1);
            let mut pen = Pen { segments: &mut self.segments, origin, scale, last: (0.0, 0.0) };
            if let Some(outline) = outlines.get(GlyphId::from(glyph.id)) {
                // A glyph that a damaged font cannot draw stays blank, as it does in a PDF viewer.
                let _ = outline.draw((Size::unscaled(), LocationRef::default()), &mut pen);
            }
        }
        self
    }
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
