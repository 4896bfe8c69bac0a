//! The wide search by itself. The tests of the module above compare it with brute force.

use super::lanes::{transpose, word_at};
use super::*;
use crate::grid::{Geometry, Grid, MAX_CELLS, Variant};
use crate::random::Key;
use crate::solve::ruled::filter::Filter;
use crate::solve::ruled::network::Network;
use crate::solve::ruled::search::start;
use crate::solve::{Search, Solver, Status};

/// Nothing, if the program would be too large.
pub fn count_widely(grid: &Grid, backend: Backend, limit: u64) -> Option<Tally> {
    let (base, rules) = (grid.geometry().base(), grid.geometry().rules()?);
    let (filters, mut tally) =
        (Filter::all(base, rules, &rules.derive(base, 4)), Tally::new(limit, u64::MAX));
    if let Ok(mut board) = start(grid, rules)
        && Network::new(&filters, &mut board).propagate(&mut board, &mut tally).is_ok()
    {
        let program = Program::new(&filters, base, rules, &board.now.marks).ok()?;
        search(backend, &program, &PerCell([1.0; MAX_CELLS]), &mut tally);
    }
    Some(tally)
}

fn grid(size: usize, rules: &str, clues: &str) -> Grid {
    let base = Geometry::new(size, Variant::Classic).unwrap();
    let geometry = base.with_constraints(Variant::Custom, rules).unwrap();
    Grid::parse(&format!("{clues:.<0$}", size * size), &geometry).unwrap()
}

#[test]
fn transposing_gives_each_bit_of_a_row_a_plane() {
    let (mut random, mut planes) = (Key::of("planes").stream(0), vec![Lanes::NONE; 128]);
    let bits = Vec::from_iter((0..500).map(|_| (random.below(Lanes::COUNT), random.below(128))));
    for &(lane, bit) in &bits {
        let (plane, part) = word_at(lane, bit / 64);
        planes[plane].0[part] |= 1 << (bit % 64);
    }
    transpose(&mut planes);
    for (bit, plane) in planes.iter().enumerate() {
        assert!((0..Lanes::COUNT).all(|lane| plane.contains(lane) == bits.contains(&(lane, bit))));
    }
}

#[test]
fn every_back_end_counts_many_solutions_as_norvigs_solver_does() {
    let rules =
        "sandwich 5 r2c1-r2c6; renban r3c3 r4c4 r5c5; region-sum r6c2-r6c5; quad 25 r3c5 r4c6";
    let grid = grid(6, rules, "");
    let expected =
        Search::new().solver(Solver::Propagate).limit(u64::MAX).run(grid.clone()).solutions();
    assert!(expected > 2 * Lanes::COUNT as u64, "{expected}");
    for backend in Backend::available() {
        assert_eq!(count_widely(&grid, backend, u64::MAX).unwrap().solutions, expected);
    }
    assert_eq!(Search::new().limit(u64::MAX).run(grid.clone()).solutions(), expected);
    assert_eq!(Search::new().limit(500).run(grid).solutions(), 500);
}

#[test]
fn a_stalled_search_is_finished_within_a_small_budget() {
    let miracle = grid(9, "anti-knight; anti-king; all-white", "");
    let outcome = Search::new().limit(1000).budget(20_000).run(miracle);
    assert!(outcome.nodes() > 1000, "it must outlast the search on one board");
    assert_eq!((outcome.status(), outcome.solutions()), (Status::Multiple, 72));
}

#[test]
fn rules_that_are_too_large_for_it_are_left_to_one_board() {
    let large = grid(16, "cage 68 r1c1-r1c8; cage 68 r2c1-r2c8; sum 136 r3c1-r3c8 r4c9-r4c16", "");
    assert!(count_widely(&large, Backend::best(), 2).is_none());
    assert_eq!(Search::new().limit(2000).run(large).solutions(), 2000);
}
