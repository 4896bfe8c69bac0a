//! The shapes of a puzzle's rules, in black and grey. Lengths are shares of a cell.

use super::cage::{self, INSET};
use super::fonts::{CAP_HEIGHT, Fonts};
use super::ink::{BLACK, Face, Grey, Ink, Point, WHITE};
use super::look::Finest;
use super::ruling::Ruling;
use crate::grid::{Cell, symbol};
use crate::rules::{LineStyle, Shape, Sign, step};

const SHADING: Grey = 225;
const PATCH: Grey = 195;
const FAINT_LINE: Grey = 170;
const ARROW: Grey = 145;
const DASHES: Grey = 70;

/// The room around a grid that has numbers outside it.
pub(super) const OUTSIDE_MARGIN: f32 = 1.0;
/// The side of the square that holds a cell's small digits, and the same inside a cage.
pub(super) const MARKS: f32 = 0.92;
pub(super) const CAGED_MARKS: f32 = 0.56;
/// The type size of a sum.
const SUM: f32 = 0.26;
/// How far the top of a sum is from the top of its cell.
const SUM_TOP: f32 = 0.085;

/// Draws shapes on one grid.
pub(super) struct Painter<'a> {
    pub ruling: &'a Ruling,
    pub finest: Finest,
    pub fonts: &'a Fonts<'a>,
    pub page: &'a mut Vec<Ink>,
}

impl Painter<'_> {
    /// Draws what lies under the grid's lines. The widest shapes come first, so that all show.
    pub fn below_lines(&mut self, shapes: &[Shape]) {
        let mut shapes: Vec<&Shape> = shapes.iter().collect();
        shapes.sort_by_key(|shape| match shape {
            Shape::Shading { .. } => 0,
            Shape::Circle { .. } | Shape::Square { .. } => 1,
            Shape::Line { style: LineStyle::Thermometer | LineStyle::Hollow, .. } => 2,
            _ => 3,
        });
        for shape in shapes {
            match shape {
                Shape::Shading { cells } => self.squares(cells, 1.0, SHADING),
                Shape::Square { cell } => self.squares(&[*cell], 0.72, PATCH),
                Shape::Circle { cell } => self.disc(self.centre(*cell), 0.38, PATCH),
                Shape::Diagonal { cells } => {
                    let (size, from_left) = (self.ruling.size as f32, cells[0].column == 0);
                    let [top, bottom] = if from_left { [0.0, size] } else { [size, 0.0] };
                    let ends = vec![self.ruling.at(0.0, top), self.ruling.at(size, bottom)];
                    self.path(ends, 0.04, FAINT_LINE);
                }
                Shape::Line { cells, style, .. } => self.line(cells, *style),
                _ => {}
            }
        }
    }

    /// Draws the rest. Signs cover the outlines of cages, and nothing covers a sum.
    pub fn above_lines(&mut self, shapes: &[Shape]) {
        let (mut outlines, mut sums) = (Vec::new(), Vec::new());
        for shape in shapes {
            if let Shape::Cage { cells, sum } = shape {
                let gap = sum.map_or((0.0, 0.0), |sum| self.cage_sum(cells[0], sum, &mut sums));
                outlines.extend(cage::outline(cells, gap, self.ruling));
            }
        }
        if !outlines.is_empty() {
            self.dashes(outlines);
        }
        for shape in shapes {
            match shape {
                Shape::Sign { cells, sign } => self.sign(*cells, *sign),
                Shape::Line { cells, sum: Some(sum), .. } => self.line_sum(cells[0], *sum),
                Shape::Outside { cells, step, sum } => self.outside(cells[0], *step, *sum),
                _ => {}
            }
        }
        self.page.append(&mut sums);
    }

    /// How far below the centre a digit stands, to be midway between a sum and a cage's outline.
    pub fn drop_under_sum(&self) -> f32 {
        (SUM_TOP + CAP_HEIGHT * self.type_size(SUM) / self.ruling.cell - INSET) / 2.0
    }

    /// Each digit has its own place in the cell, as on a keypad. `across` is how many go in a row.
    pub fn small_digits(&mut self, cell: Cell, digits: &[u8], across: usize, is_caged: bool) {
        let (side, lower) = if is_caged { (CAGED_MARKS, 0.1) } else { (MARKS, 0.0) };
        let (pitch, down) = (side / across as f32, self.ruling.size.div_ceil(across));
        let along = |place: usize, count: usize| (place as f32 - (count - 1) as f32 / 2.0) * pitch;
        for &digit in digits {
            let place = usize::from(digit) - 1;
            let shift = (along(place % across, across), along(place / across, down) + lower);
            let centre = self.moved(self.centre(cell), shift, 1.0);
            self.centred(&symbol(digit).to_string(), centre, pitch * 0.9);
        }
    }

    fn line(&mut self, cells: &[Cell], style: LineStyle) {
        let mut points: Vec<Point> = cells.iter().map(|&cell| self.centre(cell)).collect();
        let (first, last) = (points[0], cells.len() - 1);
        match style {
            LineStyle::Thermometer => {
                self.path(points, 0.28, PATCH);
                self.disc(first, 0.38, PATCH);
            }
            LineStyle::Arrow => {
                // The shaft starts at the rim, and the head stays clear of the last digit.
                let ahead = direction(step(cells[last - 1], cells[last]));
                points[0] = self.moved(first, direction(step(cells[0], cells[1])), 0.38);
                points[last] = self.moved(points[last], ahead, -0.2);
                self.arrowhead(points[last], ahead, 0.16, ARROW);
                self.path(points, 0.04, ARROW);
                self.ring(first, 0.38, ARROW);
            }
            LineStyle::Hollow => {
                let rim = self.width(0.025) / self.ruling.cell;
                self.path(points.clone(), 0.3 + 2.0 * rim, FAINT_LINE);
                self.path(points, 0.3, WHITE);
            }
            LineStyle::Zigzag => {
                let mut zigzag = vec![first];
                for pair in cells.windows(2) {
                    let (x, y) = direction(step(pair[0], pair[1]));
                    let teeth = if x == 0.0 || y == 0.0 { 6 } else { 10 };
                    for (tooth, point) in self.along(pair, teeth, 0.5).enumerate() {
                        let side = if tooth % 2 == 0 { 0.08 } else { -0.08 };
                        zigzag.push(self.moved(point, (-y, x), side));
                    }
                    zigzag.push(self.centre(pair[1]));
                }
                self.path(zigzag, 0.055, FAINT_LINE);
            }
            LineStyle::Dotted => {
                let dots = cells.windows(2).flat_map(|pair| self.along(pair, 5, 0.0));
                let centres = dots.chain([points[last]]).collect();
                let radius = 0.055 * self.ruling.cell;
                self.page.push(Ink::Discs { radius, grey: FAINT_LINE, centres });
            }
        }
    }

    fn sign(&mut self, [a, b]: [Cell; 2], sign: Sign) {
        let (right, down) = direction(step(a, b));
        let middle = self.moved(self.centre(a), (right, down), 0.5);
        let strokes: &[&[Point]] = match sign {
            Sign::BlackDot => {
                self.disc(middle, 0.15, WHITE);
                return self.disc(middle, 0.125, BLACK);
            }
            Sign::WhiteDot => {
                self.disc(middle, 0.15, WHITE);
                return self.ring(middle, 0.11, BLACK);
            }
            Sign::X => &[&[(-0.8, -1.0), (0.8, 1.0)], &[(0.8, -1.0), (-0.8, 1.0)]],
            Sign::V => &[&[(-0.8, -1.0), (0.0, 1.0), (0.8, -1.0)]],
            // Wider and flatter than a V, which it would otherwise be when it points down.
            Sign::Less => {
                let arm = |side: f32| (0.6 * right + side * down, 0.6 * down + side * right);
                &[&[arm(-1.25), (-0.6 * right, -0.6 * down), arm(1.25)]]
            }
        };
        self.disc(middle, if sign == Sign::Less { 0.16 } else { 0.19 }, WHITE);
        for stroke in strokes {
            let points = stroke.iter().map(|&point| self.moved(middle, point, 0.115)).collect();
            self.path(points, 0.04, BLACK);
        }
    }

    /// Writes the sum on the outline's corner, and gives the gap that the outline must leave.
    fn cage_sum(&self, cell: Cell, sum: u32, inks: &mut Vec<Ink>) -> Point {
        let label = self.fonts.line(&sum.to_string(), Face::Digit, self.type_size(SUM));
        let (left, top) = self.ruling.at(cell.row as f32 + SUM_TOP, cell.column as f32 + 0.06);
        label.put((left, top + CAP_HEIGHT * label.size), 0.0, BLACK, inks);
        (label.width, (CAP_HEIGHT + 0.15) * label.size)
    }

    /// In the top right corner, since a cage may have the left.
    fn line_sum(&mut self, cell: Cell, sum: u32) {
        let label = self.fonts.line(&sum.to_string(), Face::DigitBold, self.type_size(SUM));
        let (right, top) = self.ruling.at(cell.row as f32 + SUM_TOP, cell.column as f32 + 0.94);
        let height = CAP_HEIGHT * label.size;
        let backing = [label.width - height / 2.0, height / 2.0];
        let segments = vec![backing.map(|back| (right - back, top + height / 2.0))];
        self.page.push(Ink::Lines { width: height, grey: WHITE, segments });
        label.put((right, top + height), 1.0, BLACK, self.page);
    }

    fn outside(&mut self, cell: Cell, step: [isize; 2], sum: u32) {
        let back = |distance: f32| self.moved(self.centre(cell), direction(step), -distance);
        let (number, tail, tip) = (back(1.62), back(1.14), back(0.82));
        self.centred(&sum.to_string(), number, 0.42);
        self.path(vec![tail, tip], 0.04, BLACK);
        self.arrowhead(tip, direction(step), 0.11, BLACK);
    }

    /// Every side of an outline is a whole number of periods long, so each corner gets a dash.
    fn dashes(&mut self, segments: Vec<[Point; 2]>) {
        let inset = INSET * self.ruling.cell;
        let period = if inset > 3.2 { inset } else { 2.0 * inset };
        let width = self.width(0.016);
        // A dash's square ends add its width to its length.
        let dash = (period * 0.6 - width).max(0.1);
        self.page.push(Ink::Dashes {
            width,
            grey: DASHES,
            pattern: [dash, period - dash],
            segments,
        });
    }

    fn arrowhead(&mut self, tip: Point, (x, y): Point, length: f32, grey: Grey) {
        let barb = |side: f32| self.moved(tip, (-x - side * y, -y + side * x), length);
        self.path(vec![barb(-0.8), tip, barb(0.8)], 0.04, grey);
    }

    fn centred(&mut self, text: &str, (x, y): Point, size: f32) {
        let label = self.fonts.line(text, Face::Digit, self.type_size(size));
        label.put((x, y + CAP_HEIGHT * label.size / 2.0), 0.5, BLACK, self.page);
    }

    fn squares(&mut self, cells: &[Cell], side: f32, grey: Grey) {
        let corner = |&cell: &Cell| self.moved(self.centre(cell), (-0.5, -0.5), side);
        let corners = cells.iter().map(corner).collect();
        self.page.push(Ink::Squares { side: side * self.ruling.cell, grey, corners });
    }

    fn disc(&mut self, centre: Point, radius: f32, grey: Grey) {
        let radius = radius * self.ruling.cell;
        self.page.push(Ink::Discs { radius, grey, centres: vec![centre] });
    }

    fn ring(&mut self, centre: Point, radius: f32, grey: Grey) {
        let (radius, width) = (radius * self.ruling.cell, self.width(0.035));
        self.page.push(Ink::Ring { radius, width, grey, centre });
    }

    fn path(&mut self, points: Vec<Point>, width: f32, grey: Grey) {
        self.page.push(Ink::Path { width: self.width(width), grey, points });
    }

    /// Evenly spaced points from one cell's centre towards the next. `phase` delays them all.
    fn along(&self, pair: &[Cell], count: u8, phase: f32) -> impl Iterator<Item = Point> + use<> {
        let (from, to) = (self.centre(pair[0]), self.centre(pair[1]));
        let shares = (0..count).map(move |index| (f32::from(index) + phase) / f32::from(count));
        shares
            .map(move |share| (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share))
    }

    fn centre(&self, cell: Cell) -> Point {
        self.ruling.at(cell.row as f32 + 0.5, cell.column as f32 + 0.5)
    }

    fn moved(&self, from: Point, (x, y): Point, distance: f32) -> Point {
        (from.0 + x * distance * self.ruling.cell, from.1 + y * distance * self.ruling.cell)
    }

    fn width(&self, share: f32) -> f32 {
        (share * self.ruling.cell).max(self.finest.line)
    }

    fn type_size(&self, share: f32) -> f32 {
        (share * self.ruling.cell).max(self.finest.text)
    }
}

/// A step in rows and columns, as an x and a y of length 1.
fn direction([down, right]: [isize; 2]) -> Point {
    let (x, y) = (right as f32, down as f32);
    (x / x.hypot(y), y / x.hypot(y))
}
