//! The shape of a jigsaw region.

use std::hint::select_unpredictable;

use super::Cell;

/// A row has one spare bit, so that a shift sideways never wraps into the next row.
const STRIDE: usize = 10;

/// The position of the `n`-th lowest bit of each byte.
static NTH_BIT: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        if byte >> bit & 1 == 1 {
            table[byte][(byte & ((1usize << bit) - 1)).count_ones() as usize] = bit as u8;
        }
        entry += 1;
    }
    table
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
    pub fn grown(self) -> Self {
        Self(self.0 | self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE)
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Each cell as a patch of its own, in reading order.
    pub fn cells(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = Self(self.0 & self.0.wrapping_neg());
            self = self.without(first);
            (first != Self::EMPTY).then_some(first)
        })
    }

    #[inline(always)]
    pub fn at(spot: usize) -> Self {
        Self(1 << spot)
    }

    /// The bit of cell `n` in reading order, from 0. It halves the patch without a branch, because
    /// `n` is random.
    #[inline(always)]
    pub fn nth_spot(self, n: usize) -> usize {
        let (low, high, n) = (self.0 as u64, (self.0 >> 64) as u64, n as u32);
        let upper = (high, n.wrapping_sub(low.count_ones()), 64);
        let (mut word, mut n, mut spot) =
            select_unpredictable(n < low.count_ones(), (low, n, 0), upper);
        for half in [32, 16, 8] {
            let below = (word & ((1 << half) - 1)).count_ones();
            let upper = (word >> half, n.wrapping_sub(below), spot + half);
            (word, n, spot) = select_unpredictable(n < below, (word, n, spot), upper);
        }
        spot + usize::from(NTH_BIT[word as usize % 256][n as usize % 8])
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
    fn halving_finds_the_same_cell_as_walking() {
        let mut random = crate::random::Key::of("patch").stream(0);
        for count in 1..200 {
            let cells = (0..count).map(|_| Patch::of(random.below(81), 9));
            let patch = cells.fold(Patch::EMPTY, Patch::toggled);
            assert!(patch.cells().enumerate().all(|(n, cell)| patch.nth_spot(n) == cell.spot()));
        }
    }
}
