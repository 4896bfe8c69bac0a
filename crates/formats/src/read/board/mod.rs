//! The one way from text to cells, for every format.
//!
//! A *word* is what stands between frames, and a *symbol* is the one character that stands for a
//! cell. A *strip* is a line with each way to read it as a row. A *board* is the symbols of a whole
//! grid, with what its frame and pencil marks add.
//!
//! ```text
//! line ─ words ─ strip ─ fit ─ cut ─ blocks ─ board ─ alphabet ─ digits
//! ```

pub(super) mod alphabet;
pub(super) mod blocks;
mod cell;
mod cut;
mod damaged;
mod fit;
mod frame;
pub(super) mod labels;
pub(super) mod likeness;
pub(super) mod overlapping;
pub(super) mod samurai;
mod strip;
mod whole;
pub(super) mod words;

pub(super) use cell::{Frame, Written};
pub(super) use whole::{board_in, symbols_in};
