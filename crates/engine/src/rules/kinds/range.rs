//! Lines whose ends mark off a range of digits: between lines and lockout lines.

use crate::cells::{CellSet, DigitSet, Layout, symbol};
use crate::rules::rule::{Cells, Number};
use crate::rules::{Compiler, FPuzzles, Kind, LineStyle, Rule};
use crate::say;

pub static BETWEEN: Kind = Kind {
    name: "between",
    noun: "between line",
    sentence: "The digits on a plain line that joins two circles lie strictly between those in the circles.",
    meaning: "Each inner digit lies strictly between the first digit and the last.",
    fpuzzles: FPuzzles::Line("betweenline", None),
    cells: Cells { fewest: 3, ..Cells::LINE },
    compile: |rule, compiler| compile(rule, 2, |low, high| from_to(low + 1, high - 1), compiler),
    tidy: Rule::by_its_ends,
    rename: Rule::if_reversal,
    draw: |_, pen| pen.line(LineStyle::Between),
    reason: |case| {
        let ends = case.rule.ends().0.map(|end| case.marks[end]);
        let [low, high] = [(ends[0] | ends[1]).first(), (ends[0] | ends[1]).last()].map(symbol);
        say!(
            case.messages,
            "between-ends",
            cells = case.cells(case.rule.ends().0),
            low = low,
            high = high
        )
    },
    ..Kind::USUAL
};

pub static LOCKOUT: Kind = Kind {
    name: "lockout",
    noun: "lockout line",
    sentence: "Digits in two joined diamonds differ by 4 or more. Those on their line are above both or below both.",
    numbered: "Digits in two joined diamonds marked {number} differ by {number} or more. Those on \
               their line are above both or below both.",
    meaning: "The first digit and the last differ by {number} or more. Each inner digit is above \
              both or below both.",
    number: Number::Usually(4),
    fpuzzles: FPuzzles::Line(
        "lockout",
        Some([
            "#3050D0",
            "The ends of a dark blue line{marked} differ by {number} or more. The digits between \
             them are above both or below both.",
        ]),
    ),
    cells: Cells::LINE,
    compile: |rule, compiler| {
        let all = DigitSet::up_to(compiler.size());
        compile(rule, rule.value() as u16, |low, high| all - from_to(low, high), compiler)
    },
    tidy: Rule::by_its_ends,
    rename: Rule::if_reversal,
    draw: |_, pen| pen.line(LineStyle::Lockout),
    reason: |case| say!(case.messages, "lockout-ends", cells = case.cells(case.rule.ends().0)),
    ..Kind::USUAL
};

fn from_to(low: u16, high: u16) -> DigitSet {
    DigitSet::up_to(high.into()) - DigitSet::up_to(usize::from(low) - 1)
}

/// The machine reads the two ends first, and then remembers only the digits that they leave.
fn compile(
    rule: &Rule,
    least_gap: u16,
    left_by: impl Fn(u16, u16) -> DigitSet,
    compiler: &mut Compiler,
) -> Result<(), String> {
    let ((ends, inner), size) = (rule.ends(), compiler.size() as u16);
    let different = most_in_a_unit(inner, compiler.base);
    let order = [&ends[..], inner].concat();
    compiler.machine(&order, vec![[0; 3]], &|state @ [known, ..], position, step| match position {
        0 => (1..=size).for_each(|first| step(DigitSet::of(first as u8), [first, 0, 0])),
        1 => {
            for second in (1..=size).filter(|second| second.abs_diff(known) >= least_gap) {
                let left = left_by(known.min(second), known.max(second));
                if left.len() >= different {
                    step(DigitSet::of(second as u8), [left.0, 0, 0]);
                }
            }
        }
        _ => step(DigitSet(known), state),
    })
}

/// The most of the cells that lie in one unit. They need at least that many different digits.
fn most_in_a_unit(cells: &[u8], base: &Layout) -> usize {
    let cells: CellSet = cells.iter().copied().collect();
    base.units.iter().map(|unit| (unit.set & cells).len()).max().unwrap_or(0)
}
