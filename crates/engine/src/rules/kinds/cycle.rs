//! Lines that go round the classes of digits: entropic lines and modular lines.

use crate::rules::rule::{Cells, Number};
use crate::rules::{Compiler, FPuzzles, Kind, LineStyle, Rule};

pub static ENTROPIC: Kind = Kind {
    name: "entropic",
    noun: "entropic line",
    sentence: "On a line with triangles (entropic), any three cells running hold a digit from the \
               low, the middle and the high third.",
    meaning: "No two of any three cells running hold digits from the same third: {thirds}.",
    fpuzzles: FPuzzles::Line(
        "entropicline",
        Some([
            "#FFCCAA",
            "On a peach line, any three cells running hold a digit from the low, the middle and the \
             high third.",
        ]),
    ),
    cells: Cells::LINE,
    compile: |rule, compiler| {
        let size = compiler.size();
        compile(rule, 3, &|digit| third(digit, size), compiler)
    },
    tidy: Rule::in_either_direction,
    // Unless the thirds are of equal size, reversing the digits does not map thirds onto thirds.
    rename: |rule, renaming| rule.if_reversal(renaming).filter(|_| renaming.size % 3 == 0),
    draw: |_, pen| pen.line(LineStyle::Triangles),
    ..Kind::USUAL
};

pub static MODULAR: Kind = Kind {
    name: "modular",
    noun: "modular line",
    sentence: "On a line with small squares (modular), any 3 digits running leave different \
               remainders when divided by 3.",
    numbered: "On a line with small squares marked {number}, any {number} digits running leave \
               different remainders when divided by {number}.",
    meaning: "Any {number} digits running leave different remainders when divided by {number}.",
    number: Number::Usually(3),
    fpuzzles: FPuzzles::Line(
        "modularline",
        Some([
            "#33BBAA",
            "On a teal line{marked}, any {number} digits running leave different remainders when \
             divided by {number}.",
        ]),
    ),
    cells: Cells::LINE,
    compile: |rule, compiler| {
        let period = rule.value() as usize;
        compile(rule, period, &|digit| usize::from(digit) % period, compiler)
    },
    tidy: Rule::in_either_direction,
    rename: Rule::if_reversal,
    draw: |_, pen| pen.line(LineStyle::Squares),
    ..Kind::USUAL
};

pub(crate) fn third(digit: u8, size: usize) -> usize {
    usize::from(digit - 1) * 3 / size
}

/// There are as many classes as the period, so cells a whole period apart are of one class.
fn compile(
    rule: &Rule,
    period: usize,
    class: &dyn Fn(u8) -> usize,
    compiler: &mut Compiler,
) -> Result<(), String> {
    for gap in 1..=period {
        let pairs = rule.cells.windows(gap + 1).map(|cells| [cells[0], cells[gap]]);
        if gap < period && pairs.clone().any(|[a, b]| a == b) {
            return Err("it comes back to a cell too soon".into());
        }
        let pairs = pairs.filter(|[a, b]| a != b);
        compiler.relate(pairs, |a, b| (class(a) == class(b)) == (gap == period));
    }
    Ok(())
}
