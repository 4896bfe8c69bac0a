//! Cells, digits and units, and sets of them.
//!
//! A *cell* holds one *digit*. A *unit* is a row, a column, a region or a diagonal, and holds each
//! digit once. A cell's *peers* are the cells that must differ from it. A *clue* is a digit given at
//! the start, and a *candidate* a digit that an empty cell may still take.

mod board;
mod cell;
mod layout;
mod lists;
mod patch;
mod sets;
mod stretches;
mod tight;
mod unit;
mod unit_masks;
mod unit_set;
mod variant;
mod width;

pub use board::{Board, numbered};
#[cfg(feature = "serde")]
pub(crate) use cell::WrittenCell;
pub use cell::{Cell, symbol};
pub(crate) use cell::{DIRECTIONS, neighbours, symbol_byte};
pub(crate) use layout::{Layout, UnitCells};
pub(crate) use patch::Patch;
pub use sets::DigitSet;
pub(crate) use sets::{Candidate, CellSet, MAX_CELLS, Marks, Options, PerCell, bits};
pub(crate) use tight::tight_rows;
pub use unit::{Unit, UnitKind};
pub(crate) use unit_masks::{UnitMasks, UnitWords};
pub(crate) use unit_set::UnitSet;
pub use variant::Variant;
pub(crate) use variant::{Corner, Family};
pub(crate) use width::{CellIndex, Table, Word};
