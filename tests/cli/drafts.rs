//! Unfinished puzzles: their columns, their completion, their steps and their pictures.

use crate::support::*;

const RULES: &str = "thermo r1c1 r1c2 r1c3; cage 5 r4c1 r5c1; less r1c1 r1c3";

fn draft(more_rules: &str) -> String {
    format!("puzzle,constraints\n{:.>36},{RULES}{more_rules}\n", 5)
}

fn with_draft() -> Folder {
    let folder = Folder::new();
    folder.write("draft.csv", draft(""));
    folder
}

#[test]
fn the_columns_give_true_candidates_and_what_is_spare() {
    let solved = pipe("solve --limit 50 --columns candidates,spare,note", draft("")).exits(1);
    assert!(solved.column("candidates")[0].starts_with("1234 2345 3456 "));
    assert_eq!(solved.column("spare"), ["less r1c1 r1c3"]);
    assert!(solved.column("note")[0].starts_with("at least 50 solutions"));

    let full = run(&format!("solve --columns candidates,spare {TEXTBOOK}")).exits(0);
    assert_eq!(full.column("candidates")[0].replace(' ', ""), TEXTBOOK_SOLUTION);
    assert!(full.column("spare")[0].starts_with("marks 5 r1c1; marks 3 r1c2; "));
}

#[test]
fn a_search_that_gives_up_is_told_and_a_clash_is_named() {
    let starved = pipe("solve --budget 2 --columns candidates,spare,note", draft("")).exits(1);
    assert_eq!(
        (starved.column("candidates"), starved.column("spare")),
        (vec!["".into()], vec!["".into()])
    );
    starved.says("true candidates gave up").says("whether these are spare: marks 5 r6c6; thermo");
    let broken = pipe("solve --columns candidates,note", draft("; less r1c3 r1c2")).exits(1);
    assert_eq!(broken.column("candidates"), [""]);
    broken.says("the clash is in thermo r1c1 r1c2 r1c3, less r1c3 r1c2").says("no solution");
}

#[test]
fn the_columns_are_not_read_back_as_rules_and_follow_a_disguise() {
    let written = run(&format!("solve --columns puzzle,candidates,spare {TEXTBOOK}")).out;
    assert_eq!(pipe("solve --columns variant", &written).exits(0).column("variant"), ["classic"]);
    let disguised = pipe("disguise --seed 1", written).exits(0);
    let again = pipe("solve --columns candidates,spare", &disguised.out).exits(0);
    for name in ["candidates", "spare"] {
        assert_eq!(disguised.column(name), again.column(name));
    }
}

#[test]
fn a_completed_set_keeps_the_draft_and_its_manifest_makes_it_again() {
    let folder = with_draft();
    folder.run("generate -n 6 --seed 1 --level easy --draft draft.csv -o set.csv").exits(0);
    let graded = folder.run("grade set.csv").exits(0);
    assert!(graded.column("constraints").iter().all(|rules| rules == RULES));
    assert!(graded.column("puzzle").iter().all(|puzzle| puzzle.ends_with('5')));
    assert_eq!(graded.column("level"), ["easy"; 6]);

    let recorded = folder.json("set.csv.manifest.json")["request"]["draft"].clone();
    let mut again =
        folder.command("generate --start 2 -n 4 --seed 1 --level easy --threads 1 --draft");
    let again = finish(again.arg(recorded.as_str().unwrap()), "").exits(0);
    assert_eq!(again.column("puzzle"), graded.column("puzzle")[2..]);

    let resume = "generate -n 6 --level easy --draft draft.csv -o set.csv --resume";
    folder.run(resume).exits(0).says("intact");
    folder.write("draft.csv", draft("; odd r3c3"));
    folder.run(resume).exits(2);
}

#[test]
fn every_board_of_a_draft_can_be_read_back() {
    for options in
        ["--variant jigsaw --size 6", "--boxes 3x2", "--variant x --size 6", "--variant twin"]
    {
        let original = run(&format!("generate --seed 1 --level medium {options}")).out;
        let eased = pipe("generate --seed 1 --level easy --draft -", &original).exits(0);
        let read_back = pipe("grade --columns solution,level", eased.out).exits(0);
        assert_eq!(read_back.column("solution")[0], rows(&original)[0]["solution"], "{options}");
        assert_eq!(read_back.column("level"), ["easy"]);
    }
    let caged = run("generate --seed 1 --variant killer --draft 1...............").exits(0);
    assert_eq!(pipe("solve", &caged.out).exits(0).column("puzzle"), ["1..............."]);
}

#[test]
fn a_draft_that_cannot_be_used_is_refused_with_its_place() {
    let folder = with_draft();
    folder.write("two.txt", format!("{TEXTBOOK}\n{TEXTBOOK}\n"));
    folder.write("bad.csv", draft("; cage 99 r2c1 r2c2"));
    folder.write("broken.csv", draft("; less r1c3 r1c2"));
    for (words, cause) in [
        ("two.txt", "two.txt: there are several grids"),
        ("bad.csv", "bad.csv:2: the rule"),
        ("broken.csv", "the clash is in"),
        ("................/custom//thermo,r1c1", "at least 2 cells"),
        ("missing.csv", "cannot read missing.csv"),
        ("draft.csv --size 9", "the draft is 6x6"),
        ("draft.csv --force -o draft.csv", "input"),
    ] {
        folder.run(&format!("generate --draft {words}")).exits(2).says(cause);
    }
    run(&format!("generate -n 2 --draft {TEXTBOOK}")).exits(1).says("only 1 completion");
}

#[test]
fn explain_gives_the_steps_of_a_draft_and_says_where_they_stop() {
    let told = run("explain 123.............").exits(1).says("several solutions");
    assert!(
        told.out.contains("  1. ") && told.out.contains("Logic stops here, with 12 cells empty")
    );
    let steps = pipe("explain --format jsonl --language de", draft("")).exits(1).says("Hier endet");
    assert!(steps.out.lines().count() > 1 && steps.out.lines().all(|line| line.starts_with('{')));
    assert_eq!(pipe("hint", draft("")).exits(1).out, "");
}

#[cfg(feature = "print")]
#[test]
fn a_draft_is_drawn_only_as_a_picture_and_only_when_asked() {
    let folder = with_draft();
    folder.run("print draft.csv -o draft.svg").exits(1).says("--draft");
    folder.run("print draft.csv --draft -o draft.pdf").exits(2).says("only as a picture");
    folder.run("print draft.csv --draft --answers -o draft.svg").exits(2);
    assert_eq!(folder.names(), ["draft.csv"]);
    folder.run("print draft.csv --draft -o draft.svg").exits(0).says("Drew 1 draft");
    let svg = String::from_utf8(folder.read("draft.svg")).unwrap();
    assert!(svg.contains("<title>Sudoku (Draft)</title>") && svg.contains("thermometer"), "{svg}");
}
