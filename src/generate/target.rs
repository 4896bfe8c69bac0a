//! How far a puzzle is from what was asked.

use super::Request;
use super::span::Span;
use crate::grade::Level;
use crate::solve::Puzzle;

/// The distance that one clue too many or too few adds. No other miss is as large.
const CLUE_MISS: u64 = 10_000;
const LEVEL_MISS: u64 = 200;

#[derive(Clone, Debug)]
pub(super) struct Target {
    pub level: Option<Level>,
    pub effort: Span,
    pub clues: Span,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Miss {
    /// Zero exactly where the puzzle meets the target.
    pub distance: u64,
    /// Whether more clues would bring it nearer.
    pub wants_clues: bool,
}

impl Target {
    pub fn new(request: &Request, level: Option<Level>) -> Self {
        Self { level, effort: request.effort, clues: request.clues }
    }

    pub fn miss(&self, puzzle: &Puzzle) -> Miss {
        let mut miss = Miss::default();
        if self.clues != Span::ANY {
            let clues = puzzle.clues().clue_count() as u32;
            miss = Miss {
                distance: CLUE_MISS * u64::from(self.clues.miss(clues)),
                wants_clues: clues < self.clues.low,
            };
        }
        if miss.distance > 0 || self.level.is_none() && self.effort == Span::ANY {
            return miss;
        }
        let grade = puzzle.grade();
        miss = Miss {
            distance: self.effort.relative_miss(grade.effort),
            wants_clues: grade.effort > self.effort.high,
        };
        if let Some(level) = self.level.filter(|&level| level != grade.level) {
            let band = Span::new(level.band(puzzle.clues().layout().size));
            miss.distance += LEVEL_MISS * (level as u64).abs_diff(grade.level as u64)
                + band.relative_miss(grade.effort);
            miss.wants_clues |= grade.level > level;
        }
        miss
    }

    /// A puzzle in the terms of a request, for the message that says how near a search came.
    pub fn describe(&self, puzzle: &Puzzle) -> String {
        let grade = puzzle.grade();
        format!(
            "{} clues, effort {}, level {}",
            puzzle.clues().clue_count(),
            grade.effort,
            grade.level
        )
    }
}
