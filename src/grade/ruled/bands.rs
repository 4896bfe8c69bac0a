//! The efforts of each level, for puzzles with constraints.

use std::ops::RangeInclusive;

use crate::grade::{Grade, Level};

/// The efforts at which medium, hard, expert and extreme begin on a 9x9 grid with no cages.
const WITHOUT_CAGES: [u64; 4] = [400, 750, 2_000, 5_000];
/// The same where every cell is empty and in a cage. Even an easy killer takes long.
const KILLER: [u64; 4] = [1_800, 4_500, 6_500, 9_000];

/// The efforts at which medium, hard, expert and extreme begin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bands([u32; 4]);

/// An amount for a 9x9 grid, in proportion to the number of candidates on a grid of this size.
pub(super) fn scaled(amount: u64, size: usize) -> u64 {
    amount * (size as u64).pow(3) / 729
}

impl Bands {
    /// They lie between the two tables, by the share of cells that are empty and in a cage.
    pub fn new(size: usize, caged: usize) -> Self {
        Self(std::array::from_fn(|level| {
            let extra =
                (KILLER[level] - WITHOUT_CAGES[level]) * caged as u64 / (size * size) as u64;
            scaled(WITHOUT_CAGES[level] + extra, size) as u32
        }))
    }

    pub fn of(self, level: Level) -> RangeInclusive<u32> {
        let start = (level as usize).checked_sub(1).map_or(0, |below| self.0[below]);
        start..=self.0.get(level as usize).map_or(Grade::CEILING, |next| next - 1)
    }

    pub fn level(self, effort: u32) -> Level {
        Level::ALL[self.0.iter().filter(|&&start| effort >= start).count()]
    }
}
