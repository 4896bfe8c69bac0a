//! Rows, columns, regions and diagonals.

use super::Cell;
use crate::named_enum;

named_enum! {
    /// The shape of a [`Unit`].
    pub enum UnitKind ("kind of unit") {
        /// A box, or a region of a jigsaw.
        Region = "region",
        /// A column.
        Column = "column",
        /// A row.
        Row = "row",
        /// A main diagonal of an X grid.
        Diagonal = "diagonal",
        /// A unit that a constraint adds, such as a window.
        Extra = "extra",
    }
}

/// Cells that hold each digit exactly once. [`Geometry::units`](crate::Geometry::units) lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    pub(crate) kind: UnitKind,
    pub(crate) cells: Vec<Cell>,
}

impl Unit {
    /// What kind of unit it is, such as a row or a region.
    pub fn kind(&self) -> UnitKind {
        self.kind
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.cells.iter().copied()
    }
}
