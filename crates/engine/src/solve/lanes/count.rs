//! Counting the solutions of many grids.

use super::search::{DepthFirst, Questions};
use super::{BitGrid, CELLS, positions};
use crate::grid::Grid;
use crate::simd::{Backend, MAX_LANES, Vector};
use crate::solve::tally::Tally;

/// Searches each classic 9x9 grid, and fills in its tally. It leaves off where a search
/// [has stalled](has_stalled).
pub(in crate::solve) fn count<'a>(
    backend: Backend,
    jobs: impl Iterator<Item = (&'a Grid, &'a mut Tally)>,
    patience: u64,
) {
    let mut jobs = jobs;
    backend.run_jobs(
        jobs.size_hint().1.unwrap_or(0),
        DepthFirst(Counting { waiting: &mut jobs, active: Default::default(), patience }),
    );
}

/// Whether so many guesses have gone by without two solutions. A sparse grid gets far fewer, since the
/// puzzles that truly need many have more clues.
#[inline(always)]
pub(in crate::solve) fn has_stalled(grid: &Grid, tally: &Tally, patience: u64) -> bool {
    const MOST_SPARSE_CLUES: usize = 18;
    let is_sparse_and_slow = tally.nodes == patience / 16 && grid.clue_count() <= MOST_SPARSE_CLUES;
    (tally.nodes >= patience || is_sparse_and_slow) && tally.solutions < 2
}

struct Counting<'a, 'b> {
    waiting: &'b mut dyn Iterator<Item = (&'a Grid, &'a mut Tally)>,
    active: [Option<(&'a Grid, &'a mut Tally)>; MAX_LANES],
    patience: u64,
}

impl Questions for Counting<'_, '_> {
    const DEEP: bool = true;

    #[inline(always)]
    fn next<V: Vector>(&mut self, lane: usize) -> Option<BitGrid<u32>> {
        let (grid, tally) = self.waiting.next()?;
        self.active[lane] = Some((grid, tally));
        let (positions, clues) = positions(grid.digits());
        Some(BitGrid::with_clues(&positions, clues))
    }

    #[inline(always)]
    fn found(&mut self, lane: usize, solution: impl FnOnce() -> BitGrid<u32>) -> bool {
        self.active[lane]
            .as_mut()
            .is_some_and(|(_, tally)| tally.add_solution(|| digits(&solution())))
    }

    #[inline(always)]
    fn guessing(&mut self, lane: usize) -> bool {
        let job = self.active[lane].as_mut();
        job.is_some_and(|(grid, tally)| {
            !has_stalled(grid, tally, self.patience) && tally.add_node()
        })
    }

    #[inline(always)]
    fn favourite(&self, _: usize, _: u8) -> usize {
        0
    }
}

#[inline(always)]
fn digits(solved: &BitGrid<u32>) -> Box<[u8]> {
    let mut digits = [0; 256];
    for (digit, words) in (1..).zip(&solved.places) {
        for (band, &word) in words.iter().enumerate() {
            let mut rest = word;
            for _ in 0..3 {
                let spot = band * 32 + rest.trailing_zeros() as usize;
                digits[usize::from(CELLS[spot % 128])] = digit;
                rest &= rest.wrapping_sub(1);
            }
        }
    }
    digits[..81].into()
}
