//! A random complete grid, by randomized backtracking.

use crate::grid::{DigitSet, Geometry, Grid, by_width};
use crate::random::Random;
use crate::solve::{Branching, Places, State, Tally};

/// The nodes that one attempt may take for each cell, on a geometry other than classic 9x9. A fresh
/// start is quicker than backing out of a bad one, and some jigsaw layouts have no grid at all.
const NODES_PER_CELL: u64 = 2;

/// One attempt. It never fails on classic 9x9.
#[doc(hidden)]
pub fn fill(geometry: &Geometry, random: &mut Random) -> Option<Grid> {
    if geometry.is_classic_9x9() {
        return Some(Grid::from_valid(geometry.clone(), fill_classic(random)));
    }
    fill_from(&Grid::empty(geometry), random)
}

/// One attempt that keeps these clues. The grid has no constraints.
pub(super) fn fill_from(clues: &Grid, random: &mut Random) -> Option<Grid> {
    let geometry = clues.geometry();
    let mut tally = Tally::new(1, NODES_PER_CELL * clues.digits().len() as u64);
    match Places::new(clues) {
        Some(places) => places.search(&mut tally, &mut |options| random.below(options.len())),
        None => by_width!(geometry, layout => {
            State::on(layout, clues).search(&mut tally, &mut |options| random.below(options.len()))
        }),
    };
    tally.first.map(|digits| Grid::from_valid(geometry.clone(), digits))
}

/// The `k`-th lowest digit of each set of nine, as a set, and in the last place how many it has.
static NTH_DIGIT: [[u16; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (set, digit) = (entry / 9, entry % 9);
        if set >> digit & 1 == 1 {
            table[set][table[set][9] as usize] = 1 << digit;
            table[set][9] += 1;
        }
        entry += 1;
    }
    table
};

/// Stands for a cell that does not exist.
const NONE: u8 = 81;

/// For each cell, the one before it in its column and in its box, and the last of its box in the
/// row above.
const EARLIER: [[u8; 3]; 81] = {
    let mut earlier = [[NONE; 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let above = if cell % 27 >= 9 { cell - cell % 3 - 7 } else { NONE };
        let in_column = if cell >= 9 { cell - 9 } else { NONE };
        earlier[cell as usize] = [in_column, if cell % 3 > 0 { cell - 1 } else { above }, above];
        cell += 1;
    }
    earlier
};

#[inline(always)]
fn earlier(cell: usize, kind: usize) -> usize {
    EARLIER[cell][kind].into()
}

/// Takes the cells in reading order, draws one of the digits that fit and are not yet tried, and
/// steps back a cell when there is none.
fn fill_classic(random: &mut Random) -> [u8; 81] {
    // Each cell keeps the digits of its column and its box so far, so a step back undoes nothing.
    let [mut chosen, mut untried, mut row_before, mut column, mut square] = [[0u16; 82]; 5];
    let (mut cell, mut row) = (0, 0);
    while cell < 81 {
        let mut free = 0x1FF & !(row | column[earlier(cell, 0)] | square[earlier(cell, 2)]);
        while free == 0 {
            cell -= 1;
            (free, row) = (untried[cell], row_before[cell]);
        }
        let choices = &NTH_DIGIT[usize::from(free % 512)];
        let digit = choices[random.below(usize::from(choices[9]))];
        (chosen[cell], untried[cell], row_before[cell]) = (digit, free ^ digit, row);
        column[cell] = column[earlier(cell, 0)] | digit;
        square[cell] = square[earlier(cell, 1)] | digit;
        row = std::hint::select_unpredictable(row | digit == 0x1FF, 0, row | digit);
        cell += 1;
    }
    std::array::from_fn(|cell| DigitSet::<u8>(chosen[cell]).first())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Key;

    fn plain(grid: &mut Grid, cell: u8, random: &mut Random) -> bool {
        if cell == 81 {
            return true;
        }
        let mut untried: Vec<u8> = grid.marks()[cell].iter().collect();
        while !untried.is_empty() {
            grid.set(cell, untried.remove(random.below(untried.len())));
            if plain(grid, cell + 1, random) {
                return true;
            }
        }
        grid.set(cell, 0);
        false
    }

    #[test]
    fn the_classic_fill_is_plain_randomized_backtracking() {
        for index in 0..200 {
            let random = || Key::of("fill").stream(index);
            let mut grid = Grid::from_valid(Geometry::default(), [0; 81]);
            assert!(plain(&mut grid, 0, &mut random()));
            assert_eq!(grid.digits(), fill_classic(&mut random()));
        }
    }
}
