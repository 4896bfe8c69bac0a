//! Whisper lines. A line may come back to a cell, as a loop does.

use crate::rules::rule::{Cells, Number};
use crate::rules::{FPuzzles, Kind, LineStyle, Rule};

pub static WHISPER: Kind = Kind {
    name: "whisper",
    noun: "whisper line",
    sentence: "On a zigzag (whisper line), each digit differs from the next by 5 or more.",
    numbered: "On a zigzag marked {number}, each digit differs from the next by {number} or more.",
    meaning: "Each digit differs from the next by {number} or more.",
    number: Number::Usually(5),
    fpuzzles: FPuzzles::Line(
        "whispers",
        Some([
            "#60C060",
            "On a green line{marked}, each digit differs from the next by {number} or more.",
        ]),
    ),
    // Its pieces are pairs, whose order does not matter.
    cells: Cells { ordered: 0, ..Cells::LINE },
    compile: |rule, compiler| {
        if rule.steps().any(|[a, b]| a == b) {
            return Err("a cell comes twice running".into());
        }
        compiler.relate(rule.steps(), |a, b| u32::from(a.abs_diff(b)) >= rule.value());
        Ok(())
    },
    pieces: |rule, _| rule.steps().map(|pair| Rule { cells: pair.into(), ..*rule }).collect(),
    rename: Rule::if_reversal,
    draw: |_, pen| pen.line(LineStyle::Zigzag),
    ..Kind::USUAL
};
