//! X-sums.

use crate::cells::DigitSet;
use crate::messages::Value;
use crate::rules::case::ways;
use crate::rules::rule::{Cells, Number};
use crate::rules::{Case, Compiler, FPuzzles, Frame, Kind, Rule, digit_sets};
use crate::say;

pub static X_SUM: Kind = Kind {
    name: "x-sum",
    noun: "X-sum",
    sentence: "A number in a circle outside the grid (X-sum) is the sum of the first X digits from \
               there, where X is the first digit.",
    meaning: "The number is the sum of the first X digits, where X is the first digit.",
    number: Number::Required,
    fpuzzles: FPuzzles::Outside(
        Some("xsum"),
        Some([
            "#0050C0",
            "A blue number outside the grid is the sum of the first X digits from there, where X is \
             the first digit.",
        ]),
    ),
    cells: Cells::WHOLE_LINE,
    compile,
    draw: |rule, pen| pen.draw(Frame::Circle.around(rule, pen.cells.clone())),
    reason,
    ..Kind::USUAL
};

/// The machine guesses the digits that are added, and so how many they are.
fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let size = compiler.size();
    let sets = (1..=size).flat_map(|count| digit_sets(size, count, rule.value() as i32));
    let starts = sets.filter(|set| set.contains(set.len() as u8)).map(|set| [set.0, 0, 0]);
    compiler.machine(&rule.cells, starts.collect(), &|state @ [added, ..], position, step| {
        let added: DigitSet = DigitSet(added);
        let first = DigitSet::of(added.len() as u8);
        match position {
            0 => step(first, state),
            _ if position < added.len() => step(added - first, state),
            _ => step(DigitSet(!added.0), state),
        }
    })
}

fn reason(case: &Case) -> String {
    let first = case.rule.cells[0];
    let (cell, digits) = (case.cells([first]), Value::digits(case.marks[first].iter()));
    match ways(case.starts.iter().map(|&[added, ..]| DigitSet(added))) {
        Some(ways) => say!(case.messages, "x-sum-ways", cell = cell, digits = digits, ways = ways),
        None => say!(case.messages, "x-sum-first", cell = cell, digits = digits),
    }
}
