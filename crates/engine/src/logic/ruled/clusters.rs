//! The ways to fill all the cells of one rule together.
//!
//! A rule's own moves look at two cells at a time, or forget that some cells see each other. So they miss
//! that a renban line of five cells holds a 5, and that the 6 of a whisper line needs a 1 on both sides.

use super::bundles::{Bundle, Reach};
use super::context::Context;
use super::reasons::Reason;
use crate::deduce::{Clash, Facts, Move, Sheet};
use crate::grid::{CellSet, DigitSet, Marks};
use crate::logic::Technique;
use crate::sorting::Sort;

/// The most empty cells whose fillings a person would try, and the most guesses of one search for a filling.
const MOST_OPEN: usize = 7;
const MOST_GUESSES: usize = 100;

pub(super) struct Cluster {
    pub rule: usize,
    pub cells: CellSet,
    /// The rule's own moves.
    moves: Vec<Reason>,
    /// Whether it holds consecutive digits.
    is_run: bool,
}

struct GaveUp;

/// One for each rule that ties some cells together.
pub(super) fn all(facts: &Facts, bundles: &[Bundle]) -> Vec<Cluster> {
    let bundles = bundles.iter().enumerate().filter(|(_, it)| it.reach == Reach::Whole);
    let bundles = bundles.map(|(index, it)| (it.rule, it.cells, Reason::Bundle(index)));
    let sums = facts.own_sums.iter().enumerate();
    let sums = sums.map(|(index, it)| (it.rule, it.cells, Reason::Move(Move::Sum(index))));
    let machines = facts.machines.iter().enumerate();
    let machines =
        machines.map(|(index, it)| (it.rule, it.cells, Reason::Move(Move::Machine(index))));
    let mut parts = Vec::from_iter(bundles.chain(sums).chain(machines));
    parts.order_by_key(|&(rule, ..)| rule);
    let cluster = |own: &[(usize, CellSet, Reason)]| Cluster {
        rule: own[0].0,
        cells: own.iter().fold(CellSet::EMPTY, |all, part| all | part.1),
        is_run: facts.rules.groups().iter().any(|it| it.is_run && it.rule == own[0].0),
        moves: own.iter().map(|part| part.2.clone()).collect(),
    };
    parts.chunk_by(|a, b| a.0 == b.0).map(cluster).collect()
}

impl Cluster {
    pub fn is_worth_trying(&self, sheet: &Sheet) -> bool {
        (2..=MOST_OPEN).contains(&(self.cells & sheet.empty).len())
    }

    /// The technique of the rule's own moves.
    pub fn technique(&self, facts: &Facts) -> Technique {
        match self.moves[0] {
            Reason::Move(Move::Sum(index)) if facts.own_sums[index].is_cage(facts.rules) => {
                Technique::CageCombination
            }
            Reason::Move(Move::Sum(_)) => Technique::SumLimit,
            Reason::Move(_) => Technique::ClueLimit,
            _ => Technique::RelatedLine,
        }
    }

    /// Leaves the candidates that are in some filling.
    pub fn narrow(&self, facts: &Context, sheet: &mut Sheet) -> Result<(), Clash> {
        let (start, mut possible) = (self.alone(sheet), Marks::<u8>::default());
        for cell in start.empty.iter() {
            while let Some(digit) = (sheet.marks[cell] - possible[cell]).iter().next() {
                let mut trial = start;
                trial.keep(cell, DigitSet::of(digit))?;
                match self.filling(facts, trial) {
                    Ok(Some(full)) => {
                        start.empty.iter().for_each(|own| possible[own] |= full.marks[own])
                    }
                    Ok(None) => sheet.remove(CellSet::of(cell), DigitSet::of(digit))?,
                    Err(GaveUp) => possible[cell] |= DigitSet::of(digit),
                }
            }
        }
        Ok(())
    }

    /// Removes a digit from the cells that see all the places of a [claim](Self::claims).
    pub fn enforce_claims(&self, facts: &Context, sheet: &mut Sheet) -> Result<(), Clash> {
        self.claims(facts, sheet).into_iter().try_for_each(|(places, digit)| {
            let seeing =
                places.iter().fold(sheet.empty - self.cells, |all, cell| all & facts.peers(cell));
            sheet.remove(seeing, DigitSet::of(digit))
        })
    }

    /// Cells of which one holds the digit in every filling, and which a candidate outside sees.
    pub fn claims(&self, facts: &Context, sheet: &Sheet) -> Vec<(CellSet, u8)> {
        let (start, mut fillings) = (self.alone(sheet), Vec::<Sheet>::new());
        let mut claims = Vec::new();
        for digit in sheet.digits_in(start.empty).iter() {
            let own = sheet.places(start.empty, digit);
            let others = sheet.places(sheet.empty - self.cells, digit).iter();
            let mut seen = Vec::new();
            for places in others.map(|other| own & facts.peers(other)) {
                if !places.is_empty() && !seen.contains(&places) {
                    seen.push(places);
                }
            }
            // A claim on fewer cells says all that one on more does.
            seen.order_by_key(|places| places.len());
            for places in seen {
                let is_known =
                    |&(known, its): &(CellSet, u8)| its == digit && (known - places).is_empty();
                if claims.iter().any(is_known)
                    || fillings.iter().any(|it| it.places(places, digit).is_empty())
                {
                    continue;
                }
                let mut trial = start;
                let without = trial.remove(places, DigitSet::of(digit));
                match without.map_or(Ok(None), |()| self.filling(facts, trial)) {
                    Ok(Some(full)) => fillings.push(full),
                    Ok(None) => claims.push((places, digit)),
                    Err(GaveUp) => {}
                }
            }
        }
        claims
    }

    /// The sheet with only the cluster's cells counted as empty, so that a search fills just those.
    fn alone(&self, sheet: &Sheet) -> Sheet {
        Sheet { empty: sheet.empty & self.cells, ..*sheet }
    }

    /// A run's digits are chosen first, since guessing cell by cell finds out late that they do not fit.
    fn filling(&self, facts: &Context, sheet: Sheet) -> Result<Option<Sheet>, GaveUp> {
        let (guesses, length) = (&mut { MOST_GUESSES }, self.cells.len());
        if !self.is_run {
            return self.search(facts, sheet, guesses);
        }
        for last in length..=facts.base.size {
            let (run, mut within) = (DigitSet::up_to(last) - DigitSet::up_to(last - length), sheet);
            if self.cells.iter().all(|cell| within.keep(cell, run).is_ok())
                && within.digits_in(self.cells) == run
                && let Some(full) = self.search(facts, within, guesses)?
            {
                return Ok(Some(full));
            }
        }
        Ok(None)
    }

    fn search(
        &self,
        facts: &Context,
        mut sheet: Sheet,
        guesses: &mut usize,
    ) -> Result<Option<Sheet>, GaveUp> {
        if self.moves.iter().any(|own| own.apply(facts, &mut sheet).is_err()) {
            return Ok(None);
        }
        let Some(cell) = sheet.empty.iter().min_by_key(|&cell| sheet.marks[cell].len()) else {
            // A later move may have filled a cell after an earlier one ran, so all are checked again.
            let holds = self.moves.iter().all(|own| own.apply(facts, &mut sheet).is_ok());
            return Ok(holds.then_some(sheet));
        };
        for digit in sheet.marks[cell].iter() {
            *guesses = guesses.checked_sub(1).ok_or(GaveUp)?;
            let mut next = sheet;
            if next.place(facts, (cell, digit)).is_ok()
                && let Some(full) = self.search(facts, next, guesses)?
            {
                return Ok(Some(full));
            }
        }
        Ok(None)
    }
}
