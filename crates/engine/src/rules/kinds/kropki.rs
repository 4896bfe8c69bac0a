//! White and black dots. A dot of either colour frees its pair from both `all-` rules.

use crate::rules::rule::{Cells, Number};
use crate::rules::{FPuzzles, Kind, Rule, Sign};

pub fn is_consecutive(a: u8, b: u8) -> bool {
    a.abs_diff(b) == 1
}

pub fn is_double(a: u8, b: u8) -> bool {
    a == 2 * b || b == 2 * a
}

/// The test for digits that differ by the rule's number.
fn differ(rule: &Rule) -> impl Fn(u8, u8) -> bool + use<> {
    let difference = rule.value();
    move |a, b| u32::from(a.abs_diff(b)) == difference
}

/// The test for digits of which one is so many times the other.
fn divide(rule: &Rule) -> impl Fn(u8, u8) -> bool + use<> {
    let ratio = rule.value();
    move |a, b| u32::from(a.max(b)) == ratio * u32::from(a.min(b))
}

pub static WHITE: Kind = Kind {
    name: "white",
    noun: "white dot",
    sentence: "Digits joined by a white dot differ by 1.",
    numbered: "Digits joined by a white dot marked {number} differ by {number}.",
    meaning: "The two digits differ by {number}.",
    number: Number::Usually(1),
    fpuzzles: FPuzzles::Pair("difference"),
    cells: Cells::PAIR,
    compile: |rule, compiler| {
        compiler.relate(rule.steps(), differ(rule));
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
    numbered: "Of two digits joined by a black dot marked {number}, one is {number} times the other.",
    meaning: "One digit is {number} times the other.",
    number: Number::Usually(2),
    fpuzzles: FPuzzles::Pair("ratio"),
    cells: Cells::PAIR,
    compile: |rule, compiler| {
        compiler.relate(rule.steps(), divide(rule));
        Ok(())
    },
    draw: |_, pen| pen.sign(Sign::BlackDot),
    ..Kind::USUAL
};

pub static ALL_WHITE: Kind = Kind {
    name: "all-white",
    noun: "missing white dot",
    sentence: "Side-by-side digits with no dot between them do not differ by 1.",
    numbered: "Side-by-side digits with no dot between them do not differ by {number}.",
    meaning: "Two cells that share a side, and are not listed as a dot of either colour, do not \
              differ by {number}.",
    number: Number::Usually(1),
    fpuzzles: FPuzzles::Switch("nonconsecutive"),
    compile: |rule, compiler| {
        let pairs = compiler.unmarked_neighbours([&WHITE, &BLACK]);
        compiler.relate(pairs, |a, b| !differ(rule)(a, b));
        Ok(())
    },
    rename: Rule::if_reversal,
    ..Kind::USUAL
};

pub static ALL_BLACK: Kind = Kind {
    name: "all-black",
    noun: "missing black dot",
    sentence: "Of side-by-side digits with no dot between them, neither is twice the other.",
    numbered: "Of side-by-side digits with no dot between them, neither is {number} times the other.",
    meaning: "Of two cells that share a side, and are not listed as a dot of either colour, \
              neither is {number} times the other.",
    number: Number::Usually(2),
    fpuzzles: FPuzzles::Negative("ratio"),
    compile: |rule, compiler| {
        let pairs = compiler.unmarked_neighbours([&WHITE, &BLACK]);
        compiler.relate(pairs, |a, b| !divide(rule)(a, b));
        Ok(())
    },
    ..Kind::USUAL
};
