//! True candidates, spare parts and clashes, each against a plain way to find them.

use super::{Diagnosis, Parts, Search, Solver, Status};
use crate::grid::{Geometry, Grid, Variant};
use crate::random::Key;
use crate::testing::drafts;

fn ruled(size: usize, rules: &str, clues: &str) -> Grid {
    let board = Geometry::new(size, Variant::Classic).unwrap();
    let clues = format!("{clues:.<0$}", size * size);
    Grid::parse(&clues, &board.with_constraints(Variant::Custom, rules).unwrap()).unwrap()
}

/// Nothing, where there are too many.
fn all_solutions(grid: &Grid) -> Option<Vec<Vec<u8>>> {
    let all = Search::new().solutions(grid.clone()).take(300);
    Some(Vec::from_iter(all.map(|it| it.unwrap().digits().to_vec()))).filter(|all| all.len() < 300)
}

/// Each clue and each rule, as text.
fn parts_of(grid: &Grid) -> Vec<String> {
    let clue = |cell| Some(format!("marks {} {cell}", grid.get(cell)?));
    let rules = grid.geometry().constraint_list().into_iter().map(|rule| rule.text);
    grid.geometry().cells().filter_map(clue).chain(rules).collect()
}

/// An empty board under these parts. An X keeps its diagonals.
fn made_of(parts: &[String], like: &Grid) -> Grid {
    let board = like.geometry();
    let variant = if board.variant() == Variant::X { Variant::X } else { Variant::Custom };
    Grid::empty(&board.with_constraints(variant, &parts.join(";")).unwrap())
}

fn listed(parts: &Parts) -> Vec<String> {
    parts.to_string().split_terminator("; ").map(Into::into).collect()
}

fn without(parts: &[String], at: usize) -> Vec<String> {
    [&parts[..at], &parts[at + 1..]].concat()
}

#[test]
fn true_candidates_are_the_digits_of_all_solutions() {
    let mut compared = 0;
    for draft in drafts("candidates") {
        let Some(all) = all_solutions(&draft) else { continue };
        let digits = |cell: usize| {
            Vec::from_iter((1..=9).filter(|&digit| all.iter().any(|full| full[cell] == digit)))
        };
        let expected = Vec::from_iter((0..draft.digits().len()).map(digits));
        assert_eq!(Search::new().candidates(&draft), Some(expected), "{draft:?}");
        compared += usize::from(all.len() > 1);
    }
    assert!(compared > 30, "{compared}");
}

#[test]
fn every_solver_gives_the_same_candidates_or_says_that_it_gave_up() {
    let draft = ruled(6, "thermo r1c1-r1c4; cage 5 r4c1 r4c2", "");
    let fast = Search::new().candidates(&draft).unwrap();
    assert_eq!((&fast[0][..], &fast[3][..]), (&[1, 2, 3][..], &[4, 5, 6][..]));
    assert_eq!(Search::new().solver(Solver::Propagate).candidates(&draft), Some(fast));
    assert_eq!(Search::new().budget(3).candidates(&draft), None);
    assert_eq!(Search::new().candidates(&ruled(4, "", "11")), Some(vec![vec![]; 16]));
}

#[test]
fn a_spare_part_is_one_whose_removal_keeps_the_solutions() {
    let (mut spare_parts, mut of_open_drafts) = (0, 0);
    for draft in drafts("spare").into_iter().filter(|it| it.geometry().size() <= 6) {
        let (Some(all), parts) = (all_solutions(&draft), parts_of(&draft)) else { continue };
        let is_spare = |&at: &usize| {
            let fewer = made_of(&without(&parts, at), &draft);
            let count = Search::new().limit(300).run(fewer.clone()).solutions();
            count == all.len() as u64 && all_solutions(&fewer).as_ref() == Some(&all)
        };
        let expected =
            Vec::from_iter((0..parts.len()).filter(is_spare).map(|at| parts[at].clone()));
        let spare = Search::new().spare(&draft);
        assert_eq!(
            (listed(&spare.parts), spare.unsettled.is_empty()),
            (expected, true),
            "{draft:?}"
        );
        spare_parts += spare.parts.clues.len() + spare.parts.rules.len();
        of_open_drafts += usize::from(all.len() > 1 && !spare.parts.is_empty());
    }
    assert!(spare_parts > 30 && of_open_drafts > 3, "{spare_parts} {of_open_drafts}");
}

#[test]
fn a_draft_with_countless_solutions_has_its_spare_parts_too() {
    for (rules, clues, spare) in [
        ("thermo r1c1-r1c5", "....5", ""),
        ("cage 3 r1c1 r1c2; white r1c1 r1c2; anti-king", "", "white r1c1 r1c2"),
        ("cage 3 r1c1 r1c2; anti-knight", "12", "marks 1 r1c1; marks 2 r1c2; cage 3 r1c1 r1c2"),
        // Without the dot, `all-white` would forbid those digits.
        ("all-white; white r1c1 r1c2", "12", "marks 2 r1c2"),
    ] {
        let found = Search::new().spare(&ruled(9, rules, clues));
        assert_eq!(found.parts.to_string(), spare, "{rules}");
        assert!(found.unsettled.is_empty(), "{rules}");
    }
    let idle = Search::new().spare(&ruled(9, "cage 45 r1c1-r1c9", ""));
    assert_eq!((idle.parts.is_empty(), idle.unsettled.rules.len()), (true, 1));
    assert_eq!(Search::new().spare(&ruled(4, "", "11")), super::Spare::default());
}

#[test]
fn a_clash_has_no_solution_and_needs_each_of_its_parts() {
    let (mut random, mut clashes) = (Key::of("clash").stream(0), 0);
    let has_solution = |grid: Grid| Search::new().run(grid).solutions() > 0;
    for mut draft in drafts("clash") {
        assert_eq!(Search::new().clash(&draft), None);
        let truth = Search::new().candidates(&draft).unwrap();
        let (marks, cells) = (draft.wide_marks(), random.permutation(truth.len()));
        let wrong =
            |cell: usize| Some((cell, marks[cell].iter().find(|it| !truth[cell].contains(it))?));
        let Some((cell, digit)) = cells.into_iter().find_map(wrong) else { continue };
        draft.set(cell, digit);
        let parts = listed(&Search::new().clash(&draft).unwrap());
        // There a dot that is left out must still free its cells, which text cannot say.
        if !draft.geometry().constraints().contains("all-") {
            assert!(!has_solution(made_of(&parts, &draft)), "{draft:?}");
            assert!((0..parts.len()).all(|at| has_solution(made_of(&without(&parts, at), &draft))));
            clashes += 1;
        }
    }
    assert!(clashes > 40, "{clashes}");
}

#[test]
fn the_smallest_of_several_clashes_is_named_wherever_it_stands() {
    let long = "less r5c1 r5c2; less r5c2 r5c3; less r5c3 r5c4; less r5c4 r5c1";
    let short = "cage 3 r1c1 r1c2; cage 4 r2c1 r2c2";
    for rules in [format!("{long}; {short}"), format!("{short}; {long}")] {
        assert_eq!(Search::new().clash(&ruled(9, &rules, "")).unwrap().to_string(), short);
    }
    let twice = Search::new().clash(&ruled(9, "", "123456781")).unwrap();
    assert_eq!(twice.to_string(), "marks 1 r1c1; marks 1 r1c9");
}

#[test]
fn a_dot_that_is_left_out_is_not_blamed_on_all_white() {
    let draft = ruled(9, "all-white; white r1c1 r1c2; cage 3 r9c1 r9c2", "12");
    assert_eq!(Search::new().clash(&draft).unwrap().to_string(), "all-white; cage 3 r9c1 r9c2");
}

#[test]
fn a_count_that_stops_early_says_how_far_it_came() {
    let said = |search: Search| {
        let outcome = search.run("1234............".parse().unwrap());
        (outcome.is_exact(), outcome.diagnosis().unwrap().to_string())
    };
    assert!(
        matches!(said(Search::new().limit(10)), (false, it) if it.starts_with("at least 10 solutions"))
    );
    assert!(
        matches!(said(Search::new().limit(13)), (true, it) if it.starts_with("several solutions"))
    );
    let outcome = Search::new().limit(u64::MAX).budget(500).run(Grid::empty(&Geometry::default()));
    assert_eq!((outcome.status(), outcome.solutions() > 100), (Status::GaveUp, true));
    assert_eq!(outcome.diagnosis(), Some(Diagnosis::Uncounted { at_least: outcome.solutions() }));
}
