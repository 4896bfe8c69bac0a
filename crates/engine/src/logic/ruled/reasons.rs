//! What one step argues: a single move, or something that is built from moves.

use std::rc::Rc;

use super::chains::Chains;
use super::context::Context;
use super::polarity::Count;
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
    /// This cluster keeps the candidates that are in its fillings.
    Fillings(usize),
    /// The digits that all its fillings have leave the cells that see them.
    MustHold(usize),
    Polarity(Count),
    Bounds(usize),
    Leftovers(usize),
    /// Whatever this rung of the classic ladder finds.
    Pattern(usize),
    Chains(Rc<Chains>),
    /// If the candidate is placed, these end in a clash.
    Refute(Candidate, Rc<[Reason]>),
}

impl Reason {
    /// Gives the cells that have changed.
    pub fn apply(&self, facts: &Context, sheet: &mut Sheet) -> Result<CellSet, Clash> {
        sheet.take_changed();
        self.narrow(facts, sheet)?;
        if let Self::Move(Move::Sum(index)) = *self
            && let Some(last) = facts.sum(index).open(sheet).only()
        {
            sheet.place(facts, (last, sheet.marks[last].first()))?;
        }
        Ok(sheet.take_changed())
    }

    /// The cells that it would change.
    pub fn effect(&self, facts: &Context, sheet: &Sheet) -> CellSet {
        self.apply(facts, &mut { *sheet }).unwrap_or_default()
    }

    /// The same as `apply`, but a sum's last cell stays empty.
    pub fn narrow(&self, facts: &Context, sheet: &mut Sheet) -> Result<(), Clash> {
        let remove =
            |sheet: &mut Sheet, (cell, digit)| sheet.remove(CellSet::of(cell), DigitSet::of(digit));
        match *self {
            Self::Move(only) => only.apply(facts, &{ *sheet }, sheet),
            Self::Bundle(index) => facts.bundles[index].narrow(facts, sheet),
            Self::Fillings(index) => facts.clusters[index].narrow(facts, sheet),
            Self::MustHold(index) => facts.clusters[index].enforce_claims(facts, sheet),
            Self::Polarity(count) => count.narrow(facts, sheet),
            Self::Bounds(index) => facts.bounds[index].narrow(facts, sheet),
            Self::Leftovers(_) | Self::Pattern(_) => {
                let found =
                    self.deduction(facts, &Candidates::new(facts.layout, &sheet.open_marks()));
                found
                    .into_iter()
                    .flat_map(|found| found.remove)
                    .try_for_each(|it| remove(sheet, it))
            }
            Self::Chains(ref chains) => chains.narrow(facts, sheet),
            Self::Refute(candidate, ref proof) if refutes(facts, sheet, candidate, proof) => {
                remove(sheet, candidate)
            }
            Self::Refute(..) => Ok(()),
        }
    }

    /// What it finds, if it is one that puzzles without constraints have too. The caller has charged the
    /// budget.
    pub fn deduction(&self, facts: &Context, board: &Candidates) -> Option<Deduction> {
        match *self {
            Self::Leftovers(index) => facts.leftovers[index].deduction(board),
            Self::Pattern(rung) => {
                Rung::ALL[rung].find(board, board.empty, &mut Budget(u64::MAX)).ok()?
            }
            _ => None,
        }
    }

    /// The candidates whose absence it may count on.
    pub fn reads(&self, facts: &Context) -> Block {
        let cells = match *self {
            Self::Move(only) => return only.reads(facts),
            Self::Bundle(index) => facts.bundles[index].cells,
            Self::Fillings(index) | Self::MustHold(index) => facts.clusters[index].cells,
            Self::Bounds(index) => facts.bounds[index].sum.cells,
            Self::Leftovers(index) => facts.leftovers[index].cells(),
            Self::Polarity(_) | Self::Pattern(_) | Self::Chains(_) | Self::Refute(..) => {
                facts.all_cells()
            }
        };
        (cells, facts.base.digits())
    }

    /// Whether it narrows the cells of a sum, of a machine or of some relations.
    pub fn is_of_rule(&self) -> bool {
        matches!(self, Self::Bundle(_) | Self::Move(Move::Sum(_) | Move::Machine(_)))
    }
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
