//! How hard a puzzle feels: its effort and its level.

mod trials;
mod waves;

use crate::named::named_enum;
use crate::solve::Puzzle;
use waves::{Move, Wave, Waves};

named_enum! {
    /// A band of effort.
    pub enum Level ("level") {
        /// Needs singles only.
        Easy = "easy",
        /// Needs nothing past locked candidates and subsets.
        Medium = "medium",
        /// Like medium, with more searching.
        Hard = "hard",
        /// Never falls to singles.
        Expert = "expert",
        /// Like expert, with many or long trials.
        Extreme = "extreme",
    }
}

/// A puzzle's effort and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The search effort of the solve.
    pub effort: u32,
    /// The level.
    pub level: Level,
}

fn cost(wave: Wave) -> u32 {
    let Wave { kind, empty, moves, depth } = wave;
    match kind {
        Move::RegionSingle => 33 * empty * empty / (50 * moves),
        Move::LineSingle => 160 * empty * empty / (50 * moves),
        Move::NakedSingle => 275 * empty / moves,
        Move::LockedCandidates => 300 * empty,
        Move::Subset => 500 * empty,
        Move::Trial => 280 * empty * depth,
        Move::NestedTrial => 5000 * empty * depth,
        Move::Beyond => 100_000_000,
    }
}

impl Puzzle {
    /// Grades the puzzle.
    pub fn grade(&self) -> Grade {
        let blanks = (self.clues().digits().len() - self.clues().clue_count()) as u32;
        let effort = (480 * blanks + Waves::new(self).map(cost).sum::<u32>()) / 100;
        let level = Level::ALL[[450, 700, 1200, 5000].partition_point(|&start| start <= effort)];
        Grade { effort, level }
    }
}
