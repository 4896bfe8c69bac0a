//! What is left of a sum.

use crate::rules::Sum;

/// The terms of a sum that have several candidates, and the total that is left for them.
#[derive(Default)]
pub(super) struct Open {
    pub count: usize,
    pub cells: [u8; Sum::MOST_CELLS],
    pub weights: [i32; Sum::MOST_CELLS],
    pub parts: [u8; Sum::MOST_CELLS],
    pub total: i32,
}
