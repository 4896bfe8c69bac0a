//! Counting on classic 9x9, with a second solver for the searches that stall.
//!
//! The vector kernel guesses only in cells, and remembers nothing. On a sparse grid it can meet one
//! contradiction under millions of unrelated guesses. The solver that learns clauses is slower to
//! start, but meets that contradiction only a few times.

use super::tally::Tally;
use super::{lanes, learning};
use crate::grid::Grid;
use crate::simd::Backend;

/// A search has stalled if it takes this many guesses and has not found two solutions. The
/// hardest puzzles known take a few hundred.
const PATIENCE: u64 = 1_000;

/// Fills in the tally of each classic 9x9 grid, and passes over the other grids.
pub(super) fn count(backend: Backend, grids: &[Grid], tallies: &mut [Tally]) {
    count_with_patience(backend, grids, tallies, PATIENCE);
}

fn count_with_patience(backend: Backend, grids: &[Grid], tallies: &mut [Tally], patience: u64) {
    let is_classic = |(grid, _): &(&Grid, &mut Tally)| grid.geometry().is_classic_9x9();
    lanes::count::count(backend, grids.iter().zip(&mut *tallies).filter(is_classic), patience);
    let mut unsettled = Vec::new();
    for (grid, tally) in grids.iter().zip(tallies).filter(is_classic) {
        if tally.has_stalled(patience) && !settle(grid, tally) {
            *tally = tally.restarted();
            unsettled.push((grid, tally));
        }
    }
    if !unsettled.is_empty() {
        lanes::count::count(backend, unsettled.into_iter(), u64::MAX);
    }
}

/// Counts again by learning, and tells whether that gave the answer. It counts only to two, because
/// the kernel lists many solutions faster.
fn settle(grid: &Grid, tally: &mut Tally) -> bool {
    let mut learned = Tally::new(tally.limit().min(2), tally.nodes_left());
    learning::count(grid.layout(), grid, &mut learned);
    let is_settled = !learned.gave_up && (learned.solutions < 2 || tally.limit() <= 2);
    if is_settled {
        tally.nodes += learned.nodes;
        (tally.solutions, tally.first) = (learned.solutions, learned.first);
    }
    is_settled
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Geometry;
    use crate::random::Key;
    use crate::solve::tests::damaged;
    use crate::solve::{Search, Status};

    #[test]
    fn a_stalled_search_ends_as_the_kernel_alone_would() {
        let mut random = Key::of("stalled").stream(0);
        let grids = Vec::from_iter((0..300).map(|_| damaged(&Geometry::default(), &mut random)));
        for (limit, budget) in [(2, u64::MAX), (30, u64::MAX), (2, 3)] {
            let count = |patience: u64| {
                let mut tallies = vec![Tally::new(limit, budget); grids.len()];
                count_with_patience(Backend::best(), &grids, &mut tallies, patience);
                tallies
            };
            let alone = count(u64::MAX);
            for patience in [0, 1, 3] {
                for (tally, alone) in count(patience).iter().zip(&alone) {
                    assert!(tally.nodes <= budget);
                    if !alone.gave_up {
                        assert_eq!((tally.gave_up, tally.solutions), (false, alone.solutions));
                        assert!(tally.solutions != 1 || tally.first == alone.first);
                    }
                }
            }
        }
    }

    #[test]
    fn norvigs_grid_with_no_solution_takes_few_nodes() {
        let text =
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
        let outcome = Search::new().budget(2 * PATIENCE).run(text.parse().unwrap());
        assert_eq!(outcome.status(), Status::NoSolution);
    }
}
