//! A quick proof that a clue is needed: without it, two digits could trade places.
//!
//! The cells that would trade are those of the two digits that a path of shared units joins to the
//! clue's. Each row has one cell of each digit, so the path takes in a row's pair at a time. It is
//! followed as a set of units, with one of the eight other digits in each lane.

use super::UNIT_BITS;
use crate::simd::{Vector, unrolled};

pub(super) struct Swaps {
    /// By row and then by digit from 0, the units of the solution's cell.
    units: [[u32; 9]; 9],
}

impl Swaps {
    #[inline(always)]
    pub fn new(answers: &[u8; 81]) -> Self {
        let mut units = [[0; 9]; 9];
        for (row, units) in units.iter_mut().enumerate() {
            for cell in row * 9..row * 9 + 9 {
                units[usize::from(answers[cell])] = UNIT_BITS[cell];
            }
        }
        Self { units }
    }

    /// Whether the cell's digit can trade with another with no clue in the way. `clued` has the units
    /// that hold each digit as a clue. `V` has eight lanes.
    #[inline(always)]
    pub fn exist<V: Vector>(&self, cell: usize, digit: usize, clued: &[u32; 9]) -> bool {
        let own_lane =
            (first_eight::<V>(&[0, 1, 2, 3, 4, 5, 6, 7, 8]) ^ V::splat(digit as u32)).is_zero();
        let (barred, mut reached) =
            (with_each_other(clued, digit, own_lane), V::splat(UNIT_BITS[cell]));
        let mut pairs = [reached; 9];
        for (pair, row) in pairs.iter_mut().zip(&self.units) {
            *pair = with_each_other(row, digit, own_lane);
        }
        loop {
            let before = reached;
            // Three rows at a time, so that the steps do not all wait for one another.
            for band in pairs.as_chunks::<3>().0 {
                let so_far = reached;
                unrolled!(for row in [0, 1, 2] {
                    reached = reached | (band[row] & !(band[row] & so_far).is_zero());
                });
            }
            let free = (reached & barred).zero_lanes();
            let closed = free & (reached ^ before).zero_lanes();
            if (closed != 0) | (free == 0) {
                return closed != 0;
            }
        }
    }
}

#[inline(always)]
fn first_eight<V: Vector>(by_digit: &[u32; 9]) -> V {
    let mut vector = V::splat(0);
    unrolled!(for lane in [0, 1, 2, 3, 4, 5, 6, 7] {
        *vector.lane_mut(lane) = by_digit[lane];
    });
    vector
}

/// In each lane, the digit's word joined by `|` with that of one of the eight other digits. Lane
/// `i` is for digit `i`, except that the digit's own lane is used for the ninth.
#[inline(always)]
fn with_each_other<V: Vector>(by_digit: &[u32; 9], digit: usize, own_lane: V) -> V {
    first_eight::<V>(by_digit) | V::splat(by_digit[digit]) | (V::splat(by_digit[8]) & own_lane)
}
