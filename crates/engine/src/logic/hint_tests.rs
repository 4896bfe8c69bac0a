//! Hints are followed through whole puzzles, and each is held against the board.

use super::ruled::tests::puzzles_of_every_rule;
use super::tests::{assert_sound, examples};
use super::{Hint, Logic, Position, Stage, Step, Technique};
use crate::random::Key;
use crate::{Language, Level, Puzzle, Request, Variant};

fn made(request: Request, count: u64) -> Vec<Puzzle> {
    request.generator().unwrap().puzzles(0..count).map(Result::unwrap).collect()
}

/// Each hint of a player who writes no pencil marks, with the board before it.
fn hints(logic: Logic, puzzle: &Puzzle) -> Vec<(Position, Hint)> {
    let (mut board, mut all) = (Position::new(puzzle.clues().clone()), Vec::new());
    while let hint @ Hint::Step { .. } = logic.hint(puzzle, &board).unwrap() {
        let digit = hint.steps().last().unwrap().place[0];
        all.push((board.clone(), hint));
        board.place(digit);
    }
    assert_eq!(board.entries(), puzzle.solution());
    all
}

fn hardest(hint: &Hint) -> &Step {
    let Hint::Step { hardest, .. } = hint else { panic!("{hint}") };
    hint.steps().nth(*hardest).unwrap()
}

#[test]
fn each_step_of_a_hint_is_one_that_the_board_then_allows() {
    let mut puzzles = made(Request::new("hints").level(Level::Expert), 25);
    puzzles.extend(made(Request::new("hints").variant(Variant::Jigsaw).level(Level::Expert), 6));
    puzzles.extend(made(Request::new("hints").variant(Variant::X).level(Level::Hard), 4));
    let patterns = examples().into_iter().filter(|(technique, ..)| *technique < Technique::Nishio);
    puzzles.extend(patterns.map(|(.., puzzle)| puzzle).filter(|it| it.clues().layout().size == 9));
    for puzzle in &puzzles {
        for (mut board, hint) in
            hints(Logic::new(), puzzle).into_iter().filter(|it| it.1.steps().count() > 1)
        {
            for step in hint.steps() {
                assert_sound(puzzle, step);
                // Of chains, only the best for each candidate is listed.
                let has_it = |found: &Step| {
                    found.technique == step.technique
                        && found.place == step.place
                        && step.remove.iter().all(|mark| found.remove.contains(mark))
                };
                assert!(
                    !step.chains.is_empty()
                        || Logic::new().instances(puzzle, &board).iter().any(has_it),
                    "{step}\n{board}"
                );
                board.apply(step);
            }
        }
    }
}

#[test]
fn a_hint_is_no_longer_and_no_harder_than_the_solve_is_to_its_next_digit() {
    let mut puzzles = made(Request::new("short").level(Level::Expert), 10);
    puzzles.extend(made(Request::new("short").variant(Variant::Killer).level(Level::Hard), 3));
    let (mut of_hints, mut of_solves) = (0, 0);
    for puzzle in &puzzles {
        for (board, hint) in hints(Logic::new(), puzzle) {
            let mut own = Vec::new();
            let keep = |step: Step| {
                own.push(step.rating);
                step.place.is_empty()
            };
            Logic::new().explain_from(puzzle, &board, keep).unwrap();
            assert!(hint.steps().count() <= own.len(), "{hint}");
            let has_rules = puzzle.clues().geometry().has_rules();
            assert!(has_rules || Some(hardest(&hint).rating) <= own.iter().copied().max());
            (of_hints, of_solves) = (of_hints + hint.steps().count(), of_solves + own.len());
        }
    }
    assert!(of_hints < of_solves);
}

#[test]
fn the_first_stage_names_the_hardest_step_and_where_it_is() {
    let text = "893471265546923.7.172865394.1...6.4...415.9.66.8294.....75496...61...45.4..612...";
    let puzzle: Puzzle = text.parse().unwrap();
    let hint = puzzle.hint(&Position::new(puzzle.clues().clone())).unwrap();
    assert_eq!(hint.text(Stage::Area), "Look in columns 2 and 8. The technique is X-wing.");
    assert_eq!((hint.steps().count(), hint.spotlight(Stage::Area).area.len()), (2, 18));
}

#[test]
fn the_rule_of_45_points_at_the_units_that_it_adds_up() {
    let mut seen = 0;
    for puzzle in made(Request::new("innies").variant(Variant::Killer).level(Level::Medium), 5) {
        for (_, hint) in hints(Logic::new(), &puzzle) {
            let (step, nudge) = (hardest(&hint), hint.text(Stage::Area));
            if nudge.contains("the rule of 45") {
                assert!(step.text.contains(&format!("up to {}", 5 * step.area.len())), "{step}");
                let place = step.text.split(" add").next().unwrap().to_lowercase();
                assert!(place.contains(" to ") || nudge.contains(&place), "{nudge} {step}");
                seen += 1;
            }
        }
    }
    assert!(seen > 10);
}

#[test]
fn a_jigsaw_has_the_law_of_leftovers_in_its_hints_and_not_in_its_steps() {
    let request = Request::new("leftovers").variant(Variant::Jigsaw).level(Level::Expert);
    let is_it = |step: &Step| step.technique == Technique::Leftovers;
    let mut seen = 0;
    for puzzle in made(request, 5) {
        assert!(!puzzle.explain().unwrap().iter().any(is_it));
        seen += hints(Logic::new(), &puzzle).iter().filter(|it| it.1.steps().any(is_it)).count();
    }
    assert!(seen > 0);
}

#[test]
fn every_hint_says_where_to_look_in_every_language() {
    let puzzles = puzzles_of_every_rule(&mut Key::of("languages").stream(0));
    for (puzzle, &language) in puzzles.iter().zip(Language::ALL.iter().cycle()) {
        for (board, hint) in hints(Logic::new().language(language), puzzle) {
            assert!(!hint.spotlight(Stage::Area).area.is_empty(), "{hint}");
            let nudge = hint.text(Stage::Area);
            let mut cells = puzzle.clues().geometry().cells();
            assert!(!cells.any(|cell| nudge.contains(&cell.to_string())), "{nudge}");
            let english = puzzle.hint(&board).unwrap();
            assert!(hint.steps().map(|it| &it.remove).eq(english.steps().map(|it| &it.remove)));
            assert_eq!(english.text(Stage::Area) == nudge, language == Language::English);
        }
    }
}

#[test]
fn every_example_is_told_in_every_language() {
    for &technique in Technique::ALL.iter().filter(|it| !it.name().starts_with("nested")) {
        let english = technique.example().step;
        for &language in &Language::ALL[1..] {
            let step = technique.example_in(language).step;
            assert_eq!((&step.place, &step.remove), (&english.place, &english.remove));
            assert!(step.text != english.text && step.text.ends_with('.'), "{step}");
        }
    }
}
