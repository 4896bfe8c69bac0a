//! Chains whose links come from dots, lines and cages as well as from cells and units.
//!
//! A chain is a row of candidates. Each, with at most one rule, makes the next a single on the sheet as it
//! stands. So nothing earlier has to be remembered, which tells it from a contradiction.

mod search;

pub(super) use search::search;

use super::context::Context;
use super::reasons::Reason;
use crate::deduce::{Clash, Move, Sheet};
use crate::grid::{Candidate, CellSet, DigitSet};

/// A candidate that is taken as true, and the move of one rule after it.
#[derive(Clone, Debug)]
pub(super) struct Hop {
    pub candidate: Candidate,
    pub rule: Option<Reason>,
}

/// What the chains of a proof start from.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cases {
    /// One candidate, which rules itself out.
    Own,
    Cell(u8),
    /// The places of a digit in a unit.
    Unit(usize, u8),
}

/// A chain for each case.
#[derive(Debug)]
pub(super) struct Chains {
    pub cases: Cases,
    pub branches: Vec<Vec<Hop>>,
}

impl Hop {
    /// The sheet after placing the candidate and making the rule's move, or `None` on a clash.
    pub fn after(&self, facts: &Context, sheet: &Sheet) -> Option<Sheet> {
        let mut after = Sheet { changed: CellSet::EMPTY, ..*sheet };
        after.place(facts, self.candidate).ok()?;
        self.rule.as_ref().map_or(Ok(()), |rule| rule.narrow(facts, &mut after)).ok()?;
        Some(after)
    }
}

/// The single that places this candidate, if there is one.
pub(super) fn single(facts: &Context, sheet: &Sheet, (cell, digit): Candidate) -> Option<Move> {
    if sheet.marks[cell] == DigitSet::of(digit) {
        return Some(Move::NakedSingle(cell));
    }
    let mut units = facts.units().filter(|(_, unit)| unit.set.contains(cell));
    let (unit, _) = units.find(|(_, unit)| sheet.places(unit.set, digit) == CellSet::of(cell))?;
    Some(Move::HiddenSingle { unit, digit })
}

impl Cases {
    /// The candidates of the cell, or the places of the digit in the unit.
    fn candidates(self, facts: &Context, sheet: &Sheet) -> Vec<Candidate> {
        match self {
            Self::Own => Vec::new(),
            Self::Cell(cell) => sheet.marks[cell].iter().map(|digit| (cell, digit)).collect(),
            Self::Unit(unit, digit) => {
                sheet.places(facts.unit(unit).set, digit).iter().map(|cell| (cell, digit)).collect()
            }
        }
    }
}

impl Chains {
    /// Removes what the ends of all the chains rule out, if they hold on this sheet and cover every case.
    pub fn narrow(&self, facts: &Context, sheet: &mut Sheet) -> Result<(), Clash> {
        let starts = Vec::from_iter(self.branches.iter().map(|branch| branch[0].candidate));
        let ends: Option<Vec<Sheet>> =
            self.branches.iter().map(|branch| follow(facts, sheet, branch)).collect();
        let is_covered =
            self.cases.candidates(facts, sheet).iter().all(|case| starts.contains(case));
        let Some(ends) = ends.filter(|_| is_covered) else { return Ok(()) };
        let possible =
            |cell: u8| ends.iter().fold(DigitSet::EMPTY, |all, end| all | end.marks[cell]);
        match (self.cases, starts[0]) {
            (Cases::Own, (cell, digit)) => {
                sheet.remove(CellSet::of(cell), DigitSet::of(digit) - possible(cell))
            }
            _ => sheet.empty.iter().try_for_each(|cell| sheet.keep(cell, possible(cell))),
        }
    }
}

/// The sheet after the last hop, if each leads to the next.
fn follow(facts: &Context, sheet: &Sheet, branch: &[Hop]) -> Option<Sheet> {
    branch[1..].iter().try_fold(branch[0].after(facts, sheet)?, |after, hop| {
        single(facts, &after, hop.candidate)?;
        hop.after(facts, sheet)
    })
}
