//! The ways in which a geometry can be wrong.

use crate::cells::{Cell, Variant};
use crate::rules::ConstraintError;

/// Why a size, variant or set of regions makes no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GeometryError {
    /// No boxes are defined for this size.
    #[error(
        "there is no {0}x{0} grid with boxes: the sizes are 4, 6, 8, 9, 12, 16 and 25 (jigsaw: 4 to 9)"
    )]
    BoxSize(usize),
    /// Jigsaws do not come in this size.
    #[error("there is no {0}x{0} jigsaw: the sizes are 4 to 9")]
    JigsawSize(usize),
    /// A jigsaw was asked for without its regions.
    #[error("a jigsaw needs its regions, one symbol for each cell")]
    MissingRegions,
    /// The regions do not cover a square.
    #[error("the regions have {0} symbols, and a jigsaw has 16, 25, 36, 49, 64 or 81 cells")]
    RegionsLength(usize),
    /// A region has too many or too few cells.
    #[error("region {symbol:?} has the wrong size: {cells} cells where it needs {size}")]
    #[non_exhaustive]
    RegionSize {
        /// The region's symbol.
        symbol: char,
        /// How many cells it has.
        cells: usize,
        /// How many it needs.
        size: usize,
    },
    /// A region is in several pieces.
    #[error("region {symbol:?} is not connected: {cell} is cut off from the rest")]
    #[non_exhaustive]
    RegionSplit {
        /// The region's symbol.
        symbol: char,
        /// A cell outside its first piece.
        cell: Cell,
    },
    /// Overlapping grids do not come in this size.
    #[error("there is no {0} of {1}x{1} grids: its grids are 9x9")]
    OverlappingSize(Variant, usize),
    /// A variant with overlapping grids was named for another board.
    #[error("a {0} is a board of its own, and this one is a {1}")]
    OtherBoard(Variant, String),
    /// A variant whose rules differ from puzzle to puzzle was asked for without them.
    #[error("a puzzle of the variant {0} needs its constraints")]
    MissingConstraints(Variant),
    /// A rule cannot be read, or can never hold.
    #[error(transparent)]
    Constraint(#[from] ConstraintError),
    /// No boxes have this shape.
    #[error(
        "{0:?} is not a shape of box: write rows by columns, as 2x2, 2x3, 3x2, 2x4, 4x2, 3x3, 3x4, 4x3, 4x4 or 5x5"
    )]
    BoxShape(String),
}
