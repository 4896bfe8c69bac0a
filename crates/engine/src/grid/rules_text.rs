//! A whole puzzle in plain words, for a reader such as a language model.

use super::{Cell, Geometry, Grid, UnitKind, Variant, digits_in, symbol};
use crate::rules::{listing, phrases};

/// Words that every such text has. Stored sets have them too, so they never change.
pub const TASK_WORDS: &str = "so that each of its rows, columns and";

impl Geometry {
    /// All the rules in English, with the cells of each cage, line and irregular region. Unlike
    /// [`how_to_play`](Self::how_to_play), it needs no picture. The wording may change.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Geometry, Variant};
    ///
    /// let killer = Geometry::default().with_constraints(Variant::Killer, "cage 17 r1c1 r1c2")?;
    /// assert!(killer.rules_text().ends_with("they add up to it.\n- 17: r1c1 r1c2"));
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    #[cold]
    pub fn rules_text(&self) -> String {
        let board = self.board();
        let mut paragraphs = vec![self.task_text()];
        match board.variant {
            Variant::Jigsaw => paragraphs.push(self.regions_text()),
            Variant::X => paragraphs.push("No digit repeats on either long diagonal.".into()),
            _ => {}
        }
        paragraphs.extend(listing(self.rule_list(), self.size()));
        let lists_cells = self.rule_list().iter().any(|rule| !rule.cells.is_empty());
        if lists_cells || board.variant == Variant::Jigsaw || board.grids.len() > 1 {
            paragraphs[0] += " r1c2 is the cell in row 1 and column 2, counted from the top left.";
        }
        paragraphs.join("\n\n")
    }

    fn task_text(&self) -> String {
        let (size, (rows, columns), grids) = (self.size(), self.extent(), self.board().grids);
        let mut text = match grids {
            [_] => format!("Fill the {size}x{size} grid"),
            _ => format!(
                "The board spans {rows} rows and {columns} columns. It has {} grids of 9x9 cells that \
                 overlap, with their top left cells at{}. Fill each grid",
                grids.len(),
                named(&mut grids.iter().map(|&(row, column)| Cell { row, column })),
            ),
        };
        let digits = digits_in(size, phrases::english);
        text += &format!(" with {digits}, {TASK_WORDS} ");
        match self.box_shape() {
            Some((rows, columns)) => {
                text += &format!(
                    "boxes holds each digit once. A box has {rows} rows and {columns} columns."
                )
            }
            None => text += "regions holds each digit once.",
        }
        if size > 9 {
            text += &format!(" {}", phrases::english("letters"));
        }
        text
    }

    fn regions_text(&self) -> String {
        let mut text = String::from("The regions are:");
        for region in self.units().filter(|unit| unit.kind() == UnitKind::Region) {
            text += &format!("\n-{}", named(&mut region.cells()));
        }
        text
    }
}

/// Each name with a space before it.
fn named(cells: &mut dyn Iterator<Item = Cell>) -> String {
    cells.map(|cell| format!(" {cell}")).collect()
}

impl Grid {
    /// A request to a language model: the [rules](Geometry::rules_text), the grid, and the form in
    /// which `read::answer` finds the answer. The wording may change.
    #[cold]
    pub fn prompt(&self) -> String {
        let (rules, rows) = (self.geometry().rules_text(), self.spaced_rows());
        format!(
            "Solve this Sudoku.\n\n{rules}\n\nThe puzzle follows row by row, with a dot for each empty \
             cell.\n\n{rows}\n\nWrite the whole solution in the same layout, within <answer></answer> tags."
        )
    }

    /// Where overlapping grids leave a gap, a row has spaces.
    fn spaced_rows(&self) -> String {
        let mut rows = vec![String::new(); self.geometry().extent().0];
        for (cell, &digit) in self.geometry().cells().zip(self.digits()) {
            let row = &mut rows[cell.row];
            row.extend(std::iter::repeat_n(' ', 2 * cell.column - row.len()));
            row.push(symbol(digit));
        }
        rows.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::kinds;

    fn text(constraints: &str) -> String {
        Geometry::default().with_constraints(Variant::Custom, constraints).unwrap().rules_text()
    }

    #[test]
    fn rules_with_one_meaning_stand_together() {
        let told = text("cage 3 r1c1 r1c2; whisper 4 r5c1-r5c3; cage r2c1 r2c2; whisper r6c1 r6c2");
        let expected = "Fill the 9x9 grid with 1 to 9, so that each of its rows, columns and boxes holds \
            each digit once. A box has 3 rows and 3 columns. r1c2 is the cell in row 1 and column 2, \
            counted from the top left.\n\n\
            Cage: No digit repeats in the cells of a cage. If it has a number, they add up to it.\n\
            - 3: r1c1 r1c2\n- r2c1 r2c2\n\n\
            Whisper line: Each digit differs from the next by 4 or more.\n- r5c1 r5c2 r5c3\n\n\
            Whisper line: Each digit differs from the next by 5 or more.\n- r6c1 r6c2";
        assert_eq!(told, expected);
    }

    #[test]
    fn numbers_and_digits_are_told_as_their_kind_has_them() {
        for (constraints, end) in [
            ("quad 1125 r1c1 r1c2 r2c3 r2c4", "\n- 1 1 2 5: r1c1 r1c2 r2c3 r2c4"),
            ("marks 926 r1c1", "\n- 2 6 9: r1c1"),
            ("x-sum 1 r9c4-r1c4", "\n- 1: r9c4 r8c4 r7c4 r6c4 r5c4 r4c4 r3c4 r2c4 r1c4"),
            ("entropic r1c1-r1c3", "low 1 2 3, middle 4 5 6, high 7 8 9.\n- r1c1 r1c2 r1c3"),
            ("arrow 2 r1c1-r1c5", "which is the sum of the others.\n- r1c1 r1c2 r1c3 r1c4 r1c5"),
            ("white r1c1 r1c2", "may have such digits too."),
            ("white r1c1 r1c2; all-white", "do not differ by 1."),
        ] {
            assert!(text(constraints).ends_with(end), "{}", text(constraints));
        }
    }

    #[test]
    fn every_kind_has_a_meaning() {
        for kind in kinds::ALL {
            assert!(kind.meaning.ends_with('.'), "{kind:?}");
        }
    }

    #[test]
    fn each_board_is_told_without_a_picture() {
        let told = |geometry: Result<Geometry, _>| geometry.unwrap().rules_text();
        assert!(
            told(Geometry::with_boxes(3, 2, Variant::Classic)).contains("3 rows and 2 columns")
        );
        assert!(told(Geometry::new(16, Variant::X)).ends_with("either long diagonal."));
        assert!(told(Geometry::new(16, Variant::Classic)).contains("A stands for 10"));
        assert!(told(Geometry::new(9, Variant::Samurai)).contains("r1c1 r1c13 r7c7 r13c1 r13c13."));
        assert!(told(Geometry::jigsaw("1112122233343444")).contains("\n- r1c1 r1c2 r1c3 r2c1\n"));
    }
}
