//! Skyscrapers.

use crate::cells::{DigitSet, symbol};
use crate::rules::case::MOST_PLACES;
use crate::rules::rule::{Cells, Number};
use crate::rules::{Case, Compiler, FPuzzles, Frame, Kind, Rule};

pub static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    noun: "skyscraper clue",
    sentence: "A number in a square outside the grid (skyscrapers) counts the digits that are seen \
               from there. A digit hides all lower ones behind it.",
    number: Number::Required,
    fpuzzles: FPuzzles::Outside(
        Some("skyscraper"),
        Some([
            "#C02020",
            "A red number outside the grid counts the digits that are seen from there. A digit hides \
             all lower ones behind it.",
        ]),
    ),
    cells: Cells::WHOLE_LINE,
    compile,
    draw: |rule, pen| pen.draw(Frame::Square.around(rule, pen.cells.clone())),
    reason,
    ..Kind::USUAL
};

/// The state is the highest digit so far, and how many must still be seen.
fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let (size, start) = (compiler.size() as u16, [0, rule.value() as u16, 0]);
    compiler.machine(&rule.cells, vec![start], &|state @ [highest, unseen, _], position, step| {
        // The digits all differ, so there must be a lower one left to hide.
        if usize::from(highest) > position {
            step(DigitSet::up_to(usize::from(highest) - 1), state);
        }
        // The highest digit of all is the last that is seen.
        for digit in
            (highest + 1..=size).filter(|&digit| unseen > 0 && (digit == size) == (unseen == 1))
        {
            step(DigitSet::of(digit as u8), [digit, unseen - 1, 0]);
        }
    })
}

fn reason(case: &Case) -> String {
    let (top, places) = (symbol(case.size as u8), case.places(case.size as u8));
    let start = match case.rule.value() - 1 {
        0 => return format!("So the {top} comes first."),
        1 => format!("So only the first digit is seen before the {top}"),
        before => format!("So exactly {before} digits are seen before the {top}"),
    };
    match places.len() {
        ..=MOST_PLACES => format!("{start}, which is in {}.", case.cells(places, "or")),
        _ => format!("{start}."),
    }
}
