//! Depth-first search in every lane: guess when stuck, back up when dead, refill when done.

use super::round::round;
use super::{BitGrid, CELLS, PEERS, join};
use crate::grid::bits;
use crate::simd::{MAX_LANES, Task, Vector, unrolled};

/// A supply of boards to search, one at a time in each lane.
pub(super) trait Questions {
    /// Whether searches can be deep enough to repay a careful choice of the cell to guess in.
    const DEEP: bool;

    /// Whether a guess must wait until no candidate can be removed. It is quicker to guess as soon
    /// as a round decides no cell.
    const THOROUGH: bool = false;

    /// It can be quicker still to guess after a round that decides up to so many cells.
    const HASTE: u32 = 0;

    /// Closes the lane's question, if it had one, and gives its next.
    fn next<V: Vector>(&mut self, lane: usize) -> Option<BitGrid<u32>>;

    /// Notes a solution, and tells whether to look for more.
    fn found(&mut self, lane: usize, solution: impl FnOnce() -> BitGrid<u32>) -> bool;

    /// Notes a guess, and tells whether to go on.
    fn guessing(&mut self, lane: usize) -> bool;

    /// The digit to try first in a cell, from 0.
    fn favourite(&self, lane: usize, cell: u8) -> usize;
}

/// The stack of boards that one lane has put off. Popping frees no memory, so a board is written in place.
#[derive(Default)]
struct Untried {
    boards: Vec<BitGrid<u32>>,
    count: usize,
}

impl Untried {
    /// Adds a slot, whose old content the caller must overwrite.
    #[inline(always)]
    fn push(&mut self) -> &mut BitGrid<u32> {
        if self.count == self.boards.len() {
            self.boards.resize(self.count + 8, BitGrid::default());
        }
        self.count += 1;
        &mut self.boards[self.count - 1]
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<&BitGrid<u32>> {
        self.count = self.count.checked_sub(1)?;
        Some(&self.boards[self.count])
    }

    #[inline(always)]
    fn clear(&mut self) {
        self.count = 0;
    }
}

/// Searches until the questions run out.
pub(super) struct DepthFirst<Q>(pub Q);

impl<Q: Questions> Task for DepthFirst<Q> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self(mut questions) = self;
        let mut boards = BitGrid { places: [[V::splat(0); 3]; 9], single: [V::splat(0); 3] };
        let mut untried: [Untried; MAX_LANES] = Default::default();
        let mut busy: u32 = u32::MAX >> (32 - V::LANES);
        let mut vacant = busy;
        loop {
            for lane in bits(vacant).map(|lane| lane % V::LANES) {
                if let Some(board) = untried[lane].pop() {
                    boards.write(lane, board);
                } else if let Some(board) = questions.next::<V>(lane) {
                    boards.write(lane, &board);
                } else {
                    busy &= !(1 << lane);
                }
            }
            if busy == 0 {
                return;
            }
            let before = Q::THOROUGH.then_some(boards);
            let mut report = round(&mut boards, Q::HASTE);
            if let Some(before) = before {
                report.stuck &= boards.lanes_as_in(&before);
            }
            vacant = (report.solved | report.dead) & busy;
            for lane in bits(report.solved & busy).map(|lane| lane % V::LANES) {
                if !questions.found(lane, || boards.read(lane)) {
                    untried[lane].clear();
                }
            }
            for lane in bits(report.stuck & busy).map(|lane| lane % V::LANES) {
                if questions.guessing(lane) {
                    let [top, middle, bottom] = &report.bivalue;
                    let bivalue = join([top.lane(lane), middle.lane(lane), bottom.lane(lane)]);
                    boards.guess(lane, bivalue, &questions, &mut untried[lane]);
                } else {
                    untried[lane].clear();
                    vacant |= 1 << lane;
                }
            }
        }
    }
}

impl<V: Vector> BitGrid<V> {
    /// Bit `i` is set where lane `i` has the same candidates on both boards.
    #[inline(always)]
    fn lanes_as_in(&self, other: &Self) -> u32 {
        let mut differences = V::splat(0);
        for digit in 0..9 {
            for band in 0..3 {
                differences = differences | (self.places[digit][band] ^ other.places[digit][band]);
            }
        }
        differences.zero_lanes()
    }

    #[inline(always)]
    fn read(&self, lane: usize) -> BitGrid<u32> {
        let mut board = BitGrid::default();
        self.read_into(lane, &mut board);
        board
    }

    #[inline(always)]
    fn read_into(&self, lane: usize, board: &mut BitGrid<u32>) {
        unrolled!(for band in [0, 1, 2] {
            unrolled!(for digit in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
                board.places[digit][band] = self.places[digit][band].lane(lane);
            });
            board.single[band] = self.single[band].lane(lane);
        });
    }

    #[inline(always)]
    fn write(&mut self, lane: usize, board: &BitGrid<u32>) {
        unrolled!(for band in [0, 1, 2] {
            unrolled!(for digit in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
                *self.places[digit][band].lane_mut(lane) = board.places[digit][band];
            });
            *self.single[band].lane_mut(lane) = board.single[band];
        });
    }

    /// Places one candidate in the lane, and keeps the board without it for later.
    #[inline(always)]
    fn guess<Q: Questions>(
        &mut self,
        lane: usize,
        bivalue: u128,
        questions: &Q,
        untried: &mut Untried,
    ) {
        let other = untried.push();
        self.read_into(lane, other);
        let spot = match bivalue {
            0 => other.tightest_spot(),
            _ if Q::DEEP => best_bivalue(bivalue, other),
            _ => bivalue.trailing_zeros() as usize,
        };
        let (band, bit) = ((spot / 32).min(2), 1 << (spot % 32));
        let candidates = other.candidates(spot);
        let favourite = candidates & 1 << questions.favourite(lane, CELLS[spot % 128]);
        let chosen = if favourite != 0 { favourite } else { candidates };
        let digit = lowest_digit(chosen);

        other.places[digit][band] &= !bit;
        other.single[band] |= if bivalue != 0 { bit } else { 0 };
        // With its row cleared, the next round sees the digit as placed and does the rest.
        *self.places[digit][band].lane_mut(lane) &= !ROWS[spot % 32] | bit;
        let rival = lowest_digit(candidates ^ 1 << digit);
        *self.places[rival][band].lane_mut(lane) &= !bit;
    }
}

/// The row of each bit of a band.
const ROWS: [u32; 32] = {
    let (mut rows, mut bit) = ([0; 32], 0);
    while bit < 30 {
        rows[bit] = 0x1FF << (bit / 10 * 10);
        bit += 1;
    }
    rows
};

/// The lowest digit, from 0. Setting bit 8 tells the compiler that the result is below 9.
#[inline(always)]
fn lowest_digit(digits: u32) -> usize {
    (digits | 1 << 8).trailing_zeros() as usize
}

/// The cell with two candidates that has the most undecided peers.
#[inline(always)]
fn best_bivalue(bivalue: u128, board: &BitGrid<u32>) -> usize {
    let open = !join(board.single);
    let (mut rest, mut best) = (bivalue, 0);
    while rest != 0 {
        let spot = rest.trailing_zeros();
        best = best.max((PEERS[spot as usize % 128] & open).count_ones() << 7 | spot);
        rest &= rest - 1;
    }
    best as usize % 128
}

impl BitGrid<u32> {
    /// Bit `d` is set where digit `d + 1` may go in the spot.
    #[inline(always)]
    fn candidates(&self, spot: usize) -> u32 {
        let (band, bit) = ((spot / 32).min(2), 1 << (spot % 32));
        // The words are summed as they stand, and shifted down only once.
        let mut spread = 0;
        unrolled!(for digit in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            spread += u64::from(self.places[digit][band] & bit) << digit;
        });
        (spread >> (spot % 32)) as u32
    }

    /// The first of the undecided cells with the fewest candidates.
    #[cold]
    fn tightest_spot(&self) -> usize {
        // Entry `k` has the cells with more than `k` candidates.
        let mut more = [0; 10];
        for places in self.places.map(join) {
            for k in (1..9).rev() {
                more[k] |= more[k - 1] & places;
            }
            more[0] |= places;
        }
        let open = more[0] & !join(self.single);
        let fewest = more.iter().map(|more| open & !more).find(|&cells| cells != 0);
        fewest.expect("a stuck board has an open cell").trailing_zeros() as usize
    }
}
