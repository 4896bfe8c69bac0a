//! The strokes of each style of line. None needs colour to be told from another.

use super::painter::{DIAMOND, Layer, Painter};
use super::shapes::{BULB, direction};
use super::{Form, Point, Tone};
use crate::cells::Cell;
use crate::rules::{LineStyle, step};

/// The width of a thin line.
const THIN: f32 = 0.04;
/// From the middle of a diamond to its corners.
const DIAMOND_REACH: f32 = 0.46;
const TRIANGLE: [Point; 3] = [(0.0, -1.0), (0.87, 0.5), (-0.87, 0.5)];

impl Painter<'_> {
    pub fn line(&mut self, cells: &[Cell], style: LineStyle) {
        let points = Vec::from_iter(cells.iter().map(|&cell| self.scale.centre(cell)));
        self.on(Layer::NarrowLines);
        match style {
            LineStyle::Thermometer => {
                self.on(Layer::WideLines).path(points.clone(), 0.28, Tone::Patch);
                self.disc(points[0], BULB, Tone::Patch);
            }
            LineStyle::Plain => self.on(Layer::WideLines).path(points, 0.17, Tone::Patch),
            LineStyle::Hollow => self.on(Layer::WideLines).hollow(points, 0.3),
            LineStyle::Arrow => {
                self.shaft(cells);
                self.ring(points[0], BULB, Tone::Shaft);
            }
            LineStyle::Zigzag => self.zigzag(cells),
            LineStyle::Dotted => {
                let dots = points.windows(2).flat_map(|ends| along(ends, 5, 0.0));
                let centres = dots.chain(points.last().copied()).collect();
                self.add(Tone::Faint, Form::Discs { centres, radius: 0.055 * self.scale.cell });
            }
            LineStyle::Dashed => self.on(Layer::WideLines).wide_dashes(&points),
            LineStyle::Zipper => self.zipper(cells, points),
            LineStyle::Between | LineStyle::DoubleArrow | LineStyle::Lockout => {
                self.between_ends(cells, points, style);
            }
            LineStyle::Triangles | LineStyle::Squares => self.beaded(points, style),
        }
    }

    /// An oval around the first cells, and an arrow from the one that is nearest to the shaft.
    pub fn oval(&mut self, cells: &[Cell], length: usize) {
        let (oval, shaft) = cells.split_at(length);
        let distance =
            |cell: &&Cell| step(**cell, shaft[0]).iter().map(|it| it * it).sum::<isize>();
        let nearest = oval.iter().min_by_key(distance).expect("an oval has cells");
        self.on(Layer::NarrowLines).shaft(&[&[*nearest], shaft].concat());

        let (x, y) = direction(step(oval[0], oval[1]));
        let mut rim = Vec::new();
        for (end, sign) in [(oval[0], -1.0), (oval[length - 1], 1.0)] {
            for &(ahead, aside) in &HALF_CIRCLE {
                let way = (sign * (ahead * x - aside * y), sign * (ahead * y + aside * x));
                rim.push(self.moved(self.scale.centre(end), way, BULB));
            }
        }
        rim.push(rim[0]);
        self.path(rim, 0.035, Tone::Shaft);
    }

    /// It starts at the rim of the first cell's circle, and its head stays clear of the last digit.
    fn shaft(&mut self, cells: &[Cell]) {
        let mut points = Vec::from_iter(cells.iter().map(|&cell| self.scale.centre(cell)));
        let last = cells.len() - 1;
        let ahead = direction(step(cells[last - 1], cells[last]));
        points[0] = self.moved(points[0], direction(step(cells[0], cells[1])), BULB);
        points[last] = self.moved(points[last], ahead, -0.2);
        self.arrowhead(points[last], ahead, 0.16, Tone::Shaft);
        self.path(points, THIN, Tone::Shaft);
    }

    fn hollow(&mut self, points: Vec<Point>, inside: f32) {
        let rim = self.width(0.025) / self.scale.cell;
        self.path(points.clone(), inside + 2.0 * rim, Tone::Faint);
        self.path(points, inside, Tone::Paper);
    }

    fn zigzag(&mut self, cells: &[Cell]) {
        let mut zigzag = vec![self.scale.centre(cells[0])];
        for pair in cells.windows(2) {
            let (x, y) = direction(step(pair[0], pair[1]));
            let ends = [pair[0], pair[1]].map(|cell| self.scale.centre(cell));
            let teeth = if x == 0.0 || y == 0.0 { 6 } else { 10 };
            for (tooth, point) in along(&ends, teeth, 0.5).enumerate() {
                zigzag.push(self.moved(point, (-y, x), if tooth % 2 == 0 { 0.08 } else { -0.08 }));
            }
            zigzag.push(ends[1]);
        }
        self.path(zigzag, 0.055, Tone::Faint);
    }

    /// A dash lies on each border between cells, and one bends through each centre.
    fn wide_dashes(&mut self, points: &[Point]) {
        let mut dash = vec![points[0]];
        for ends in points.windows(2) {
            let at = |share: f32| between(ends, share);
            dash.push(at(0.14));
            self.path(dash, 0.14, Tone::Patch);
            self.path(vec![at(0.37), at(0.63)], 0.14, Tone::Patch);
            dash = vec![at(0.86), ends[1]];
        }
        self.path(dash, 0.14, Tone::Patch);
    }

    fn zipper(&mut self, cells: &[Cell], points: Vec<Point>) {
        let mut segments = Vec::new();
        for (pair, ends) in cells.windows(2).zip(points.windows(2)) {
            let (x, y) = direction(step(pair[0], pair[1]));
            let teeth = [0.28, 0.42, 0.58, 0.72].map(|share| between(ends, share));
            segments
                .extend(teeth.map(|at| [-0.08, 0.08].map(|side| self.moved(at, (-y, x), side))));
        }
        self.add(Tone::Faint, Form::Lines { segments, width: self.width(THIN), dashes: None });
        // The middle is marked, so that it need not be counted out.
        let half = points.len() / 2;
        let middle = between(&[points[half], points[points.len() - 1 - half]], 0.5);
        self.path(points, THIN, Tone::Faint);
        self.disc(middle, 0.12, Tone::Patch);
    }

    /// The line stops at the rim of the circle or the diamond at each end.
    fn between_ends(&mut self, cells: &[Cell], mut points: Vec<Point>, style: LineStyle) {
        let last = cells.len() - 1;
        let ends = [(0, 1), (last, last - 1)].map(|(end, next)| {
            let (centre, inward @ (x, y)) = (points[end], direction(step(cells[end], cells[next])));
            let rim = match style {
                LineStyle::Lockout => DIAMOND_REACH / (x.abs() + y.abs()) + THIN,
                _ => BULB,
            };
            points[end] = self.moved(centre, inward, rim);
            (centre, points[end], (-x, -y))
        });
        match style {
            LineStyle::Lockout => self.hollow(points, 0.07),
            _ => self.path(points, THIN, Tone::Shaft),
        }
        for (centre, tip, outward) in ends {
            match style {
                LineStyle::Lockout => {
                    self.polygon(centre, &DIAMOND, DIAMOND_REACH, 0.035, Tone::Shaft)
                }
                _ => self.ring(centre, BULB, Tone::Shaft),
            }
            if style == LineStyle::DoubleArrow {
                self.arrowhead(tip, outward, 0.17, Tone::Shaft);
            }
        }
    }

    /// Two beads between each two cells, clear of their digits and of any dot.
    fn beaded(&mut self, points: Vec<Point>, style: LineStyle) {
        let beads =
            points.windows(2).flat_map(|ends| [0.33, 0.67].map(|share| between(ends, share)));
        let beads = Vec::from_iter(beads);
        self.path(points, THIN, Tone::Faint);
        if style == LineStyle::Squares {
            let corners = beads.iter().map(|&bead| self.moved(bead, (-1.0, -1.0), 0.08)).collect();
            return self.add(Tone::Faint, Form::Squares { corners, side: 0.16 * self.scale.cell });
        }
        for bead in beads {
            self.disc(bead, 0.055, Tone::Paper);
            self.polygon(bead, &TRIANGLE, 0.12, 0.03, Tone::Shaft);
        }
    }
}

/// Points on the half of the unit circle where x is not negative. They are written out, because
/// computed sines would differ between machines.
const HALF_CIRCLE: [Point; 13] = [
    (0.0, -1.0),
    (0.259, -0.966),
    (0.5, -0.866),
    (0.707, -0.707),
    (0.866, -0.5),
    (0.966, -0.259),
    (1.0, 0.0),
    (0.966, 0.259),
    (0.866, 0.5),
    (0.707, 0.707),
    (0.5, 0.866),
    (0.259, 0.966),
    (0.0, 1.0),
];

/// The point that is this share of the way from one end to the other.
fn between(ends: &[Point], share: f32) -> Point {
    let (from, to) = (ends[0], ends[1]);
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// Evenly spaced points from one end towards the other. `phase` delays them all.
fn along(ends: &[Point], count: u8, phase: f32) -> impl Iterator<Item = Point> {
    (0..count).map(move |index| between(ends, (f32::from(index) + phase) / f32::from(count)))
}
