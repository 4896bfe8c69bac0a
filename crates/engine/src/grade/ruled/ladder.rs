//! The kinds of wave for a puzzle with constraints, cheapest first, and what each costs.
//! `docs/rules.md` explains the model, and `examples/refit_killer.rs` fits it.

use crate::deduce::Finder::{self, Confined, Machines, Relations, Required, RequiredByMachines};
use crate::deduce::{ANY, Sums};

pub(super) struct Rung {
    pub name: &'static str,
    /// In hundredths, for each empty cell.
    pub weight: u64,
    pub search: Search,
}

pub(super) enum Search {
    Singles,
    Of(&'static [Finder<'static>]),
    Subsets,
    /// Assumptions that clash. The numbers are the most waves to follow, and the most empty cells
    /// of a sum by the rule of 45 that those waves may use.
    Trials(usize, usize),
}

pub(super) const RUNGS: usize = 18;

const fn rung(name: &'static str, weight: u64, search: Search) -> Rung {
    Rung { name, weight, search }
}

/// The puzzle's own sums, with so many empty cells.
const fn own(fewest: usize, most: usize) -> Finder<'static> {
    Finder::Sums(Sums::Own, (fewest, most))
}

/// So many empty innies, or outies, of at most so many units.
const fn innies(fewest: usize, most: usize, units: usize) -> Finder<'static> {
    Finder::Sums(Sums::OnOneSide(units), (fewest, most))
}

pub(super) static LADDER: [Rung; RUNGS] = [
    rung("single", 60, Search::Singles),
    rung("two-cell-rule", 50, Search::Of(&[Relations, own(1, 2), Machines((1, 2))])),
    rung("innies-of-one-unit", 120, Search::Of(&[innies(1, 2, 1)])),
    rung("three-cell-rule", 160, Search::Of(&[own(3, 3), Machines((3, 4))])),
    rung(
        "locked-candidates",
        200,
        Search::Of(&[Confined, Required(Sums::Own, (2, ANY)), RequiredByMachines]),
    ),
    rung("subset", 200, Search::Subsets),
    rung("one-innie", 400, Search::Of(&[innies(1, 1, 3)])),
    rung("two-innies", 700, Search::Of(&[innies(2, 2, 3)])),
    rung("innies-of-many-units", 700, Search::Of(&[innies(1, 2, ANY)])),
    rung("large-rule", 800, Search::Of(&[own(4, ANY), Machines((5, ANY))])),
    rung("three-innies", 900, Search::Of(&[innies(3, 3, ANY)])),
    rung("four-innies", 1_100, Search::Of(&[innies(4, 4, ANY)])),
    rung("innies-less-outies", 1_100, Search::Of(&[Finder::Sums(Sums::OnBothSides, (2, 4))])),
    rung("locked-by-innies", 1_100, Search::Of(&[Required(Sums::Derived, (2, 4))])),
    rung("many-innies", 1_200, Search::Of(&[innies(5, 6, ANY)])),
    rung("short-trial", 1_400, Search::Trials(2, 0)),
    rung("trial", 2_400, Search::Trials(4, 2)),
    rung("long-trial", 4_000, Search::Trials(ANY, 2)),
];

/// How much of the ladder a solve may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Height(pub(super) usize);

impl Height {
    /// What an easy puzzle keeps to.
    pub const EASY: Self = Self(4);
    pub const NO_GUESS: Self = Self(15);
    pub const SHORT_TRIALS: Self = Self(17);
    pub const ALL: Self = Self(RUNGS);
}
