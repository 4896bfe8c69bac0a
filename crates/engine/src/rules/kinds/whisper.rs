//! German whisper lines. A line may come back to a cell, as a loop does.

use crate::rules::rule::Cells;
use crate::rules::{FPuzzles, Kind, LineStyle, Rule};

const LEAST_GAP: u8 = 5;

pub static WHISPER: Kind = Kind {
    name: "whisper",
    noun: "whisper line",
    sentence: "On a zigzag (whisper line), each digit differs from the next by 5 or more.",
    fpuzzles: FPuzzles::Line(
        "whispers",
        Some(["#60C060", "On a green line, each digit differs from the next by 5 or more."]),
    ),
    // Its pieces are pairs, whose order does not matter.
    cells: Cells { may_repeat: true, ordered: 0, ..Cells::PATH },
    compile: |rule, compiler| {
        if rule.steps().any(|[a, b]| a == b) {
            return Err("a cell comes twice running".into());
        }
        compiler.relate(rule.steps(), |a, b| a.abs_diff(b) >= LEAST_GAP);
        Ok(())
    },
    pieces: |rule, _| rule.steps().map(|pair| Rule::new(&WHISPER, pair)).collect(),
    rename: Rule::if_reversal,
    draw: |_, pen| pen.line(LineStyle::Zigzag),
    ..Kind::USUAL
};
