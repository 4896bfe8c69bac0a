//! One round of deduction in every lane.
//!
//! Within a band, a digit takes one of three boxes in each of three rows, and within a stack, one
//! of three columns in each of three boxes. Both are a matching in a 3x3 table, and an entry that
//! lies on no matching is removed. That one rule finds locked candidates, clears the peers of a
//! placed digit, and turns every hidden single into a row with one place.

use super::{BAND, BitGrid, GUARDS, ROW_STARTS};
use crate::simd::{Vector, unrolled};

/// The first cell of each box in each row.
const TRIPLE_STARTS: u32 = 0b001_001_001 * ROW_STARTS;

/// What a round found. In the masks, bit `i` stands for lane `i`.
pub(super) struct Report<V> {
    pub solved: u32,
    pub dead: u32,
    /// Neither solved nor dead, and no cell was decided.
    pub stuck: u32,
    /// The cells with exactly two candidates.
    pub bivalue: [V; 3],
}

/// A lane with a cell of two candidates counts as stuck even if it decided about `haste` cells.
#[inline(always)]
pub(super) fn round<V: Vector>(board: &mut BitGrid<V>, haste: u32) -> Report<V> {
    let zero = V::splat(0);
    // In a build for size, `[zero; 3]` would be a loop that goes through memory.
    let mut taken = [zero, zero, zero];
    let mut rows_alive = V::splat(GUARDS);
    for places in &mut board.places {
        let mut words = [zero, zero, zero];
        unrolled!(for band in [0, 1, 2] {
            words[band] = keep_singles(places[band] & !taken[band], board.single[band]);
        });
        let words = match_stacks(match_bands(words));
        unrolled!(for band in [0, 1, 2] {
            places[band] = words[band];
            taken[band] = taken[band] | alone_in_row(places[band]);
        });
        // Checking one band is enough. If a row of another band has no place for the digit,
        // matching soon clears the digit from every band.
        rows_alive = rows_alive & (places[0] + V::splat(BAND));
    }

    let mut fault = rows_alive ^ V::splat(GUARDS);
    let (mut open, mut progress, mut bivalue) = (zero, zero, [zero, zero, zero]);
    unrolled!(for band in [0, 1, 2] {
        // Each cell's candidates are counted in two bits, which stop at three.
        let (mut ones, mut twos) = (zero, zero);
        // Going up, each digit lost the cells that lower digits took. So a taken cell belongs to the
        // highest digit that still has it, and going down the others lose it.
        unrolled!(for digit in [8, 7, 6, 5, 4, 3, 2, 1, 0] {
            let word = board.places[digit][band] & !(taken[band] & ones);
            board.places[digit][band] = word;
            (ones, twos) = ((ones ^ word) | (ones & twos), twos | (ones & word));
        });
        let single = ones & !twos;
        fault = fault | ((ones | twos) ^ V::splat(BAND));
        open = open | (taken[band] ^ V::splat(BAND));
        progress = progress | (single ^ board.single[band]);
        bivalue[band] = twos & !ones;
        board.single[band] = single;
    });
    let mut much_progress = progress;
    for _ in 0..haste {
        much_progress = much_progress & (much_progress - V::splat(1));
    }
    let can_guess = !(bivalue[0] | bivalue[1] | bivalue[2]).zero_lanes();
    let slow = progress.zero_lanes() | (much_progress.zero_lanes() & can_guess);
    let (alive, full) = (fault.zero_lanes(), open.zero_lanes());
    Report { solved: alive & full, dead: !alive, stuck: alive & !full & slow, bivalue }
}

/// Every cell of the rows whose guard bit is set.
#[inline(always)]
fn whole_rows<V: Vector>(guards: V) -> V {
    let guards = guards & V::splat(GUARDS);
    guards - (guards >> 9)
}

/// Where the digit is a cell's last candidate, it is removed from the rest of that row. Of two such
/// cells in a row only the first keeps it, so the other shows up as a cell with no candidate.
#[inline(always)]
fn keep_singles<V: Vector>(word: V, single: V) -> V {
    let own = word & single;
    let negated = V::splat(GUARDS) - own;
    (own & negated) | (word & whole_rows(negated))
}

/// The places that are the only one in their row.
#[inline(always)]
fn alone_in_row<V: Vector>(word: V) -> V {
    let without_lowest = word & (word + V::splat(BAND));
    word & !whole_rows(without_lowest + V::splat(BAND))
}

/// Moves each row to the one before it, and the first to the last. Bits 30 and 31 are left dirty.
#[inline(always)]
fn next_row<V: Vector>(word: V) -> V {
    word >> 10 | word << 20
}

/// An entry of a 3x3 table lies on a matching if the other two rows can take the other two
/// columns, straight or crossed. The arguments are the table turned by one and by two columns. Each
/// row's answer stands in the row after it.
#[inline(always)]
fn on_matching<V: Vector>(next: V, after: V) -> V {
    (next & next_row(after)) | (after & next_row(next))
}

/// Keeps the places whose row and box can be matched, in all three bands at once.
#[inline(always)]
fn match_bands<V: Vector>(words: [V; 3]) -> [V; 3] {
    let [top, middle, bottom] = words;
    let cells =
        [V::splat(TRIPLE_STARTS), V::splat(TRIPLE_STARTS << 1), V::splat(TRIPLE_STARTS << 2)];
    // Cell `b` of each triple tells whether band `b` can use that triple.
    let table = (top | top >> 1 | top >> 2) & cells[0]
        | (middle << 1 | middle | middle >> 1) & cells[1]
        | (bottom << 2 | bottom << 1 | bottom) & cells[2];
    let (first, last) = (V::splat(7 * ROW_STARTS), V::splat((7 << 6) * ROW_STARTS));
    let band = V::splat(BAND);
    let next = (table >> 3 & (band ^ last)) | (table << 6 & last);
    let after = (table >> 6 & first) | (table << 3 & (band ^ first));
    let kept = next_row(on_matching(next, after));
    let (a, b, c) = (kept & cells[0], kept & cells[1], kept & cells[2]);
    [top & ((a << 3) - a), middle & ((b << 2) - (b >> 1)), bottom & ((c << 1) - (c >> 2))]
}

/// Keeps the places whose column and box can be matched, in all three stacks at once.
#[inline(always)]
fn match_stacks<V: Vector>(words: [V; 3]) -> [V; 3] {
    let [top, middle, bottom] = words;
    let rows = [V::splat(0x1FF), V::splat(0x1FF << 10), V::splat(0x1FF << 20)];
    // Row `b` of the table holds the columns that band `b` can use.
    let table = (top | top >> 10 | top >> 20) & rows[0]
        | (middle << 10 | middle | middle >> 10) & rows[1]
        | (bottom << 20 | bottom << 10 | bottom) & rows[2];
    let (first, last) = (V::splat(TRIPLE_STARTS), V::splat(TRIPLE_STARTS << 2));
    let band = V::splat(BAND);
    let next = (table >> 1 & (band ^ last)) | (table << 2 & last);
    let after = (table >> 2 & first) | (table << 1 & (band ^ first));
    let kept = on_matching(next, after);
    let (a, b, c) = (kept & rows[1], kept & rows[2], kept & rows[0]);
    [
        top & (a >> 10 | a | a << 10),
        middle & (b >> 20 | b >> 10 | b),
        bottom & (c | c << 10 | c << 20),
    ]
}
