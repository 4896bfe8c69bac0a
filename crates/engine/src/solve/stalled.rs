//! Counting on small boards without rules, with a second solver for the searches that stall.
//!
//! The vector kernel and the general solver remember nothing. On a sparse grid they can meet one
//! contradiction under millions of unrelated guesses. The solver that learns clauses is slower to
//! start, but meets that contradiction only a few times.

use super::tally::Tally;
use super::{general, lanes, learning};
use crate::grid::Grid;
use crate::simd::Backend;

/// A search has stalled if it takes this many guesses and has not found two solutions. The
/// hardest puzzles known take a few hundred.
const PATIENCE: u64 = 1_000;
/// The same for the general solver. On a jigsaw with few clues it can take millions.
const GENERAL_PATIENCE: u64 = 5_000;

pub(super) fn count_general(grid: &Grid, tally: &mut Tally) {
    let mut short = tally.with_budget_up_to(GENERAL_PATIENCE);
    general::count(grid, &mut short);
    if !short.gave_up {
        *tally = short;
    } else if short.solutions >= 2 || !settle(grid, tally) {
        general::count(grid, tally);
    }
}

/// Fills in the tally of each classic 9x9 grid, and passes over the other grids.
pub(super) fn count(backend: Backend, grids: &[Grid], tallies: &mut [Tally]) {
    count_with_patience(backend, grids, tallies, PATIENCE);
}

fn count_with_patience(backend: Backend, grids: &[Grid], tallies: &mut [Tally], patience: u64) {
    let is_classic = |(grid, _): &(&Grid, &mut Tally)| grid.geometry().is_classic_9x9();
    lanes::count::count(backend, grids.iter().zip(&mut *tallies).filter(is_classic), patience);
    let mut unsettled = Vec::new();
    for (grid, tally) in grids.iter().zip(tallies).filter(is_classic) {
        if lanes::count::has_stalled(grid, tally, patience) && !settle(grid, tally) {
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
    use crate::Request;
    use crate::grid::{Geometry, Variant};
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
    fn the_general_solver_gives_the_same_counts_with_help_as_alone() {
        let mut random = Key::of("stalled jigsaws").stream(0);
        let (mut stalled, jigsaws) =
            (0, Request::new(1).variant(Variant::Jigsaw).generator().unwrap());
        for puzzle in jigsaws.iter().take(60).flatten() {
            let mut grid = Grid::empty(puzzle.clues().geometry());
            for _ in 0..8 {
                grid.set(random.below(81), 1 + random.below(9) as u8);
            }
            let alone = Search::new().budget(20 * GENERAL_PATIENCE).run(grid.clone());
            let helped = Search::new().run(grid);
            assert!(helped.status() != Status::GaveUp);
            assert!([helped.status(), Status::GaveUp].contains(&alone.status()));
            stalled += usize::from(alone.nodes() > GENERAL_PATIENCE);
        }
        assert!(stalled > 0);
    }

    #[test]
    fn norvigs_grid_with_no_solution_takes_few_nodes() {
        let text =
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
        let outcome = Search::new().budget(PATIENCE / 10).run(text.parse().unwrap());
        assert_eq!(outcome.status(), Status::NoSolution);
    }
}
