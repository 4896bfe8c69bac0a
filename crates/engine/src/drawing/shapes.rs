//! The strokes of each shape. None needs colour to be told from another.

use super::cage::{self, INSET};
use super::painter::{Layer, Painter, Scale};
use super::{Form, Point, Tone};
use crate::cells::Cell;
use crate::rules::{LineStyle, Shape, Sign, step};

/// The height of a digit, as a share of its type size.
#[doc(hidden)]
pub const CAP_HEIGHT: f32 = 0.729;
/// The type size of a sum.
const SUM: f32 = 0.26;
/// How far the top of a sum is from the top of its cell.
const SUM_TOP: f32 = 0.085;
/// The radius of a bulb, and of a circle.
const BULB: f32 = 0.38;

impl Scale {
    /// How many cells below the centre a digit stands, to be midway between a sum and a cage's outline.
    pub fn drop_under_sum(&self) -> f32 {
        (SUM_TOP + CAP_HEIGHT * self.type_size(SUM) / self.cell - INSET) / 2.0
    }
}

impl Painter<'_> {
    /// The grid has `size` rows.
    pub fn shape(&mut self, shape: &Shape, size: usize) {
        let scale = self.scale;
        match *shape {
            Shape::Shading { ref cells } => {
                self.on(Layer::Shading).squares(cells, 1.0, Tone::Shading)
            }
            Shape::Square { cell } => self.on(Layer::Patches).squares(&[cell], 0.72, Tone::Patch),
            Shape::Circle { cell } => {
                self.on(Layer::Patches).disc(scale.centre(cell), BULB, Tone::Patch)
            }
            Shape::Diagonal { ref cells } => {
                let [top, bottom] = if cells[0].column == 0 { [0, size] } else { [size, 0] };
                let ends = vec![scale.point(0, top), scale.point(size, bottom)];
                self.on(Layer::NarrowLines).path(ends, 0.04, Tone::Faint);
            }
            Shape::Line { ref cells, style, sum } => {
                self.line(cells, style);
                if let Some(sum) = sum {
                    self.on(Layer::Signs).line_sum(cells[0], sum);
                }
            }
            Shape::Cage { ref cells, sum } => {
                let gap =
                    sum.map_or((0.0, 0.0), |sum| self.on(Layer::Sums).cage_sum(cells[0], sum));
                self.on(Layer::Cages).dashes(cage::outline(cells, gap, size, scale));
            }
            Shape::Sign { cells, sign } => self.on(Layer::Signs).sign(cells, sign),
            Shape::Outside { ref cells, step, sum } => {
                self.on(Layer::Signs).outside(cells[0], step, sum)
            }
            // They are what the cell holds until it is filled.
            Shape::Digits { .. } => {}
        }
    }

    fn line(&mut self, cells: &[Cell], style: LineStyle) {
        let mut points = Vec::from_iter(cells.iter().map(|&cell| self.scale.centre(cell)));
        let (first, last) = (points[0], cells.len() - 1);
        match style {
            LineStyle::Thermometer => {
                self.on(Layer::WideLines).path(points, 0.28, Tone::Patch);
                self.disc(first, BULB, Tone::Patch);
            }
            LineStyle::Hollow => {
                let rim = self.width(0.025) / self.scale.cell;
                self.on(Layer::WideLines).path(points.clone(), 0.3 + 2.0 * rim, Tone::Faint);
                self.path(points, 0.3, Tone::Paper);
            }
            LineStyle::Arrow => {
                // The shaft starts at the rim, and the head stays clear of the last digit.
                let ahead = direction(step(cells[last - 1], cells[last]));
                points[0] = self.moved(first, direction(step(cells[0], cells[1])), BULB);
                points[last] = self.moved(points[last], ahead, -0.2);
                self.on(Layer::NarrowLines).arrowhead(points[last], ahead, 0.16, Tone::Shaft);
                self.path(points, 0.04, Tone::Shaft);
                self.ring(first, BULB, Tone::Shaft);
            }
            LineStyle::Zigzag => {
                let mut zigzag = vec![first];
                for (pair, ends) in cells.windows(2).zip(points.windows(2)) {
                    let (x, y) = direction(step(pair[0], pair[1]));
                    let teeth = if x == 0.0 || y == 0.0 { 6 } else { 10 };
                    for (tooth, point) in along(ends, teeth, 0.5).enumerate() {
                        let side = if tooth % 2 == 0 { 0.08 } else { -0.08 };
                        zigzag.push(self.moved(point, (-y, x), side));
                    }
                    zigzag.push(ends[1]);
                }
                self.on(Layer::NarrowLines).path(zigzag, 0.055, Tone::Faint);
            }
            LineStyle::Dotted => {
                let dots = points.windows(2).flat_map(|ends| along(ends, 5, 0.0));
                let (centres, radius) =
                    (dots.chain([points[last]]).collect(), 0.055 * self.scale.cell);
                self.on(Layer::NarrowLines).add(Tone::Faint, Form::Discs { centres, radius });
            }
        }
    }

    fn sign(&mut self, [a, b]: [Cell; 2], sign: Sign) {
        let (right, down) = direction(step(a, b));
        let middle = self.moved(self.scale.centre(a), (right, down), 0.5);
        let strokes: &[&[Point]] = match sign {
            Sign::BlackDot | Sign::WhiteDot => {
                self.disc(middle, 0.15, Tone::Paper);
                self.disc(
                    middle,
                    0.11,
                    if sign == Sign::BlackDot { Tone::Black } else { Tone::White },
                );
                return self.ring(middle, 0.11, Tone::Ink);
            }
            Sign::X => &[&[(-0.8, -1.0), (0.8, 1.0)], &[(0.8, -1.0), (-0.8, 1.0)]],
            Sign::V => &[&[(-0.8, -1.0), (0.0, 1.0), (0.8, -1.0)]],
            // Wider and flatter than a V, which it would otherwise be when it points down.
            Sign::Less => {
                let arm = |side: f32| (0.6 * right + side * down, 0.6 * down + side * right);
                &[&[arm(-1.25), (-0.6 * right, -0.6 * down), arm(1.25)]]
            }
        };
        self.disc(middle, if sign == Sign::Less { 0.16 } else { 0.19 }, Tone::Paper);
        for stroke in strokes {
            let points = stroke.iter().map(|&point| self.moved(middle, point, 0.115)).collect();
            self.path(points, 0.04, Tone::Ink);
        }
    }

    /// The text of a sum, its type size, and its width and height.
    fn label(&self, sum: u32) -> (String, f32, Point) {
        let (text, size) = (sum.to_string(), self.scale.type_size(SUM));
        let width = text.len() as f32 * self.scale.digit_width * size;
        (text, size, (width, CAP_HEIGHT * size))
    }

    /// Writes the sum on the outline's corner, and gives the gap that the outline must leave.
    fn cage_sum(&mut self, cell: Cell, sum: u32) -> Point {
        let (text, size, (width, height)) = self.label(sum);
        let (left, top) = self.scale.at(cell.row as f32 + SUM_TOP, cell.column as f32 + 0.06);
        let centre = (left + width / 2.0, top + height / 2.0);
        self.add(Tone::Ink, Form::Text { text, centre, size, bold: false });
        (width, height + 0.15 * size)
    }

    /// In the top right corner, since a cage may have the left.
    fn line_sum(&mut self, cell: Cell, sum: u32) {
        const BOLD_WIDTH: f32 = 1.1;
        let (text, size, (width, height)) = self.label(sum);
        let (right, top) = self.scale.at(cell.row as f32 + SUM_TOP, cell.column as f32 + 0.94);
        let (width, y) = (width * BOLD_WIDTH, top + height / 2.0);
        let segments = vec![[width - height / 2.0, height / 2.0].map(|back| (right - back, y))];
        self.add(Tone::Paper, Form::Lines { segments, width: height, dashes: None });
        self.add(
            Tone::Ink,
            Form::Text { text, centre: (right - width / 2.0, y), size, bold: true },
        );
    }

    fn outside(&mut self, cell: Cell, step: [isize; 2], sum: u32) {
        let back = |distance: f32| self.moved(self.scale.centre(cell), direction(step), -distance);
        let (centre, tail, tip) = (back(1.62), back(1.14), back(0.82));
        let size = self.scale.type_size(0.42);
        self.add(Tone::Ink, Form::Text { text: sum.to_string(), centre, size, bold: false });
        self.path(vec![tail, tip], 0.04, Tone::Ink);
        self.arrowhead(tip, direction(step), 0.11, Tone::Ink);
    }

    /// Every side of an outline is a whole number of periods long, so each corner gets a dash.
    fn dashes(&mut self, segments: Vec<[Point; 2]>) {
        let (inset, width) = (INSET * self.scale.cell, self.width(0.016));
        let period = if inset > 4.2 * width { inset } else { 2.0 * inset };
        // A dash's square ends add its width to its length.
        let dash = (period * 0.6 - width).max(period / 50.0);
        self.add(Tone::Quiet, Form::Lines { segments, width, dashes: Some([dash, period - dash]) });
    }
}

/// Evenly spaced points from one end towards the other. `phase` delays them all.
fn along(ends: &[Point], count: u8, phase: f32) -> impl Iterator<Item = Point> + use<> {
    let (from, to) = (ends[0], ends[1]);
    let shares = (0..count).map(move |index| (f32::from(index) + phase) / f32::from(count));
    shares.map(move |share| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share))
}

/// A step in rows and columns, as an x and a y of length 1.
fn direction([down, right]: [isize; 2]) -> Point {
    let (x, y) = (right as f32, down as f32);
    let length = (x * x + y * y).sqrt();
    (x / length, y / length)
}
