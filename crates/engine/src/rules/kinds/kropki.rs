//! White and black dots. A dot of either colour frees its pair from both `all-` rules.

use crate::rules::rule::Cells;
use crate::rules::{FPuzzles, Kind, Rule, Sign};

pub fn is_consecutive(a: u8, b: u8) -> bool {
    a.abs_diff(b) == 1
}

pub fn is_double(a: u8, b: u8) -> bool {
    a == 2 * b || b == 2 * a
}

pub static WHITE: Kind = Kind {
    name: "white",
    noun: "white dot",
    sentence: "Digits joined by a white dot differ by 1.",
    fpuzzles: FPuzzles::Pair("difference", 1),
    cells: Cells::PAIR,
    compile: |rule, compiler| {
        compiler.relate(rule.steps(), is_consecutive);
        Ok(())
    },
    rename: Rule::if_reversal,
    draw: |_, pen| pen.sign(Sign::WhiteDot),
    ..Kind::USUAL
};

pub static BLACK: Kind = Kind {
    name: "black",
    noun: "black dot",
    sentence: "Of two digits joined by a black dot, one is twice the other.",
    fpuzzles: FPuzzles::Pair("ratio", 2),
    cells: Cells::PAIR,
    compile: |rule, compiler| {
        compiler.relate(rule.steps(), is_double);
        Ok(())
    },
    draw: |_, pen| pen.sign(Sign::BlackDot),
    ..Kind::USUAL
};

pub static ALL_WHITE: Kind = Kind {
    name: "all-white",
    noun: "missing white dot",
    sentence: "Side-by-side digits with no dot between them do not differ by 1.",
    fpuzzles: FPuzzles::Switch("nonconsecutive"),
    compile: |_, compiler| {
        let pairs = compiler.unmarked_neighbours([&WHITE, &BLACK]);
        compiler.relate(pairs, |a, b| !is_consecutive(a, b));
        Ok(())
    },
    rename: Rule::if_reversal,
    ..Kind::USUAL
};

pub static ALL_BLACK: Kind = Kind {
    name: "all-black",
    noun: "missing black dot",
    sentence: "Of side-by-side digits with no dot between them, neither is twice the other.",
    fpuzzles: FPuzzles::Negative("ratio"),
    compile: |_, compiler| {
        let pairs = compiler.unmarked_neighbours([&WHITE, &BLACK]);
        compiler.relate(pairs, |a, b| !is_double(a, b));
        Ok(())
    },
    ..Kind::USUAL
};
