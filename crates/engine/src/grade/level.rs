//! Levels: bands of effort, moved where needed so that each keeps its promise.

use std::ops::RangeInclusive;

use super::Grade;
use crate::named_enum;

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
fn starts(size: usize, cells: usize) -> [u32; 4] {
    match size {
        // Overlapping grids have a samurai's borders, in proportion to their cells, in whole fifties.
        9 if cells > 81 => [30, 80, 200, 800].map(|start| start * cells as u32 / 369 * 50),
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
    /// `docs/rules.md` lists, and so have overlapping grids, in `docs/large-boards.md`.
    pub fn band(self, size: usize) -> RangeInclusive<u32> {
        self.band_of(size, size.saturating_pow(2))
    }

    /// The same on any board without constraints.
    pub(crate) fn band_of(self, size: usize, cells: usize) -> RangeInclusive<u32> {
        let start = |level: usize| starts(size, cells).get(level.wrapping_sub(1)).copied();
        start(self as usize).unwrap_or(0)
            ..=start(self as usize + 1).map_or(Grade::CEILING, |next| next - 1)
    }

    pub(super) fn of_effort(effort: u32, size: usize, cells: usize) -> Self {
        *Self::ALL
            .iter()
            .find(|level| effort <= *level.band_of(size, cells).end())
            .unwrap_or(&Self::Extreme)
    }
}
