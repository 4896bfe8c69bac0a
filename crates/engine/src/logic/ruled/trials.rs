//! Contradictions: assume a candidate, and follow the rungs until something clashes.

use super::context::Context;
use super::prune;
use super::reasons::{Reason, refutes};
use super::rungs::{Pending, RUNGS};
use crate::deduce::Sheet;
use crate::grid::{Candidate, CellSet};
use crate::logic::chains::{Budget, OutOfBudget};
use crate::sorting::Sort;

/// Every candidate is followed for so many waves, and further only if none has clashed by then.
const DEPTHS: [usize; 5] = [2, 5, 12, 30, usize::MAX];

/// One search finds many contradictions. These are the ones not yet used, the best last.
#[derive(Default)]
pub(super) struct Trials(Vec<(Candidate, Vec<Reason>)>);

impl Trials {
    /// A contradiction on a sheet where the rungs find nothing.
    pub fn next(
        &mut self,
        facts: &Context,
        sheet: &Sheet,
        budget: &mut Budget,
    ) -> Result<Option<Reason>, OutOfBudget> {
        if let Some(found) = self.next_unused(facts, sheet) {
            return Ok(Some(found));
        }
        self.search(facts, sheet, budget)?;
        match self.next_unused(facts, sheet) {
            None => nested(facts, sheet, budget, |_| true),
            found => Ok(found),
        }
    }

    /// All the contradictions of the first depth that has any.
    pub fn shallowest(
        facts: &Context,
        sheet: &Sheet,
        budget: &mut Budget,
    ) -> Result<Vec<Reason>, OutOfBudget> {
        let mut trials = Self::default();
        trials.search(facts, sheet, budget)?;
        Ok(std::iter::from_fn(|| trials.next_unused(facts, sheet)).collect())
    }

    fn next_unused(&mut self, facts: &Context, sheet: &Sheet) -> Option<Reason> {
        while let Some((candidate, moves)) = self.0.pop() {
            if refutes(facts, sheet, candidate, &moves) {
                return Some(refutation(facts, sheet, candidate, &moves));
            }
        }
        None
    }

    /// Finds the contradictions of the first depth that has any.
    fn search(
        &mut self,
        facts: &Context,
        sheet: &Sheet,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let mut trials: Vec<Trial> =
            candidates(sheet).map(|candidate| Trial::new(facts, sheet, candidate)).collect();
        for depth in DEPTHS {
            for trial in &mut trials {
                trial.follow(facts, depth, budget)?;
                if trial.has_clashed {
                    budget.spend(4 * facts.work * trial.moves.len() as u64)?;
                    let moves = prune::for_clash(facts, *sheet, trial.candidate, &trial.moves);
                    self.0.push((trial.candidate, moves));
                }
            }
            if !self.0.is_empty() {
                break;
            }
        }
        self.0.order_by_key(|(candidate, moves)| {
            moves.len() + 2 * tightness(facts, sheet, *candidate)
        });
        self.0.reverse();
        Ok(())
    }
}

/// The fewest choices that its cell has, or its digit in one of its units. A short proof is good, and so
/// is one whose removal comes near to leaving a single.
pub(super) fn tightness(facts: &Context, sheet: &Sheet, (cell, digit): Candidate) -> usize {
    let units = facts.units().filter(|(_, unit)| unit.set.contains(cell));
    units
        .map(|(_, unit)| sheet.places(unit.set, digit).len())
        .fold(sheet.marks[cell].len(), usize::min)
}

/// The candidates of the empty cells, starting with the cells that have the fewest.
fn candidates(sheet: &Sheet) -> impl Iterator<Item = Candidate> {
    let mut cells: Vec<u8> = sheet.empty.iter().collect();
    cells.order_by_key(|&cell| sheet.marks[cell].len());
    cells.into_iter().flat_map(|cell| sheet.marks[cell].iter().map(move |digit| (cell, digit)))
}

fn refutation(facts: &Context, sheet: &Sheet, candidate: Candidate, moves: &[Reason]) -> Reason {
    Reason::Refute(candidate, prune::for_clash(facts, *sheet, candidate, moves).into())
}

/// The first candidate that clashes once contradictions are used under its assumption too, and whose
/// refutation is wanted.
pub(super) fn nested(
    facts: &Context,
    sheet: &Sheet,
    budget: &mut Budget,
    is_wanted: fn(&Reason) -> bool,
) -> Result<Option<Reason>, OutOfBudget> {
    for candidate in candidates(sheet) {
        let (mut trial, mut inner) = (Trial::new(facts, sheet, candidate), Trials::default());
        loop {
            trial.follow(facts, usize::MAX, budget)?;
            if trial.has_clashed {
                let found = refutation(facts, sheet, candidate, &trial.moves);
                if is_wanted(&found) {
                    return Ok(Some(found));
                }
                break;
            }
            let mut found = inner.next_unused(facts, &trial.sheet);
            if found.is_none() {
                inner.search(facts, &trial.sheet, budget)?;
                found = inner.next_unused(facts, &trial.sheet);
            }
            let Some(found) = found else { break };
            trial.make(facts, found);
        }
    }
    Ok(None)
}

/// An assumption, and what has followed from it so far.
struct Trial {
    candidate: Candidate,
    sheet: Sheet,
    pending: Pending,
    moves: Vec<Reason>,
    waves: usize,
    has_clashed: bool,
}

impl Trial {
    fn new(facts: &Context, sheet: &Sheet, candidate: Candidate) -> Self {
        let mut sheet = Sheet { changed: CellSet::EMPTY, ..*sheet };
        let placed = sheet.place(facts, candidate);
        let pending = Pending::new(sheet.take_changed());
        Self {
            candidate,
            sheet,
            pending,
            moves: Vec::new(),
            waves: 0,
            has_clashed: placed.is_err(),
        }
    }

    /// A wave makes all the moves of the first rung that has any.
    fn follow(
        &mut self,
        facts: &Context,
        depth: usize,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let (mut rung, mut listed) = (0, Vec::new());
        while rung < RUNGS.len() && self.waves < depth && !self.has_clashed {
            if RUNGS[rung].is_dear() {
                rung += 1;
                continue;
            }
            let (changed, made) = (self.pending.take(rung), self.moves.len());
            RUNGS[rung].list(facts, &self.sheet, changed, &mut listed);
            budget.spend(facts.work * (u64::from(!changed.is_empty()) + listed.len() as u64))?;
            for next in listed.drain(..) {
                self.make(facts, next);
                if self.has_clashed {
                    break;
                }
            }
            if self.moves.len() > made {
                (rung, self.waves) = (0, self.waves + 1);
            } else {
                rung += 1;
            }
        }
        Ok(())
    }

    fn make(&mut self, facts: &Context, next: Reason) {
        match next.apply(facts, &mut self.sheet) {
            Ok(changed) if changed.is_empty() => return,
            Ok(changed) => self.pending.add(changed),
            Err(_) => self.has_clashed = true,
        }
        self.moves.push(next);
    }
}
