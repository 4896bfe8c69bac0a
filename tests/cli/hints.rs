//! Stages, pictures and the player's own board.

use ninefold::{Logic, Position, Puzzle, Stage, Technique};
use serde_json::Value;

use crate::support::*;

const SMALL: &str = "1..4....2..3.3.2";
/// From the solve of a generated puzzle that is rated 10.0.
const VERY_HARD: &str =
    "....9..3..8.1....5..9..6...8...1....9.24..6....7..9...7.4...2...9..84...3.8.5...4";

fn picture(board: &Position, puzzle: &Puzzle, stage: Stage) -> String {
    let hint = Logic::new().hint(puzzle, board).unwrap();
    board.draw_compact(&hint.spotlight(stage), |_, text| text.into())
}

#[test]
fn each_stage_tells_more_and_only_the_last_tells_the_move() {
    let json: Value =
        serde_json::from_str(&run(&format!("hint {TEXTBOOK} --format jsonl")).out).unwrap();
    let cell = format!("r{}c{}", json["place"][0]["row"], json["place"][0]["column"]);
    let puzzle: Puzzle = TEXTBOOK.parse().unwrap();
    for (number, stage) in [Stage::Area, Stage::Pattern, Stage::Move].into_iter().enumerate() {
        let text = run(&format!("hint {TEXTBOOK} --stage {}", number + 1)).exits(0).out;
        assert!(text.contains(json["stages"][number].as_str().unwrap()), "{text}");
        assert_eq!(text.contains(&cell), stage == Stage::Move, "{text}");
        let drawn = picture(&Position::new(puzzle.clues().clone()), &puzzle, stage);
        assert!(drawn.contains('?') && drawn.contains("\n 9 │"), "{drawn}");
        assert_eq!(drawn.contains('+') && drawn.contains('['), stage == Stage::Move, "{drawn}");
    }
}

#[test]
fn every_wrong_entry_is_named() {
    let board = ".32.............";
    let named = "The 3 in r1c2 and 2 in r1c3 are wrong.";
    assert_eq!(run(&format!("hint {SMALL} --board {board}")).exits(0).out.trim(), named);
    run(&format!("explain {SMALL} --board {board}")).exits(1).says(named);
    let drawn =
        picture(&Position::new(board.parse().unwrap()), &SMALL.parse().unwrap(), Stage::Move);
    assert!(drawn.contains("!3") && drawn.contains("!2"), "{drawn}");
}

#[test]
fn explain_starts_from_the_board() {
    let text = run(&format!("explain {SMALL} --board 12343421214343.2")).exits(0).out;
    assert!(text.contains("Place 1 in r4c3.") && text.contains("Solved in 1 step"), "{text}");
}

#[test]
fn a_grid_of_pencil_marks_needs_no_clues() {
    let example = Technique::XyWing.example();
    let (mut board, cells) = (example.board.clone(), example.puzzle.clues().geometry().cells());
    let pasted = |board: &Position| {
        let group = |cell| match board.entries().get(cell) {
            Some(digit) => digit.to_string(),
            None => board.candidates(cell).iter().map(u8::to_string).collect(),
        };
        let groups = Vec::from_iter(cells.clone().map(group));
        let rows: String =
            groups.chunks(9).map(|row| format!("| {} |\n", row.join("  "))).collect();
        format!("[code]\n{rows}[/code]\n")
    };
    let hint = pipe("hint", pasted(&board)).exits(0).out;
    assert!(hint.starts_with("xy-wing (4.2): The wing has its pivot"), "{hint}");
    assert!(pipe("explain", pasted(&board)).exits(0).out.contains("  1. xy-wing"));

    let cell = cells.clone().find(|&cell| board.candidates(cell).len() > 2).unwrap();
    board.remove(ninefold::Mark { cell, digit: example.puzzle.solution().get(cell).unwrap() });
    assert!(pipe("hint", pasted(&board)).exits(0).out.contains(&format!("pencil marks of {cell}")));
}

#[test]
fn a_hint_on_a_very_hard_board_is_short_unless_the_whole_is_asked_for() {
    let short = run(&format!("hint {VERY_HARD}")).exits(0).out;
    assert!(short.len() < 2500 && short.contains("--full"), "{short}");
    assert!(run(&format!("hint {VERY_HARD} --full")).exits(0).out.len() > 2 * short.len());
}

#[cfg(feature = "print")]
#[test]
fn each_step_gets_a_picture_and_none_is_replaced_unasked() {
    let folder = Folder::new();
    let words = format!("explain {SMALL} --svg step.svg");
    folder.run(&words).exits(0);
    assert_eq!(folder.names().len(), SMALL.matches('.').count());
    assert!(
        String::from_utf8(folder.read("step-001.svg")).unwrap().contains(r#"stroke-width="1.4""#),
        "a ring"
    );
    folder.run(&words).exits(2).says("--force");
    folder.run(&format!("{words} --force")).exits(0);

    let chain = Technique::ForcingChain.example();
    let arrows =
        ninefold::print::step_svg(&chain.board, &chain.step).matches("stroke-linejoin").count();
    assert_eq!(arrows, chain.step.chains[0].len() - 1);
}

#[test]
fn hints_steps_and_lessons_speak_the_language_that_is_asked_for() {
    let german = |words: &str| run(&format!("{words} --language de")).exits(0).out;
    assert!(german(&format!("hint {SMALL} --stage 1")).starts_with("Suche"));
    assert!(german(&format!("hint {SMALL} --board .3..............")).contains("falsch"));
    for words in [format!("explain {TEXTBOOK}"), "techniques".into(), "techniques x-wing".into()] {
        let text = german(&words);
        assert!(!text.contains(" the ") && !text.contains("Solved"), "{text}");
    }
    run(&format!("hint {SMALL} --language xx")).exits(2).says("de, fr");
}
