//! Boards drawn with their pencil marks.

use std::fmt;

use super::{Mark, Position};
use crate::grid::{pencilled, symbol};

impl Position {
    /// Draws the pencil marks, with entries in brackets. `paint` gets each candidate and its symbol,
    /// and gives what to show in its place, which should be one character wide. Constraints are drawn
    /// too, with a legend under the board.
    pub fn draw(&self, paint: impl Fn(Mark, char) -> String) -> String {
        let outline = self.entries.geometry().outline();
        pencilled(&self.entries, |cell: u16, digit| {
            if self.marks[usize::from(cell)].contains(digit) {
                paint(Mark { cell: outline.locate(cell), digit }, symbol(digit))
            } else {
                "·".into()
            }
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(|_, symbol| symbol.into()))
    }
}
