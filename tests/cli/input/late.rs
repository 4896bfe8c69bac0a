//! Rules and fields that first appear after the rows that decide the columns.

use serde_json::json;

use super::OTHER;
use crate::support::*;

#[test]
fn a_variant_that_appears_late_is_not_dropped_in_silence() {
    let text = format!("{TEXTBOOK}\n").repeat(600)
        + &run("generate --seed 1 --variant x --format lines").out;
    pipe("solve", &text).exits(2).says(":601: ");
    assert_eq!(pipe("solve --columns variant", &text).exits(0).column("variant")[600], "x");
}

#[test]
fn regions_and_constraints_that_appear_late_are_not_dropped_in_silence() {
    let line =
        |variant: &str| run(&format!("generate --seed 1 --variant {variant} --format lines")).out;
    let start = line("x").repeat(600);
    for (variant, column) in [("jigsaw", "regions"), ("killer", "constraints")] {
        let text = start.clone() + &line(variant);
        pipe("solve", &text).exits(2).says(&format!(":601: the output has no {column} column"));
        let asked = pipe(&format!("solve --columns puzzle,{column}"), &text).exits(0);
        assert!(!asked.column(column)[600].is_empty());
    }
    // The name of this variant tells all its rules.
    let windoku = run("generate --seed 1 --variant windoku --columns puzzle,variant").out;
    assert_eq!(pipe("solve", windoku).exits(0).column("status"), ["unique"]);
}

/// Each text has so many plain rows, and then one with "Ann" in the column of this name.
fn with_late_field(rows: usize) -> Vec<(&'static str, String)> {
    let lines = |line: String| format!("{line}\n").repeat(rows);
    let (table, objects) =
        (lines(format!("1,{TEXTBOOK}")), lines(json!({"puzzle": TEXTBOOK}).to_string()));
    let link = pipe(
        "solve --columns link",
        format!("puzzle,title,ruleset\n{OTHER},Ann,Normal rules apply"),
    );
    vec![
        ("label", lines(TEXTBOOK.into()) + &format!("{OTHER} Ann\n")),
        ("title", lines(TEXTBOOK.into()) + &link.column("link")[0]),
        ("column_3", format!("id,puzzle\n{table}2,{OTHER},Ann\n")),
        ("setter", format!("id,puzzle\n{table}puzzle,setter\n{OTHER},Ann\n")),
        ("author", objects.clone() + &json!({"puzzle": OTHER, "author": "Ann"}).to_string()),
        ("input_status", objects + &json!({"puzzle": OTHER, "status": "Ann"}).to_string()),
    ]
}

#[test]
fn a_late_field_of_a_file_gets_a_column() {
    let folder = Folder::new();
    for (column, text) in [3, 499, 500, 700].into_iter().flat_map(with_late_field) {
        folder.write("set", &text);
        for flags in [String::new(), format!(" --columns {column}")] {
            let values = folder.run(&format!("solve set{flags}")).exits(0).column(column);
            assert_eq!(
                values.iter().position(|it| it == "Ann"),
                Some(values.len() - 1),
                "{column}"
            );
        }
    }
}

#[test]
fn a_late_field_of_a_pipe_is_added_or_stops_the_run() {
    for (column, text) in with_late_field(700) {
        let lines = pipe("solve --format jsonl", &text).exits(0).out;
        let last: serde_json::Value = serde_json::from_str(lines.lines().last().unwrap()).unwrap();
        assert_eq!(last[column], "Ann", "{column}");
        pipe("solve", &text).exits(2).says("the output has no").says("read a file");
        assert_eq!(pipe("solve --columns status", &text).exits(0).column("status").len(), 701);
    }
}

#[test]
fn a_late_field_keeps_its_type_and_follows_a_disguise() {
    let late = json!({"puzzle": TEXTBOOK, "votes": 7, "board": TEXTBOOK_SOLUTION, "hint": "r1c3"});
    let text = format!("{}\n", json!({"puzzle": TEXTBOOK})).repeat(700) + &late.to_string();
    let done = pipe("disguise --seed 1 --format jsonl", text).exits(0).says("\"hint\"");
    let last: serde_json::Value = serde_json::from_str(done.out.lines().last().unwrap()).unwrap();
    assert_eq!(
        [&last["votes"], &last["board"], &last["hint"]],
        [&json!(7), &last["solution"], &json!(null)]
    );
}

#[test]
fn a_damaged_row_late_in_a_pipe_does_not_stop_the_run() {
    let rows = format!("1,{TEXTBOOK}\n").repeat(700);
    let text = format!("id,puzzle\n{rows}2,oh,dear,me\n3,{OTHER},4,{OTHER}\n{rows}");
    assert_eq!(pipe("solve", text).exits(1).column("status").len(), 1403);
}

#[test]
fn a_large_field_of_an_enclosing_object_goes_to_its_first_puzzle() {
    let about = "word ".repeat(400) + "end";
    let text = json!({"name": "Set", "about": about, "puzzles": [TEXTBOOK, OTHER]}).to_string();
    let solved = pipe("solve", text).exits(0);
    assert_eq!([solved.column("name"), solved.column("about")], [["Set", "Set"], [&about, ""]]);
}

#[test]
fn a_late_label_reaches_plain_lines_drawings_and_captions() {
    let (folder, (_, text)) = (Folder::new(), with_late_field(600).remove(0));
    assert_eq!(pipe("dedupe --format lines", &text).out, format!("{TEXTBOOK}\n{OTHER} Ann\n"));
    assert!(pipe("solve --format grid", &text).out.contains("label Ann"));
    folder.write("set.txt", &text);
    folder.run("print set.txt --caption label --no-answers --per-page 6 -o set.pdf").exits(0);
    let replies = pipe("solve --line-buffered", &text).exits(0);
    assert_eq!(replies.column("status").len(), 601);
}

#[cfg(feature = "parquet")]
#[test]
fn a_late_column_gets_a_type_that_holds_all_its_values() {
    let (folder, own) = (Folder::new(), run("generate --seed 1 --format jsonl").out);
    let with = |se: &str| own.replace('}', &format!(",\"se\":{se}}}"));
    folder.write("set.jsonl", own.repeat(600) + &with("1.2") + &with("\"n/a\""));
    folder.run("solve set.jsonl -o set.parquet").exits(0);
    assert_eq!(folder.run("solve set.parquet").column("se")[600..], ["1.2", "n/a"]);
}
