//! Formats with columns: rows of cells, and records that name their fields.

pub(super) mod cellgrid;
pub(super) mod choice;
pub(super) mod delimited;
pub(super) mod header;
pub(super) mod keyed;
mod rejoin;
pub(super) mod wide;
