//! Cells, digits and units, and sets of them.
//!
//! A *cell* holds one *digit*. A *unit* is a row, a column, a region or a diagonal, and holds each
//! digit once. A cell's *peers* are the cells that must differ from it. A *clue* is a digit given at
//! the start, and a *candidate* a digit that an empty cell may still take.

mod cell;
mod layout;
mod lists;
mod outline;
mod patch;
mod sets;
mod stretches;
mod unit;
mod unit_masks;
mod unit_set;
mod variant;
mod width;

pub use cell::Cell;
pub(crate) use cell::{neighbours, symbol, symbol_byte};
pub(crate) use layout::{Layout, UnitCells};
pub(crate) use outline::{Outline, numbered};
pub(crate) use patch::Patch;
pub(crate) use sets::{Candidate, CellSet, DigitSet, MAX_CELLS, Marks, PerCell, bits};
pub use unit::{Unit, UnitKind};
pub(crate) use unit_masks::{UnitMasks, UnitWords};
pub(crate) use unit_set::UnitSet;
pub use variant::Variant;
pub(crate) use width::{CellIndex, Table, Word};
