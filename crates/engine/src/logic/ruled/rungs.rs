//! The order in which moves are tried, and where each kind is looked for.
//!
//! [`RUNGS`] must find every move that the grade uses up to `hard`. Otherwise the steps of such a
//! puzzle could fall back on chains and contradictions, which make assumptions.

use super::context::Context;
use super::polarity::Count;
use super::reasons::Reason;
use crate::deduce::{ANY, Finder, Sheet, Sums};
use crate::grid::CellSet;
use crate::logic::candidates::Candidates;
use crate::logic::ladder;
use crate::logic::{Technique, chains::Method};

#[derive(Clone, Copy)]
pub(super) enum Rung {
    Of(Finder<'static>),
    Bundles,
    Leftovers,
    Polarity,
    Bounds,
    MustHold,
    Fillings,
}

/// So many of the first rungs find all singles.
pub(super) const SINGLE_RUNGS: usize = 3;

pub(super) const RUNGS: &[Rung] = {
    use Rung::*;
    use Sums::{Derived, Own};
    &[
        Of(Finder::Sums(Own, (0, 1))),
        Of(Finder::HiddenSingles),
        Of(Finder::NakedSingles),
        Of(Finder::Sums(Derived, (0, 1))),
        Bundles,
        Of(Finder::Sums(Own, (2, 3))),
        Of(Finder::Machines((0, 4))),
        Of(Finder::Confined),
        Of(Finder::Sums(Own, (4, ANY))),
        Of(Finder::Machines((5, ANY))),
        Of(Finder::Required(Own, (2, ANY))),
        Of(Finder::RequiredByMachines),
        Of(Finder::Subsets((2, 2))),
        Of(Finder::Sums(Derived, (2, 2))),
        Leftovers,
        Of(Finder::Subsets((3, 3))),
        Of(Finder::Sums(Derived, (3, 3))),
        Of(Finder::Required(Derived, (2, 3))),
        Polarity,
        Bounds,
        MustHold,
        Fillings,
        Of(Finder::Sums(Derived, (4, 4))),
        Of(Finder::Subsets((4, ANY))),
        Of(Finder::Sums(Derived, (5, 6))),
        Of(Finder::Required(Derived, (4, 6))),
    ]
};

/// For each rung, the cells that have changed since it was last looked at.
#[derive(Clone, Copy)]
pub(super) struct Pending([CellSet; RUNGS.len()]);

impl Pending {
    pub fn new(changed: CellSet) -> Self {
        Self([changed; _])
    }

    pub fn add(&mut self, changed: CellSet) {
        for cells in &mut self.0 {
            *cells |= changed;
        }
    }

    pub fn take(&mut self, rung: usize) -> CellSet {
        std::mem::take(&mut self.0[rung])
    }

    pub fn put_back(&mut self, rung: usize, cells: CellSet) {
        self.0[rung] |= cells;
    }
}

impl Rung {
    /// Adds the moves that are worth a try now that these cells have changed.
    pub fn list(self, facts: &Context, sheet: &Sheet, changed: CellSet, moves: &mut Vec<Reason>) {
        let mut add_due = |count: usize, reason: fn(usize) -> Reason| {
            moves.extend((0..count).map(reason).filter(|it| it.reads(facts).0.meets(changed)));
        };
        match self {
            _ if changed.is_empty() => {}
            Self::Of(finder) => {
                let add = &mut |found| {
                    moves.push(Reason::Move(found));
                    Ok(())
                };
                finder.find(facts, sheet, changed, add).expect("adding never clashes");
            }
            Self::Bundles => add_due(facts.bundles.len(), Reason::Bundle),
            Self::Leftovers => add_due(facts.leftovers.len(), Reason::Leftovers),
            Self::Bounds => add_due(facts.bounds.len(), Reason::Bounds),
            Self::Polarity => {
                let counts = facts.units().flat_map(|(unit, _)| {
                    [false, true].map(|is_of_high| Count { unit, is_of_high })
                });
                moves.extend(
                    counts
                        .filter(|count| count.lines(facts).next().is_some())
                        .map(Reason::Polarity),
                );
            }
            Self::MustHold | Self::Fillings => {
                let reason = if matches!(self, Self::MustHold) {
                    Reason::MustHold
                } else {
                    Reason::Fillings
                };
                let due = facts
                    .clusters
                    .iter()
                    .enumerate()
                    .filter(|(_, it)| it.cells.meets(changed) && it.is_worth_trying(sheet));
                moves.extend(due.map(|(index, _)| reason(index)));
            }
        }
    }

    /// Whether it is too slow to try under every assumption.
    pub fn is_dear(self) -> bool {
        !matches!(self, Self::Of(_) | Self::Bundles)
    }
}

/// The first classic pattern that removes anything.
pub(super) fn first_pattern(facts: &Context, sheet: &Sheet) -> Option<Reason> {
    let board = Candidates::new(facts.layout, &sheet.open_marks());
    patterns().map(Reason::Pattern).find(|it| it.deduction(facts, &board).is_some())
}

/// The rungs of the classic ladder that are used. Each argues only from units and peers, so it holds
/// under any rules. Unique rectangles, loops and BUG do not: they swap digits, which a rule may forbid.
pub(super) fn patterns() -> impl Iterator<Item = usize> {
    use Technique::*;
    let rungs = <ladder::Rung>::ALL;
    (0..rungs.len()).filter(|&rung| match rungs[rung] {
        ladder::Rung::Pattern(technique, _) | ladder::Rung::Local(technique, _) => matches!(
            technique,
            XWing | Swordfish | Skyscraper | XyWing | Jellyfish | ThreeStrongLinks | WxyzWing
        ),
        ladder::Rung::Chains(method) => method == Method::Simple,
    })
}
