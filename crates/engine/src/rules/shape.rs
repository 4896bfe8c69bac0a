//! What rules look like, for any medium.

use crate::cells::Cell;

/// What a rule looks like. See [`Geometry::shapes`](crate::Geometry::shapes). To have it as plain lines
/// and circles, see [`Geometry::drawing`](crate::Geometry::drawing).
///
/// It serialises with its name under `shape`, as in `{"shape":"cage","cells":[…],"sum":17}`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "shape", rename_all = "kebab-case"))]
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
}

/// What stands between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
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
}

impl Shape {
    #[doc(hidden)]
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Circle { cell } | Self::Square { cell } | Self::Digits { cell, .. } => {
                std::slice::from_ref(cell)
            }
            Self::Sign { cells, .. } => cells,
            Self::Cage { cells, .. }
            | Self::Shading { cells }
            | Self::Line { cells, .. }
            | Self::Diagonal { cells }
            | Self::Outside { cells, .. } => cells,
        }
    }
}

/// The rows and columns from one cell to another.
#[doc(hidden)]
pub fn step(from: Cell, to: Cell) -> [isize; 2] {
    [to.row as isize - from.row as isize, to.column as isize - from.column as isize]
}
