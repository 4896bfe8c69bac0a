//! The lines of a board, and the shading of an X. Where the board has no cells, nothing is drawn.

use super::painter::{Layer, Painter, Scale, stretches};
use super::{Form, Point, Tone};
use crate::cells::{Board, Cell};

impl Painter<'_> {
    pub fn board(&mut self, board: &Board) {
        let diagonals = (0..board.cell_count()).filter(|&cell| board.is_on_diagonal(cell));
        let diagonals = Vec::from_iter(diagonals.map(|cell| board.locate(cell)));
        if !diagonals.is_empty() {
            self.on(Layer::Shading).squares(&diagonals, 1.0, Tone::Shading);
        }

        let scale = self.scale;
        let mut rule = |tone, width, segments| {
            self.on(Layer::Grid).add(tone, Form::Lines { segments, width, dashes: None });
        };
        rule(Tone::Thin, scale.thin, edges(board, scale, |a, b| a.is_some() && b.is_some()));
        rule(Tone::Thick, scale.thick, edges(board, scale, |a, b| a != b));
        if board.variant.is_overlapping() {
            let frames = board.grids.iter().flat_map(|&(top, left)| {
                let corner = |down, across| scale.point(top + down, left + across);
                let far = board.size;
                [0, far].map(|k| [[corner(k, 0), corner(k, far)], [corner(0, k), corner(far, k)]])
            });
            rule(Tone::Thick, Scale::outer_line(board, scale.thick), frames.flatten().collect());
        }
    }
}

/// The edges that pass a test of the regions on their two sides.
fn edges(
    board: &Board,
    scale: &Scale,
    is_drawn: fn(Option<u8>, Option<u8>) -> bool,
) -> Vec<[Point; 2]> {
    let ((rows, columns), mut segments) = (board.extent, Vec::new());
    let region = |row: usize, column: usize| board.region_at(Cell { row, column });
    for row in 0..=rows {
        let is_wall = |column| is_drawn(region(row, column), region(row.wrapping_sub(1), column));
        segments
            .extend(stretches(columns, is_wall).map(|ends| ends.map(|it| scale.point(row, it))));
    }
    for column in 0..=columns {
        let is_wall = |row| is_drawn(region(row, column), region(row, column.wrapping_sub(1)));
        segments
            .extend(stretches(rows, is_wall).map(|ends| ends.map(|it| scale.point(it, column))));
    }
    segments
}
