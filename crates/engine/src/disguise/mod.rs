//! Random disguises: the same puzzle, with its cells moved and its digits renamed.
//!
//! The order of the draws here decides the output of a seed, and `tests/golden/` holds it fixed.

mod digits;
#[cfg(test)]
mod tests;

use crate::grid::{Geometry, Grid, Variant};
use crate::random::Key;
use crate::rules::{self, Renaming};
use crate::shuffles::Shuffles;
use crate::solve::Puzzle;

/// One way to disguise the grids of a geometry.
#[doc(hidden)]
pub struct Disguise {
    /// For each cell, the one that it comes from.
    sources: Vec<usize>,
    /// For each digit, its new name, after a 0 for the blank.
    names: Vec<u8>,
    geometry: Geometry,
}

impl Disguise {
    pub fn random(original: &Geometry, seed: &str, index: u64, copy: u64) -> Self {
        let random = &mut Key::of(&format!("disguise {index} {seed}")).stream(copy);
        // An indexer allows some reflections only with its digits reversed, so a draw can fail.
        loop {
            let sources = Shuffles::of(original).random(original.board(), random);
            let names = digits::random(original, random);
            if let Some(geometry) = moved_geometry(original, &sources, &names) {
                return Self { sources, names, geometry };
            }
        }
    }

    /// The grid has the original geometry.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let digits = self.sources.iter().map(|&cell| self.names[usize::from(grid.digit(cell))]);
        Grid::from_valid(self.geometry.clone(), Vec::from_iter(digits))
    }

    pub fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        Puzzle::proved(self.grid(puzzle.clues()), self.grid(puzzle.solution()))
    }
}

/// Regions and constraints go along with their cells. Boxes land on boxes. Nothing, if some
/// rule cannot follow.
fn moved_geometry(original: &Geometry, sources: &[usize], names: &[u8]) -> Option<Geometry> {
    let board = original.board();
    let moved = if board.variant == Variant::Jigsaw {
        let regions = Vec::from_iter(sources.iter().map(|&cell| board.regions[cell]));
        Geometry::from_regions(&regions)
    } else {
        original.clone()
    };
    let Some(rules) = original.rules().filter(|_| Shuffles::of(original) != Shuffles::Windows)
    else {
        return Some(moved);
    };
    let mut places = vec![0; sources.len()];
    for (place, &cell) in sources.iter().enumerate() {
        places[cell] = place as u8;
    }
    let list = rules::moved(&rules.list, &places, &Renaming::of(names))?;
    Some(moved.with_rules(original.variant(), list).expect("disguised rules can still hold"))
}

impl Puzzle {
    /// A disguise of this puzzle, drawn uniformly from the moves that its rules allow.
    /// `docs/research.md` lists them. Regions and constraints move along with the cells.
    ///
    /// The result depends only on the puzzle, the seed, the puzzle's `index` in its set and the
    /// number of the `copy`, and is the same in every release.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let puzzle = ninefold::Request::new(1).generator()?.puzzle(0)?;
    /// let twin = puzzle.disguise("epoch 3", 0, 0);
    /// assert_ne!(twin, puzzle);
    /// assert_eq!(twin.canonical(), puzzle.canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn disguise(&self, seed: &str, index: u64, copy: u64) -> Self {
        Disguise::random(self.clues().geometry(), seed, index, copy).puzzle(self)
    }
}
