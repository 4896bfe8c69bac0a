//! Boards drawn with their pencil marks.

use std::fmt;

use super::{Mark, Position};
use crate::grid::{frame, symbol};

impl Position {
    /// Draws the pencil marks, with entries in brackets. `paint` gets each candidate and its symbol,
    /// and gives what to show in its place, which should be one character wide.
    pub fn draw(&self, paint: impl Fn(Mark, char) -> String) -> String {
        let layout = self.entries.layout();
        let across = (layout.size - 1).isqrt() + 1;
        let down = layout.size.div_ceil(across);
        frame(layout, across + 2, down, |cell, line| match self.entries.digit(cell) {
            0 => {
                let show = |digit: usize| match digit as u8 {
                    digit if usize::from(digit) > layout.size => " ".into(),
                    digit if self.marks[cell].contains(digit) => {
                        paint(Mark { cell: layout.locate(cell), digit }, symbol(digit))
                    }
                    _ => "·".into(),
                };
                format!(
                    " {} ",
                    (1..=across).map(|place| show(line * across + place)).collect::<String>()
                )
            }
            digit => format!(
                "{:^1$}",
                if line == (down - 1) / 2 { format!("[{}]", symbol(digit)) } else { String::new() },
                across + 2
            ),
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(|_, symbol| symbol.into()))
    }
}
