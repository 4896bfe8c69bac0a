//! What is read from a picture.

use ninefold::Cell;
use serde::Serialize;
use ts_rs::TS;

use super::Grid;

/// The digits of one grid of a picture.
#[derive(Serialize, TS)]
pub struct Reading {
    /// The best reading of the printed clues.
    pub grid: Grid,
    /// The clues, and those of the player's digits that could be read.
    pub entries: String,
    /// Why the grid may not be the puzzle of the picture, or null if it surely is.
    pub doubt: Option<String>,
    /// The cells that might be read in another way.
    pub doubtful: Vec<Cell>,
}
