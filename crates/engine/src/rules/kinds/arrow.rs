//! Arrows. The first cell is the circle.

use crate::rules::rule::Cells;
use crate::rules::{Kind, LineStyle, Sum};

pub static ARROW: Kind = Kind {
    name: "arrow",
    noun: "arrow",
    sentence: "The digits on an arrow add up to the digit in its circle.",
    cells: Cells { fewest: 2, most: Sum::MOST_CELLS, may_repeat: true, ordered: 1, ..Cells::SET },
    compile: |rule, compiler| {
        let (circle, shaft) = (rule.cells[0], &rule.cells[1..]);
        if shaft.contains(&circle) {
            return Err("it comes back to its circle".into());
        }
        compiler.sum(shaft.iter().map(|&cell| (cell, 1)).chain([(circle, -1)]), 0)
    },
    draw: |_, pen| pen.line(LineStyle::Arrow),
    ..Kind::USUAL
};
