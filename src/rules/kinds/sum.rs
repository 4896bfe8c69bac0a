//! Sums whose digits may repeat, as in a little killer.

use crate::rules::rule::{Cells, Number};
use crate::rules::{Kind, Renaming, Sum};

pub(crate) static SUM: Kind = Kind {
    name: "sum",
    noun: "sum",
    sentence: "The digits on a dotted line add up to its number, and may repeat.",
    number: Number::Required,
    cells: Cells { most: Sum::MOST_CELLS, may_repeat: true, ..Cells::SET },
    compile: |rule, compiler| {
        compiler.sum(rule.cells.iter().map(|&cell| (cell, 1)), rule.number.unwrap_or(0) as i32)
    },
    rename: Renaming::of_total,
    ..Kind::USUAL
};
