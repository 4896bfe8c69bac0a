//! Renban lines.

use crate::rules::rule::Cells;
use crate::rules::{FPuzzles, Kind, LineStyle, Rule};

pub static RENBAN: Kind = Kind {
    name: "renban",
    noun: "renban line",
    sentence: "A hollow line (renban) holds a run of consecutive digits, in any order.",
    fpuzzles: FPuzzles::Line(
        "renban",
        Some(["#C060C0", "A purple line holds a run of consecutive digits, in any order."]),
    ),
    cells: Cells::SET,
    compile: |rule, compiler| {
        // So many different digits are a run exactly if no two are that far apart.
        let cells = &rule.cells;
        compiler.group(cells)?;
        let pairs = (0..cells.len()).flat_map(|i| cells[..i].iter().map(move |&a| [a, cells[i]]));
        compiler.relate(pairs, |a, b| usize::from(a.abs_diff(b)) < cells.len());
        Ok(())
    },
    rename: Rule::if_reversal,
    draw: |_, pen| pen.line(LineStyle::Hollow),
    ..Kind::USUAL
};
