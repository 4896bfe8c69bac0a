//! A random complete grid, by randomized backtracking.

use crate::grid::{Geometry, Grid};
use crate::random::Random;
use crate::solve::{State, Tally};

/// The nodes that one attempt may take for each cell, on a geometry other than classic 9x9. A fresh
/// start is quicker than backing out of a bad one, and some jigsaw layouts have no grid at all.
const NODES_PER_CELL: u64 = 2;

/// One attempt. It never fails on classic 9x9.
pub(crate) fn fill(geometry: &Geometry, random: &mut Random) -> Option<Grid> {
    if geometry.layout().is_classic_9x9() {
        return Some(Grid::from_valid(geometry.clone(), fill_classic(random)));
    }
    let empty = Grid::from_valid(geometry.clone(), vec![0; geometry.layout().cell_count()]);
    let mut tally = Tally::new(1, NODES_PER_CELL * empty.digits().len() as u64);
    State::new(&empty).search(&mut tally, &mut |options| random.below(options.len()));
    tally.first.map(|digits| Grid::from_valid(geometry.clone(), digits))
}

/// The `k`-th lowest digit of each set of nine, and in the last place how many it has.
static NTH_DIGIT: [[u8; 10]; 512] = {
    let mut table = [[0; 10]; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (set, digit) = (entry / 9, entry % 9);
        if set >> digit & 1 == 1 {
            table[set][table[set][9] as usize] = digit as u8 + 1;
            table[set][9] += 1;
        }
        entry += 1;
    }
    table
};

/// Takes the cells in reading order, draws one of the digits that fit and are not yet tried, and
/// steps back a cell when there is none.
fn fill_classic(random: &mut Random) -> [u8; 81] {
    let mut digits = [0; 81];
    let mut untried = [0u16; 81];
    let mut used = [0u16; 27];
    let units = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let mut cell = 0;
    while cell < 81 {
        untried[cell] = units(cell).iter().fold(0x1FF, |free, &unit| free & !used[unit]);
        while untried[cell] == 0 {
            cell -= 1;
            units(cell).iter().for_each(|&unit| used[unit] ^= 1 << (digits[cell] - 1));
        }
        let choices = &NTH_DIGIT[usize::from(untried[cell] % 512)];
        digits[cell] = choices[random.below(usize::from(choices[9]))];
        let bit = 1 << (digits[cell] - 1);
        untried[cell] ^= bit;
        units(cell).iter().for_each(|&unit| used[unit] ^= bit);
        cell += 1;
    }
    digits
}
