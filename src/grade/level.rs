//! Levels: bands of effort, moved where needed so that each keeps its promise.

use std::ops::RangeInclusive;

use super::Grade;
use crate::grid::Variant;
use crate::named::named_enum;

named_enum! {
    /// A band of effort, with a promise about the techniques that are needed.
    pub enum Level ("level") {
        /// Needs singles only.
        Easy = "easy",
        /// Needs nothing past locked candidates and subsets.
        Medium = "medium",
        /// Needs nothing past locked candidates and subsets, but more searching than medium.
        Hard = "hard",
        /// Never falls to singles.
        Expert = "expert",
        /// Never falls to singles, and takes many or long trials.
        Extreme = "extreme",
    }
}

/// The efforts at which medium, hard, expert and extreme begin.
fn starts(size: usize, variant: Variant) -> [u32; 4] {
    match size {
        _ if variant == Variant::Samurai => [1_500, 4_000, 10_000, 40_000],
        25 => [4_000, 30_000, 150_000, 1_000_000],
        ..=4 => [40, 60, 110, 400],
        5 => [70, 120, 250, 1_000],
        6 => [105, 150, 350, 1_500],
        7 => [160, 300, 650, 3_000],
        8 => [220, 450, 1_000, 5_000],
        9 => [300, 800, 2_000, 8_000],
        10..=12 => [620, 1_500, 3_800, 19_000],
        _ => [1_300, 3_500, 9_000, 45_000],
    }
}

impl Level {
    /// The efforts that belong to this level on a grid of this size.
    ///
    /// A puzzle that needs more than the level promises is raised above its band, and one that
    /// falls to singles is never above hard. Puzzles with constraints have other bands, which
    /// `docs/rules.md` lists, and so has a samurai, in `docs/large-boards.md`.
    pub fn band(self, size: usize) -> RangeInclusive<u32> {
        self.band_of(size, Variant::Classic)
    }

    /// The same for any variant without constraints.
    pub(crate) fn band_of(self, size: usize, variant: Variant) -> RangeInclusive<u32> {
        let start = |level: usize| starts(size, variant).get(level.wrapping_sub(1)).copied();
        start(self as usize).unwrap_or(0)
            ..=start(self as usize + 1).map_or(Grade::CEILING, |next| next - 1)
    }

    pub(super) fn of_effort(effort: u32, size: usize, variant: Variant) -> Self {
        *Self::ALL
            .iter()
            .find(|level| effort <= *level.band_of(size, variant).end())
            .unwrap_or(&Self::Extreme)
    }
}
