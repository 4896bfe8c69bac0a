//! The guesses of the solver that `solve/guessing.rs` specifies, for many grids at once.

use super::search::{DepthFirst, Questions};
use super::{BitGrid, positions};
use crate::simd::{Backend, MAX_LANES, Vector};

/// The guesses that it takes to find every solution of each classic 9x9 grid.
pub(in crate::solve) fn guesses(backend: Backend, grids: &[[u8; 81]]) -> Vec<u32> {
    let mut counts = vec![0; grids.len()];
    let counting = Counting { grids, counts: &mut counts, started: 0, active: [0; MAX_LANES] };
    backend.run_jobs(grids.len(), DepthFirst(counting));
    counts
}

struct Counting<'a> {
    grids: &'a [[u8; 81]],
    counts: &'a mut [u32],
    started: usize,
    /// The grid in each lane.
    active: [usize; MAX_LANES],
}

impl Questions for Counting<'_> {
    const DEEP: bool = false;
    const THOROUGH: bool = true;

    #[inline(always)]
    fn next<V: Vector>(&mut self, lane: usize) -> Option<BitGrid<u32>> {
        let (positions, clues) = positions(self.grids.get(self.started)?);
        self.active[lane] = self.started;
        self.started += 1;
        Some(BitGrid::with_clues(&positions, clues))
    }

    #[inline(always)]
    fn found(&mut self, _: usize, _: impl FnOnce() -> BitGrid<u32>) -> bool {
        true
    }

    #[inline(always)]
    fn guessing(&mut self, lane: usize) -> bool {
        self.counts[self.active[lane]] += 1;
        true
    }

    #[inline(always)]
    fn favourite(&self, _: usize, _: u8) -> usize {
        0
    }
}
