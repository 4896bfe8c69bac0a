//! Quadruples: digits that must appear among some cells, usually the four around a corner.

use crate::cells::{DigitSet, bits};
use crate::messages::Value;
use crate::rules::rule::{Cells, Number};
use crate::rules::{Compiler, Kind, Rule, Shape, listed_digits, of_listed_digits};
use crate::say;
use crate::sorting::Sort;

pub static QUAD: Kind = Kind {
    name: "quad",
    noun: "quadruple",
    sentence: "The digits in a small circle all appear in the four cells around it.",
    meaning: "Each digit before the colon appears in the cells, at least as often as it is listed.",
    number: Number::ListedDigits,
    cells: Cells::SET,
    compile,
    rename: |rule, renaming| {
        let renamed = listed(&rule).into_iter().map(|digit| renaming.names[usize::from(digit)]);
        Some(Rule { number: of_listed_digits(renamed.collect()).ok(), ..rule })
    },
    draw: |rule, pen| {
        let mut cells = pen.cells.clone();
        cells.order();
        pen.draw(Shape::Corner { cells, digits: listed(rule) });
    },
    reason: |case| {
        let cells = case.cells(case.rule.cells.iter().copied());
        say!(case.messages, "quad-room", cells = cells, digits = Value::digits(listed(case.rule)))
    },
    ..Kind::USUAL
};

fn listed(rule: &Rule) -> Vec<u8> {
    listed_digits(rule.value())
}

/// The state has a bit for each place in the list whose digit is still missing.
fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let listed = listed(rule);
    let start = [(1 << listed.len()) - 1, 0, 0];
    compiler.machine(&rule.cells, vec![start], &|state @ [missing, ..], position, step| {
        let (cells_after, mut wanted) = (rule.cells.len() - position - 1, <DigitSet>::EMPTY);
        let count = missing.count_ones() as usize;
        for place in bits(missing).filter(|_| count <= cells_after + 1) {
            if !wanted.contains(listed[place]) {
                wanted |= DigitSet::of(listed[place]);
                step(DigitSet::of(listed[place]), [missing & !(1 << place), 0, 0]);
            }
        }
        if count <= cells_after {
            step(DigitSet(!wanted.0), state);
        }
    })
}
