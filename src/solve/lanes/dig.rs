//! Digging many puzzles, one in each lane.
//!
//! A clue can go if no solution has *another* digit in its cell, so that is the only question
//! searched. About half the clues need no search because the others force them as a single, and
//! some more because without them two digits could simply be swapped.

use super::search::{Questions, Search};
use super::{BAND, Board, PEERS, ROW_STARTS, UNITS, join, positions, split, spot};
use crate::grid::bits;
use crate::simd::{Backend, MAX_LANES};
use crate::solve::dig::Dig;

/// Finishes each dig of a classic 9x9 grid.
pub(in crate::solve) fn dig<'a, 'o: 'a>(
    backend: Backend,
    digs: impl Iterator<Item = &'a mut Dig<'o>>,
) {
    let mut digs = digs;
    backend.run_jobs(
        digs.size_hint().1.unwrap_or(0),
        Search(Digging { waiting: &mut digs, active: Default::default() }),
    );
}

struct Digging<'a, 'o, 'b> {
    waiting: &'b mut dyn Iterator<Item = &'a mut Dig<'o>>,
    active: [Option<Lane<'a, 'o>>; MAX_LANES],
}

struct Lane<'a, 'o> {
    dig: &'a mut Dig<'o>,
    positions: [[u32; 3]; 9],
    clues: Clues,
    /// Whether the clue that was lifted last turned out to be needed.
    ambiguous: bool,
}

/// The clues, in the form that shows singles quickly.
struct Clues {
    spots: u128,
    /// For each digit, nine bits each for the rows, the columns and the boxes that hold it as a clue.
    units: [u32; 16],
    /// For each row, column and box, the digits among its clues.
    digits: [u16; 32],
}

/// The number of a cell's row, column and box, among all 27 units.
const UNIT_NUMBERS: [[u8; 3]; 81] = {
    let mut numbers = [[0; 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        numbers[cell as usize] = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        cell += 1;
    }
    numbers
};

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
        Self { spots: join([BAND; 3]), units: [(1 << 27) - 1; 16], digits: [0b11_1111_1110; 32] }
    }

    /// Takes a clue out, or puts it back.
    #[inline(always)]
    fn toggle(&mut self, cell: u8, digit: u8) {
        let [row, column, _] = UNITS[usize::from(cell)];
        self.spots ^= row & column;
        for unit in UNIT_NUMBERS[usize::from(cell)] {
            self.units[usize::from(digit)] ^= 1 << unit;
            self.digits[usize::from(unit % 32)] ^= 1 << digit;
        }
    }

    /// The digits among the clues of a cell's units.
    #[inline(always)]
    fn seen_from(&self, cell: usize) -> u16 {
        UNIT_NUMBERS[cell].iter().fold(0, |seen, &unit| seen | self.digits[usize::from(unit % 32)])
    }

    /// The spots that see a clue with this digit.
    #[inline(always)]
    fn covered(&self, digit: usize) -> u128 {
        let units = self.units[digit];
        let columns = (units >> 9 & 0x1FF) * ROW_STARTS;
        let band = |shift: u32| {
            columns | ROWS_AND_BOXES[(units >> shift & 7 | units >> (shift + 15) & 0o70) as usize]
        };
        join([band(0), band(3), band(6)])
    }

    /// Whether the clues make this digit a naked or hidden single in this empty cell.
    #[inline(always)]
    fn force(&self, cell: u8, digit: u8) -> bool {
        let [row, column, square] = UNITS[usize::from(cell)];
        let elsewhere = !(self.spots | self.covered(digit.into()) | (row & column));
        let seen = self.seen_from(cell.into()) | 1 << digit;
        (seen == 0b11_1111_1110)
            | (elsewhere & row == 0)
            | (elsewhere & column == 0)
            | (elsewhere & square == 0)
    }
}

impl<'a, 'o> Lane<'a, 'o> {
    #[inline(always)]
    fn new(dig: &'a mut Dig<'o>) -> Self {
        let (positions, _) = positions(dig.solution().digits());
        let mut clues = Clues::full();
        dig.blanks().iter().for_each(|cell| clues.toggle(cell, dig.solution().digit(cell)));
        Self { dig, positions, clues, ambiguous: false }
    }

    #[inline(always)]
    fn question(&mut self) -> Option<Board<u32>> {
        loop {
            if std::mem::take(&mut self.ambiguous) {
                for &cell in self.dig.restore() {
                    self.clues.toggle(cell, self.dig.solution().digit(cell));
                }
            }
            let cell = self.dig.lift()?;
            let digit = self.dig.solution().digit(cell);
            self.clues.toggle(cell, digit);
            if self.clues.force(cell, digit) {
                continue;
            }
            self.ambiguous = self.can_swap(usize::from(cell), usize::from(digit));
            if !self.ambiguous {
                let mut board = Board::with_clues(&self.positions, split(self.clues.spots));
                let spot = spot(usize::from(cell));
                board.places[usize::from(digit - 1)][spot / 32] &= !(1 << (spot % 32));
                return Some(board);
            }
        }
    }

    /// Whether this cell's digit and some other can trade places with no clue in the way. The cells
    /// that would trade are those of the two digits that a path of peers joins to this one.
    #[inline(always)]
    fn can_swap(&self, cell: usize, digit: usize) -> bool {
        let start = spot(cell);
        // Most other digits fail within two steps, which is tested for all before any is followed.
        let blocked = self.clues.covered(digit) & PEERS[start];
        let open = (0..9).fold(0, |open, other| {
            open | u16::from(join(self.positions[other]) & blocked == 0) << other
        });
        for other in bits(open & !((self.clues.seen_from(cell) | 1 << digit) >> 1)) {
            let both = join(self.positions[digit - 1]) | join(self.positions[other % 9]);
            let (mut followed, mut reached) = (1 << start, PEERS[start] & both);
            while reached & self.clues.spots == 0 {
                if reached == followed {
                    return true;
                }
                let next = (reached ^ followed).trailing_zeros() as usize % 128;
                (followed, reached) = (followed | 1 << next, reached | PEERS[next] & both);
            }
        }
        false
    }
}

impl Questions for Digging<'_, '_, '_> {
    const DEEP: bool = false;

    #[inline(always)]
    fn next(&mut self, lane: usize) -> Option<Board<u32>> {
        loop {
            if let Some(active) = &mut self.active[lane]
                && let Some(board) = active.question()
            {
                return Some(board);
            }
            self.active[lane] = Some(Lane::new(self.waiting.next()?));
        }
    }

    #[inline(always)]
    fn found(&mut self, lane: usize, _: impl FnOnce() -> Board<u32>) -> bool {
        if let Some(active) = &mut self.active[lane] {
            active.ambiguous = true;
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
        self.active[lane]
            .as_ref()
            .map_or(0, |active| usize::from(active.dig.solution().digit(cell) - 1))
    }
}
