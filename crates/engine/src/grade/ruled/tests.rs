//! The waves under constraints: sound, free of ties, and true to each level's promise.

use super::*;
use crate::deduce::ANY;
use crate::testing::{ruled_puzzles, turned};

#[test]
fn no_wave_removes_an_answer_and_looking_everywhere_finds_no_more() {
    for puzzle in ruled_puzzles("waves") {
        let (clues, solution) = (puzzle.clues(), puzzle.solution());
        let mut solve = Solve::new(clues, clues.geometry().rules().unwrap(), solution);
        while solve.step(Height::ALL) {
            assert!(
                clues
                    .layout()
                    .cells()
                    .all(|cell| solve.sheet.marks[cell].contains(solution.digit(cell)))
            );
            solve.changed.fill(CellSet::first(clues.digits().len()));
        }
        assert_eq!(solve.terms(), Solve::of(&puzzle, solve.facts.rules).terms(), "{puzzle:?}");
    }
}

/// Visits each state of the solves of puzzles of every variant.
fn for_each_state(seed: &str, mut visit: impl FnMut(&mut Solve)) {
    for puzzle in ruled_puzzles(seed) {
        let (clues, solution) = (puzzle.clues(), puzzle.solution());
        let mut solve = Solve::new(clues, clues.geometry().rules().unwrap(), solution);
        visit(&mut solve);
        while solve.step(Height::ALL) {
            visit(&mut solve);
        }
    }
}

#[test]
fn filling_singles_from_the_solution_does_what_finding_them_does() {
    for_each_state("singles", |Solve { facts, solution, sheet, .. }| {
        let (mut quick, mut plain, all) = (*sheet, *sheet, facts.all_cells());
        deduce::fill_singles(facts, solution.digits(), all, &mut quick);
        let finders = [Finder::HiddenSingles, Finder::NakedSingles];
        deduce::wave(facts, &finders, all, &mut plain).unwrap();
        assert_eq!((quick.marks, quick.empty), (plain.marks, plain.empty));
        assert_eq!(quick.changed, plain.changed);
    });
}

#[test]
fn trials_side_by_side_end_as_each_does_alone() {
    let (mut failed, mut most_at_once) = ([0; 4], 0);
    for_each_state("trials", |solve| {
        // Singles and rules of two cells must have run out, and a few such states are enough.
        let (facts, sheet) = (&solve.facts, solve.sheet);
        let (mut later, easy) =
            (sheet, [Finder::HiddenSingles, Finder::NakedSingles, Finder::Relations]);
        deduce::wave(facts, &easy, facts.all_cells(), &mut later).unwrap();
        if !later.changed.is_empty() || sheet.empty.len() % 4 != 0 {
            return;
        }
        let of_cell = |cell| sheet.marks[cell].iter().map(move |digit| (cell, digit));
        let all = Vec::from_iter(sheet.empty.iter().flat_map(of_cell));
        most_at_once = most_at_once.max(all.len());
        for (kind, (waves, innies)) in [(1, 1), (2, 0), (4, 2), (ANY, 2)].into_iter().enumerate() {
            let mut alone = all.clone();
            alone.retain(|&it| deduce::assume(facts, &sheet, it, waves, innies).is_err());
            assert_eq!(deduce::failures(facts, &sheet, &all, waves, innies), alone);
            failed[kind] += alone.len();
        }
    });
    assert!(failed[0] > 0 && failed.is_sorted() && most_at_once > 256, "{failed:?}");
}

#[test]
fn a_solve_finishes_within_an_effort_if_and_only_if_its_grade_does() {
    for puzzle in ruled_puzzles("limits") {
        let (clues, solution) = (puzzle.clues(), puzzle.solution());
        let rules = clues.geometry().rules().unwrap();
        let finishes = |most| Solve::new(clues, rules, solution).run(Height::ALL, most);
        let effort = Solve::of(&puzzle, rules).effort();
        assert!(finishes(effort) && !finishes(effort - 1), "{puzzle:?}");
    }
}

#[test]
fn turning_a_puzzle_and_reordering_its_rules_changes_no_grade() {
    for puzzle in ruled_puzzles("turns") {
        for way in [1, 4, 7] {
            assert_eq!(turned(&puzzle, way).effort_terms(), puzzle.effort_terms(), "{puzzle:?}");
            assert_eq!(turned(&puzzle, way).grade(), puzzle.grade());
        }
    }
}

#[test]
fn each_level_keeps_its_promise() {
    for puzzle in ruled_puzzles("promises") {
        let terms = puzzle.effort_terms();
        let needs = |names: &[&str]| {
            terms
                .iter()
                .any(|term| term.amount > 0 && names.iter().any(|name| term.name.contains(name)))
        };
        let is_easy_enough = LADDER[Height::EASY.0..]
            .iter()
            .all(|rung| !terms.iter().any(|term| term.name == rung.name && term.amount > 0));
        let Grade { effort, level } = puzzle.grade();
        assert_eq!(
            u64::from(effort),
            terms.iter().map(|term| term.amount * term.weight).sum::<u64>() / EffortTerm::SCALE
        );
        match level {
            Level::Easy => assert!(is_easy_enough),
            Level::Medium | Level::Hard => assert!(!needs(&["trial", "beyond"])),
            _ => assert!(!is_easy_enough),
        }
    }
}
