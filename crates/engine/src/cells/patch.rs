//! The shape of a jigsaw region.

use std::hint::select_unpredictable;

use super::{Cell, bits};

/// A row has one spare bit, so that a shift sideways never wraps into the next row.
const STRIDE: usize = 10;

/// For each spot, the spots that share an edge with it, also outside the grid.
static NEIGHBOURS: [Patch; 128] = {
    let mut neighbours = [Patch::EMPTY; 128];
    let mut spot = 0;
    while spot < 128 {
        neighbours[spot] = Patch(Patch::at(spot).grown().0 ^ 1 << spot);
        spot += 1;
    }
    neighbours
};

/// Cells of a grid of up to 9x9, as bit `row * STRIDE + column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch(u128);

impl Patch {
    pub const EMPTY: Self = Self(0);

    pub fn of(cell: usize, size: usize) -> Self {
        Self(1 << (cell / size * STRIDE + cell % size))
    }

    #[inline(always)]
    pub fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// With every cell that shares an edge with it, also outside the grid.
    #[inline(always)]
    pub const fn grown(self) -> Self {
        Self(self.0 | self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE)
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The bit of each cell, in reading order.
    #[inline(always)]
    pub fn spots(self) -> impl Iterator<Item = usize> {
        bits(self.0 as u64).chain(bits((self.0 >> 64) as u64).map(|bit| bit + 64))
    }

    #[inline(always)]
    pub const fn at(spot: usize) -> Self {
        Self(1 << spot)
    }

    /// The cells that share an edge with a spot.
    #[inline(always)]
    pub fn around(spot: usize) -> Self {
        NEIGHBOURS[spot % 128]
    }

    /// The four spots beside one. Those outside the grid wrap round to spots that no cell has.
    #[inline(always)]
    pub fn neighbours(spot: usize) -> [usize; 4] {
        [1, STRIDE, 128 - 1, 128 - STRIDE].map(|step| (spot + step) % 128)
    }

    #[inline(always)]
    pub fn are_neighbours(a: usize, b: usize) -> bool {
        (a.abs_diff(b) == 1) | (a.abs_diff(b) == STRIDE)
    }

    /// The cells that share an edge with two of its cells or more, also outside the grid.
    #[inline(always)]
    pub fn touched_twice(self) -> Self {
        let [left, right, up, down] =
            [self.0 >> 1, self.0 << 1, self.0 >> STRIDE, self.0 << STRIDE];
        Self(left & right | up & down | (left | right) & (up | down))
    }

    /// The bit of cell `n` in reading order, from 0. Callers draw `n` at random, so a low `n` is
    /// handled without a branch that would be mispredicted.
    #[inline(always)]
    pub fn nth_spot(self, n: usize) -> usize {
        const LOW: usize = 4;
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        let in_low = low.count_ones() as usize;
        let (mut word, n, start) =
            select_unpredictable(n < in_low, (low, n, 0), (high, n.wrapping_sub(in_low), 64));
        for skipped in 0..LOW {
            word &= word.wrapping_sub(u64::from(skipped < n));
        }
        for _ in LOW..n {
            word &= word - 1;
        }
        start + word.trailing_zeros() as usize
    }

    /// The bit of the first cell.
    #[inline(always)]
    pub fn spot(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub fn first_cell(self) -> Option<Cell> {
        (self != Self::EMPTY)
            .then(|| Cell { row: self.spot() / STRIDE, column: self.spot() % STRIDE })
    }

    /// How many edges lie between two of its cells. The more, the more compact.
    #[inline(always)]
    pub fn inner_edges(self) -> u32 {
        (self.0 & self.0 >> 1).count_ones() + (self.0 & self.0 >> STRIDE).count_ones()
    }

    /// The cells that no path along shared edges joins to the first.
    pub fn cut_off(self) -> Self {
        let (mut reached, mut before) = (Self(self.0 & self.0.wrapping_neg()), Self::EMPTY);
        while reached != before {
            (before, reached) = (reached, reached.grown().within(self));
        }
        self.without(reached)
    }

    /// Whether a patch of one to nine cells is in one piece. By Euler's formula, its pieces less its
    /// holes are its cells, less its inner edges, plus its 2x2 squares. So few cells can have only
    /// one kind of hole: the middle of a ring of eight.
    #[inline(always)]
    pub fn is_connected(self) -> bool {
        let pairs = self.0 & self.0 >> 1;
        let triples = pairs & pairs >> 1;
        let gaps = self.0 & self.0 >> 2 & !pairs;
        let has_hole = triples & gaps >> STRIDE & triples >> (2 * STRIDE) != 0;
        let squares = (pairs & pairs >> STRIDE).count_ones();
        self.0.count_ones() + squares + u32::from(has_hole) == self.inner_edges() + 1
    }

    pub fn is_rectangle(self) -> bool {
        let (rows, columns) = self.extent();
        rows * columns == self.0.count_ones()
    }

    pub fn is_straight(self) -> bool {
        let (rows, columns) = self.extent();
        rows.min(columns) == 1
    }

    /// How many rows and how many columns it touches.
    fn extent(self) -> (u32, u32) {
        let rows = (0..9).map(|row| self.0 >> (row * STRIDE) & 0x1FF);
        (
            rows.clone().filter(|&row| row != 0).count() as u32,
            rows.fold(0, |all, row| all | row).count_ones(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counting_tells_a_connected_patch_as_flooding_does() {
        // Every patch of up to nine cells within four rows of five columns.
        for cells in (1u128..1 << 20).filter(|cells| cells.count_ones() <= 9) {
            let rows = (0..4).map(|row| (cells >> (5 * row) & 31) << ((row + 4) * STRIDE + 4));
            let patch = Patch(rows.sum());
            assert_eq!(patch.is_connected(), patch.cut_off() == Patch::EMPTY, "{patch:?}");
        }
    }

    #[test]
    fn the_nth_spot_is_that_of_the_nth_cell() {
        let mut random = crate::random::Key::of("patch").stream(0);
        for count in 1..200 {
            let cells = (0..count).map(|_| Patch::of(random.below(81), 9));
            let patch = cells.fold(Patch::EMPTY, Patch::toggled);
            assert!(patch.spots().enumerate().all(|(n, spot)| patch.nth_spot(n) == spot));
        }
    }
}
