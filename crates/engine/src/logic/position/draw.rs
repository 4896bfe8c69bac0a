//! Boards drawn with their pencil marks.

use std::fmt;

use super::{Mark, Position};
use crate::grid::{Cell, numbered_frame, pencilled, symbol};
use crate::logic::{Role, Spotlight};

impl Position {
    /// Draws the pencil marks, with entries in brackets. `paint` gets each candidate and its symbol,
    /// and gives what to show in its place, which should be one character wide. Constraints are drawn
    /// too, with a legend under the board.
    pub fn draw(&self, paint: impl Fn(Mark, char) -> String) -> String {
        self.draw_with(&paint)
    }

    fn draw_with(&self, paint: &dyn Fn(Mark, char) -> String) -> String {
        let board = self.entries.geometry().board();
        pencilled(&self.entries, |cell: u16, digit| {
            if self.marks[usize::from(cell)].contains(digit) {
                paint(Mark { cell: board.locate(cell), digit }, symbol(digit))
            } else {
                "·".into()
            }
        })
    }

    /// Draws the board with a line for each row, and with its rows and columns numbered. Only the
    /// cells in the spotlight show more than their digit:
    ///
    /// | Text | Means |
    /// |---|---|
    /// | `?` | An empty cell of the area |
    /// | `(47)` | A cell of the pattern, with its candidates |
    /// | `[5]` | A digit that blocks |
    /// | `+5`, `-47` | A digit to place; candidates to remove |
    /// | `!3` | A mistake |
    ///
    /// `paint` gets each such cell's role and text, and may add colour to it.
    pub fn draw_compact(
        &self,
        spotlight: &Spotlight,
        paint: impl Fn(Role, &str) -> String,
    ) -> String {
        let cells = self.entries.geometry().cells();
        let texts = Vec::from_iter(
            cells.map(|cell| (spotlight.role(cell), self.compact_text(cell, spotlight))),
        );
        let width =
            texts.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(0).max(2) + 1;
        numbered_frame(self.entries.geometry().board(), width, |cell| {
            let (role, text) = &texts[cell];
            let spare = width - text.chars().count();
            let shown = role.map_or_else(|| text.clone(), |role| paint(role, text));
            format!("{}{shown}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
        })
    }

    fn compact_text(&self, cell: Cell, spotlight: &Spotlight) -> String {
        let own = |marks: &[Mark]| {
            String::from_iter(
                marks.iter().filter(|mark| mark.cell == cell).map(|mark| symbol(mark.digit)),
            )
        };
        let entry = self.entries.get(cell).map(symbol);
        match (spotlight.role(cell), entry) {
            (Some(Role::Placed), _) => format!("+{}", own(&spotlight.place)),
            (Some(Role::Cleared), _) => format!("-{}", own(&spotlight.remove)),
            (Some(Role::Wrong), entry) => format!("!{}", String::from_iter(entry)),
            (Some(Role::Blocker), Some(digit)) => format!("[{digit}]"),
            (_, Some(digit)) => digit.into(),
            (Some(Role::Pattern), None) => match self.candidates(cell)[..] {
                // One candidate would be the answer, and a long list would widen every cell.
                ref digits @ ([_, _] | [_, _, _] | [_, _, _, _]) => {
                    format!("({})", String::from_iter(digits.iter().copied().map(symbol)))
                }
                _ => "(?)".into(),
            },
            (Some(_), None) => "?".into(),
            (None, None) => "·".into(),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(|_, symbol| symbol.into()))
    }
}
