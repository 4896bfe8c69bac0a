//! The grid in a model's answer.

use super::board::alphabet::{full_grid_counts_from_zero, is_cell, respell};
use super::board::blocks::{Blocks, Piece};
use super::board::symbols_in;
use super::board::words::unframed;
use super::lines::Line;
use crate::grid::{Geometry, Grid};

/// The grid of this geometry that a text gives: on one line, in rows, as nested lists or drawn. It
/// may stand among words, and of several grids the last counts.
///
/// ```
/// let geometry = ninefold::Geometry::new(4, ninefold::Variant::Classic)?;
/// let text = "I get [[1, 2, 3, 4], [3, 4, 2, 1], [2, 1, 4, 3], [4, 3, 1, 2]].";
/// assert_eq!(ninefold::read::answer(text, &geometry).unwrap().to_string(), "1234342121434312");
/// assert_eq!(ninefold::read::answer("no idea", &geometry), None);
/// # Ok::<(), ninefold::GeometryError>(())
/// ```
pub fn answer(text: &str, geometry: &Geometry) -> Option<Grid> {
    whole(text, geometry).or_else(|| {
        // Tags may touch the first and last rows, and some logs keep line ends escaped.
        let text = text.replace("\\n", "\n").replace('<', "\n<").replace('>', ">\n");
        last_among_lines(&text, geometry).or_else(|| last_list(&text, geometry))
    })
}

/// The grid, where the text holds nothing else.
pub(crate) fn whole(text: &str, geometry: &Geometry) -> Option<Grid> {
    if text.len() < geometry.outline().cell_count() {
        return None;
    }
    parse(&symbols_in(text.trim()), geometry).or_else(|| parse(&unframed(text), geometry))
}

fn parse(symbols: &str, geometry: &Geometry) -> Option<Grid> {
    // Up to 9x9, a 0 in an answer is a cell that was left blank.
    let size = geometry.size();
    let zero_is_digit = size > 9
        && symbols.matches('0').count() <= size
        && full_grid_counts_from_zero(symbols, size);
    Grid::parse(&respell(symbols, size, zero_is_digit), geometry).ok()
}

fn last_among_lines(text: &str, geometry: &Geometry) -> Option<Grid> {
    let mut blocks = Blocks::default();
    for line in text.lines() {
        blocks.push(Line::new(0, line.into()), line.len());
    }
    blocks.flush();
    blocks.ready.iter().rev().find_map(|piece| match piece {
        Piece::Board { board, fault: None, .. } => parse(&board.symbols, geometry),
        Piece::Board { .. } => None,
        Piece::Line(line) => last_on_line(&line.text, geometry),
    })
}

fn last_on_line(line: &str, geometry: &Geometry) -> Option<Grid> {
    // A full stop or bold type may touch the grid.
    let read = |part: &str| {
        whole(part, geometry).or_else(|| whole(part.trim_matches(['.', '*', ' ']), geometry))
    };
    let is_foreign = |given: char| !is_cell(given, geometry.size());
    (line.rsplit(':').next().and_then(read))
        .or_else(|| last_list(line, geometry))
        .or_else(|| line.rsplit(is_foreign).find_map(read))
}

/// The last outermost pair of square brackets that holds a grid.
fn last_list(text: &str, geometry: &Geometry) -> Option<Grid> {
    let (mut depth, mut end) = (0, 0);
    for (at, bracket) in text.rmatch_indices(['[', ']']) {
        if bracket == "]" {
            if depth == 0 {
                end = at;
            }
            depth += 1;
        } else if depth > 0 {
            depth -= 1;
            if depth == 0
                && let Some(grid) = whole(&text[at..=end], geometry)
            {
                return Some(grid);
            }
        }
    }
    None
}
