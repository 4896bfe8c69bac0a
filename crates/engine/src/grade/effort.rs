//! What each wave costs. `docs/difficulty.md` explains the model, and `examples/refit.rs` fits it.

use super::wave::{Wave, WaveKind};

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

/// The name and weight of writing in one digit, then of each kind of [`WaveKind`] in order.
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

/// What the waves of one solve come to.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// For each of the weights, and then a spare one for a solve that ends stuck.
    amounts: [u64; WEIGHTS.len() + 1],
    pub hardest: WaveKind,
}

impl Effort {
    pub fn new(blanks: usize) -> Self {
        let mut amounts = [0; _];
        amounts[0] = blanks as u64 * TYPICAL_EMPTY;
        Self { amounts, hardest: WaveKind::RegionSingle }
    }

    /// Adds the cost of a wave. On a board of several `grids`, one wave covers them all. So its
    /// cost grows as the square of each grid's empty cells, and not of their total.
    #[inline(always)]
    pub fn add(&mut self, wave: Wave, grids: usize) {
        let (empty, depth) = (u64::from(wave.empty), u64::from(wave.depth.max(1)));
        // Cross-hatching looks at each empty cell once. The other moves weigh each cell's candidates,
        // of which there are more in an emptier grid. A longer trial is both harder to find and
        // harder to follow.
        let amount = std::hint::select_unpredictable(
            wave.kind <= WaveKind::PointedSingle,
            empty * TYPICAL_EMPTY,
            empty * empty / grids as u64 * depth * depth,
        );
        self.amounts[wave.kind as usize + 1] += amount;
        self.hardest = self.hardest.max(wave.kind);
    }

    pub fn terms(&self) -> impl Iterator<Item = EffortTerm> {
        let both = WEIGHTS.into_iter().zip(self.amounts);
        both.map(|((name, weight), amount)| EffortTerm { name, amount, weight })
    }

    pub fn total(&self) -> u64 {
        self.terms().map(|term| term.amount * term.weight).sum::<u64>() / EffortTerm::SCALE
    }
}
