//! The shape of a jigsaw region.

use super::Cell;

/// A row has one spare bit, so that a shift sideways never wraps into the next row.
const STRIDE: usize = 10;

/// Cells of a grid of up to 9x9, as bit `row * STRIDE + column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch(u128);

impl Patch {
    pub const EMPTY: Self = Self(0);

    pub fn of(cell: usize, size: usize) -> Self {
        Self(1 << (cell / size * STRIDE + cell % size))
    }

    pub fn toggled(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// With every cell that shares an edge with it, also outside the grid.
    pub fn grown(self) -> Self {
        Self(self.0 | self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE)
    }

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

    /// The bit of the first cell.
    pub fn spot(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    pub fn first_cell(self) -> Option<Cell> {
        (self != Self::EMPTY)
            .then(|| Cell { row: self.spot() / STRIDE, column: self.spot() % STRIDE })
    }

    /// How many edges lie between two of its cells. The more, the more compact.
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
