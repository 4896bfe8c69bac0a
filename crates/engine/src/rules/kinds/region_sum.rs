//! Region sum lines.

use crate::rules::rule::Cells;
use crate::rules::{FPuzzles, Kind, LineStyle, Rule};

pub static REGION_SUM: Kind = Kind {
    name: "region-sum",
    noun: "region sum line",
    sentence: "Heavy borders cut a wide dashed line (region sum) into pieces that have equal sums.",
    meaning: "The line is cut wherever it goes into another box or region, and all its pieces \
              have the same sum.",
    fpuzzles: FPuzzles::Line(
        "regionsumline",
        Some(["#2ECBFF", "Heavy borders cut a blue line into pieces that have equal sums."]),
    ),
    cells: Cells::LINE,
    compile: |rule, compiler| {
        let region = |cell: &u8| compiler.base.regions[usize::from(*cell)];
        let visits = Vec::from_iter(rule.cells.chunk_by(|a, b| region(a) == region(b)));
        compiler.equal_sums(&visits)
    },
    tidy: Rule::in_either_direction,
    draw: |_, pen| pen.line(LineStyle::Dashed),
    ..Kind::USUAL
};
