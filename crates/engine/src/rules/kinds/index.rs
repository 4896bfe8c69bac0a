//! Indexers: cells that tell where a digit stands in their row or column.

use crate::rules::renaming::Turn;
use crate::rules::rule::Cells;
use crate::rules::{Compiler, FPuzzles, Kind, Rule, Shape};

pub static INDEX_COLUMN: Kind = Kind {
    name: "index-column",
    noun: "column indexer",
    sentence: "A digit with a sideways double arrow tells in which column its row has the number \
               of its own column.",
    meaning: "If one of the cells is in row R and column C and holds V, then row R has C in \
              column V.",
    fpuzzles: FPuzzles::Cells(
        "columnindexer",
        [
            "#FFC8C8",
            "A digit in a pink circle tells in which column its row has the number of its own column.",
        ],
    ),
    ..INDEX
};

pub static INDEX_ROW: Kind = Kind {
    name: "index-row",
    noun: "row indexer",
    sentence: "A digit with an upright double arrow tells in which row its column has the number \
               of its own row.",
    meaning: "If one of the cells is in row R and column C and holds V, then column C has R in \
              row V.",
    fpuzzles: FPuzzles::Cells(
        "rowindexer",
        [
            "#B8DCFF",
            "A digit in a light blue square tells in which row its column has the number of its own row.",
        ],
    ),
    ..INDEX
};

const INDEX: Kind = Kind {
    cells: Cells { is_each: true, ..Cells::SET },
    compile,
    pieces: |rule, _| rule.cells.iter().map(|&cell| Rule::new(rule.kind, [cell])).collect(),
    turn,
    rename: Rule::if_reversal,
    draw: |rule, pen| {
        let across = is_across(rule);
        pen.in_each_cell(|cell| Shape::Pointer { cell, across });
    },
    ..Kind::USUAL
};

fn is_across(rule: &Rule) -> bool {
    *rule.kind == INDEX_COLUMN
}

/// A cell in place `i` of its line holds `j` exactly if the cell in place `j` holds `i`.
fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let size = compiler.size() as u8;
    let stride = if is_across(rule) { 1 } else { size };
    for &cell in &rule.cells {
        let own = cell / stride % size;
        for place in (0..size).filter(|&place| place != own) {
            let other = cell - own * stride + place * stride;
            compiler.relate([[cell, other]], |a, b| (a == place + 1) == (b == own + 1));
        }
    }
    Ok(())
}

/// Digits count places along the line, so they must be reversed exactly if the line is.
fn turn(rule: Rule, turn: &Turn) -> Option<Rule> {
    let [down, right] = if is_across(&rule) { turn.right } else { turn.down };
    let kind = if down == 0 { &INDEX_COLUMN } else { &INDEX_ROW };
    ((down + right < 0) == turn.reverses_digits).then_some(Rule { kind, ..rule })
}
