//! The cheap waves for classic 9x9, with one puzzle in each lane of a vector.
//!
//! A *band* is three boxes side by side. Each band has one word for each of the nine places in a box.
//! The word holds that place's candidates in the three boxes, each under a clear guard bit:
//!
//! ```text
//!   bit   29 28 ..... 20  19 18 ..... 10   9  8 ...... 0
//!         g  third box    g  second box    g  first box
//! ```
//!
//! So a box is looked at by combining nine words. A line is looked at by combining three, and then
//! turning the fields for a row, or taking the other bands for a column.

use crate::grid::{Candidate, DigitSet, Marks};
use crate::simd::{Vector, unrolled};

const FIELD_STARTS: u32 = 1 | 1 << 10 | 1 << 20;
const ALL: u32 = 0x1FF * FIELD_STARTS;
const GUARDS: u32 = 0x200 * FIELD_STARTS;

/// Candidates, by band and then by place.
#[derive(Clone, Copy)]
pub(super) struct Boxes<V>([[V; 9]; 3]);

/// Digits, by band and then for the three rows and the three columns of a box.
#[derive(Clone, Copy)]
struct Lines<V>([[V; 6]; 3]);

/// The places on each of those lines.
const PLACES: [[usize; 3]; 6] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8]];

/// A table by band and one more index. A closure might not be compiled with the back end's
/// instructions, so this is a macro.
macro_rules! by_band {
    (Lines, $($rest:tt)*) => { by_band!(Lines[6] = [0, 1, 2, 3, 4, 5], $($rest)*) };
    (Boxes, $($rest:tt)*) => { by_band!(Boxes[9] = [0, 1, 2, 3, 4, 5, 6, 7, 8], $($rest)*) };
    ($kind:ident[$length:literal] = $indices:tt, |$band:ident, $index:ident| $word:expr) => {{
        let mut words = [[V::splat(0); $length]; 3];
        unrolled!(for $band in [0, 1, 2] {
            unrolled!(for $index in $indices {
                words[$band][$index] = $word;
            });
        });
        $kind(words)
    }};
}

/// The cell at a place of the first box of a band.
const fn cell_at(band: usize, place: usize) -> usize {
    band * 27 + place / 3 * 9 + place % 3
}

/// Sets all nine bits of each field that has any bit set.
#[inline(always)]
fn occupied<V: Vector>(word: V) -> V {
    let guards = (word + V::splat(ALL)) & V::splat(GUARDS);
    guards - (guards >> 9)
}

/// What is in any of the words, and what is in several.
#[inline(always)]
fn once_and_twice<V: Vector, const N: usize>(words: &[V; N]) -> (V, V) {
    let (mut once, mut twice) = (words[0], V::splat(0));
    unrolled!(for index in [1, 2, 3, 4, 5, 6, 7, 8] {
        if let Some(&word) = words.get(index) {
            (once, twice) = (once | word, twice | (once & word));
        }
    });
    (once, twice)
}

impl<V: Vector> Lines<V> {
    /// What the same line holds in the two other boxes that it crosses.
    #[inline(always)]
    fn beyond(&self) -> Self {
        by_band!(Lines, |band, line| {
            let word = self.0[band][line];
            match line {
                0..3 => (word >> 10 | word << 10 | word >> 20 | word << 20) & V::splat(ALL),
                _ => self.0[(band + 1) % 3][line] | self.0[(band + 2) % 3][line],
            }
        })
    }

    /// What the two lines beside this one hold in the same box.
    #[inline(always)]
    fn beside(&self, band: usize, line: usize) -> V {
        let first = line / 3 * 3;
        self.0[band][first + (line + 1) % 3] | self.0[band][first + (line + 2) % 3]
    }

    /// What the row and the column of a place hold.
    #[inline(always)]
    fn through(&self, band: usize, place: usize) -> V {
        self.0[band][place / 3] | self.0[band][3 + place % 3]
    }
}

impl<V: Vector> Boxes<V> {
    #[inline(always)]
    pub fn none() -> Self {
        Self([[V::splat(0); 9]; 3])
    }

    #[inline(always)]
    fn on_line(&self, band: usize, line: usize) -> [V; 3] {
        let [a, b, c] = PLACES[line];
        [self.0[band][a], self.0[band][b], self.0[band][c]]
    }

    #[inline(always)]
    fn lines(&self) -> Lines<V> {
        by_band!(Lines, |band, line| once_and_twice(&self.on_line(band, line)).0)
    }

    /// The digits in each box, by band.
    #[inline(always)]
    pub fn in_boxes(&self) -> [V; 3] {
        let [top, middle, bottom] = &self.0;
        [once_and_twice(top).0, once_and_twice(middle).0, once_and_twice(bottom).0]
    }

    /// A lane is zero where it has no candidate.
    #[inline(always)]
    pub fn any(&self) -> V {
        once_and_twice(&self.in_boxes()).0
    }

    /// Adds the other's candidates in the lanes of a mask.
    #[inline(always)]
    pub fn add(&mut self, other: &Self, lanes: V) {
        *self = by_band!(Boxes, |band, place| self.0[band][place] | other.0[band][place] & lanes);
    }

    /// Removes the other's candidates in the lanes of a mask.
    #[inline(always)]
    pub fn remove(&mut self, other: &Self, lanes: V) {
        *self =
            by_band!(Boxes, |band, place| self.0[band][place] & !(other.0[band][place] & lanes));
    }

    /// Fills the cells of these candidates, and clears their peers.
    #[inline(always)]
    pub fn fill(&mut self, placed: &Self) {
        let (in_boxes, in_lines) = (placed.in_boxes(), placed.lines().beyond());
        *self = by_band!(Boxes, |band, place| {
            let seen = in_boxes[band] | in_lines.through(band, place);
            self.0[band][place] & !(seen | occupied(placed.0[band][place]))
        });
    }

    /// The hidden singles in boxes, after removing the candidates that pointing rules out. The
    /// second result is zero in the lanes that have no such single without pointing.
    #[inline(always)]
    pub fn cross_hatched(&self) -> (Self, V) {
        let (mut several, mut outright) = ([V::splat(0), V::splat(0), V::splat(0)], V::splat(0));
        unrolled!(for band in [0, 1, 2] {
            let (once, twice) = once_and_twice(&self.0[band]);
            (several[band], outright) = (twice, outright | (once ^ twice));
        });
        let lines = self.lines();
        let struck =
            by_band!(Lines, |band, line| several[band] & !lines.beside(band, line)).beyond();
        let left =
            by_band!(Boxes, |band, place| self.0[band][place] & !struck.through(band, place));
        unrolled!(for band in [0, 1, 2] {
            several[band] = once_and_twice(&left.0[band]).1;
        });
        (by_band!(Boxes, |band, place| left.0[band][place] & !several[band]), outright)
    }

    #[inline(always)]
    pub fn line_singles(&self) -> Self {
        let beyond = self.lines().beyond();
        let lone = by_band!(Lines, |band, line| {
            !(once_and_twice(&self.on_line(band, line)).1 | beyond.0[band][line])
        });
        by_band!(Boxes, |band, place| self.0[band][place] & lone.through(band, place))
    }

    #[inline(always)]
    pub fn naked_singles(&self) -> Self {
        by_band!(Boxes, |band, place| {
            let word = self.0[band][place];
            let without_lowest = word & (word + V::splat(ALL));
            word & !occupied(without_lowest)
        })
    }

    /// The candidates that pointing and claiming remove.
    #[inline(always)]
    pub fn locked_out(&self) -> Self {
        let lines = self.lines();
        let beyond = lines.beyond();
        let claimed = by_band!(Lines, |band, line| lines.0[band][line] & !beyond.0[band][line]);
        let pointed =
            by_band!(Lines, |band, line| lines.0[band][line] & !lines.beside(band, line)).beyond();
        let barred =
            by_band!(Lines, |band, line| pointed.0[band][line] | claimed.beside(band, line));
        by_band!(Boxes, |band, place| self.0[band][place] & barred.through(band, place))
    }

    /// Gives one lane every candidate.
    #[inline(always)]
    pub fn open_lane(&mut self, lane: usize) {
        for word in self.0.as_flattened_mut() {
            *word.lane_mut(lane) = ALL;
        }
    }

    /// Gives one lane a candidate for each clue of a grid, and no other.
    #[inline(always)]
    pub fn set_lane(&mut self, lane: usize, digits: &[u8]) {
        let digits = &digits[..81];
        for band in 0..3 {
            for place in 0..9 {
                let mut word = 0;
                unrolled!(for stack in [0, 1, 2] {
                    word |= (1 << digits[cell_at(band, place) + stack * 3]) >> 1 << (stack * 10);
                });
                *self.0[band][place].lane_mut(lane) = word;
            }
        }
    }

    #[inline(always)]
    pub fn lane_marks(&self, lane: usize) -> Marks {
        let mut marks: Marks = Marks::default();
        for band in 0..3 {
            for place in 0..9 {
                let (word, first) = (self.0[band][place].lane(lane), cell_at(band, place));
                unrolled!(for stack in [0, 1, 2] {
                    marks.0[first + stack * 3] = DigitSet((word >> (stack * 10) & 0x1FF) as u16);
                });
            }
        }
        marks
    }

    #[inline(always)]
    pub fn remove_in_lane(&mut self, lane: usize, (cell, digit): Candidate) {
        let (row, column) = (usize::from(cell / 9), usize::from(cell % 9));
        let bit = 1 << (column / 3 * 10 + usize::from(digit) - 1);
        *self.0[row / 3][row % 3 * 3 + column % 3].lane_mut(lane) &= !bit;
    }
}
