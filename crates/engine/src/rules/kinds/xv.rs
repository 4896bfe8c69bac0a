//! X and V.

use crate::rules::rule::Cells;
use crate::rules::{FPuzzles, Kind, Sign};

pub static X: Kind = Kind {
    name: "x",
    noun: "X",
    sentence: "Digits joined by an X add up to 10.",
    meaning: "The two digits add up to 10.",
    cells: Cells::PAIR,
    compile: |rule, compiler| {
        compiler.relate(rule.steps(), |a, b| a + b == 10);
        Ok(())
    },
    draw: |_, pen| pen.sign(Sign::X),
    ..Kind::USUAL
};

pub static V: Kind = Kind {
    name: "v",
    noun: "V",
    sentence: "Digits joined by a V add up to 5.",
    meaning: "The two digits add up to 5.",
    cells: Cells::PAIR,
    compile: |rule, compiler| {
        compiler.relate(rule.steps(), |a, b| a + b == 5);
        Ok(())
    },
    draw: |_, pen| pen.sign(Sign::V),
    ..Kind::USUAL
};

pub static ALL_XV: Kind = Kind {
    name: "all-xv",
    noun: "missing X or V",
    sentence: "Side-by-side digits with no X or V between them add up to neither 10 nor 5.",
    meaning: "Two cells that share a side, and are not listed as an X or a V, add up to neither \
              10 nor 5.",
    fpuzzles: FPuzzles::Negative("xv"),
    compile: |_, compiler| {
        let pairs = compiler.unmarked_neighbours([&X, &V]);
        compiler.relate(pairs, |a, b| a + b != 10 && a + b != 5);
        Ok(())
    },
    ..Kind::USUAL
};
