//! What is wrong with a list of puzzles, however it is laid out.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use engine::Puzzle;

use super::binding::Warning;
use super::error::PrintError;
use super::printer::Printer;

impl Printer {
    /// Refuses a grid that has no blanks, and warns of repeats that a reader could notice.
    /// [`pdf`](Self::pdf) does so itself, so this is for a series of [pictures](Self::picture).
    pub fn check(
        puzzles: impl IntoIterator<Item = impl Borrow<Puzzle>>,
    ) -> Result<Option<Warning>, PrintError> {
        let (mut firsts, mut repeats) = (HashMap::new(), Vec::new());
        for (index, puzzle) in puzzles.into_iter().enumerate() {
            let puzzle: &Puzzle = puzzle.borrow();
            if puzzle.clues() == puzzle.solution() {
                return Err(PrintError::NoBlanks(index));
            }
            let first = *firsts.entry(key(puzzle)).or_insert(index);
            repeats.extend((first != index).then_some([index, first]));
        }
        Ok((!repeats.is_empty()).then_some(Warning::Repeats(repeats)))
    }
}

/// A hash that a puzzle shares with its repeats.
fn key(puzzle: &Puzzle) -> u64 {
    let form = puzzle.noticeable();
    let geometry = form.clues().geometry();
    let regions = geometry.jigsaw_regions().unwrap_or_default();
    let mut hasher = DefaultHasher::new();
    format!("{form} {} {regions} {}", geometry.variant(), geometry.constraints()).hash(&mut hasher);
    hasher.finish()
}
