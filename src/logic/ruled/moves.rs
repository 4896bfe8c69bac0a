//! Arguments that can be made again on any sheet.
//!
//! A move names where to look, and not what follows. It checks its own premise each time, so it is
//! sound even after the moves before it have been left out.

use std::rc::Rc;

use super::facts::Facts;
use super::sheet::{Clash, Sheet};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::board::{Block, Board};
use crate::logic::chains::Budget;
use crate::logic::deduction::Deduction;
use crate::logic::ladder::Rung;

/// A unit, a group, a bundle or a sum is given by its index.
#[derive(Clone, Debug)]
pub(super) enum Move {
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
    NakedSubset {
        unit: usize,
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
    Bundle(usize),
    /// A sum loses the candidates that cannot make it, or fills its last cell.
    Sum(usize),
    /// A digit that a sum must hold is removed from every cell that sees all its places in the sum.
    Required(usize),
    /// Whatever this rung of the classic ladder finds.
    Pattern(usize),
    /// If the candidate is placed, these moves end in a clash.
    Refute(Candidate, Rc<[Move]>),
}

impl Move {
    /// Gives the cells that have changed.
    pub fn apply(&self, facts: &Facts, sheet: &mut Sheet) -> Result<CellSet, Clash> {
        let layout = facts.layout;
        let is_full = |cells: CellSet| sheet.digits_in(cells).len() == cells.len();
        match *self {
            Self::NakedSingle(cell)
                if sheet.empty.contains(cell) && !sheet.marks[cell].has_several() =>
            {
                sheet.place(layout, (cell, sheet.marks[cell].first()))
            }
            Self::HiddenSingle { unit, digit } => hidden_single(facts, sheet, unit, digit),
            Self::Confined { unit, digit } => {
                sheet.claim(layout, layout.units[unit].set, DigitSet::of(digit))
            }
            Self::NakedSubset { unit, cells } if is_full(cells) => {
                sheet.remove(layout.units[unit].set - cells, sheet.digits_in(cells))
            }
            Self::HiddenSubset { unit, digits } => {
                let holds_one = |&cell: &u8| sheet.marks[cell].meets(digits);
                let cells: CellSet = layout.units[unit].set.iter().filter(holds_one).collect();
                if cells.len() != digits.len() {
                    return Ok(CellSet::EMPTY);
                }
                sheet.remove(cells, layout.digits() - digits)
            }
            Self::GroupSubset { cells, .. } if is_full(cells) => {
                sheet.claim(layout, cells, sheet.digits_in(cells))
            }
            Self::Bundle(index) => facts.bundles[index].narrow(facts.rules, sheet),
            Self::Sum(index) => narrow_sum(facts, sheet, index),
            Self::Required(index) => {
                let digits = required(facts, sheet, index).ok_or(Clash::BrokenSum(index))?;
                sheet.claim(layout, facts.sums[index].open(sheet), digits)
            }
            Self::Pattern(rung) => {
                let found = pattern(&Board::new(layout, &sheet.open_marks()), rung);
                let mut changed = CellSet::EMPTY;
                for (cell, digit) in found.map(|found| found.remove).unwrap_or_default() {
                    changed |= sheet.remove(CellSet::of(cell), DigitSet::of(digit))?;
                }
                Ok(changed)
            }
            Self::Refute((cell, digit), ref moves)
                if refutes(facts, sheet, (cell, digit), moves) =>
            {
                sheet.remove(CellSet::of(cell), DigitSet::of(digit))
            }
            Self::NakedSingle(_)
            | Self::NakedSubset { .. }
            | Self::GroupSubset { .. }
            | Self::Refute(..) => Ok(CellSet::EMPTY),
        }
    }

    /// The candidates whose absence it may count on.
    pub fn reads(&self, facts: &Facts) -> Block {
        let (units, all_digits) = (&facts.layout.units, facts.layout.digits());
        match *self {
            Self::NakedSingle(cell) => (CellSet::of(cell), all_digits),
            Self::HiddenSingle { unit, digit } | Self::Confined { unit, digit } => {
                (units[unit].set, DigitSet::of(digit))
            }
            Self::HiddenSubset { unit, digits } => (units[unit].set, digits),
            Self::NakedSubset { cells, .. } | Self::GroupSubset { cells, .. } => {
                (cells, all_digits)
            }
            Self::Bundle(index) => (facts.bundles[index].cells, all_digits),
            Self::Sum(index) | Self::Required(index) => (facts.sums[index].sum.cells, all_digits),
            Self::Pattern(_) | Self::Refute(..) => (facts.all_cells(), all_digits),
        }
    }
}

fn hidden_single(
    facts: &Facts,
    sheet: &mut Sheet,
    unit: usize,
    digit: u8,
) -> Result<CellSet, Clash> {
    let places = sheet.places(facts.layout.units[unit].set, digit);
    match places.only() {
        Some(cell) if sheet.empty.contains(cell) => sheet.place(facts.layout, (cell, digit)),
        None if places.is_empty() => Err(Clash::NoPlace { unit, digit }),
        _ => Ok(CellSet::EMPTY),
    }
}

fn narrow_sum(facts: &Facts, sheet: &mut Sheet, index: usize) -> Result<CellSet, Clash> {
    let (known, before, mut changed) = (&facts.sums[index], sheet.marks, CellSet::EMPTY);
    let keep = |cell, kept| {
        sheet.marks[cell] = kept;
        changed.insert(cell);
    };
    known.sum.narrow(&before, facts.rules, keep).ok_or(Clash::BrokenSum(index))?;
    match known.open(sheet).only() {
        Some(last) => sheet.place(facts.layout, (last, sheet.marks[last].first())),
        None => Ok(changed),
    }
}

/// The digits that a sum's empty cells must hold, or nothing if it cannot be made.
pub(super) fn required(facts: &Facts, sheet: &Sheet, sum: usize) -> Option<DigitSet> {
    facts.sums[sum].sum.narrow(&sheet.marks, facts.rules, |_, _| ())
}

/// The caller has charged the budget.
pub(super) fn pattern(board: &Board, rung: usize) -> Option<Deduction> {
    Rung::ALL[rung].find(board, board.empty, &mut Budget(u64::MAX)).ok()?
}

/// Whether this is a candidate, and the moves lead from it to a clash.
pub(super) fn refutes(facts: &Facts, sheet: &Sheet, candidate: Candidate, moves: &[Move]) -> bool {
    let mut sheet = *sheet;
    sheet.marks[candidate.0].contains(candidate.1)
        && (sheet.place(facts.layout, candidate).is_err() || clashes(facts, sheet, moves))
}

pub(super) fn clashes(facts: &Facts, mut sheet: Sheet, moves: &[Move]) -> bool {
    moves.iter().any(|next| next.apply(facts, &mut sheet).is_err())
}

/// Whether one of the moves is itself a contradiction. A proof made of such moves is nested.
pub(super) fn has_refutation(moves: &[Move]) -> bool {
    moves.iter().any(|inner| matches!(inner, Move::Refute(..)))
}
