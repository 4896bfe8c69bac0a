//! Whether a unit's empty cells can all take different digits.
//!
//! That eleven digits do not fit into ten cells takes exponentially many clauses to learn, and a
//! matching shows it at once.

use crate::cells::{CellIndex, DigitSet, Marks, Table};

pub(super) fn can_be_filled<C: CellIndex>(cells: &[C], marks: &Marks<C>) -> bool {
    let mut holders = C::PerDigit::filled(None);
    let mut empty = cells.iter().filter(|&&cell| !marks[cell].is_empty());
    empty.all(|&cell| give_digit(cell, marks, &mut holders, &mut DigitSet::default()))
}

/// Gives the cell a digit that is free, or whose holder can be given another.
fn give_digit<C: CellIndex>(
    cell: C,
    marks: &Marks<C>,
    holders: &mut C::PerDigit<Option<C>>,
    tried: &mut DigitSet<C>,
) -> bool {
    let options = marks[cell] - *tried;
    *tried |= options;
    let mut slots = options.iter().map(|digit| usize::from(digit - 1));
    let slot = slots.clone().find(|&slot| holders[slot].is_none()).or_else(|| {
        slots
            .find(|&slot| holders[slot].is_some_and(|held| give_digit(held, marks, holders, tried)))
    });
    if let Some(slot) = slot {
        holders[slot] = Some(cell);
    }
    slot.is_some()
}
