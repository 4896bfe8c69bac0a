//! The moves of overlapping grids.
//!
//! A *band* is three rows, as far as they run through grids that share boxes in them. Its rows may
//! change places. Bands that run through just the same grids are a *class*, and may change places
//! too. Columns go likewise. In a samurai, the two outer bands of a corner grid are a class.

use super::Ranks;
use super::lines::{self, Lines};
use crate::cells::{Board, Cell};
use crate::random::Random;
use crate::sorting::Sort;

struct Class {
    /// 0 for rows, and 1 for columns.
    axis: usize,
    /// A bit for each grid.
    grids: u32,
    /// Its rows or columns of the board, band by band.
    lines: Vec<usize>,
}

fn along(axis: usize, cell: Cell) -> usize {
    [cell.row, cell.column][axis]
}

fn cell_at(axis: usize, line: usize, across: usize) -> Cell {
    let (row, column) = if axis == 0 { (line, across) } else { (across, line) };
    Cell { row, column }
}

/// Single bands come first, and then the larger classes grid by grid. That is the order of the draws.
fn classes(board: &Board) -> Vec<Class> {
    let (mut classes, spans) = (Vec::<Class>::new(), [board.extent.0, board.extent.1]);
    for axis in 0..2 {
        for first in (0..spans[axis]).step_by(3) {
            let mut bands: Vec<u32> = Vec::new();
            for across in (0..spans[1 - axis]).step_by(3) {
                let grids = board.grids_at(cell_at(axis, first, across));
                match bands.last_mut() {
                    Some(band) if *band & grids != 0 => *band |= grids,
                    _ => bands.extend((grids != 0).then_some(grids)),
                }
            }
            for grids in bands {
                match classes.iter_mut().find(|it| (it.axis, it.grids) == (axis, grids)) {
                    Some(class) => class.lines.extend(first..first + 3),
                    None => {
                        classes.push(Class { axis, grids, lines: (first..first + 3).collect() })
                    }
                }
            }
        }
    }
    classes.order_by_key(|class| (class.lines.len() > 3).then(|| class.grids.trailing_zeros()));
    classes
}

/// For a cell's row and for its column, the number of its class and its place among that one's lines.
fn places(board: &Board, classes: &[Class], cell: Cell) -> [(usize, usize); 2] {
    let grids = board.grids_at(cell);
    [0, 1].map(|axis| {
        let own =
            classes.iter().enumerate().filter(|(_, it)| it.axis == axis && it.grids & grids != 0);
        let mut found = own.filter_map(|(number, class)| {
            Some((number, class.lines.iter().position(|&line| line == along(axis, cell))?))
        });
        found.next().expect("every cell is in a band")
    })
}

/// `order` gives an order of a class's lines, counted from 0.
fn sources(board: &Board, order: impl FnMut(&Class) -> Lines) -> Vec<usize> {
    let classes = classes(board);
    let orders = Vec::from_iter(classes.iter().map(order));
    let source = |cell: usize| {
        let [row, column] = places(board, &classes, board.locate(cell))
            .map(|(class, place)| classes[class].lines[orders[class][place]]);
        board.position(Cell { row, column }).expect("it is on the board")
    };
    (0..board.cell_count()).map(source).collect()
}

/// The lines are shuffled, and then the whole board is turned.
pub(super) fn random(board: &Board, transposed: bool, random: &mut Random) -> Vec<usize> {
    let sources = sources(board, |class| lines::random_bands(class.lines.len(), 3, random));
    let mut way = usize::from(random.coin()) + 2 * usize::from(random.coin());
    way += 4 * usize::from(transposed);
    while !board.can_turn(way) {
        way = random.below(8);
    }
    let turned = |cell: usize| board.position(board.turned(board.locate(cell), way));
    (0..sources.len()).filter_map(turned).map(|cell| sources[cell]).collect()
}

pub(super) fn sorting(board: &Board, ranks: Ranks) -> Vec<usize> {
    sources(board, |&Class { axis, grids, ref lines }| {
        // The rank of a line is found where it meets the edge of one of its grids.
        let (row, column) = board.grids[grids.trailing_zeros() as usize];
        let across = along(1 - axis, Cell { row, column });
        lines::sorted_bands(lines.len(), 3, &|place| {
            ranks(cell_at(axis, lines[place], across))[axis]
        })
    })
}

pub(super) fn lines_of_cells(board: &Board) -> Vec<[[usize; 3]; 2]> {
    let classes = classes(board);
    let name = |(class, place): (usize, usize)| [9 * class + place, 3 * class + place / 3, class];
    (0..board.cell_count())
        .map(|cell| places(board, &classes, board.locate(cell)).map(name))
        .collect()
}
