//! What each wave costs. `docs/difficulty.md` explains the model, and `examples/refit.rs` fits it.

use super::waves::{Move, Wave};

/// One part of a puzzle's effort. The effort is the sum of `amount * weight` over the terms,
/// divided by [`EffortTerm::SCALE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EffortTerm {
    /// The kind of work.
    pub name: &'static str,
    /// How much of it the puzzle takes.
    pub amount: u64,
    /// What it costs.
    pub weight: u64,
}

impl EffortTerm {
    /// Amounts are in fiftieths and weights in hundredths.
    pub const SCALE: u64 = 100 * TYPICAL_EMPTY;
}

/// The number of empty cells at which a cost that grows as their square equals one that grows in
/// step with them.
const TYPICAL_EMPTY: u64 = 50;

/// The name and weight of writing in one digit, then of each kind of [`Move`] in order.
const WEIGHTS: [(&str, u64); 9] = [
    ("blank", 330),
    ("region-single", 37),
    ("pointed-single", 100),
    ("line-single", 155),
    ("naked-single", 440),
    ("locked-candidates", 200),
    ("subset", 400),
    ("trial", 1_000),
    ("nested-trial", 150_000),
];

pub(super) struct Effort(pub [EffortTerm; WEIGHTS.len()]);

impl Effort {
    pub fn new(blanks: usize) -> Self {
        let mut terms = WEIGHTS.map(|(name, weight)| EffortTerm { name, amount: 0, weight });
        terms[0].amount = blanks as u64 * TYPICAL_EMPTY;
        Self(terms)
    }

    /// A samurai's waves pass through its `grids` together, and each is only as crowded as itself.
    pub fn add(&mut self, wave: Wave, grids: usize) {
        let (empty, depth) = (u64::from(wave.empty), u64::from(wave.depth));
        let crowd = empty * empty / grids as u64;
        let amount = match wave.kind {
            // Cross-hatching looks at each empty cell once.
            Move::RegionSingle | Move::PointedSingle => empty * TYPICAL_EMPTY,
            // These weigh each cell's candidates, of which there are more in an emptier grid.
            Move::LineSingle | Move::NakedSingle | Move::LockedCandidates | Move::Subset => crowd,
            // A longer trial is both harder to find and harder to follow.
            Move::Trial | Move::NestedTrial => crowd * depth * depth,
            Move::Beyond => return,
        };
        self.0[wave.kind as usize + 1].amount += amount;
    }

    pub fn total(&self) -> u64 {
        self.0.iter().map(|term| term.amount * term.weight).sum::<u64>() / EffortTerm::SCALE
    }
}
