//! Levels: bands of effort, moved where needed so that each keeps its promise.

use std::ops::RangeInclusive;

use super::Grade;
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

/// The efforts at which medium, hard, expert and extreme begin on a 9x9 grid.
const STARTS: [u32; 4] = [300, 720, 1_600, 8_000];

impl Level {
    /// The efforts that belong to this level on a grid of this size. Bands grow with the cube of
    /// the size, as the effort of a typical puzzle does.
    ///
    /// A puzzle that needs more than the level promises is raised above its band, and one that
    /// falls to singles is never above hard.
    pub fn band(self, size: usize) -> RangeInclusive<u32> {
        let scaled = |start: &u32| (u64::from(*start) * (size.min(64) as u64).pow(3) / 729) as u32;
        let start = |level: usize| STARTS.get(level.wrapping_sub(1)).map(scaled);
        start(self as usize).unwrap_or(0)
            ..=start(self as usize + 1).map_or(Grade::CEILING, |next| next.saturating_sub(1))
    }

    pub(super) fn of_effort(effort: u32, size: usize) -> Self {
        *Self::ALL.iter().find(|level| effort <= *level.band(size).end()).unwrap_or(&Self::Extreme)
    }
}
