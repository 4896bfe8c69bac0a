//! The shapes of rules, as characters.

use super::canvas::{Canvas, Spot};
use crate::grid::Cell;
use crate::rules::{LineStyle, Shape, Sign, step};

/// By the step from one cell to the next, as on a compass.
const THERMOMETER: [[char; 3]; 3] = [['⇖', '⇑', '⇗'], ['⇐', ' ', '⇒'], ['⇙', '⇓', '⇘']];
const ARROW: [[char; 3]; 3] = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
const LESS: [[char; 3]; 3] = [[' ', '∨', ' '], ['>', ' ', '<'], [' ', '∧', ' ']];

/// Draws a shape and gives its entry in the key, which is empty if it needs none. Gives nothing
/// where text cannot show the shape.
pub(super) fn draw(shape: &Shape, canvas: &mut Canvas) -> Option<&'static str> {
    let flank = |side: usize, glyph: char| -> Vec<(Spot, char)> {
        shape.cells().iter().map(|&cell| (canvas.flanks(cell)[side], glyph)).collect()
    };
    let pointing = |compass: [[char; 3]; 3], from: Cell, to: Cell| {
        let [row, column] = step(from, to).map(|distance| (distance + 1) as usize);
        (canvas.between(from, to), compass[row][column])
    };
    let path = |compass: [[char; 3]; 3], cells: &[Cell]| {
        let start = canvas.flanks(cells[0]).into_iter().zip(['(', ')']);
        start.chain(cells.windows(2).map(|pair| pointing(compass, pair[0], pair[1]))).collect()
    };
    let (glyphs, key) = match shape {
        Shape::Cage { cells, sum } => {
            outline(cells, *sum, canvas);
            return Some("");
        }
        // Small digits are drawn as the cell's content.
        Shape::Digits { .. } => return Some(""),
        Shape::Shading { .. } => ([flank(0, '░'), flank(1, '░')].concat(), "░ shaded"),
        Shape::Circle { .. } => (flank(1, 'o'), "o grey circle"),
        Shape::Square { .. } => (flank(1, 'e'), "e grey square"),
        Shape::Diagonal { cells } if cells[0].column == 0 => (flank(0, '╲'), "╲ diagonal"),
        Shape::Diagonal { .. } => (flank(1, '╱'), "╱ diagonal"),
        &Shape::Sign { cells: [a, b], sign, number: None } => {
            let (glyph, key) = match sign {
                Sign::WhiteDot => ('○', "○ white dot"),
                Sign::BlackDot => ('●', "● black dot"),
                Sign::X => ('X', ""),
                Sign::V => ('V', ""),
                Sign::Less => (pointing(LESS, a, b).1, "< > ∧ ∨ signs"),
            };
            (vec![(canvas.between(a, b), glyph)], key)
        }
        Shape::Line { cells, style: LineStyle::Thermometer, .. } => {
            (path(THERMOMETER, cells), "( )⇒ thermometer and its bulb")
        }
        Shape::Line { cells, style: LineStyle::Arrow, .. } => {
            (path(ARROW, cells), "( )→ arrow and its circle")
        }
        Shape::Pointer { across: true, .. } => (flank(0, '↔'), "↔ sideways double arrow"),
        Shape::Pointer { .. } => (flank(1, '↕'), "↕ upright double arrow"),
        _ => return None,
    };
    canvas.try_put(&glyphs).then_some(key)
}

/// Cages never overlap, and nothing else is drawn where their outlines are.
fn outline(cells: &[Cell], sum: Option<u32>, canvas: &mut Canvas) {
    for &cell in cells {
        let has = |down: isize, right: isize| {
            let (row, column) =
                (cell.row.wrapping_add_signed(down), cell.column.wrapping_add_signed(right));
            cells.contains(&Cell { row, column })
        };
        let [[top, left], [bottom, right]] = canvas.corners(cell);
        for (line, down) in [(top, -1), (bottom, 1)] {
            for column in (left..=right).filter(|_| !has(down, 0)) {
                canvas.put([line, column], '╌');
            }
        }
        for (column, across) in [(left, -1), (right, 1)] {
            for line in (top..=bottom).filter(|_| !has(0, across)) {
                canvas.put([line, column], '╎');
            }
        }
        for (spot, down, across, outer, inner) in [
            ([top, left], -1, -1, '╭', '╯'),
            ([top, right], -1, 1, '╮', '╰'),
            ([bottom, left], 1, -1, '╰', '╮'),
            ([bottom, right], 1, 1, '╯', '╭'),
        ] {
            match (has(down, 0), has(0, across)) {
                (false, false) => canvas.put(spot, outer),
                (true, true) if !has(down, across) => canvas.put(spot, inner),
                _ => {}
            }
        }
    }
    if let Some(sum) = sum {
        let [top, left] = canvas.corners(cells[0])[0];
        for (column, digit) in (left..).zip(sum.to_string().chars()) {
            canvas.put([top, column], digit);
        }
    }
}
