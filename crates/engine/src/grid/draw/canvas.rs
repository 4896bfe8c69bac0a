//! A grid's frame as rows of characters, with room in it for shapes.

use super::frame;
use crate::grid::{Cell, Layout, Variant};
use crate::rules::{LineStyle, Shape, Sketch};

/// A line and a column of text.
pub(super) type Spot = [usize; 2];

/// One cell, and what may surround it:
///
/// ```text
/// 17╌╌╮     a cage's outline
/// ╎(5)╎<    the outline, a flank, the content, a flank, the outline, and a gap
/// ╰╌╌╌╯
/// ```
pub(super) struct Canvas {
    /// One column each. They are strings because a painted digit brings escape codes.
    slots: Vec<Vec<String>>,
    /// Which slots a shape has taken.
    taken: Vec<Spot>,
    /// The first line of each row, and the first column of text of each column.
    tops: Vec<usize>,
    lefts: Vec<usize>,
    height: usize,
    width: usize,
    /// The room for an outline: 0 or 1.
    outline: usize,
}

impl Canvas {
    /// Each cell gets `width` by `height` characters of content.
    pub fn new(layout: &Layout, sketch: &Sketch, width: usize, height: usize) -> Self {
        let outline = usize::from(sketch.has_cages());
        let has_gaps = layout.variant == Variant::Jigsaw
            || height > 1 && outline == 0
            || sketch.shapes.iter().any(needs_gaps);
        let (width, height) = (width + 2 + 2 * outline, height + 2 * outline);
        let empty = frame(layout, width, height, has_gaps, |_, _| " ".repeat(width));

        let starts = |length: usize, stride: usize| {
            let region = |index: usize| layout.regions[index * stride];
            let has_gap =
                |index: usize| has_gaps || index == 0 || region(index) != region(index - 1);
            let start = |index| index * length + (0..=index).filter(|&at| has_gap(at)).count();
            (0..layout.size).map(start).collect()
        };
        Self {
            slots: empty.lines().map(|line| line.chars().map(String::from).collect()).collect(),
            taken: Vec::new(),
            tops: starts(height, layout.size),
            lefts: starts(width, 1),
            height,
            width,
            outline,
        }
    }

    /// The top left and bottom right of a cell, outline included.
    pub fn corners(&self, cell: Cell) -> [Spot; 2] {
        let (top, left) = (self.tops[cell.row], self.lefts[cell.column]);
        [[top, left], [top + self.height - 1, left + self.width - 1]]
    }

    /// The spots on the left and on the right of a cell's digit.
    pub fn flanks(&self, cell: Cell) -> [Spot; 2] {
        let [[_, left], [_, right]] = self.corners(cell);
        let line = self.between(cell, cell)[0];
        [[line, left + self.outline], [line, right - self.outline]]
    }

    /// The middle of the gap between two cells that touch.
    pub fn between(&self, a: Cell, b: Cell) -> Spot {
        let middle = |starts: &[usize], a: usize, b: usize, length: usize| {
            if a == b { starts[a] + (length - 1) / 2 } else { starts[a.max(b)] - 1 }
        };
        [
            middle(&self.tops, a.row, b.row, self.height),
            middle(&self.lefts, a.column, b.column, self.width),
        ]
    }

    /// One line of a cell's content.
    pub fn fill(&mut self, cell: Cell, line: usize, content: String) {
        let (top, [[_, left], [_, right]]) = (self.tops[cell.row], self.flanks(cell));
        let slots = &mut self.slots[top + self.outline + line][left + 1..right];
        slots.fill(String::new());
        slots[0] = content;
    }

    pub fn put(&mut self, [line, column]: Spot, glyph: char) {
        self.slots[line][column] = glyph.into();
    }

    /// Puts all the glyphs, or none if one would cover another shape's.
    pub fn try_put(&mut self, glyphs: &[(Spot, char)]) -> bool {
        let covers = |&([line, column], glyph): &(Spot, char)| {
            self.taken.contains(&[line, column]) && !self.slots[line][column].starts_with(glyph)
        };
        if glyphs.iter().any(covers) {
            return false;
        }
        for &(spot, glyph) in glyphs {
            self.put(spot, glyph);
            self.taken.push(spot);
        }
        true
    }

    pub fn into_lines(self) -> Vec<String> {
        self.slots.iter().map(|line| line.concat()).collect()
    }
}

/// Whether the shape stands in the gaps between cells.
fn needs_gaps(shape: &Shape) -> bool {
    matches!(
        shape,
        Shape::Sign { .. } | Shape::Line { style: LineStyle::Thermometer | LineStyle::Arrow, .. }
    )
}
