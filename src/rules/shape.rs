//! What rules look like, for any medium.

use super::phrases::filled;
use crate::cells::{Cell, symbol};

/// One thing to draw on a grid. See [`Geometry::shapes`](crate::Geometry::shapes).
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
    pub(crate) fn cells(&self) -> &[Cell] {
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

    /// For a shape that cannot be drawn: "a cage of 17 on r1c1 r5c5".
    pub(super) fn in_words<'a>(&self, say: impl Fn(&str) -> &'a str) -> String {
        let (key, sum) = match self {
            Self::Cage { sum: None, .. } => ("cage-without-sum", None),
            Self::Cage { sum, .. } => ("cage", *sum),
            Self::Shading { .. } => ("window", None),
            Self::Circle { .. } => ("odd", None),
            Self::Square { .. } => ("even", None),
            Self::Digits { .. } => ("marks", None),
            Self::Sign { sign, .. } => match sign {
                Sign::WhiteDot => ("white", None),
                Sign::BlackDot => ("black", None),
                Sign::X => ("x", None),
                Sign::V => ("v", None),
                Sign::Less => ("less", None),
            },
            Self::Line { style, sum, .. } => match style {
                LineStyle::Thermometer => ("thermo", None),
                LineStyle::Arrow => ("arrow", None),
                LineStyle::Hollow => ("renban", None),
                LineStyle::Zigzag => ("whisper", None),
                LineStyle::Dotted => ("sum", *sum),
            },
            Self::Diagonal { .. } => ("diagonal", None),
            Self::Outside { sum, .. } => ("outside", Some(*sum)),
        };
        let digits: String = match self {
            Self::Digits { digits, .. } => digits.iter().copied().map(symbol).collect(),
            _ => String::new(),
        };
        let names: Vec<String> = self.cells().iter().map(Cell::to_string).collect();
        let values: [(&str, &str); 5] = [
            ("cells", &names.join(" ")),
            ("first", &names[0]),
            ("rest", &names[1..].join(" ")),
            ("sum", &sum.unwrap_or_default().to_string()),
            ("digits", &digits),
        ];
        filled(say(&format!("undrawn-{key}")), &values)
    }
}

/// The rows and columns from one cell to another.
pub(crate) fn step(from: Cell, to: Cell) -> [isize; 2] {
    [to.row as isize - from.row as isize, to.column as isize - from.column as isize]
}
