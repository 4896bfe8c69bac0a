//! Grids with constraints: their shapes, and a legend.

use super::canvas::Canvas;
use super::glyphs;
use crate::grid::Grid;
use crate::rules::Sketch;

/// The first line of a legend. It also tells the reader that the drawing is not a classic puzzle.
#[doc(hidden)]
pub const LEGEND: &str = "Extra rules:";
const LEGEND_WIDTH: usize = 80;

/// `content` gives one line of one cell, `width` characters wide. A full grid gets no legend. No
/// line is blank, since a blank line ends a record in the `grid` format.
pub(super) fn draw(
    grid: &Grid,
    mut sketch: Sketch,
    [width, height]: [usize; 2],
    content: impl Fn(usize, usize) -> String,
) -> String {
    let layout = grid.geometry().base();
    let mut canvas = Canvas::new(layout, &sketch, width, height);
    for cell in layout.cells() {
        for line in 0..height {
            canvas.fill(layout.locate(cell), line, content(cell.into(), line));
        }
    }
    let mut key = Vec::new();
    for shape in std::mem::take(&mut sketch.shapes) {
        match glyphs::draw(&shape, &mut canvas) {
            None => sketch.undrawn.push(shape),
            Some(entry) if entry.is_empty() || key.contains(&entry) => {}
            Some(entry) => key.push(entry),
        }
    }

    let mut lines = canvas.into_lines();
    if grid.digits().contains(&0) {
        lines.push(LEGEND.into());
        for sentence in sketch.instructions() {
            wrap(sentence.split(' '), " ", &mut lines);
        }
        wrap(key.into_iter(), "   ", &mut lines);
    }
    lines.join("\n")
}

/// Adds indented lines that hold the pieces.
fn wrap<'a>(pieces: impl Iterator<Item = &'a str>, gap: &str, lines: &mut Vec<String>) {
    let mut used = LEGEND_WIDTH;
    for piece in pieces {
        let width = piece.chars().count();
        used += gap.len() + width;
        match lines.last_mut() {
            Some(line) if used <= LEGEND_WIDTH => line.extend([gap, piece]),
            _ => {
                lines.push(format!("  {piece}"));
                used = 2 + width;
            }
        }
    }
}
