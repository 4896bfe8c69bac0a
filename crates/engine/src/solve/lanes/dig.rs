//! Digging many puzzles, one in each lane.
//!
//! A clue can go if no solution has *another* digit in its cell, so that is the only question
//! searched. About half the clues need no search because the others force them as a single, and
//! some more because without them two digits could simply be [swapped](super::swaps).

use super::search::{DepthFirst, Questions};
use super::swaps::Swaps;
use super::{
    BAND, BitGrid, ROW_STARTS, UNIT_BITS, UNIT_NUMBERS, UNITS, join, positions, split, spot,
};
use crate::simd::{Backend, MAX_LANES, Vector, unrolled};
use crate::solve::dig::Dig;

/// Finishes each dig of a classic 9x9 grid.
pub(in crate::solve) fn dig<'a, 'o: 'a>(
    backend: Backend,
    digs: impl Iterator<Item = &'a mut Dig<'o>>,
) {
    let mut digs = digs;
    backend.run_hottest_jobs(
        digs.size_hint().1.unwrap_or(0),
        DepthFirst(Digging { waiting: &mut digs, active: Default::default() }),
    );
}

struct Digging<'a, 'o, 'b> {
    waiting: &'b mut dyn Iterator<Item = &'a mut Dig<'o>>,
    active: [Option<Lane<'a, 'o>>; MAX_LANES],
}

struct Lane<'a, 'o> {
    dig: &'a mut Dig<'o>,
    /// The digit of each cell, from 0.
    answers: [u8; 81],
    positions: [[u32; 3]; 9],
    swaps: Swaps,
    clues: Clues,
}

/// The clues, in the form that shows singles quickly.
struct Clues {
    spots: u128,
    /// For each digit from 0, nine bits each for the rows, the columns and the boxes that hold it as a clue.
    units: [u32; 9],
    /// For each row, column and box, the digits among its clues.
    digits: [u16; 32],
}

/// The cells of a band that lie in any of three rows, given by the low bits, or of three boxes.
const ROWS_AND_BOXES: [u32; 64] = {
    let (mut cells, mut entry) = ([0; 64], 0);
    while entry < 64 * 3 {
        let (set, k) = (entry / 3, entry % 3);
        cells[set] |= (set as u32 >> k & 1) * (0x1FF << (10 * k));
        cells[set] |= (set as u32 >> (k + 3) & 1) * ((7 * ROW_STARTS) << (3 * k));
        entry += 1;
    }
    cells
};

impl Clues {
    #[inline(always)]
    fn full() -> Self {
        Self { spots: join([BAND; 3]), units: [(1 << 27) - 1; 9], digits: [0x1FF; 32] }
    }

    /// Takes a clue out, or puts it back.
    #[inline(always)]
    fn toggle(&mut self, cell: usize, digit: usize) {
        let [row, column, _] = UNITS[cell];
        self.spots ^= row & column;
        self.units[digit] ^= UNIT_BITS[cell];
        unrolled!(for kind in [0, 1, 2] {
            self.digits[usize::from(UNIT_NUMBERS[cell][kind] % 32)] ^= 1 << digit;
        });
    }

    /// The digits among the clues of a cell's units.
    #[inline(always)]
    fn seen_from(&self, cell: usize) -> u16 {
        let mut seen = 0;
        unrolled!(for kind in [0, 1, 2] {
            seen |= self.digits[usize::from(UNIT_NUMBERS[cell][kind] % 32)];
        });
        seen
    }

    /// The spots that see a clue with this digit.
    #[inline(always)]
    fn covered(&self, digit: usize) -> u128 {
        let units = self.units[digit];
        let columns = (units >> 9 & 0x1FF) * ROW_STARTS;
        let mut bands = [columns; 3];
        unrolled!(for band in [0, 1, 2] {
            let own = units >> (3 * band);
            bands[band] |= ROWS_AND_BOXES[(own & 7 | own >> 15 & 0o70) as usize];
        });
        join(bands)
    }

    /// Whether the clues make this digit a naked or hidden single in this empty cell.
    #[inline(always)]
    fn force(&self, cell: usize, digit: usize) -> bool {
        let [row, column, square] = UNITS[cell];
        let elsewhere = !(self.spots | self.covered(digit) | (row & column));
        // Folded into one number, the four tests cost one mispredicted branch at most.
        let rivals = |unit: u128| (elsewhere & unit) as u64 | ((elsewhere & unit) >> 64) as u64;
        let other_digits = u64::from(!(self.seen_from(cell) | 1 << digit) & 0x1FF);
        other_digits.min(rivals(row)).min(rivals(column).min(rivals(square))) == 0
    }
}

impl<'a, 'o> Lane<'a, 'o> {
    #[inline(always)]
    fn new(dig: &'a mut Dig<'o>) -> Self {
        let (solution, blanks) = (dig.solution().digits(), dig.blanks());
        let answers = <[u8; 81]>::try_from(solution).expect("it is 9x9").map(|digit| digit - 1);
        let (positions, swaps) = (positions(solution).0, Swaps::new(&answers));
        let mut lane = Self { dig, answers, positions, swaps, clues: Clues::full() };
        for cell in blanks.iter() {
            lane.toggle(cell);
        }
        lane
    }

    /// Takes a clue out or puts it back, and gives its cell and its digit from 0.
    #[inline(always)]
    fn toggle(&mut self, cell: u8) -> (usize, usize) {
        let (cell, digit) = (usize::from(cell), usize::from(self.answers[usize::from(cell)]));
        self.clues.toggle(cell, digit);
        (cell, digit)
    }

    /// The clue that was lifted last is needed, so it comes back with the rest of its orbit.
    #[inline(always)]
    fn restore(&mut self) {
        for &cell in self.dig.restore() {
            self.toggle(cell);
        }
    }

    #[inline(always)]
    fn question<V: Vector>(&mut self) -> Option<BitGrid<u32>> {
        loop {
            let cell = self.dig.lift()?;
            let (cell, digit) = self.toggle(cell);
            if self.clues.force(cell, digit) {
                continue;
            }
            if self.swaps.exist::<V::Eight>(cell, digit, &self.clues.units) {
                self.restore();
            } else {
                let mut board = BitGrid::with_clues(&self.positions, split(self.clues.spots));
                board.places[digit][cell / 27] &= !(1 << (spot(cell) % 32));
                return Some(board);
            }
        }
    }
}

impl Questions for Digging<'_, '_, '_> {
    const DEEP: bool = false;
    // Most searches that need a guess have many solutions, so a guess is seldom wrong.
    const HASTE: u32 = 4;

    #[inline(always)]
    fn next<V: Vector>(&mut self, lane: usize) -> Option<BitGrid<u32>> {
        loop {
            if let Some(active) = &mut self.active[lane]
                && let Some(board) = active.question::<V>()
            {
                return Some(board);
            }
            self.active[lane] = Some(Lane::new(self.waiting.next()?));
        }
    }

    #[inline(always)]
    fn found(&mut self, lane: usize, _: impl FnOnce() -> BitGrid<u32>) -> bool {
        if let Some(active) = &mut self.active[lane] {
            active.restore();
        }
        false
    }

    #[inline(always)]
    fn guessing(&mut self, _: usize) -> bool {
        true
    }

    /// A second solution is usually near the first.
    #[inline(always)]
    fn favourite(&self, lane: usize, cell: u8) -> usize {
        self.active[lane].as_ref().map_or(0, |active| active.answers[usize::from(cell)].into())
    }
}
