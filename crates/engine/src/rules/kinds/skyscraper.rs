//! Skyscrapers.

use crate::cells::{DigitSet, symbol};
use crate::rules::case::MOST_PLACES;
use crate::rules::rule::{Cells, Number};
use crate::rules::{Case, Compiler, FPuzzles, Frame, Kind, Rule};
use crate::say;

pub static SKYSCRAPER: Kind = Kind {
    name: "skyscraper",
    noun: "skyscraper clue",
    sentence: "A number in a square outside the grid (skyscrapers) counts the digits that are seen \
               from there. A digit hides all lower ones behind it.",
    meaning: "The number counts the digits that are higher than all before them. The first digit \
              counts too.",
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
    let count = case.rule.value() as usize - 1;
    let key = match places.len() {
        _ if count == 0 => "skyscraper-first",
        ..=MOST_PLACES => "skyscraper-before-places",
        _ => "skyscraper-before",
    };
    say!(case.messages, key, top = top, count = count, cells = case.cells(places))
}
