//! What rules look like, for any medium.

use super::Rule;
use crate::cells::Cell;

/// What a rule looks like. See [`Geometry::shapes`](crate::Geometry::shapes). To have it as plain lines
/// and circles, see [`Geometry::drawing`](crate::Geometry::drawing).
///
/// It serialises with its name under `shape`, as in `{"shape":"cage","cells":[…],"sum":17}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "shape", rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Shape {
    /// A dashed outline, just inside the edge of its cells.
    #[non_exhaustive]
    Cage {
        /// Connected cells, in reading order.
        cells: Vec<Cell>,
        /// The number in the top left corner of the first cell.
        sum: Option<u32>,
    },
    /// A light grey background.
    #[non_exhaustive]
    Shading {
        /// Connected cells, in reading order.
        cells: Vec<Cell>,
    },
    /// A grey circle behind the digit.
    #[non_exhaustive]
    Circle {
        /// Where it is.
        cell: Cell,
    },
    /// A grey square behind the digit.
    #[non_exhaustive]
    Square {
        /// Where it is.
        cell: Cell,
    },
    /// Small digits, which are shown until the cell is filled.
    #[non_exhaustive]
    Digits {
        /// Where they are.
        cell: Cell,
        /// In rising order.
        digits: Vec<u8>,
    },
    /// A sign on the edge between two cells.
    #[non_exhaustive]
    Sign {
        /// Two cells side by side.
        cells: [Cell; 2],
        /// Which sign.
        sign: Sign,
        /// A difference or a ratio that is not the usual one, to write in the dot.
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        #[cfg_attr(feature = "typescript", ts(optional))]
        number: Option<u32>,
    },
    /// A line through the centres of cells.
    #[non_exhaustive]
    Line {
        /// Two or more. Each touches the next at a side or a corner.
        cells: Vec<Cell>,
        /// What it looks like.
        style: LineStyle,
        /// A number to write in the first cell.
        sum: Option<u32>,
    },
    /// A faint line from one corner of the grid to the opposite one.
    #[non_exhaustive]
    Diagonal {
        /// The cells that it crosses, from the top.
        cells: Vec<Cell>,
    },
    /// A number outside the grid, one step before the first cell, with a small arrow to that cell.
    #[non_exhaustive]
    Outside {
        /// A diagonal from edge to edge.
        cells: Vec<Cell>,
        /// The rows and columns from each cell to the next: 1 or -1 of each.
        step: [isize; 2],
        /// The number.
        sum: u32,
    },
    /// A number outside the grid, at the start of a row or a column.
    #[non_exhaustive]
    Margin {
        /// The row or the column, from the number's end.
        cells: Vec<Cell>,
        /// The number.
        number: u32,
        /// What stands around it.
        frame: Frame,
    },
    /// An arrow from an oval around several cells.
    #[non_exhaustive]
    Oval {
        /// Those in the oval, from the left or from the top, and then those of the shaft.
        cells: Vec<Cell>,
        /// How many are in the oval.
        length: usize,
    },
    /// A small circle with digits in it, on the corner where four cells meet.
    #[non_exhaustive]
    Corner {
        /// The four, in reading order.
        cells: Vec<Cell>,
        /// Up to four, in rising order.
        digits: Vec<u8>,
    },
    /// Two shaded areas of one form, with a small letter in each cell.
    #[non_exhaustive]
    Clones {
        /// Those of one area, and then those of the other in the same order.
        cells: Vec<Cell>,
        /// The letter.
        letter: char,
    },
    /// A small arrow with two heads, in a corner of a cell.
    #[non_exhaustive]
    Pointer {
        /// Where it is.
        cell: Cell,
        /// Whether it points along the row, and not along the column.
        across: bool,
    },
}

/// What stands around a number outside the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Frame {
    /// Nothing.
    None,
    /// A circle.
    Circle,
    /// A square.
    Square,
    /// A square that stands on a corner.
    Diamond,
}

impl Frame {
    /// The rule's number in this frame, before the first of the cells.
    pub(super) fn around(self, rule: &Rule, cells: Vec<Cell>) -> Shape {
        Shape::Margin { cells, number: rule.value(), frame: self }
    }
}

/// What stands between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Sign {
    /// A white dot with a black rim.
    WhiteDot,
    /// A black dot.
    BlackDot,
    /// The letter X.
    X,
    /// The letter V.
    V,
    /// A `<`, turned to point at the first cell.
    Less,
}

/// What a line looks like. No two styles need colour to be told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum LineStyle {
    /// Wide and grey, with a bulb in the first cell.
    Thermometer,
    /// Thin, from a circle in the first cell to a head in the last.
    Arrow,
    /// Wide and white, with a rim.
    Hollow,
    /// A zigzag.
    Zigzag,
    /// A row of dots.
    Dotted,
    /// Grey, and narrower than a thermometer.
    Plain,
    /// Wide grey dashes.
    Dashed,
    /// Thin, with short strokes across it.
    Zipper,
    /// Thin, between circles in the first cell and the last.
    Between,
    /// The same, with an arrowhead at each circle.
    DoubleArrow,
    /// Two thin lines side by side, between diamonds in the first cell and the last.
    Lockout,
    /// Thin, with small triangles on it.
    Triangles,
    /// Thin, with small squares on it.
    Squares,
}

impl Shape {
    #[doc(hidden)]
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Circle { cell }
            | Self::Square { cell }
            | Self::Digits { cell, .. }
            | Self::Pointer { cell, .. } => std::slice::from_ref(cell),
            Self::Sign { cells, .. } => cells,
            Self::Cage { cells, .. }
            | Self::Shading { cells }
            | Self::Line { cells, .. }
            | Self::Diagonal { cells }
            | Self::Outside { cells, .. }
            | Self::Margin { cells, .. }
            | Self::Oval { cells, .. }
            | Self::Corner { cells, .. }
            | Self::Clones { cells, .. } => cells,
        }
    }
}

/// The rows and columns from one cell to another.
#[doc(hidden)]
pub fn step(from: Cell, to: Cell) -> [isize; 2] {
    [to.row as isize - from.row as isize, to.column as isize - from.column as isize]
}
