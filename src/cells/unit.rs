//! Rows, columns, regions and diagonals.

use std::fmt;

use super::{Cell, CellSet};
use crate::named::named_enum;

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
pub struct Unit {
    pub(crate) kind: UnitKind,
    /// In reading order.
    pub(crate) cells: Vec<u8>,
    pub(crate) set: CellSet,
    /// The length of the grid's rows, which turns an index into a [`Cell`].
    pub(crate) width: usize,
}

impl Unit {
    /// Whether it is a row, a column, a region or a diagonal.
    pub fn kind(&self) -> UnitKind {
        self.kind
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.cells.iter().map(|&cell| Cell::at(cell.into(), self.width))
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells: Vec<String> = self.cells().map(|cell| cell.to_string()).collect();
        write!(f, "Unit({} {})", self.kind, cells.join(" "))
    }
}
