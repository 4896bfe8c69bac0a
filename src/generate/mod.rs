//! Making puzzles.

mod fill;

use std::ops::Range;

pub(crate) use fill::fill;

use crate::grid::Geometry;
use crate::random::Key;
use crate::solve::{Dig, Orbit, Puzzle, dig_all};

/// What to generate.
#[derive(Clone, Debug)]
pub struct Request {
    seed: String,
}

/// Why a puzzle was not made.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {}

impl Request {
    /// Minimal puzzles from this seed.
    pub fn new(seed: impl ToString) -> Self {
        Self { seed: seed.to_string() }
    }

    /// Prepares to generate.
    pub fn generator(&self) -> Result<Generator, GenerateError> {
        Ok(Generator { key: Key::of(&self.seed), orbits: (0..81).map(|cell| vec![cell]).collect() })
    }
}

/// Makes the puzzle at any index.
#[derive(Clone, Debug)]
pub struct Generator {
    key: Key,
    orbits: Vec<Orbit>,
}

impl Generator {
    /// The puzzles at these indices.
    pub fn puzzles(&self, indices: Range<u64>) -> Vec<Result<Puzzle, GenerateError>> {
        let digs = indices.filter_map(|index| {
            let mut random = self.key.stream(index);
            let solution = fill(&Geometry::default(), &mut random)?;
            let mut order: Vec<u8> = solution.layout().cells().collect();
            random.shuffle(&mut order);
            let clues = solution.clue_cells();
            Some(Dig::new(solution, clues, &self.orbits, order, 0))
        });
        dig_all(digs.collect()).into_iter().map(Ok).collect()
    }

    /// The puzzles from index 0 on.
    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
        (0..).flat_map(|chunk| self.puzzles(chunk * 64..(chunk + 1) * 64))
    }
}
