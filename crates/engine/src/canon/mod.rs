//! One spelling for all the disguises of a puzzle.

mod colours;
mod minlex;
mod oriented;
mod search;
mod spelling;
#[cfg(test)]
mod tests;

pub(crate) use oriented::Oriented;
use spelling::Spelling;

use crate::shuffles::{Shuffles, turns_and_reflections};
use crate::solve::Puzzle;

/// A digit for each digit of the largest board, after a 0 for the blank.
type Names = [u8; 26];

impl Puzzle {
    /// The one spelling that this puzzle shares with all its [disguises](Self::disguise), and with
    /// every other way to write its rules.
    ///
    /// For classic 9x9 it is the disguise whose solution is least in reading order, and of those,
    /// whose clues are. Boxes that are taller than wide come back transposed, as the usual ones.
    /// Constraints come back in a fixed order and in their smallest pieces, under the variant `custom`.
    pub fn canonical(&self) -> Self {
        if self.clues().geometry().is_classic_9x9() {
            return Oriented::of(self, self.clues().layout()).puzzle;
        }
        let spelling = Spelling::of(self).simplified();
        match Shuffles::of_rules(spelling.geometry.board(), &spelling.pieces) {
            Shuffles::Bands if spelling.is_classic_9x9() => spelling.noticeable(),
            Shuffles::Turns => spelling.noticeable(),
            shuffles => spelling.least(vec![search::least_move(&spelling, shuffles)]),
        }
    }

    /// The one spelling that this puzzle shares with the disguises that a reader could notice: turns,
    /// reflections and renamed digits. For classic 9x9 it is the canonical form. The puzzles of a
    /// book file depend on it, so it never changes.
    #[doc(hidden)]
    pub fn noticeable(&self) -> Self {
        Spelling::of(self).noticeable()
    }
}

impl Spelling {
    fn is_classic_9x9(&self) -> bool {
        self.geometry.is_classic_9x9() && self.pieces.is_empty()
    }

    fn noticeable(&self) -> Puzzle {
        self.least(match self.is_classic_9x9() {
            true => minlex::moves(&self.solution),
            false => turns_and_reflections(self.geometry.board()),
        })
    }
}
