//! The law of leftovers, for jigsaws.
//!
//! So many rows hold each digit as often as so many regions do. Take away the cells that both have, and
//! what is left of the rows holds the same digits as what is left of the regions.

use std::cmp::Reverse;

use super::Technique;
use super::candidates::Candidates;
use super::deduction::{Deduction, Part, Wording};
use crate::cells::{CellIndex, UnitSet, Word};
use crate::grid::{CellSet, DigitSet, Layout, Variant};
use crate::sorting::Sort;

/// More cells on a side seldom show anything, and are hard to compare.
const MOST_CELLS: usize = 5;

/// Some lines side by side, and as many regions.
#[derive(Clone, Copy)]
pub(super) struct Leftovers<C: CellIndex = u8> {
    units: [C::Units; 2],
    /// The cells that only the lines have, and those that only the regions have.
    sides: [CellSet<C>; 2],
}

impl<C: CellIndex> Leftovers<C> {
    /// Those with the fewest lines come first. Only a jigsaw has any.
    pub fn all(layout: &Layout<C>) -> Vec<Self> {
        let mut all = Vec::<Self>::new();
        if Candidates::<C>::IS_LARGE || layout.variant != Variant::Jigsaw {
            return all;
        }
        let ways = layout.lines().flatten();
        for lines in
            (1..layout.size).flat_map(|count| ways.clone().flat_map(move |way| way.windows(count)))
        {
            let cells_of = |units: &[u8]| layout.cells_in(units.iter().map(|&unit| unit.into()));
            let mut regions = Vec::from_iter(0..layout.region_count() as u8);
            regions.order_by_key(|&region| Reverse((cells_of(&[region]) & cells_of(lines)).len()));
            let both = [lines, &regions[..lines.len()]];
            let sides = [0, 1].map(|side| cells_of(both[side]) - cells_of(both[1 - side]));
            let is_new = all.iter().all(|known| known.cells() != sides[0] | sides[1]);
            if (1..=MOST_CELLS).contains(&sides[0].len()) && is_new {
                let set_of = |units: &[u8]| {
                    units.iter().fold(C::Units::NONE, |all, &it| all | C::Units::only(it.into()))
                };
                all.push(Self { units: both.map(set_of), sides });
            }
        }
        all
    }

    pub fn cells(&self) -> CellSet<C> {
        self.sides[0] | self.sides[1]
    }

    /// The step, if it removes anything.
    pub fn deduction(&self, board: &Candidates<C>) -> Option<Deduction<C>> {
        let mut remove = Vec::new();
        for (digit, side) in board.layout.digits().iter().flat_map(|digit| [(digit, 0), (digit, 1)])
        {
            // A unit has no places for a digit that it holds already.
            let lacking = self.units.map(|units| {
                units.units().filter(|&unit| board.places(unit, digit) != C::Word::ZERO).count()
            });
            let [own, other] = [side, 1 - side].map(|side| self.sides[side] & board.spots(digit));
            if lacking[side] == lacking[1 - side] && other.is_empty() {
                remove.extend(own.iter().map(|cell| (cell, digit)));
            } else if lacking[side] > lacking[1 - side] {
                // The other side has the digit, so this one must get it.
                remove.extend(board.within((board.seeing(own), DigitSet::of(digit))));
                let others = board.layout.digits() - DigitSet::of(digit);
                remove.extend(
                    own.only()
                        .into_iter()
                        .flat_map(|cell| board.within((CellSet::of(cell), others))),
                );
            }
        }
        remove.order();
        remove.dedup();
        let reason = Wording::new(&["leftovers"], "lines inside outside");
        let parts = || {
            vec![Part::Units(self.units[0]), Part::Cells(self.sides[0]), Part::Cells(self.sides[1])]
        };
        (!remove.is_empty())
            .then(|| Deduction::removing(Technique::Leftovers, remove, reason, parts()))
    }
}
