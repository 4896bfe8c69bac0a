//! The strokes of each shape. None needs colour to be told from another.

use super::cage::{self, INSET};
use super::painter::{DIAMOND, Layer, Painter, SQUARE, Scale};
use super::{Form, Point, Tone};
use crate::cells::{Cell, symbol};
use crate::rules::{Frame, Shape, Sign, step};

/// The height of a digit, as a share of its type size.
#[doc(hidden)]
pub const CAP_HEIGHT: f32 = 0.729;
/// The type size of a sum.
const SUM: f32 = 0.26;
/// The type sizes of a number outside the grid, and of the digits in a small circle.
const OUTSIDE: f32 = 0.42;
const IN_CORNER: f32 = 0.21;
/// How far the top of a sum is from the top of its cell.
const SUM_TOP: f32 = 0.085;
/// The radius of a bulb, and of a circle.
pub(super) const BULB: f32 = 0.38;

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
            Shape::Sign { cells, sign, number } => self.on(Layer::Signs).sign(cells, sign, number),
            Shape::Outside { ref cells, step, sum } => {
                self.on(Layer::Signs).outside(cells[0], step, sum)
            }
            Shape::Margin { ref cells, number, frame } => {
                self.on(Layer::Signs).margin(cells, number, frame)
            }
            Shape::Oval { ref cells, length } => self.oval(cells, length),
            Shape::Corner { ref cells, ref digits } => {
                self.on(Layer::Signs).corner(cells[3], digits)
            }
            Shape::Clones { ref cells, letter } => {
                self.on(Layer::Shading).squares(cells, 1.0, Tone::Shading);
                for &cell in cells {
                    let centre = self.moved(scale.centre(cell), (-1.0, 0.95), 0.33);
                    self.on(Layer::Signs).text(letter.into(), centre, SUM, Tone::Ink);
                }
            }
            Shape::Pointer { cell, across } => self.on(Layer::Signs).pointer(cell, across),
            // Small digits are drawn with the cell's content, and not as strokes.
            Shape::Digits { .. } => {}
        }
    }

    fn sign(&mut self, [a, b]: [Cell; 2], sign: Sign, number: Option<u32>) {
        let (right, down) = direction(step(a, b));
        let middle = self.moved(self.scale.centre(a), (right, down), 0.5);
        let strokes: &[&[Point]] = match sign {
            Sign::BlackDot | Sign::WhiteDot => {
                let radius = number.map_or(0.11, |_| 0.7 * self.share_of_type(SUM));
                let (fill, other) = match sign {
                    Sign::BlackDot => (Tone::Black, Tone::White),
                    _ => (Tone::White, Tone::Black),
                };
                self.disc(middle, radius + 0.04, Tone::Paper);
                self.disc(middle, radius, fill);
                self.ring(middle, radius, Tone::Ink);
                if let Some(number) = number {
                    self.text(symbol(number as u8).into(), middle, SUM, other);
                }
                return;
            }
            Sign::X => &[&[(-0.8, -1.0), (0.8, 1.0)], &[(0.8, -1.0), (-0.8, 1.0)]],
            Sign::V => &[&[(-0.8, -1.0), (0.0, 1.0), (0.8, -1.0)]],
            // Wider and flatter than a V, so that it is not taken for one when it points down.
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
        self.text(sum.to_string(), centre, OUTSIDE, Tone::Ink);
        self.path(vec![tail, tip], 0.04, Tone::Ink);
        self.arrowhead(tip, direction(step), 0.11, Tone::Ink);
    }

    fn margin(&mut self, cells: &[Cell], number: u32, frame: Frame) {
        let back = direction(step(cells[1], cells[0]));
        let (centre, text) =
            (self.moved(self.scale.centre(cells[0]), back, 1.02), number.to_string());
        let is_wide = text.len() > if frame == Frame::Diamond { 1 } else { 2 };
        self.text(text, centre, if is_wide { 0.75 * OUTSIDE } else { OUTSIDE }, Tone::Ink);
        match frame {
            Frame::None => {}
            Frame::Circle => self.ring(centre, BULB, Tone::Quiet),
            Frame::Square => self.polygon(centre, &SQUARE, 0.33, 0.035, Tone::Quiet),
            Frame::Diamond => self.polygon(centre, &DIAMOND, 0.42, 0.035, Tone::Quiet),
        }
    }

    /// On the top left corner of the cell, with up to two digits on each line.
    fn corner(&mut self, cell: Cell, digits: &[u8]) {
        let (centre, height) =
            (self.scale.point(cell.row, cell.column), self.share_of_type(IN_CORNER));
        self.disc(centre, 1.3 * height, Tone::Paper);
        self.ring(centre, 1.3 * height, Tone::Ink);
        let lines = digits.chunks(2);
        let top = -0.45 * (lines.len() - 1) as f32;
        for (line, digits) in lines.enumerate() {
            let middle = self.moved(centre, (0.0, top + 0.9 * line as f32), height);
            self.text(digits.iter().copied().map(symbol).collect(), middle, IN_CORNER, Tone::Ink);
        }
    }

    /// Along the bottom edge or the right one, clear of the digit.
    fn pointer(&mut self, cell: Cell, is_across: bool) {
        let (x, y) = if is_across { (1.0, 0.0) } else { (0.0, 1.0) };
        let middle = self.moved(self.scale.centre(cell), (y, x), 0.37);
        let tips = [(x, y), (-x, -y)].map(|way| (self.moved(middle, way, 0.19), way));
        self.path(tips.map(|(tip, _)| tip).into(), 0.03, Tone::Shaft);
        for (tip, way) in tips {
            self.arrowhead(tip, way, 0.07, Tone::Shaft);
        }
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

/// A step in rows and columns, as an x and a y of length 1.
pub(super) fn direction([down, right]: [isize; 2]) -> Point {
    let (x, y) = (right as f32, down as f32);
    let length = (x * x + y * y).sqrt();
    (x / length, y / length)
}
