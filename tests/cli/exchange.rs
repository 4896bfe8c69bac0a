//! f-puzzles objects, SudokuPad links and one-line killers.

use serde_json::{Value, json};

use crate::support::*;

const SOLO_KILLER: &str = "2x2k:p,a_____aaaa_aa_aa,5a3_7_4_9e6_6c";

fn objects(run: &Run) -> Vec<Value> {
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_row_is_written_as_one_object() {
    let input = format!("puzzle\n{TEXTBOOK}\n123\n");
    let written = objects(&pipe("solve --format fpuzzles", input).exits(1));
    assert_eq!(written[0]["grid"][0][0], json!({"value": 5, "given": true}));
    let solution: Vec<u8> = TEXTBOOK_SOLUTION.bytes().map(|digit| digit - b'0').collect();
    assert_eq!(written[0]["solution"], json!(solution));
    assert_eq!(written[1], json!({"error": "row 2 was unreadable"}));
    let bare = objects(&pipe("solve --format fpuzzles --columns puzzle", TEXTBOOK).exits(0));
    assert_eq!(bare[0].get("solution"), None);
}

#[test]
fn what_the_format_cannot_hold_is_refused() {
    run("generate --variant samurai --format fpuzzles").exits(2).says("no samurai");
    run("generate --format fpuzzles --columns puzzle,level").exits(2).says("holds only");
}

#[test]
fn a_new_set_has_links_and_resumes_with_them() {
    let (folder, words) =
        (Folder::new(), "generate -n 3 --seed 1 --size 6 --columns link -o a.csv");
    folder.run(words).exits(0);
    let whole = String::from_utf8(folder.read("a.csv")).unwrap();
    assert_eq!(whole.matches("\nhttps://sudokupad.app/fpuzzlesN4Ig").count(), 3);

    let mut unfinished = folder.json("a.csv.manifest.json");
    unfinished["sha256"] = Value::Null;
    let cut = Folder::new();
    cut.write("a.csv.part", &whole[..whole.len() - 10]);
    cut.write("a.csv.part.json", unfinished.to_string());
    cut.run(&format!("{words} --resume")).exits(0).says("Resuming after 2");
    assert_eq!(cut.read("a.csv"), whole.as_bytes());
}

#[test]
fn objects_and_links_read_back_with_the_same_grade() {
    for variant in ["x", "jigsaw", "killer", "greater-than", "kropki", "sukaku"] {
        let words = format!("generate -n 2 --seed 1 --size 6 --variant {variant}");
        let columns = "--columns puzzle,variant,regions,constraints,effort";
        let expected = run(&format!("{words} {columns}")).exits(0).out;
        for form in ["--format fpuzzles", "--format lines --columns link"] {
            let written = run(&format!("{words} {form}")).exits(0).out;
            let read = pipe(&format!("grade --quiet {columns}"), written).exits(0);
            assert_eq!((&read.out, &read.err[..]), (&expected, ""), "{variant} {form}");
        }
    }
}

#[test]
fn a_one_line_killer_is_read_as_an_argument_or_a_line() {
    for solved in [run(&format!("solve {SOLO_KILLER}")), pipe("solve", SOLO_KILLER)] {
        assert_eq!(solved.exits(0).column("solution"), ["4123321413422431"]);
    }
}

#[test]
fn a_rule_that_is_not_read_is_never_passed_over() {
    let object = objects(&run("generate --seed 1 --size 4 --format fpuzzles").exits(0)).remove(0);
    let with = |key: &str, value: Value| {
        let mut object = object.clone();
        object[key] = value;
        pipe("solve", object.to_string())
    };
    let refused = with("boxindexer", json!([{"cells": ["R1C1"]}])).says("boxindexer");
    assert_ne!(refused.code, 0);
    with("ruleset", json!("The corners are odd.")).exits(0).says("may carry a rule");
}

#[test]
fn an_argument_that_cannot_be_read_is_not_taken_for_a_file() {
    let grid = vec![vec![serde_json::json!({}); 4]; 4];
    let words = Vec::from_iter((0..300).map(|number| (number * number).to_string()));
    let puzzle = serde_json::json!({ "size": 4, "grid": grid, "hexagons": words });
    let bare = lz_str::compress_to_base64(&puzzle.to_string());
    assert!(bare.starts_with("N4Ig"));
    run(&format!("solve {bare}")).exits(1).says("hexagons");
}

#[test]
fn rule_text_without_spaces_is_kept() {
    let text = format!("puzzle,ruleset\n{TEXTBOOK},通常の数独のルールです。\n");
    assert!(pipe("solve --format fpuzzles", text).exits(0).out.contains("通常の数独"));
}
