//! What is left of a sum.

use crate::grid::MAX_CELLS;
use crate::rules::Taken;

/// The terms of a sum that have several candidates, and the total that is left for them.
pub(super) struct Open {
    pub count: usize,
    pub cells: [u8; MAX_CELLS],
    pub weights: [i32; MAX_CELLS],
    pub parts: [u8; MAX_CELLS],
    pub total: i32,
    /// Room for the bounds of each part.
    pub taken: [Taken; MAX_CELLS],
}

impl Default for Open {
    fn default() -> Self {
        let taken = [Taken::default(); _];
        Self { count: 0, cells: [0; _], weights: [0; _], parts: [0; _], total: 0, taken }
    }
}
