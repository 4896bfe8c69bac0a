//! The vector solver for classic 9x9: one puzzle in each lane of a vector.
//!
//! A *band* is three rows. One word holds where one digit may go in one band:
//!
//! ```text
//!   bit   29  28 ........ 20  19  18 ........ 10   9   8 7 6   5 4 3   2 1 0
//!         g   third row       g   second row       g   box 3   box 2   box 1
//!                                                      `----- first row ---'
//! ```
//!
//! The guard bits `g` are clear. They catch the carry of a sum, so that one addition tests all
//! three rows. A board is 27 such words, and 3 more for the cells with one candidate left:
//!
//! ```text
//!                       lane 0     lane 1    ...   lane 15
//!   digit 1, band 1   | puzzle A | puzzle B | ... | puzzle P |   one vector
//!   digit 1, band 2   | puzzle A | puzzle B | ... | puzzle P |
//!   ...
//! ```
//!
//! [`round`] deduces in every lane at once, with no branches. Between rounds, [`search`] serves
//! the lanes that are solved, dead or stuck. [`count`], [`dig`] and [`guesses`] supply the questions.

pub(super) mod count;
pub(super) mod dig;
pub(super) mod guesses;
mod round;
mod search;
mod swaps;

use crate::simd::unrolled;

/// The lowest bit of each row.
const ROW_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
/// Every cell of a band.
const BAND: u32 = 0x1FF * ROW_STARTS;
const GUARDS: u32 = 0x200 * ROW_STARTS;

/// The state of one search, for `T = u32`, or of one search in each lane.
#[derive(Clone, Copy, Default)]
struct BitGrid<T> {
    /// Where each digit may go, by band.
    places: [[T; 3]; 9],
    /// Cells known to have one candidate left.
    single: [T; 3],
}

/// A *spot* is a cell's place in three words side by side: 32 times its band, plus its bit.
const fn spot(cell: usize) -> usize {
    cell / 27 * 32 + cell % 27 / 9 * 10 + cell % 9
}

/// The cell at each spot.
const CELLS: [u8; 128] = {
    let mut cells = [0; 128];
    let mut cell = 0;
    while cell < 81 {
        cells[spot(cell)] = cell as u8;
        cell += 1;
    }
    cells
};

/// The spots of the row, the column and the box of each cell.
const UNITS: [[u128; 3]; 81] = {
    let mut units = [[0; 3]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        units[a][0] |= ((a / 9 == b / 9) as u128) << spot(b);
        units[a][1] |= ((a % 9 == b % 9) as u128) << spot(b);
        units[a][2] |= ((a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3) as u128) << spot(b);
        pair += 1;
    }
    units
};

/// The number of each cell's row, column and box, among all 27 units.
const UNIT_NUMBERS: [[u8; 3]; 81] = {
    let mut numbers = [[0; 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        numbers[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    numbers
};

/// The same three units as a set.
const UNIT_BITS: [u32; 81] = {
    let (mut sets, mut cell) = ([0; 81], 0);
    while cell < 81 {
        let [row, column, square] = UNIT_NUMBERS[cell];
        sets[cell] = 1 << row | 1 << column | 1 << square;
        cell += 1;
    }
    sets
};

/// For each spot, the spots that share a unit with it, and itself.
const PEERS: [u128; 128] = {
    let mut peers = [0; 128];
    let mut cell = 0;
    while cell < 81 {
        peers[spot(cell)] = UNITS[cell][0] | UNITS[cell][1] | UNITS[cell][2];
        cell += 1;
    }
    peers
};

#[inline(always)]
fn split(spots: u128) -> [u32; 3] {
    [spots as u32, (spots >> 32) as u32, (spots >> 64) as u32]
}

#[inline(always)]
fn join(bands: [u32; 3]) -> u128 {
    u128::from(bands[0]) | u128::from(bands[1]) << 32 | u128::from(bands[2]) << 64
}

/// Where each digit stands in a grid, and which cells hold one.
#[inline(always)]
fn positions(digits: &[u8]) -> ([[u32; 3]; 9], [u32; 3]) {
    let (digits, mut places, mut clues) = (&digits[..81], [[0; 3]; 9], [0; 3]);
    for band in 0..3 {
        // Each of four words gets one binary digit of every cell.
        let mut planes = [0u32; 4];
        for row in 0..3 {
            let cells = &digits[band * 27 + row * 9..][..9];
            let eight = u64::from_le_bytes(std::array::from_fn(|column| cells[column]));
            for (bit, plane) in planes.iter_mut().enumerate() {
                let gathered = (eight >> bit & 0x0101_0101_0101_0101)
                    .wrapping_mul(0x0102_0408_1020_4080)
                    >> 56;
                *plane |= (gathered as u32 | u32::from(cells[8] >> bit & 1) << 8) << (row * 10);
            }
        }
        let [ones, twos, fours, eights] = planes;
        clues[band] = ones | twos | fours | eights;
        for (digit, words) in (1..).zip(&mut places) {
            let pick = |bit: usize| if digit >> bit & 1 == 1 { planes[bit] } else { !planes[bit] };
            words[band] = pick(0) & pick(1) & pick(2) & pick(3);
        }
    }
    (places, clues)
}

impl BitGrid<u32> {
    /// The board on which the cells in `clues` hold their digit from `positions`.
    #[inline(always)]
    fn with_clues(positions: &[[u32; 3]; 9], clues: [u32; 3]) -> Self {
        let mut places = [[0; 3]; 9];
        unrolled!(for digit in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            unrolled!(for band in [0, 1, 2] {
                places[digit][band] = positions[digit][band] | BAND & !clues[band];
            });
        });
        Self { places, single: clues }
    }
}
