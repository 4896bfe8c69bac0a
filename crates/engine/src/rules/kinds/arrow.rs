//! Arrows. The first cell is the circle. With a number, so many cells are the digits of the total.

use crate::rules::rule::{Cells, Number};
use crate::rules::{Compiler, Kind, LineStyle, Rule, Shape};
use crate::sorting::Sort;

/// The most digits that the total of an arrow has.
pub const LONGEST_ARROW_TOTAL: usize = 3;
const PLACES: [i32; LONGEST_ARROW_TOTAL] = [100, 10, 1];

pub static ARROW: Kind = Kind {
    name: "arrow",
    noun: "arrow",
    sentence: "The digits on an arrow add up to the digit in its circle.",
    numbered: "The digits on an arrow from an oval add up to the {number}-digit number in it, read from the left or from the top.",
    meaning: "The digit in the first cell is the sum of those in the others.",
    numbered_meaning: "The first {number} cells are the decimal places of a number, which is the \
                       sum of the others.",
    number: Number::Usually(1),
    cells: Cells { fewest: 2, may_repeat: true, ordered: 1, ..Cells::SET },
    compile,
    tidy: |rule| {
        let length = rule.cells.len().min(rule.value() as usize);
        rule.cells[length..].order();
    },
    draw: |rule, pen| match rule.number {
        None => pen.line(LineStyle::Arrow),
        Some(length) => pen.draw(Shape::Oval { cells: pen.cells.clone(), length: length as usize }),
    },
    ..Kind::USUAL
};

fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    let length = rule.value() as usize;
    if length > PLACES.len() {
        return Err(format!("its total can have at most {} digits", PLACES.len()));
    }
    match rule.cells.split_at_checked(length) {
        None | Some((_, [])) => Err(format!("it needs more cells than the {length} of its total")),
        Some((&[circle], shaft)) if shaft.contains(&circle) => {
            Err("it comes back to its circle".into())
        }
        Some((&[circle], shaft)) => {
            compiler.sum(shaft.iter().map(|&cell| (cell, 1)).chain([(circle, -1)]), 0)
        }
        Some((total, shaft)) => {
            let places = PLACES[PLACES.len() - length..].iter().copied();
            compiler.balance(shaft, &Vec::from_iter(total.iter().copied().zip(places)))
        }
    }
}
