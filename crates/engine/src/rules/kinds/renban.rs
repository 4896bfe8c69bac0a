//! Renban lines.

use crate::rules::rule::Cells;
use crate::rules::{FPuzzles, Kind, LineStyle, Rule};

pub static RENBAN: Kind = Kind {
    name: "renban",
    noun: "renban line",
    sentence: "A hollow line (renban) holds a run of consecutive digits, in any order.",
    meaning: "The digits are a run of consecutive ones, in any order.",
    fpuzzles: FPuzzles::Line(
        "renban",
        Some(["#C060C0", "A purple line holds a run of consecutive digits, in any order."]),
    ),
    cells: Cells::SET,
    compile: |rule, compiler| compiler.run_of_digits(&rule.cells),
    rename: Rule::if_reversal,
    draw: |_, pen| pen.line(LineStyle::Hollow),
    ..Kind::USUAL
};
