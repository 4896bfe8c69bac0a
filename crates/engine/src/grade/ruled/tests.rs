//! The waves under constraints: sound, free of ties, and true to each level's promise.

use super::*;
use crate::testing::{ruled_puzzles, turned};

#[test]
fn no_wave_removes_an_answer_and_looking_everywhere_finds_no_more() {
    for puzzle in ruled_puzzles("waves") {
        let (clues, solution) = (puzzle.clues(), puzzle.solution());
        let mut solve = Solve::new(clues, clues.geometry().rules().unwrap(), solution);
        // A limit of the present effort lets one wave through.
        while !solve.run(Height::ALL, solve.effort()) {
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
