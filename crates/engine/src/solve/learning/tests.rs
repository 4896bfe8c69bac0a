//! The learning solver against the plain ones, and every solver on large boards.

use super::*;
use crate::grid::{Geometry, Variant};
use crate::random::{Key, Random};
use crate::solve::{Diagnosis, Search, Solver, Status};
use crate::testing::{geometries, large_geometries, solution};

fn tally_of(grid: &Grid, limit: u64) -> Tally {
    let mut tally = Tally::new(limit, 1_000_000);
    crate::grid::by_width!(grid.geometry(), layout => count(layout, grid, &mut tally));
    assert!(!tally.gave_up, "{grid:?}");
    tally
}

fn filled(geometry: &Geometry) -> Grid {
    let digits = tally_of(&Grid::empty(geometry), 1).first.unwrap();
    let grid = Grid::from_digits(&digits, geometry).unwrap();
    assert!(!digits.contains(&0) && grid.conflicts().is_empty());
    grid
}

fn with_blanks(full: &Grid, percent: usize, random: &mut Random) -> Grid {
    let mut grid = full.clone();
    for cell in (0..full.digits().len()).filter(|_| random.below(100) < percent) {
        grid.set(cell, 0);
    }
    grid
}

/// Adds a clue that differs from the full grid and clashes with none, if there is room for one.
fn with_wrong_clue(grid: &Grid, full: &Grid) -> Option<Grid> {
    let blanks = (0..grid.digits().len()).filter(|&cell| grid.digit(cell) == 0);
    let changes =
        blanks.flat_map(|cell| (1..=full.geometry().size() as u8).map(move |d| (cell, d)));
    changes.filter(|&(cell, digit)| digit != full.digit(cell)).find_map(|(cell, digit)| {
        let mut wrong = grid.clone();
        wrong.set(cell, digit);
        wrong.clash().is_none().then_some(wrong)
    })
}

#[test]
fn counts_equal_those_of_the_general_solver_on_small_boards() {
    let mut random = Key::of("learning").stream(0);
    for geometry in geometries().into_iter().filter(|geometry| geometry.rules().is_none()) {
        for round in 0..12 {
            let full = solution(&geometry, &mut random);
            let most = if geometry.size() > 9 { 58 } else { 72 };
            let grid = with_blanks(&full, most - round, &mut random);
            for grid in with_wrong_clue(&grid, &full).into_iter().chain([grid]) {
                let (found, expected) =
                    (tally_of(&grid, 500), Search::new().limit(500).run(grid.clone()));
                assert_eq!(found.solutions, expected.solutions(), "{grid:?}");
                if let Some(puzzle) = expected.puzzle() {
                    assert_eq!(found.first.as_deref(), Some(puzzle.solution().digits()));
                }
            }
        }
    }
}

#[test]
fn counts_stay_exact_through_constant_restarts_and_reductions() {
    let mut random = Key::of("restless").stream(0);
    let full = solution(&Geometry::new(16, Variant::Classic).unwrap(), &mut random);
    let mut compared = 0;
    for _ in 0..20 {
        let grid = with_blanks(&full, 55, &mut random);
        let expected = Search::new().limit(3000).run(grid.clone()).solutions();
        if (2..3000).contains(&expected) {
            let marks = State::new(&grid).after_singles();
            let groups = Groups::new(grid.layout(), &marks);
            let mut enumeration = Enumeration::new(&groups, Schedule::new(1, 4));
            let mut tally = Tally::new(u64::MAX, u64::MAX);
            let found = std::iter::from_fn(|| enumeration.next_solution(&mut tally).map(drop));
            assert_eq!(found.count() as u64, expected, "{grid:?}");
            compared += 1;
        }
    }
    assert!(compared >= 3);
}

#[test]
fn more_digits_than_places_are_refuted_without_a_search() {
    // Three boxes hold 1 to 11 below the first row, which leaves that row ten places for them.
    let mut grid = Grid::empty(&Geometry::new(25, Variant::Classic).unwrap());
    for (left, digit) in [0, 5, 10].into_iter().flat_map(|left| (1..=11).map(move |d| (left, d))) {
        let place = (left + usize::from(digit)) % 20;
        grid.set((1 + place / 5) * 25 + left + place % 5, digit);
    }
    let outcome = Search::new().run(grid);
    assert_eq!((outcome.status(), outcome.nodes()), (Status::NoSolution, 0));
}

#[test]
fn the_solvers_agree_on_large_boards() {
    let mut random = Key::of("large").stream(0);
    let mut seen = std::collections::BTreeSet::new();
    for geometry in large_geometries() {
        let full = filled(&geometry);
        for percent in [0, 10, 25, 40, 45] {
            let grid = with_blanks(&full, percent, &mut random);
            let mut clashing = grid.clone();
            let last = full.digits().len() - 1;
            [last - 1, last].into_iter().for_each(|cell| clashing.set(cell, 9));
            for grid in with_wrong_clue(&grid, &full).into_iter().chain([grid, clashing]) {
                let answer = |solver| {
                    let search = Search::new().solver(solver).limit(20).budget(20_000);
                    let outcome = search.run(grid.clone());
                    (outcome.status(), outcome.solutions(), outcome.puzzle().cloned())
                };
                let (fast, textbook) = (answer(Solver::Fast), answer(Solver::Backtrack));
                assert_eq!(fast, answer(Solver::Propagate), "{grid:?}");
                assert!(textbook == fast || percent > 25 && textbook.0 == Status::GaveUp);
                seen.insert(fast.0);
            }
        }
    }
    assert_eq!(
        Vec::from_iter(seen),
        [Status::Unique, Status::Multiple, Status::NoSolution, Status::Clash]
    );
}

#[test]
fn an_empty_large_board_has_several_solutions_unless_the_budget_runs_out() {
    for geometry in large_geometries() {
        let outcome = Search::new().limit(100).run(Grid::empty(&geometry));
        assert_eq!((outcome.status(), outcome.solutions()), (Status::Multiple, 100));
        for solver in [Solver::Fast, Solver::Propagate, Solver::Backtrack] {
            let outcome = Search::new().solver(solver).budget(20).run(Grid::empty(&geometry));
            assert_eq!((outcome.status(), outcome.nodes()), (Status::GaveUp, 20));
        }
    }
}

#[test]
fn large_boards_are_diagnosed() {
    let mut random = Key::of("diagnosis").stream(0);
    let diagnosis = |grid: &Grid| Search::new().run(grid.clone()).diagnosis();
    for geometry in large_geometries() {
        let (full, cells) = (filled(&geometry), Vec::from_iter(geometry.cells()));
        let last = cells.len() - 1;
        assert_eq!(diagnosis(&full), None);

        let mut clashing = Grid::empty(&geometry);
        let digit = geometry.size() as u8;
        [last - 1, last].into_iter().for_each(|cell| clashing.set(cell, digit));
        let pair = [cells[last - 1], cells[last]];
        assert_eq!(diagnosis(&clashing), Some(Diagnosis::Clash { digit, cells: pair, rule: None }));

        // Blanks are added one at a time, so the last of them is a cure.
        let mut order = Vec::from_iter(0..cells.len());
        random.shuffle(&mut order);
        let (mut loose, mut puzzle) = (full.clone(), full.clone());
        for (blanks, cell) in order.into_iter().enumerate() {
            loose.set(cell, 0);
            if tally_of(&loose, 2).solutions > 1 {
                break;
            } else if blanks < cells.len() / 3 {
                puzzle = loose.clone();
            }
        }
        let Some(Diagnosis::Multiple { differing, cure: Some((cell, digit)), .. }) =
            diagnosis(&loose)
        else {
            panic!("no cure for {loose:?}");
        };
        assert!(differing.len() >= 4);
        loose.set(geometry.board().position(cell).unwrap(), digit);
        assert_eq!(diagnosis(&loose), None);

        let wrong = with_wrong_clue(&puzzle, &full).unwrap();
        let added = cells.iter().find(|&&cell| wrong.get(cell) != puzzle.get(cell)).unwrap();
        let found = diagnosis(&wrong);
        assert!(
            matches!(found, Some(Diagnosis::NoSolution { mending, .. }) if mending.contains(added))
        );
    }
}
