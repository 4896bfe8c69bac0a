//! Grids drawn with box characters.

mod canvas;
mod glyphs;
mod ruled;
#[cfg(test)]
mod tests;

#[cfg(feature = "read")]
pub(crate) use ruled::LEGEND;

use super::{CellSet, Grid, Layout, UnitKind, Variant, symbol};
use crate::rules::{Shape, Sketch};

/// By the lines that meet: up 1, down 2, left 4, right 8.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The digits of a grid inside its region borders. Cells on an X diagonal are in brackets.
pub(super) fn digits(grid: &Grid) -> String {
    let shown = |cell: u8| if grid.digit(cell) == 0 { '·' } else { symbol(grid.digit(cell)) };
    if grid.geometry().rules().is_some() {
        let sketch = grid.geometry().sketch();
        // Outlines make cells taller, so they are widened too where a terminal has room.
        let width = if sketch.has_cages() && grid.geometry().size() <= 9 { 3 } else { 1 };
        let content = |cell: u8, _| format!("{:^width$}", shown(cell));
        return given_marks(grid, &sketch)
            .unwrap_or_else(|| ruled::draw(grid, sketch, [width, 1], content));
    }
    let layout = grid.layout();
    let diagonals = layout.units.iter().filter(|unit| unit.kind == UnitKind::Diagonal);
    let marked = diagonals.fold(CellSet::EMPTY, |all, unit| all | unit.set);
    frame(layout, 3, 1, layout.variant == Variant::Jigsaw, |cell, _| {
        let digit = shown(cell);
        if marked.contains(cell) { format!("({digit})") } else { format!(" {digit} ") }
    })
}

/// The grid with its small digits, if any empty cell has some.
fn given_marks(grid: &Grid, sketch: &Sketch) -> Option<String> {
    let layout = grid.geometry().base();
    let mut given = vec![None; layout.cell_count()];
    for shape in &sketch.shapes {
        if let Shape::Digits { cell, digits } = shape
            && grid.get(*cell).is_none()
        {
            given[cell.row * layout.size + cell.column] = Some(digits);
        }
    }
    let mark = |cell: u8, digit: u8| match given[usize::from(cell)] {
        Some(digits) if digits.contains(&digit) => symbol(digit).into(),
        Some(_) => "·".into(),
        None => " ".into(),
    };
    given.iter().any(Option::is_some).then(|| pencilled(grid, mark))
}

/// The grid with its digits in brackets, and a place for each digit in each empty cell. `mark` gives
/// the one character to show for a cell and a digit.
pub(crate) fn pencilled(grid: &Grid, mark: impl Fn(u8, u8) -> String) -> String {
    let layout = grid.geometry().base();
    let across = layout.marks_across();
    let down = layout.size.div_ceil(across);
    let content = |cell: u8, line: usize, width: usize| match grid.digit(cell) {
        0 => {
            let marks: String = (line * across + 1..=(line + 1) * across)
                .map(|digit| if digit > layout.size { " ".into() } else { mark(cell, digit as u8) })
                .collect();
            let spare = width - across;
            format!("{}{marks}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
        }
        digit if line == (down - 1) / 2 => format!("{:^width$}", format!("[{}]", symbol(digit))),
        _ => " ".repeat(width),
    };
    if grid.geometry().rules().is_none() {
        return frame(layout, across + 2, down, true, |cell, line| content(cell, line, across + 2));
    }
    let (sketch, width) = (grid.geometry().sketch(), across.max(3));
    ruled::draw(grid, sketch, [width, down], |cell, line| content(cell, line, width))
}

/// Draws region borders around cells of `width` by `height` characters. A `roomy` frame has a gap
/// between all cells, and any other only where boxes end. `content` gives one line of one cell.
fn frame(
    layout: &Layout,
    width: usize,
    height: usize,
    roomy: bool,
    content: impl Fn(u8, usize) -> String,
) -> String {
    let size = layout.size;
    let region = |row: usize, column: usize| {
        (row < size && column < size).then(|| layout.regions[row * size + column])
    };
    let wall_left =
        |row: usize, column: usize| region(row, column) != region(row, column.wrapping_sub(1));
    let wall_above =
        |row: usize, column: usize| region(row, column) != region(row.wrapping_sub(1), column);

    let mut lines = Vec::new();
    for row in 0..=size {
        let mut border = String::new();
        let mut inside = vec![String::new(); if row < size { height } else { 0 }];
        for column in 0..=size {
            if roomy || wall_left(0, column) {
                let joint = usize::from(wall_left(row.wrapping_sub(1), column))
                    | usize::from(wall_left(row, column)) << 1
                    | usize::from(wall_above(row, column.wrapping_sub(1))) << 2
                    | usize::from(wall_above(row, column)) << 3;
                border.push(JOINTS[joint]);
                let wall = if wall_left(row, column) { '│' } else { ' ' };
                inside.iter_mut().for_each(|line| line.push(wall));
            }
            if column < size {
                border += &(if wall_above(row, column) { "─" } else { " " }).repeat(width);
                for (index, line) in inside.iter_mut().enumerate() {
                    *line += &content((row * size + column) as u8, index);
                }
            }
        }
        if roomy || wall_above(row, 0) {
            lines.push(border);
        }
        lines.append(&mut inside);
    }
    lines.join("\n")
}
