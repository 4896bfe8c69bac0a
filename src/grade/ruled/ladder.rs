//! The kinds of wave for a puzzle with constraints, cheapest first, and what each costs.
//! `docs/rules.md` explains the model, and `examples/refit_killer.rs` fits it.

use std::ops::RangeInclusive;

pub(super) struct Rung {
    pub name: &'static str,
    /// In hundredths, for each empty cell.
    pub weight: u64,
    pub moves: Move,
}

/// A range counts the empty cells of a relation or a sum.
pub(super) enum Move {
    Singles,
    Rules(RangeInclusive<usize>),
    /// Innies or outies of a stretch of at most so many units.
    Innies(RangeInclusive<usize>, usize),
    /// Innies less outies.
    Differences(RangeInclusive<usize>),
    Locked,
    LockedByInnies(RangeInclusive<usize>),
    Subsets,
    /// Assumptions that fail within so many rounds, in which innies of so many cells count too.
    Trials(usize, usize),
}

pub(super) const RUNGS: usize = 18;
const ANY: usize = usize::MAX;

const fn rung(name: &'static str, weight: u64, moves: Move) -> Rung {
    Rung { name, weight, moves }
}

pub(super) static LADDER: [Rung; RUNGS] = [
    rung("single", 60, Move::Singles),
    rung("two-cell-rule", 50, Move::Rules(1..=2)),
    rung("innies-of-one-unit", 120, Move::Innies(1..=2, 1)),
    rung("three-cell-rule", 160, Move::Rules(3..=3)),
    rung("locked-candidates", 200, Move::Locked),
    rung("subset", 200, Move::Subsets),
    rung("one-innie", 400, Move::Innies(1..=1, 3)),
    rung("two-innies", 700, Move::Innies(2..=2, 3)),
    rung("innies-of-many-units", 700, Move::Innies(1..=2, ANY)),
    rung("large-rule", 800, Move::Rules(4..=ANY)),
    rung("three-innies", 900, Move::Innies(3..=3, ANY)),
    rung("four-innies", 1_100, Move::Innies(4..=4, ANY)),
    rung("innies-less-outies", 1_100, Move::Differences(2..=4)),
    rung("locked-by-innies", 1_100, Move::LockedByInnies(2..=4)),
    rung("many-innies", 1_200, Move::Innies(5..=6, ANY)),
    rung("short-trial", 1_400, Move::Trials(2, 0)),
    rung("trial", 2_400, Move::Trials(4, 2)),
    rung("long-trial", 4_000, Move::Trials(ANY, 2)),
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
