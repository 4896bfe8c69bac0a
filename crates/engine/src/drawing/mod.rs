//! A board and its rules as a display list. The PDF, the pictures and the web page all draw from it.

mod board;
mod cage;
mod lines;
mod painter;
mod shapes;
#[cfg(test)]
mod tests;

use painter::Painter;
pub use painter::Scale;
pub use shapes::CAP_HEIGHT;

use crate::cells::Board;
use crate::grid::Geometry;
use crate::named_enum;
use crate::rules::Sketch;

/// An x to the right and a y downwards.
pub type Point = (f32, f32);

/// All of a board but its digits. See [`Geometry::drawing`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Drawing {
    /// How far the strokes reach beyond the cells, on any side.
    pub margin: f32,
    /// Later ones cover earlier ones.
    pub strokes: Vec<Stroke>,
}

/// One thing to draw. It serialises with its form's name and fields among its own, as in
/// `{"rule":0,"tone":"patch","form":"discs","centres":[[30.0,30.0]],"radius":22.8}`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Stroke {
    /// The position of its rule among the constraints, from 0. The board's own lines have none.
    pub rule: Option<usize>,
    /// What its colour is for, such as `paper`, `patch` or `ink`. Later versions may add tones.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub tone: Tone,
    /// Where it is, and what it looks like.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub form: Form,
}

/// The few things of which every drawing is made. A program that draws them all can show any rule.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "form", rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Form {
    /// Straight lines with square ends.
    Lines {
        /// The two ends of each.
        segments: Vec<[Point; 2]>,
        /// How wide they are.
        width: f32,
        /// The lengths of a dash and a gap. Each line starts in the middle of a dash.
        dashes: Option<[f32; 2]>,
    },
    /// One line with round ends and bends.
    Path {
        /// Where it goes.
        points: Vec<Point>,
        /// How wide it is.
        width: f32,
    },
    /// Filled squares.
    Squares {
        /// The top left of each.
        corners: Vec<Point>,
        /// How wide they are.
        side: f32,
    },
    /// Filled circles.
    Discs {
        /// The middle of each.
        centres: Vec<Point>,
        /// How large they are.
        radius: f32,
    },
    /// The outline of a circle.
    Ring {
        /// Its middle.
        centre: Point,
        /// From there to the middle of its line.
        radius: f32,
        /// How wide its line is.
        width: f32,
    },
    /// A number, or a letter.
    Text {
        /// What it says.
        text: String,
        /// The middle of its digits.
        centre: Point,
        /// The type size.
        size: f32,
        /// Whether it is bold.
        bold: bool,
    },
}

named_enum! {
    /// What a stroke's colour is for. A dark theme can give each its own colour.
    pub enum Tone ("tone") {
        /// The background, to cover what lies below.
        Paper = "paper",
        /// A light tint behind whole cells.
        Shading = "shading",
        /// A patch that a digit may stand on.
        Patch = "patch",
        /// A line that passes behind digits.
        Faint = "faint",
        /// A thin line that must be followed, such as an arrow.
        Shaft = "shaft",
        /// The lines between cells.
        Thin = "thin",
        /// The outline of a cage.
        Quiet = "quiet",
        /// The lines around regions.
        Thick = "thick",
        /// Numbers and signs.
        Ink = "ink",
        /// What the rules call white, in any theme.
        White = "white",
        /// What they call black.
        Black = "black",
    }
}

impl Tone {
    /// Its grey on white paper, from 0 for black to 255.
    pub const fn grey(self) -> u8 {
        match self {
            Self::Paper | Self::White => 255,
            Self::Shading => 220,
            Self::Patch => 195,
            Self::Faint => 170,
            Self::Shaft => 145,
            Self::Thin => 110,
            Self::Quiet => 70,
            Self::Thick | Self::Ink | Self::Black => 0,
        }
    }
}

impl Geometry {
    /// The board's lines and its [shapes](Self::shapes), for cells of this width. The top left
    /// corner of the board is at 0. The small digits of a sukaku are left out, like all digits.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Form, Geometry, Variant};
    ///
    /// let geometry = Geometry::default().with_constraints(Variant::Custom, "odd r1c1")?;
    /// let circle = &geometry.drawing(50.0).strokes[0];
    /// assert_eq!(circle.rule, Some(0));
    /// assert_eq!(circle.form, Form::Discs { centres: vec![(25.0, 25.0)], radius: 19.0 });
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    pub fn drawing(&self, cell: f32) -> Drawing {
        let (sketch, scale) = (self.sketch(), Scale::for_screen(cell));
        let margin =
            (sketch.margin() * cell).max(Scale::outer_line(self.board(), scale.thick) / 2.0);
        Drawing { margin, strokes: sketch.strokes(self.board(), &scale) }
    }
}

impl Sketch {
    /// The board with these shapes on it.
    pub fn strokes(&self, board: &Board, scale: &Scale) -> Vec<Stroke> {
        let mut painter = Painter::new(scale);
        painter.board(board);
        for (shape, &rule) in self.shapes.iter().zip(&self.rules) {
            painter.rule = Some(rule);
            painter.shape(shape, board.size);
        }
        painter.finish()
    }
}
