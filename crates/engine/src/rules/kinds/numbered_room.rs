//! Numbered rooms.

use crate::cells::{DigitSet, symbol};
use crate::messages::Value;
use crate::rules::case::MOST_PLACES;
use crate::rules::rule::{Cells, Number};
use crate::rules::{Case, Compiler, FPuzzles, Frame, Kind, Rule};
use crate::say;

pub static NUMBERED_ROOM: Kind = Kind {
    name: "numbered-room",
    noun: "numbered room",
    sentence: "A number in a diamond outside the grid (numbered room) is the digit in place X from \
               there, where X is the first digit.",
    meaning: "The number is the digit in place X, where X is the first digit.",
    number: Number::Required,
    fpuzzles: FPuzzles::Outside(
        None,
        Some([
            "#208020",
            "A green number outside the grid is the digit in place X from there, where X is the first digit.",
        ]),
    ),
    cells: Cells::WHOLE_LINE,
    compile,
    draw: |rule, pen| pen.draw(Frame::Diamond.around(rule, pen.cells.clone())),
    reason,
    ..Kind::USUAL
};

/// The machine guesses the first digit.
fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let size = compiler.size();
    if !(1..=size as u32).contains(&rule.value()) {
        return Err(format!("its number must be from 1 to {size}"));
    }
    let clue = DigitSet::of(rule.value() as u8);
    let starts = (1..=size as u16).map(|first| [first, 0, 0]).collect();
    compiler.machine(&rule.cells, starts, &|state @ [first, ..], position, step| {
        let only_if =
            |is_here: bool, digit: DigitSet| if is_here { digit } else { DigitSet(!digit.0) };
        let is_room = position + 1 == usize::from(first);
        step(only_if(position == 0, DigitSet::of(first as u8)) & only_if(is_room, clue), state);
    })
}

fn reason(case: &Case) -> String {
    let (first, clue) = (case.rule.cells[0], case.rule.value() as u8);
    let (cell, places, digit) = (case.cells([first]), case.places(clue), symbol(clue));
    if places.len() > MOST_PLACES {
        return say!(case.messages, "room-counts", cell = cell, digit = digit);
    }
    let (digits, cells) = (Value::digits(case.marks[first].iter()), case.cells(places));
    say!(case.messages, "room-places", cell = cell, digits = digits, digit = digit, cells = cells)
}
