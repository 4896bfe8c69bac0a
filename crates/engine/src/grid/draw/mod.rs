//! Grids drawn with box characters.

mod canvas;
mod glyphs;
mod labels;
mod ruled;
#[cfg(test)]
mod tests;

pub use ruled::LEGEND;

use super::{Cell, CellIndex, Grid, Variant, symbol};
use crate::cells::Board;
use crate::rules::{Shape, Sketch};

/// By the lines that meet: up 1, down 2, left 4, right 8.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The digits of a grid inside its region borders. Cells on an X diagonal are in brackets.
pub(super) fn digits(grid: &Grid) -> String {
    let shown = |cell: usize| if grid.digit(cell) == 0 { '·' } else { symbol(grid.digit(cell)) };
    if grid.geometry().rules().is_some() {
        let sketch = grid.geometry().sketch();
        // Outlines make cells taller, so they are widened too where a terminal has room.
        let width = if sketch.has_cages() && grid.geometry().size() <= 9 { 3 } else { 1 };
        let content = |cell: usize, _| format!("{:^width$}", shown(cell));
        return given_marks(grid, &sketch)
            .unwrap_or_else(|| ruled::draw(grid, sketch, [width, 1], content));
    }
    let board = grid.geometry().board();
    frame(board, 3, 1, board.variant == Variant::Jigsaw, |cell, _| {
        let digit = shown(cell);
        if board.is_on_diagonal(cell) { format!("({digit})") } else { format!(" {digit} ") }
    })
}

/// The grid with its small digits, if any empty cell has some.
fn given_marks(grid: &Grid, sketch: &Sketch) -> Option<String> {
    let board = grid.geometry().board();
    let mut given = vec![None; board.cell_count()];
    for shape in &sketch.shapes {
        if let Shape::Digits { cell, digits } = shape
            && grid.get(*cell).is_none()
        {
            given[cell.row * board.size + cell.column] = Some(digits);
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
pub(crate) fn pencilled<C: CellIndex>(grid: &Grid, mark: impl Fn(C, u8) -> String) -> String {
    let board = grid.geometry().board();
    let across = board.marks_across();
    let down = board.size.div_ceil(across);
    let content = |cell: usize, line: usize, width: usize| match grid.digit(cell) {
        0 => {
            let shown = |digit: usize| {
                if digit > board.size { " ".into() } else { mark(C::at(cell), digit as u8) }
            };
            let marks: String = (line * across + 1..=(line + 1) * across).map(shown).collect();
            let spare = width - across;
            format!("{}{marks}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
        }
        digit if line == (down - 1) / 2 => format!("{:^width$}", format!("[{}]", symbol(digit))),
        _ => " ".repeat(width),
    };
    if grid.geometry().rules().is_none() {
        return frame(board, across + 2, down, true, |cell, line| content(cell, line, across + 2));
    }
    let (sketch, width) = (grid.geometry().sketch(), across.max(3));
    ruled::draw(grid, sketch, [width, down], |cell, line| content(cell, line, width))
}

/// The regions of a board around cells of one line each, with every row and column numbered.
pub(crate) fn numbered_frame(
    board: &Board,
    width: usize,
    content: impl Fn(usize) -> String,
) -> String {
    labelled_frame(board, [width, 1], board.variant == Variant::Jigsaw, true, |cell, _| {
        content(cell)
    })
}

/// Draws region borders around cells of `width` by `height` characters. A `roomy` frame has a gap
/// between all cells, and any other only where boxes end. `content` gives one line of one cell.
/// A large board has its rows and columns numbered.
fn frame(
    board: &Board,
    width: usize,
    height: usize,
    roomy: bool,
    content: impl Fn(usize, usize) -> String,
) -> String {
    labelled_frame(board, [width, height], roomy, board.extent.1 > labels::MOST_UNLABELLED, content)
}

fn labelled_frame(
    board: &Board,
    [width, height]: [usize; 2],
    roomy: bool,
    is_labelled: bool,
    content: impl Fn(usize, usize) -> String,
) -> String {
    let (rows, columns) = board.extent;
    let region = |row: usize, column: usize| board.region_at(Cell { row, column });
    let wall_left =
        |row: usize, column: usize| region(row, column) != region(row, column.wrapping_sub(1));
    let wall_above =
        |row: usize, column: usize| region(row, column) != region(row.wrapping_sub(1), column);
    let gap_left = Vec::from_iter(
        (0..=columns).map(|column| roomy || (0..rows).any(|row| wall_left(row, column))),
    );

    let mut lines = Vec::from_iter(is_labelled.then(|| labels::above(&gap_left[..columns], width)));
    for row in 0..=rows {
        let margin = |row| if is_labelled { labels::beside(row) } else { String::new() };
        let mut border = margin(None);
        let inside = (0..if row < rows { height } else { 0 })
            .map(|line| margin((line == (height - 1) / 2).then_some(row)));
        let mut inside = Vec::from_iter(inside);
        for (column, &has_gap) in gap_left.iter().enumerate() {
            if has_gap {
                let joint = usize::from(wall_left(row.wrapping_sub(1), column))
                    | usize::from(wall_left(row, column)) << 1
                    | usize::from(wall_above(row, column.wrapping_sub(1))) << 2
                    | usize::from(wall_above(row, column)) << 3;
                border.push(JOINTS[joint]);
                let wall = if wall_left(row, column) { '│' } else { ' ' };
                inside.iter_mut().for_each(|line| line.push(wall));
            }
            if column < columns {
                border += &(if wall_above(row, column) { "─" } else { " " }).repeat(width);
                for (index, line) in inside.iter_mut().enumerate() {
                    *line += &match board.position(Cell { row, column }) {
                        Some(cell) => content(cell, index),
                        None => " ".repeat(width),
                    };
                }
            }
        }
        if roomy || (0..columns).any(|column| wall_above(row, column)) {
            lines.push(border);
        }
        lines.append(&mut inside);
    }
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}
