//! Killer cages, and windows.

use crate::rules::rule::{Cells, Number};
use crate::rules::{Kind, Pen, Rule, Shape, digit_sets};
use crate::sorting::Sort;

pub static CAGE: Kind = Kind {
    name: "cage",
    noun: "cage",
    sentence: "No digit repeats in a cage, and its digits add up to the number in its corner.",
    meaning: "No digit repeats in the cells of a cage. If it has a number, they add up to it.",
    number: Number::Optional,
    cells: Cells::SET,
    compile: |rule, compiler| {
        compiler.group(&rule.cells)?;
        let Some(total) = rule.number else { return Ok(()) };
        let count = rule.cells.len();
        if digit_sets(compiler.size(), count, total as i32).is_empty() {
            let digits = if count == 1 {
                "digit makes".into()
            } else {
                format!("{count} different digits make")
            };
            return Err(format!("no {digits} {total}"));
        }
        compiler.sum(rule.cells.iter().map(|&cell| (cell, 1)), total as i32)
    },
    rename: Rule::of_total,
    draw,
    ..Kind::USUAL
};

/// With no sum and every digit it is a window, which is shaded unless it touches another.
fn draw(rule: &Rule, pen: &mut Pen) {
    let mut cells = pen.cells.clone();
    cells.order();
    if rule.number.is_none() {
        if cells.len() == pen.size && pen.try_draw(&Shape::Shading { cells: cells.clone() }) {
            pen.phrase = "window";
            return;
        }
        pen.phrase = "cage-without-sum";
    }
    pen.draw(Shape::Cage { cells, sum: rule.number });
}
