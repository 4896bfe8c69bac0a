//! What is wrong with a list of puzzles, however it is laid out.

use std::collections::HashMap;

use engine::Puzzle;

use super::binding::Warning;
use super::error::PrintError;
use super::printer::Printer;

impl Printer {
    /// Refuses a grid that has no blanks, and warns of repeats that a reader could notice.
    /// [`pdf`](Self::pdf) does so itself, so this is for a series of [pictures](Self::picture).
    pub fn check(puzzles: &[Puzzle]) -> Result<Option<Warning>, PrintError> {
        if let Some(index) = puzzles.iter().position(|it| it.clues() == it.solution()) {
            return Err(PrintError::NoBlanks(index));
        }
        let mut firsts = HashMap::new();
        let repeats = puzzles.iter().enumerate().filter_map(|(index, puzzle)| {
            let first = *firsts.entry(key(puzzle)).or_insert(index);
            (first != index).then_some([index, first])
        });
        let repeats = Vec::from_iter(repeats);
        Ok((!repeats.is_empty()).then_some(Warning::Repeats(repeats)))
    }
}

/// Text that a puzzle shares with its repeats. It is far smaller than a puzzle with constraints.
fn key(puzzle: &Puzzle) -> String {
    let form = puzzle.noticeable();
    let geometry = form.clues().geometry();
    let regions = geometry.jigsaw_regions().unwrap_or_default();
    format!("{form} {} {regions} {}", geometry.variant(), geometry.constraints())
}
