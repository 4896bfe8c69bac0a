//! What a deduction counts on.

use super::Technique::*;
use super::candidates::{Block, Candidates};
use super::deduction::{Because, Deduction, Part, Slot};
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{CellSet, DigitSet};

impl<C: CellIndex> Deduction<C> {
    /// The units in which it looks at the places of digits, unless it is a chain.
    pub fn defining_units(&self) -> C::Units {
        let mut units = self.parts.iter().filter_map(|part| match *part {
            Part::Units(units) => Some(units),
            _ => None,
        });
        match self.technique {
            Skyscraper | Kite | TurbotFish | GroupedStrongLinks | ThreeStrongLinks
            | FourStrongLinks => units.fold(C::Units::NONE, |all, own| all | own),
            UniqueRectangle | UniqueLoop | Bug => C::Units::NONE,
            _ => units.next().unwrap_or(C::Units::NONE),
        }
    }

    /// It holds on any board that lacks the same candidates inside these blocks.
    pub fn premises(&self, board: &Candidates<C>) -> Vec<Block<C>> {
        let (layout, all) = (board.layout, board.layout.digits());
        let cells_of = |units: C::Units| layout.cells_in(units.units());
        let (mut cells, mut digits, mut units) = (CellSet::EMPTY, Vec::new(), Vec::new());
        for &part in &self.parts {
            match part {
                Part::Cells(own) => cells |= own,
                Part::Digits(own) => digits.push(own),
                Part::Units(own) => units.push(cells_of(own)),
            }
        }
        let of_places = || (cells_of(self.defining_units()), digits[0]);
        let mut blocks = match self.technique {
            FullHouse => vec![],
            HiddenSingle | Pointing | Claiming | XWing | Swordfish | Jellyfish | HiddenPair
            | HiddenTriple | HiddenQuad => vec![of_places()],
            Skyscraper | Kite | TurbotFish | GroupedStrongLinks | ThreeStrongLinks
            | FourStrongLinks => vec![of_places()],
            DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple => {
                vec![of_places(), (units[2], digits[1])]
            }
            Bug => vec![(board.empty, all)],
            // Such a step may count on its cells' candidates, or on the places of its last digits.
            _ => {
                let is_naked = matches!(self.technique, NakedPair | NakedTriple | NakedQuad);
                let places =
                    units.last().copied().zip(digits.last().copied()).filter(|_| !is_naked);
                [(cells, all)].into_iter().chain(places).collect()
            }
        };
        blocks.extend(self.chains.iter().flatten().filter_map(
            |statement| match statement.because {
                Because::Assumed | Because::Rival => None,
                Because::Last(Slot::Cell(cell)) => Some((CellSet::of(cell), all)),
                Because::Last(Slot::Unit(unit, digit)) => {
                    Some((layout.units[usize::from(unit)].set, DigitSet::of(digit)))
                }
                Because::Technique(_) => Some((board.empty, all)),
            },
        ));
        blocks
    }
}
