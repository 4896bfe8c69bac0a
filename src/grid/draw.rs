//! Grids drawn with box characters.

use super::{CellSet, Grid, Layout, UnitKind, Variant, symbol};

/// By the lines that meet: up 1, down 2, left 4, right 8.
const JOINTS: [char; 16] =
    [' ', '│', '│', '│', '─', '┘', '┐', '┤', '─', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The digits of a grid inside its region borders. Cells on an X diagonal are in brackets.
pub(super) fn digits(grid: &Grid) -> String {
    let layout = grid.layout();
    let diagonals = layout.units.iter().filter(|unit| unit.kind == UnitKind::Diagonal);
    let marked = diagonals.fold(CellSet::EMPTY, |all, unit| all | unit.set);
    frame(layout, 3, 1, |cell, _| {
        let digit = if grid.digit(cell) == 0 { '·' } else { symbol(grid.digit(cell)) };
        if marked.contains(cell) { format!("({digit})") } else { format!(" {digit} ") }
    })
}

/// Draws region borders around cells of `width` by `height` characters. `content` gives one line
/// of one cell.
pub(crate) fn frame(
    layout: &Layout,
    width: usize,
    height: usize,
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
    // Boxes need a gap only where they end. Jigsaws and tall cells need one everywhere.
    let roomy = layout.variant == Variant::Jigsaw || height > 1;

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
