//! Dashed outlines just inside the edges of cages.

use super::Point;
use super::painter::{Scale, stretches};
use crate::cells::Cell;

/// How far an outline is from the edge, as a share of a cell.
pub(super) const INSET: f32 = 0.1;

/// The straight sides of an outline. The two that meet in the first cell's top left corner stop
/// `gap` short of it, across and down, to leave room for the sum.
pub(super) fn outline(cells: &[Cell], gap: Point, size: usize, scale: &Scale) -> Vec<[Point; 2]> {
    let has = |row: usize, column: usize| cells.contains(&Cell { row, column });
    let span = |line: fn(&Cell) -> usize| {
        let lines = || cells.iter().map(line);
        lines().min().unwrap_or(0)..=lines().max().unwrap_or(0)
    };
    let across = sides(span(|cell| cell.row), size, has)
        .map(|(row, ends)| ends.map(|end| scale.at(row, end)));
    let down = sides(span(|cell| cell.column), size, |column, row| has(row, column))
        .map(|(column, ends)| ends.map(|end| scale.at(end, column)));
    let (mut across, mut down): (Vec<_>, Vec<_>) = (across.collect(), down.collect());

    // Dashes start from a side's first point, so that is the end which stays in its corner.
    let corner = scale.at(cells[0].row as f32 + INSET, cells[0].column as f32 + INSET);
    for [far, near] in across.iter_mut().filter(|side| side[1] == corner) {
        near.0 = far.0.min(near.0 + gap.0);
    }
    for [far, near] in down.iter_mut().filter(|side| side[1] == corner) {
        near.1 = far.1.min(near.1 + gap.1);
    }
    [across, down].concat()
}

/// The sides that run along these rows, counted in cells: how far down each is, its right end and its left.
fn sides(
    rows: std::ops::RangeInclusive<usize>,
    size: usize,
    has: impl Fn(usize, usize) -> bool + Copy,
) -> impl Iterator<Item = (f32, [f32; 2])> {
    let edges =
        rows.flat_map(|row| [(row, row.wrapping_sub(1), INSET), (row, row + 1, 1.0 - INSET)]);
    edges.flat_map(move |(row, beyond, depth)| {
        // Where the cage goes on past the end of a side, the side reaches round an inner corner.
        let reach = move |column: usize| if has(row, column) { INSET } else { -INSET };
        stretches(size, move |column| has(row, column) && !has(beyond, column)).map(
            move |[start, end]| {
                let ends = [end as f32 + reach(end), start as f32 - reach(start.wrapping_sub(1))];
                (row as f32 + depth, ends)
            },
        )
    })
}
