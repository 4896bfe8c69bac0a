//! Double arrows.

use crate::rules::rule::Cells;
use crate::rules::{FPuzzles, Kind, LineStyle, Rule};

pub static DOUBLE_ARROW: Kind = Kind {
    name: "double-arrow",
    noun: "double arrow",
    sentence: "The digits on a line with two arrowheads add up to those in its two circles.",
    meaning: "The first digit and the last add up to the sum of the inner digits.",
    fpuzzles: FPuzzles::Line(
        "doublearrow",
        Some(["#8B5A2B", "The two ends of a brown line add up to the digits between them."]),
    ),
    cells: Cells { fewest: 3, ..Cells::LINE },
    compile: |rule, compiler| {
        let (ends, inner) = rule.ends();
        compiler.balance(inner, &ends.map(|end| (end, 1)))
    },
    tidy: Rule::by_its_ends,
    rename: |rule, renaming| rule.if_reversal(renaming).filter(|it| it.cells.len() == 4),
    draw: |_, pen| pen.line(LineStyle::DoubleArrow),
    ..Kind::USUAL
};
