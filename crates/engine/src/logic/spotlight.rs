//! What a picture of a hint picks out.

use super::{Hint, Mark, Step};
use crate::grid::Cell;

/// How much of a hint is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stage {
    /// Where to look, and for which technique.
    Area,
    /// The pattern.
    Pattern,
    /// The whole argument, and the move.
    Move,
}

/// The part that a cell plays in a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// It gets a digit.
    Placed,
    /// It loses candidates.
    Cleared,
    /// Its entry or its pencil marks are wrong.
    Wrong,
    /// It is part of the pattern.
    Pattern,
    /// Its digit rules out a single's other choices.
    Blocker,
    /// It lies in the row, column or box to look at.
    Area,
}

/// The cells and candidates to highlight for a hint at some [`Stage`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Spotlight {
    /// The row, column or box to look at.
    pub area: Vec<Cell>,
    /// The cells of the pattern.
    pub pattern: Vec<Cell>,
    /// The filled cells that rule out a single's other choices.
    pub blockers: Vec<Cell>,
    /// The cells with a mistake.
    pub wrong: Vec<Cell>,
    /// The digits to place.
    pub place: Vec<Mark>,
    /// The candidates to remove.
    pub remove: Vec<Mark>,
}

impl Spotlight {
    /// The cell's role, if it has one. Of several, it is the one that [`Role`] lists first.
    pub fn role(&self, cell: Cell) -> Option<Role> {
        let is_in = |marks: &[Mark]| marks.iter().any(|mark| mark.cell == cell);
        let roles = [
            (is_in(&self.place), Role::Placed),
            (is_in(&self.remove), Role::Cleared),
            (self.wrong.contains(&cell), Role::Wrong),
            (self.pattern.contains(&cell), Role::Pattern),
            (self.blockers.contains(&cell), Role::Blocker),
            (self.area.contains(&cell), Role::Area),
        ];
        roles.into_iter().find(|&(applies, _)| applies).map(|(_, role)| role)
    }
}

impl Step {
    /// What a picture of the step picks out at this stage.
    pub fn spotlight(&self, stage: Stage) -> Spotlight {
        let mut spotlight = Spotlight { area: self.area.clone(), ..Spotlight::default() };
        // To show the one cell of a hidden single would give the move away.
        let is_answer = self.technique == super::Technique::HiddenSingle;
        if stage >= Stage::Pattern && !is_answer {
            let starts = self.chains.iter().filter_map(|chain| Some(chain.first()?.mark.cell));
            // Of a proof by chains only the assumptions are shown, until it is told in full.
            let is_whole = self.chains.is_empty() || stage == Stage::Move && !self.is_summary;
            spotlight.pattern = if is_whole { self.cells.clone() } else { starts.collect() };
        }
        if stage == Stage::Move {
            spotlight.blockers = self.blockers.iter().map(|mark| mark.cell).collect();
            (spotlight.place, spotlight.remove) = (self.place.clone(), self.remove.clone());
        }
        spotlight
    }
}

impl Hint {
    /// What a picture of the hint picks out at this stage: its hardest step at the first two, and its
    /// first step at the last. Each of its [steps](Self::steps) has a picture of its own too.
    pub fn spotlight(&self, stage: Stage) -> Spotlight {
        let wrong = match self {
            Self::Step { step, hardest, .. } => {
                let hardest = self.steps().nth(*hardest).filter(|_| stage < Stage::Move);
                return hardest.unwrap_or(step).spotlight(stage);
            }
            Self::Wrong(marks) if stage == Stage::Move => marks.iter().map(|it| it.cell).collect(),
            Self::Unmarked(cells) if stage == Stage::Move => cells.clone(),
            _ => Vec::new(),
        };
        Spotlight { wrong, ..Spotlight::default() }
    }
}
