//! What one step argues: a single move, or something that is built from moves.

use std::rc::Rc;

use super::context::Context;
use crate::deduce::{Clash, Move, Sheet};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::candidates::{Block, Candidates};
use crate::logic::chains::Budget;
use crate::logic::deduction::Deduction;
use crate::logic::ladder::Rung;

/// Like a move, it checks its own premise, and so can be tried again on any sheet.
#[derive(Clone, Debug)]
pub(super) enum Reason {
    /// After the move of a sum, the sum's last cell is filled too.
    Move(Move),
    /// The relations of this bundle, until they remove no more.
    Bundle(usize),
    /// Whatever this rung of the classic ladder finds.
    Pattern(usize),
    /// If the candidate is placed, these end in a clash.
    Refute(Candidate, Rc<[Reason]>),
}

impl Reason {
    /// Gives the cells that have changed.
    pub fn apply(&self, facts: &Context, sheet: &mut Sheet) -> Result<CellSet, Clash> {
        sheet.take_changed();
        match *self {
            Self::Move(only) => {
                only.apply(facts, &{ *sheet }, sheet)?;
                if let Move::Sum(index) = only
                    && let Some(last) = facts.sum(index).open(sheet).only()
                {
                    sheet.place(facts, (last, sheet.marks[last].first()))?;
                }
            }
            Self::Bundle(index) => facts.bundles[index].narrow(facts, sheet)?,
            Self::Pattern(rung) => {
                let found = pattern(&Candidates::new(facts.layout, &sheet.open_marks()), rung);
                for (cell, digit) in found.map(|found| found.remove).unwrap_or_default() {
                    sheet.remove(CellSet::of(cell), DigitSet::of(digit))?;
                }
            }
            Self::Refute((cell, digit), ref proof) => {
                if refutes(facts, sheet, (cell, digit), proof) {
                    sheet.remove(CellSet::of(cell), DigitSet::of(digit))?;
                }
            }
        }
        Ok(sheet.take_changed())
    }

    /// The candidates whose absence it may count on.
    pub fn reads(&self, facts: &Context) -> Block {
        match *self {
            Self::Move(only) => only.reads(facts),
            Self::Bundle(index) => (facts.bundles[index].cells, facts.base.digits()),
            Self::Pattern(_) | Self::Refute(..) => (facts.all_cells(), facts.base.digits()),
        }
    }

    /// Whether it narrows the cells of a sum, of a machine or of some relations.
    pub fn is_of_rule(&self) -> bool {
        matches!(self, Self::Bundle(_) | Self::Move(Move::Sum(_) | Move::Machine(_)))
    }
}

/// The caller has charged the budget.
pub(super) fn pattern(board: &Candidates, rung: usize) -> Option<Deduction> {
    Rung::ALL[rung].find(board, board.empty, &mut Budget(u64::MAX)).ok()?
}

/// Whether this is a candidate, and the proof leads from it to a clash.
pub(super) fn refutes(
    facts: &Context,
    sheet: &Sheet,
    candidate: Candidate,
    proof: &[Reason],
) -> bool {
    let mut sheet = *sheet;
    sheet.marks[candidate.0].contains(candidate.1)
        && (sheet.place(facts, candidate).is_err() || clashes(facts, sheet, proof))
}

pub(super) fn clashes(facts: &Context, mut sheet: Sheet, proof: &[Reason]) -> bool {
    proof.iter().any(|next| next.apply(facts, &mut sheet).is_err())
}

/// Whether a part of the proof is itself a contradiction, which makes the proof nested.
pub(super) fn has_refutation(proof: &[Reason]) -> bool {
    proof.iter().any(|inner| matches!(inner, Reason::Refute(..)))
}
