//! Cells that take only some digits: those that are listed, the odd ones or the even ones.

use crate::cells::DigitSet;
use crate::rules::compile::Compiler;
use crate::rules::rule::{Cells, Number};
use crate::rules::{FPuzzles, Kind, Renaming, Rule, Shape};

const ODD_DIGITS: DigitSet = DigitSet(0x5555);
const EVEN_DIGITS: DigitSet = DigitSet(0xAAAA);

pub static MARKS: Kind = Kind {
    name: "marks",
    noun: "given marks",
    sentence: "A cell with small digits holds one of them.",
    meaning: "Each of the cells holds one of the digits before the colon.",
    number: Number::Digits,
    cells: Cells::SET,
    is_of_single_cells: true,
    compile: |rule, compiler| only(listed(rule), rule, compiler),
    pieces: |rule, size| each_cell(listed(rule), rule, size),
    rename: |rule, renaming| {
        let renamed = listed(&rule).iter().map(|digit| renaming.names[usize::from(digit)]);
        Some(Rule { number: Some(renamed.collect::<DigitSet>().0.into()), ..rule })
    },
    draw: |rule, pen| {
        pen.in_each_cell(|cell| Shape::Digits { cell, digits: listed(rule).iter().collect() });
    },
    ..Kind::USUAL
};

pub static ODD: Kind = Kind {
    name: "odd",
    noun: "grey circle",
    sentence: "A cell with a grey circle holds an odd digit.",
    meaning: "Each of the cells holds an odd digit.",
    fpuzzles: FPuzzles::EachCell("odd"),
    cells: Cells::SET,
    is_of_single_cells: true,
    compile: |rule, compiler| only(ODD_DIGITS, rule, compiler),
    pieces: |rule, size| each_cell(ODD_DIGITS, rule, size),
    rename: keep_parity,
    draw: |_, pen| pen.in_each_cell(|cell| Shape::Circle { cell }),
    ..Kind::USUAL
};

pub static EVEN: Kind = Kind {
    name: "even",
    noun: "grey square",
    sentence: "A cell with a grey square holds an even digit.",
    meaning: "Each of the cells holds an even digit.",
    fpuzzles: FPuzzles::EachCell("even"),
    cells: Cells::SET,
    is_of_single_cells: true,
    compile: |rule, compiler| only(EVEN_DIGITS, rule, compiler),
    pieces: |rule, size| each_cell(EVEN_DIGITS, rule, size),
    rename: keep_parity,
    draw: |_, pen| pen.in_each_cell(|cell| Shape::Square { cell }),
    ..Kind::USUAL
};

/// Odd and even survive a renaming that keeps them apart, though it may swap them.
fn keep_parity(rule: Rule, renaming: &Renaming) -> Option<Rule> {
    let flips = |digit: usize| usize::from(renaming.names[digit]) % 2 != digit % 2;
    let kind = if flips(1) == (*rule.kind == ODD) { &EVEN } else { &ODD };
    (1..=renaming.size).all(|digit| flips(digit) == flips(1)).then_some(Rule { kind, ..rule })
}

fn listed(rule: &Rule) -> DigitSet {
    DigitSet(rule.number.unwrap_or(0) as u16)
}

fn only(digits: DigitSet, rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    compiler.mask(&rule.cells, digits & DigitSet::up_to(compiler.size()));
    Ok(())
}

/// Marks of every digit say nothing, and leave no piece.
fn each_cell(digits: DigitSet, rule: &Rule, size: usize) -> Vec<Rule> {
    let digits = digits & DigitSet::up_to(size);
    let cells = rule.cells.iter().filter(|_| digits.len() < size);
    cells.map(|&cell| Rule::numbered(&MARKS, digits.0.into(), [cell])).collect()
}
