//! The moves of a samurai. The middle grid reorders the lines within each band. A corner grid
//! follows it in the band that they share, and is free in its two others.

use super::Ranks;
use super::lines::{self, Lines};
use crate::cells::Outline;
use crate::grid::Cell;
use crate::random::Random;
use crate::sorting::Sort;

/// The first line of the middle grid.
const MIDDLE: usize = 6;

/// The lines are shuffled, and then the whole board is turned.
pub(super) fn random(outline: &Outline, transposed: bool, random: &mut Random) -> Vec<usize> {
    let middle = [(); 2].map(|()| middle_lines(|band| random.shuffle(band)));
    let sources = sources(outline, &middle, |_, _| lines::random_bands(6, 3, random));
    let [rows, columns] =
        [(); 2].map(|()| lines::maybe_reversed((0..outline.extent).collect(), random));
    let turned = |cell: usize| {
        let Cell { row, column } = outline.locate(cell);
        let (row, column) = (rows[row], columns[column]);
        let (row, column) = if transposed { (column, row) } else { (row, column) };
        sources[position(outline, row, column)]
    };
    (0..sources.len()).map(turned).collect()
}

pub(super) fn sorting(outline: &Outline, ranks: Ranks) -> Vec<usize> {
    // The rank of a line, which is found where it meets a line across it.
    let rank = |axis: usize, line: usize, across: usize| {
        let (row, column) = if axis == 0 { (line, across) } else { (across, line) };
        ranks(Cell { row, column })[axis]
    };
    let middle =
        [0, 1].map(|axis| middle_lines(|band| band.order_by_key(|&it| rank(axis, it, MIDDLE))));
    sources(outline, &middle, |axis, [first, across]| {
        lines::sorted_bands(6, 3, &|line| rank(axis, first + line, across))
    })
}

pub(super) fn line_through(Cell { row, column }: Cell) -> [usize; 3] {
    if (MIDDLE..MIDDLE + 9).contains(&row) {
        return [2 * row, 2 * (row / 3), row / 3];
    }
    let is_right = usize::from(column > 10);
    let corner = 5 + 2 * usize::from(row > 10) + is_right;
    [2 * row + is_right, 2 * (row / 3) + is_right, corner]
}

fn middle_lines(reorder: impl FnMut(&mut [usize])) -> Lines {
    let mut lines: Lines = (MIDDLE..MIDDLE + 9).collect();
    lines.chunks_mut(3).for_each(reorder);
    lines
}

/// `middle` has the rows and the columns of the middle grid. `free` orders six rows (0) or columns
/// (1) of a corner grid, counted from 0. It is told the first of them, and a line across them.
fn sources(
    outline: &Outline,
    middle: &[Lines; 2],
    mut free: impl FnMut(usize, [usize; 2]) -> Lines,
) -> Vec<usize> {
    let mut lines_from = |axis: usize, first: usize, across: usize| -> Lines {
        let middle = &middle[axis];
        if first == MIDDLE {
            middle.clone()
        } else if first < MIDDLE {
            [&free(axis, [first, across]), &middle[..3]].concat()
        } else {
            let own = free(axis, [first + 3, across]).into_iter().map(|line| first + 3 + line);
            middle[6..].iter().copied().chain(own).collect()
        }
    };
    let mut sources = vec![0; outline.cell_count()];
    for &(top, left) in outline.grids {
        let (rows, columns) = (lines_from(0, top, left), lines_from(1, left, top));
        for Cell { row, column } in (0..81).map(|cell| Cell::at(cell, 9)) {
            sources[position(outline, top + row, left + column)] =
                position(outline, rows[row], columns[column]);
        }
    }
    sources
}

fn position(outline: &Outline, row: usize, column: usize) -> usize {
    outline.position(Cell { row, column }).expect("it is on the board")
}
