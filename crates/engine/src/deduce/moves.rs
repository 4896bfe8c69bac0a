//! Deductions that can be made again on any sheet.
//!
//! A move names where to look, and not what follows. It checks its own premise each time, so it is
//! sound even after the moves before it have been left out.

use super::facts::Facts;
use super::sheet::{Clash, Sheet};
use crate::cells::{CellSet, DigitSet};
use crate::rules::Room;

/// A unit, a group, a relation, a sum or a machine is given by its number.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Move {
    NakedSingle(u8),
    HiddenSingle {
        unit: usize,
        digit: u8,
    },
    /// A digit is removed from every cell that sees all its places in the unit.
    Confined {
        unit: usize,
        digit: u8,
    },
    /// The digits of the cells are removed from the rest of a unit or a group.
    NakedSubset {
        among: CellSet,
        cells: CellSet,
    },
    HiddenSubset {
        unit: usize,
        digits: DigitSet,
    },
    /// A naked subset in a group. Each digit leaves the cells that see all its places.
    GroupSubset {
        group: usize,
        cells: CellSet,
    },
    /// One cell of a relation keeps the digits that have a partner in the cell on this side.
    Partners {
        relation: usize,
        side: usize,
    },
    /// A sum loses the candidates that cannot make it.
    Sum(usize),
    /// A digit that a sum must hold is removed from every cell that sees all its places in the sum.
    Required(usize),
    /// A machine's cells lose the candidates that are on none of its paths.
    Machine(usize),
    /// A digit that is on all its paths is removed from every cell that sees all its places there.
    RequiredByMachine(usize),
}

impl Move {
    /// Reads the premise from `seen`, and makes the changes on `sheet`, which is that or a later one.
    pub fn apply(self, facts: &Facts, seen: &Sheet, sheet: &mut Sheet) -> Result<(), Clash> {
        let is_full = |cells: CellSet| seen.digits_in(cells).len() == cells.len();
        let mut place =
            |cell, digit| sheet.place_among(facts.peers(cell) & seen.empty, (cell, digit));
        match self {
            Self::NakedSingle(cell) if !seen.marks[cell].has_several() => {
                place(cell, seen.marks[cell].first())
            }
            Self::HiddenSingle { unit, digit } => {
                let cells = facts.unit(unit).cells.iter();
                let mut places = cells.filter(|&&cell| seen.marks[cell].contains(digit));
                match (places.next(), places.next()) {
                    (None, _) => Err(Clash::NoPlace { unit, digit }),
                    (Some(&cell), None) => place(cell, digit),
                    _ => Ok(()),
                }
            }
            Self::Confined { unit, digit } => {
                claim(facts, seen, sheet, facts.unit(unit).set, DigitSet::of(digit))
            }
            Self::NakedSubset { among, cells } if is_full(cells) => {
                sheet.remove(among - cells, seen.digits_in(cells))
            }
            Self::HiddenSubset { unit, digits } => {
                let holds_one = |&cell: &u8| seen.marks[cell].meets(digits);
                let cells: CellSet = facts.unit(unit).set.iter().filter(holds_one).collect();
                match cells.len() == digits.len() {
                    true => sheet.remove(cells, facts.base.digits() - digits),
                    false => Ok(()),
                }
            }
            Self::GroupSubset { cells, .. } if is_full(cells) => {
                claim(facts, seen, sheet, cells, seen.digits_in(cells))
            }
            Self::Partners { relation, side } => {
                let relation = &facts.relations[relation];
                let partners = relation.partners(side, seen.marks[relation.cells[side]]);
                sheet.keep(relation.cells[1 - side], partners)
            }
            Self::Sum(index) => {
                let mut kept = Ok(());
                let keep = &mut |cell, digits| kept = kept.and_then(|()| sheet.keep(cell, digits));
                let required = facts.sum(index).sum.narrow(&seen.marks, facts.rules, keep);
                required.ok_or(Clash::BrokenSum(index)).and(kept)
            }
            Self::Required(index) => {
                let known = facts.sum(index);
                let digits = known.required(facts, seen).ok_or(Clash::BrokenSum(index))?;
                claim(facts, seen, sheet, known.open(seen), digits)
            }
            Self::Machine(index) => {
                let mut kept = Ok(());
                let keep = &mut |cell, digits| kept = kept.and_then(|()| sheet.keep(cell, digits));
                let required =
                    facts.machines[index].narrow(&seen.marks, &mut Room::default(), keep);
                required.ok_or(Clash::BrokenMachine(index)).and(kept)
            }
            Self::RequiredByMachine(index) => {
                let machine = &facts.machines[index];
                let digits = machine.required(&seen.marks).ok_or(Clash::BrokenMachine(index))?;
                claim(facts, seen, sheet, machine.cells, digits)
            }
            Self::NakedSingle(_) | Self::NakedSubset { .. } | Self::GroupSubset { .. } => Ok(()),
        }
    }

    /// The cells and the digits of the candidates whose absence it may count on.
    pub fn reads(self, facts: &Facts) -> (CellSet, DigitSet) {
        let all = facts.base.digits();
        match self {
            Self::NakedSingle(cell) => (CellSet::of(cell), all),
            Self::HiddenSingle { unit, digit } | Self::Confined { unit, digit } => {
                (facts.unit(unit).set, DigitSet::of(digit))
            }
            Self::HiddenSubset { unit, digits } => (facts.unit(unit).set, digits),
            Self::NakedSubset { cells, .. } | Self::GroupSubset { cells, .. } => (cells, all),
            Self::Partners { relation, side } => {
                (CellSet::of(facts.relations[relation].cells[side]), all)
            }
            Self::Sum(index) | Self::Required(index) => (facts.sum(index).sum.cells, all),
            Self::Machine(index) | Self::RequiredByMachine(index) => {
                (facts.machines[index].cells, all)
            }
        }
    }
}

/// The cells must hold each of the digits. So a digit is removed from every cell that sees all its
/// places among them.
fn claim(
    facts: &Facts,
    seen: &Sheet,
    sheet: &mut Sheet,
    cells: CellSet,
    digits: DigitSet,
) -> Result<(), Clash> {
    if digits.is_empty() {
        return Ok(());
    }
    let mut seeing = seen.seeing(facts, cells, digits);
    seeing.try_for_each(|(digit, others)| sheet.remove(others, DigitSet::of(digit)))
}
