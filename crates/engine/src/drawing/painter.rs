//! Placing strokes on a board of a given size. Its callers give lengths as shares of a cell.

use super::{Form, Point, Stroke, Tone};
use crate::cells::{Board, Cell};

/// Where a board is drawn and how finely, all in one unit of length.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Scale {
    pub corner: Point,
    pub cell: f32,
    /// The widths of the lines between cells, and around regions.
    pub thin: f32,
    pub thick: f32,
    /// The thinnest line and the smallest type that may be drawn.
    pub finest_line: f32,
    pub finest_text: f32,
    /// The width of a digit, as a share of its type size.
    pub digit_width: f32,
}

impl Scale {
    pub(super) fn for_screen(cell: f32) -> Self {
        let (thin, thick) = (cell / 60.0, cell / 20.0);
        let (finest_line, finest_text) = (cell / 50.0, 0.0);
        Self { corner: (0.0, 0.0), cell, thin, thick, finest_line, finest_text, digit_width: 0.6 }
    }

    /// The width of the line around a grid. It tells overlapping grids from the boxes that they share.
    pub fn outer_line(board: &Board, thick: f32) -> f32 {
        if board.variant.is_overlapping() { 2.0 * thick } else { thick }
    }

    /// The point that is so many cells down and across.
    pub fn at(&self, row: f32, column: f32) -> Point {
        (self.corner.0 + column * self.cell, self.corner.1 + row * self.cell)
    }

    pub fn point(&self, row: usize, column: usize) -> Point {
        self.at(row as f32, column as f32)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.at(cell.row as f32 + 0.5, cell.column as f32 + 0.5)
    }

    pub fn type_size(&self, share: f32) -> f32 {
        (share * self.cell).max(self.finest_text)
    }
}

/// The corners of two outlines around the origin.
pub(super) const SQUARE: [Point; 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
pub(super) const DIAMOND: [Point; 4] = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];

/// From the bottom up. The widest shapes come first, so that all show, and nothing covers a sum.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Shading,
    Patches,
    WideLines,
    NarrowLines,
    Grid,
    Cages,
    Signs,
    Sums,
}

pub(super) struct Painter<'a> {
    pub scale: &'a Scale,
    /// What the next strokes get.
    pub rule: Option<usize>,
    pub layer: Layer,
    layers: [Vec<Stroke>; Layer::Sums as usize + 1],
}

impl<'a> Painter<'a> {
    pub fn new(scale: &'a Scale) -> Self {
        Self { scale, rule: None, layer: Layer::Shading, layers: Default::default() }
    }

    pub fn finish(self) -> Vec<Stroke> {
        self.layers.into_iter().flatten().collect()
    }

    pub fn on(&mut self, layer: Layer) -> &mut Self {
        self.layer = layer;
        self
    }

    pub fn add(&mut self, tone: Tone, form: Form) {
        self.layers[self.layer as usize].push(Stroke { rule: self.rule, tone, form });
    }

    pub fn squares(&mut self, cells: &[Cell], side: f32, tone: Tone) {
        let corner = |&cell: &Cell| self.moved(self.scale.centre(cell), (-0.5, -0.5), side);
        let corners = cells.iter().map(corner).collect();
        self.add(tone, Form::Squares { corners, side: side * self.scale.cell });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, tone: Tone) {
        self.add(tone, Form::Discs { centres: vec![centre], radius: radius * self.scale.cell });
    }

    pub fn ring(&mut self, centre: Point, radius: f32, tone: Tone) {
        let (radius, width) = (radius * self.scale.cell, self.width(0.035));
        self.add(tone, Form::Ring { centre, radius, width });
    }

    pub fn path(&mut self, points: Vec<Point>, width: f32, tone: Tone) {
        self.add(tone, Form::Path { points, width: self.width(width) });
    }

    /// A closed outline, whose corners are `size` times as far from the centre as given.
    pub fn polygon(&mut self, centre: Point, corners: &[Point], size: f32, width: f32, tone: Tone) {
        let closed = corners.iter().chain(&corners[..1]);
        self.path(closed.map(|&corner| self.moved(centre, corner, size)).collect(), width, tone);
    }

    /// Type that is drawn twice in one place looks bold, so it is drawn once.
    pub fn text(&mut self, text: String, centre: Point, size: f32, tone: Tone) {
        let form = Form::Text { text, centre, size: self.scale.type_size(size), bold: false };
        if self.layers[self.layer as usize].iter().all(|stroke| stroke.form != form) {
            self.add(tone, form);
        }
    }

    /// The type size that is really drawn, as a share of a cell. It exceeds `size` if that is below
    /// the smallest type allowed.
    pub fn share_of_type(&self, size: f32) -> f32 {
        self.scale.type_size(size) / self.scale.cell
    }

    pub fn arrowhead(&mut self, tip: Point, (x, y): Point, length: f32, tone: Tone) {
        let barb = |side: f32| self.moved(tip, (-x - side * y, -y + side * x), length);
        self.path(vec![barb(-0.8), tip, barb(0.8)], 0.04, tone);
    }

    pub fn moved(&self, from: Point, (x, y): Point, distance: f32) -> Point {
        (from.0 + x * distance * self.scale.cell, from.1 + y * distance * self.scale.cell)
    }

    pub fn width(&self, share: f32) -> f32 {
        (share * self.scale.cell).max(self.scale.finest_line)
    }
}

/// Where each unbroken stretch of wall starts and ends.
pub(super) fn stretches(
    length: usize,
    is_wall: impl Fn(usize) -> bool + Copy,
) -> impl Iterator<Item = [usize; 2]> {
    let starts = (0..length).filter(move |&at| is_wall(at) && (at == 0 || !is_wall(at - 1)));
    starts.map(move |start| [start, (start..length).find(|&at| !is_wall(at)).unwrap_or(length)])
}
