//! Zipper lines.

use crate::rules::rule::Cells;
use crate::rules::{Compiler, FPuzzles, Kind, LineStyle, Rule};

pub static ZIPPER: Kind = Kind {
    name: "zipper",
    noun: "zipper line",
    sentence: "On a line with cross strokes (zipper), pairs of digits equally far from its middle have \
               one sum. A digit in the middle is that sum.",
    meaning: "Pairs of digits equally far from the middle all have one sum. If there is a middle \
              cell, it holds that sum.",
    fpuzzles: FPuzzles::Line(
        "zipperline",
        Some([
            "#CDB1EC",
            "On a lavender line, pairs of digits equally far from its middle have one sum. A digit in \
             the middle is that sum.",
        ]),
    ),
    cells: Cells::LINE,
    compile,
    tidy: Rule::in_either_direction,
    rename: |rule, renaming| rule.if_reversal(renaming).filter(|it| it.cells.len() % 2 == 0),
    draw: |_, pen| pen.line(LineStyle::Zipper),
    ..Kind::USUAL
};

fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let (cells, half) = (&rule.cells, rule.cells.len() / 2);
    let pairs = Vec::from_iter((0..half).map(|at| [cells[at], cells[cells.len() - 1 - at]]));
    match cells.len() % 2 {
        0 => compiler.equal_sums(&Vec::from_iter(pairs.iter().map(|pair| &pair[..]))),
        _ => pairs.iter().try_for_each(|pair| compiler.balance(pair, &[(cells[half], 1)])),
    }
}
