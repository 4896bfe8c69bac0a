//! The filter for cells in which no digit repeats.

use super::domains::{Contradiction, Domains};
use crate::grid::DigitSet;

/// If the cells have only as many digits as they need, a digit with one place goes there.
#[inline]
pub(super) fn narrow(cells: &[u8], board: &mut Domains) -> Result<(), Contradiction> {
    board.steps += cells.len() as u64 / 3;
    let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
    for &cell in cells {
        twice |= once & board.marks(cell);
        once |= board.marks(cell);
        placed |= board.now.placed[cell];
    }
    if once.len() < cells.len() {
        return Err(Contradiction);
    }
    let hidden = once - twice - placed;
    if !hidden.is_empty() && once.len() == cells.len() {
        for &cell in cells {
            let own = board.marks(cell) & hidden;
            if own.has_several() {
                return Err(Contradiction);
            } else if !own.is_empty() {
                board.keep(cell, own)?;
            }
        }
    }
    Ok(())
}
