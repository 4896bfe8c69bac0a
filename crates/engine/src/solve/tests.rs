//! Every fast path against the plain solvers.

use super::dig_all::dig_all_on;
use super::*;
use crate::grid::{CellSet, Geometry};
use crate::random::{Key, Random};
use crate::testing::{geometries, solution};

/// A solution with clues removed and, at times, one changed: every status comes up.
pub(super) fn damaged(geometry: &Geometry, random: &mut Random) -> Grid {
    let mut grid = solution(geometry, random);
    let mut cells: Vec<u8> = grid.layout().cells().collect();
    random.shuffle(&mut cells);
    let most = if geometry.size() > 9 { 45 } else { 68 };
    let blanks = cells.len() * (30 + random.below(most - 30)) / 100;
    cells[..blanks].iter().for_each(|&cell| grid.set(cell, 0));
    match random.below(4) {
        0 => grid.set(cells[0], 1 + random.below(geometry.size()) as u8),
        1 => grid.set(cells[0], random.pick(grid.marks()[cells[0]].iter())),
        _ => {}
    }
    grid
}

fn answer(outcome: &Outcome) -> (Status, u64, Option<Puzzle>) {
    (outcome.status(), outcome.solutions(), outcome.puzzle().cloned())
}

#[test]
fn the_solvers_and_back_ends_agree_on_every_geometry() {
    let mut random = Key::of("agree").stream(0);
    let mut seen = std::collections::BTreeSet::new();
    for geometry in geometries() {
        let amount = if geometry.layout().is_classic_9x9() { 400 } else { 30 };
        let grids: Vec<Grid> = (0..amount).map(|_| damaged(&geometry, &mut random)).collect();
        let search = Search::new().limit(20);
        let plain = search.clone().solver(Solver::Propagate).run_all(grids.clone());
        let textbook =
            search.clone().solver(Solver::Backtrack).budget(100_000).run_all(grids.clone());
        // Single grids, small batches and large ones get different numbers of lanes.
        let in_batches = |backend, size| {
            grids
                .chunks(size)
                .flat_map(|batch| search.run_all_on(backend, batch.to_vec()))
                .collect::<Vec<_>>()
        };
        let fast: Vec<_> = Backend::available()
            .into_iter()
            .flat_map(|backend| [1, 40, 400].map(|size| in_batches(backend, size)))
            .collect();
        for (i, expected) in plain.iter().enumerate() {
            seen.insert(expected.status());
            for outcomes in &fast {
                assert_eq!(answer(&outcomes[i]), answer(expected), "{:?}", grids[i]);
                assert_eq!(outcomes[i].nodes(), fast[0][i].nodes());
            }
            if textbook[i].status() != Status::GaveUp {
                assert_eq!(answer(&textbook[i]), answer(expected), "{:?}", grids[i]);
            }
        }
    }
    assert_eq!(
        Vec::from_iter(seen),
        [Status::Unique, Status::Multiple, Status::NoSolution, Status::Clash]
    );
}

/// The definition of digging: remove each orbit in turn if one solution remains.
fn plain_dig(solution: &Grid, orbits: &[Orbit], order: &[u8], floor: usize) -> Grid {
    let mut clues = solution.clue_cells();
    for &orbit in order {
        let fewer = clues - orbits[usize::from(orbit)].iter().copied().collect::<CellSet>();
        let outcome = Search::new().solver(Solver::Propagate).run(solution.restricted_to(fewer));
        if fewer.len() >= floor && outcome.status() == Status::Unique {
            clues = fewer;
        }
    }
    solution.restricted_to(clues)
}

#[test]
fn fast_digging_equals_its_definition() {
    let mut random = Key::of("dig").stream(0);
    for geometry in geometries().into_iter().filter(|geometry| geometry.size() <= 9) {
        let cells: Vec<u8> = geometry.layout().cells().collect();
        let classic = geometry.layout().is_classic_9x9();
        for (width, floor) in [(1, if classic { 0 } else { cells.len() / 3 }), (3, cells.len() / 3)]
        {
            let orbits: Vec<Orbit> = cells.chunks(width).map(<[u8]>::to_vec).collect();
            let jobs: Vec<(Grid, Vec<u8>)> = (0..if classic { 20 } else { 2 })
                .map(|_| {
                    let mut order = cells[..orbits.len()].to_vec();
                    random.shuffle(&mut order);
                    (solution(&geometry, &mut random), order)
                })
                .collect();
            let expected: Vec<Grid> =
                jobs.iter().map(|(grid, order)| plain_dig(grid, &orbits, order, floor)).collect();
            for (backend, times) in
                Backend::available().into_iter().flat_map(|backend| [(backend, 1), (backend, 6)])
            {
                let digs =
                    jobs.iter().cycle().take(times * jobs.len()).cloned().map(|(grid, order)| {
                        let clues = grid.clue_cells();
                        Dig::new(grid, clues, &orbits, order, floor)
                    });
                let dug: Vec<Grid> =
                    dig_all_on(backend, digs.collect()).iter().map(|p| p.clues().clone()).collect();
                assert_eq!(dug, vec![expected.clone(); times].concat(), "{backend:?}");
            }
        }
    }
}
