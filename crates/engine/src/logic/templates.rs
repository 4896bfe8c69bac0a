//! A quick proof that a digit has nothing to give to the techniques that look at one digit.
//!
//! A *template* is a way to place the digit once in every unit that lacks it. No sound argument
//! about that digit alone can remove a candidate that lies on a template.

use crate::cells::{CellIndex, UnitSet};
use crate::grid::{CellSet, Layout};

/// After this many placements the answer is no, which only means that the techniques are tried.
const MOST_NODES: u32 = 2_000;

/// Whether every spot is shown to lie on a template.
pub(super) fn cover_all<C: CellIndex>(layout: &Layout<C>, spots: CellSet<C>) -> bool {
    let lacking = layout.units_meeting(spots);
    let (mut unproved, mut nodes) = (spots, MOST_NODES);
    while let Some(cell) = unproved.iter().next() {
        match through(layout, cell, spots, lacking, &mut nodes) {
            Some(template) => unproved -= template,
            None => return false,
        }
    }
    true
}

/// A template that takes this cell, from the free cells, for the units that still lack the digit.
fn through<C: CellIndex>(
    layout: &Layout<C>,
    cell: C,
    free: CellSet<C>,
    lacking: C::Units,
    nodes: &mut u32,
) -> Option<CellSet<C>> {
    *nodes = nodes.checked_sub(1)?;
    let (free, lacking) = (free - layout.peer_set(cell), lacking & !layout.units_of[cell]);
    let mut template = match lacking.units().next() {
        Some(unit) => (free & layout.units[unit].set)
            .iter()
            .find_map(|next| through(layout, next, free, lacking, nodes))?,
        None => CellSet::EMPTY,
    };
    template.insert(cell);
    Some(template)
}
