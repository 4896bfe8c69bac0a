//! Small ways to turn a solved grid into another. Cages that cannot tell the two apart need no solve
//! to be rejected, and most cages that fail do so for this reason.

use crate::cells::{CellSet, Layout, UnitKind};
use crate::grid::Grid;

/// A swap of more cells hardly ever keeps every sum.
const MOST_CELLS: usize = 8;

/// Some cells, each with the amount by which its digit changes.
pub(super) type Swap = Vec<(u8, i8)>;

/// Two digits trading places, and two lines through the same boxes trading digits.
pub(super) fn swaps(solution: &Grid) -> Vec<Swap> {
    let layout = solution.layout();
    let mut places = vec![CellSet::EMPTY; layout.size + 1];
    for cell in layout.cells() {
        places[usize::from(solution.digit(cell))].insert(cell);
    }
    let mut swaps = Vec::new();
    for (a, b) in (1..=layout.size).flat_map(|a| (1..a).map(move |b| (a, b))) {
        let other = |cell: u8| (a + b) as u8 - solution.digit(cell);
        add_closed(solution, places[a] | places[b], &places, other, &mut swaps);
    }
    for [first, second] in parallel_lines(layout) {
        let mut opposite = [0; 256];
        for (&a, &b) in first.iter().zip(second) {
            (opposite[usize::from(a)], opposite[usize::from(b)]) =
                (solution.digit(b), solution.digit(a));
        }
        let cells = first.iter().chain(second).copied().collect();
        add_closed(solution, cells, &places, |cell| opposite[usize::from(cell)], &mut swaps);
    }
    swaps
}

/// Every two rows, and every two columns, that pass through the same boxes.
fn parallel_lines(layout: &Layout) -> Vec<[&[u8]; 2]> {
    let lines = Vec::from_iter(layout.units.iter().filter(|unit| unit.kind != UnitKind::Region));
    let region = |cells: &[u8]| layout.regions[usize::from(cells[0])];
    let pairs = (0..lines.len())
        .flat_map(|a| (0..a).map(move |b| (a, b)))
        .map(|(a, b)| (lines[a], lines[b]));
    let parallel = pairs.filter(|(a, b)| a.kind == b.kind && region(&a.cells) == region(&b.cells));
    parallel.map(|(a, b)| [&a.cells[..], &b.cells[..]]).collect()
}

/// Splits the cells into the parts that must change together: a cell's new digit must leave its peers.
fn add_closed(
    solution: &Grid,
    mut cells: CellSet,
    places: &[CellSet],
    new_digit: impl Fn(u8) -> u8,
    swaps: &mut Vec<Swap>,
) {
    while let Some(first) = cells.iter().next() {
        let (mut part, mut due) = (CellSet::EMPTY, CellSet::of(first));
        while let Some(cell) = due.iter().next() {
            part.insert(cell);
            due = (due | solution.layout().peer_set(cell) & places[usize::from(new_digit(cell))])
                - part;
        }
        cells -= part;
        if part.len() <= MOST_CELLS {
            swaps.push(
                part.iter()
                    .map(|cell| (cell, new_digit(cell) as i8 - solution.digit(cell) as i8))
                    .collect(),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Geometry, Variant};

    #[test]
    fn every_swap_gives_another_solved_grid() {
        let mut random = crate::random::Key::of("swaps").stream(0);
        for size in [4, 6, 8, 9, 9, 9] {
            let grid = crate::testing::solution(
                &Geometry::new(size, Variant::Classic).unwrap(),
                &mut random,
            );
            assert!(!swaps(&grid).is_empty());
            for swap in swaps(&grid) {
                let mut other = grid.clone();
                for (cell, change) in swap {
                    other.set(cell, grid.digit(cell).strict_add_signed(change));
                }
                assert!(other != grid && other.clash().is_none());
            }
        }
    }
}
