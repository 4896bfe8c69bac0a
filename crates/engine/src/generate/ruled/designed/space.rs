//! The room that shapes take on a grid and around it, in half cells.

use crate::cells::Cell;

/// From outside the top left corner to outside the bottom right one of a 12x12, with a spare rim.
const SIDE: usize = 31;
/// The position of the first cell's centre.
const FIRST: usize = 4;

/// The centre of a cell, the middle of an edge, a corner, or the place of a clue outside the grid.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot(usize);

impl Spot {
    /// Midway between two cells that touch, or the centre of one.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self((FIRST + a.row + b.row) * SIDE + FIRST + a.column + b.column)
    }

    /// One step back from a cell on the edge.
    pub fn before(cell: Cell, [down, right]: [isize; 2]) -> Self {
        Self(Self::between(cell, cell).0.wrapping_add_signed(-2 * (down * SIDE as isize + right)))
    }
}

#[derive(Clone)]
pub(super) struct Space {
    is_taken: [bool; SIDE * SIDE],
}

impl Space {
    pub const EMPTY: Self = Self { is_taken: [false; _] };

    /// Takes the spots, and tells whether all were free.
    pub fn take(&mut self, spots: &[Spot]) -> bool {
        spots.iter().all(|spot| !std::mem::replace(&mut self.is_taken[spot.0], true))
    }

    /// How many taken spots lie within a cell's width of each of these.
    pub fn crowding(&self, spots: &[Spot]) -> usize {
        let around = |spot: &Spot| {
            let rows = (0..5).map(|row| &self.is_taken[spot.0 + row * SIDE - 2 * SIDE - 2..][..5]);
            rows.flatten().filter(|&&is_taken| is_taken).count()
        };
        spots.iter().map(around).sum()
    }
}
