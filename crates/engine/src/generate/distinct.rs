//! Sets without repeats, for 4x4 grids and for drafts that have few solutions.
//!
//! There are so few such puzzles that independent draws would soon repeat. So puzzle `i` is the
//! `i`-th *different* one that the streams give, and those before it are made and remembered.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use super::GenerateError;
use crate::grid::Grid;
use crate::solve::Puzzle;

/// The grid size that has so few puzzles that its sets must skip repeats.
pub(super) const SIZE: usize = 4;
/// The most puzzles that one request gives, which bounds time and memory.
const MOST: usize = 50_000;
/// So many repeats in a row mean that few new 4x4 puzzles are left, if any.
pub(super) const MOST_REPEATS: u32 = 5_000;

#[derive(Debug, Default)]
pub(super) struct Distinct(Mutex<Found>);

#[derive(Debug, Default)]
struct Found {
    in_order: Vec<Puzzle>,
    all: HashSet<Grid>,
    streams: u64,
    repeats: u32,
}

impl Distinct {
    /// `draw` gives the puzzle of a stream, or `None` for one that must be passed over.
    pub fn nth(
        &self,
        ordinal: u64,
        most_repeats: u32,
        draw: impl Fn(u64) -> Result<Option<Puzzle>, GenerateError>,
    ) -> Result<Puzzle, GenerateError> {
        let Some(ordinal) = usize::try_from(ordinal).ok().filter(|&ordinal| ordinal < MOST) else {
            return Err(GenerateError::Exhausted { distinct: MOST as u64 });
        };
        let mut found = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        while found.in_order.len() <= ordinal {
            if found.repeats == most_repeats {
                return Err(GenerateError::Exhausted { distinct: found.in_order.len() as u64 });
            }
            let drawn = draw(found.streams)?;
            found.streams += 1;
            found.repeats += 1;
            if let Some(puzzle) = drawn.filter(|puzzle| found.all.insert(puzzle.clues().clone())) {
                found.in_order.push(puzzle);
                found.repeats = 0;
            }
        }
        Ok(found.in_order[ordinal].clone())
    }
}
