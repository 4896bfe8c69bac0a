//! Sums whose digits may repeat, as in a little killer.

use crate::cells::Cell;
use crate::rules::rule::{Cells, Number};
use crate::rules::{Kind, LineStyle, Pen, Rule, Shape, step};
use crate::sorting::Sort;

pub static SUM: Kind = Kind {
    name: "sum",
    noun: "sum",
    sentence: "The digits on a dotted line add up to its number, and may repeat.",
    meaning: "The digits add up to the number. The sum itself lets them repeat.",
    number: Number::Required,
    cells: Cells { may_repeat: true, ..Cells::SET },
    compile: |rule, compiler| {
        compiler.sum(rule.cells.iter().map(|&cell| (cell, 1)), rule.number.unwrap_or(0) as i32)
    },
    rename: Rule::of_total,
    draw,
    ..Kind::USUAL
};

/// A whole diagonal has its sum outside the grid, at either end. Anything else is a dotted line.
fn draw(rule: &Rule, pen: &mut Pen) {
    let (mut cells, sum) = (pen.cells.clone(), rule.number.unwrap_or(0));
    cells.order();
    for _ in 0..2 {
        for step in [[1, 1], [1, -1], [-1, 1], [-1, -1]] {
            if crosses_grid(&cells, step, pen.size)
                && pen.try_draw(&Shape::Outside { cells: cells.clone(), step, sum })
            {
                pen.phrase = "outside";
                return;
            }
        }
        cells.reverse();
    }
    pen.line(LineStyle::Dotted);
}

/// Whether it is the sum of a little killer.
pub(crate) fn is_whole_diagonal(rule: &Rule, size: usize) -> bool {
    let mut cells = Vec::from_iter(rule.cells.iter().map(|&cell| Cell::at(cell.into(), size)));
    cells.order();
    [[1, 1], [1, -1]].into_iter().any(|step| crosses_grid(&cells, step, size))
}

/// Whether the cells go from edge to edge by this step.
fn crosses_grid(cells: &[Cell], [down, right]: [isize; 2], size: usize) -> bool {
    let leaves = |cell: Cell, down: isize, right: isize| {
        cell.row.wrapping_add_signed(down) >= size || cell.column.wrapping_add_signed(right) >= size
    };
    cells.windows(2).all(|pair| step(pair[0], pair[1]) == [down, right])
        && leaves(cells[0], -down, -right)
        && leaves(cells[cells.len() - 1], down, right)
}
