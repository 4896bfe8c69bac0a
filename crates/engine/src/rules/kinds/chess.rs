//! Cells a chess move apart.

use crate::rules::compile::Compiler;
use crate::rules::{FPuzzles, Kind};

pub static ANTI_KNIGHT: Kind = Kind {
    name: "anti-knight",
    noun: "knight's move",
    sentence: "Cells a knight's move apart hold different digits.",
    meaning: "Cells that are a chess knight's move apart hold different digits.",
    fpuzzles: FPuzzles::Switch("antiknight"),
    compile: |_, compiler| differ([1, 2], compiler),
    rename: |rule, _| Some(rule),
    ..Kind::USUAL
};

pub static ANTI_KING: Kind = Kind {
    name: "anti-king",
    noun: "king's move",
    sentence: "Cells that touch at a corner hold different digits.",
    meaning: "Cells that touch at a corner hold different digits.",
    fpuzzles: FPuzzles::Switch("antiking"),
    compile: |_, compiler| differ([1, 1], compiler),
    rename: |rule, _| Some(rule),
    ..Kind::USUAL
};

fn differ(distance: [usize; 2], compiler: &mut Compiler) -> Result<(), String> {
    compiler.apart(distance).iter().try_for_each(|pair| compiler.group(pair))
}
