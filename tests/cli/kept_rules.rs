//! Whatever a row says about its rules is obeyed, or the row is refused.

use serde_json::{Value, json};

use crate::support::*;

/// Its one solution is 1234342121434312.
const SMALL: &str = "1..4....2..3.3.2";

fn status(header: &str, row: &str) -> String {
    pipe("solve --columns status", format!("{header}\n{row}\n")).column("status").remove(0)
}

#[test]
fn constraints_are_obeyed_refused_or_only_prose() {
    let with = |text: &str| status("puzzle,constraints", &format!("{SMALL},\"{text}\""));
    for broken in ["cage 3 r1c2 r1c3", "CAGE,3,r1c2,r1c3", "['cage 3 r1c2 r1c3']"] {
        assert_eq!(with(broken), "none", "{broken}");
    }
    for unclear in [
        "cagee 3 r1c1",
        "cage 3",
        "r1c1 is odd",
        "killer",
        "easy; anti knight",
        "anti-king rules apply",
    ] {
        assert_eq!(with(unclear), "unreadable", "{unclear}");
    }
    for prose in [
        "no pencil",
        "x marks the spot",
        "sum of all fears; even harder",
        "less than 30 clues",
        "[]",
    ] {
        assert_eq!(with(prose), "unique", "{prose}");
    }
}

#[test]
fn prose_is_kept_where_rules_need_its_column() {
    let solo = "\"2x2k:p,a_____aaaa_aa_aa,5a3_7_4_9e6_6c\"";
    let read = pipe("solve", format!("puzzle,constraints\n{solo},no pencil\n")).exits(0);
    assert!(read.column("constraints")[0].starts_with("cage 5 "));
    assert_eq!(read.column("input_constraints"), ["no pencil"]);
}

#[test]
fn a_row_adds_its_rules_to_those_of_its_link() {
    let link =
        run("generate --seed 1 --size 4 --variant killer --columns link").column("link").remove(0);
    assert_eq!(status("puzzle,constraints", &format!("{link},")), "unique");
    assert_eq!(status("puzzle,constraints", &format!("{link},odd r1c1 r1c2 r1c3")), "none");
    assert_eq!(status("puzzle,variant", &format!("{link},anti-king")), "none");
}

#[test]
fn a_large_board_refuses_constraints() {
    let samurai =
        run("generate --seed 1 --variant samurai --level easy").column("puzzle").remove(0);
    pipe("solve", format!("puzzle,constraints\n{samurai},odd r1c1")).exits(1).says("up to 16x16");
}

#[test]
fn joined_sets_keep_their_rules() {
    let folder = Folder::new();
    for format in ["jsonl", "csv"] {
        let made = |words: &str| run(&format!("generate --seed 1 --format {format} {words}")).out;
        let joined = |classics: usize| {
            made(&format!("-n {classics} --size 6")) + &made("-n 2 --size 6 --variant killer")
        };
        let cages = run("generate --seed 1 -n 2 --size 6 --variant killer").column("constraints");
        assert_eq!(pipe("dedupe --exact", joined(3)).exits(0).column("constraints")[3..], cages);
        pipe("solve", joined(600)).exits(2).says("no constraints column");
        assert!(pipe("solve --format jsonl", joined(600)).exits(0).out.contains(&cages[1]));
        if format == "jsonl" {
            folder.write("joined.jsonl", joined(600));
            assert_eq!(
                folder.run("solve joined.jsonl").exits(0).column("constraints")[600..],
                cages
            );
        }
    }
}

fn setters_object(clues: &str) -> Value {
    let mut object: Value =
        serde_json::from_str(&pipe("solve --format fpuzzles", clues).out).unwrap();
    object["title"] = json!("Grey");
    object["author"] = json!("A setter");
    object["ruleset"] = json!("The grey line is a rule of my own.");
    object["line"] = json!([{"lines": [["R1C1", "R2C2", "R3C3"]], "outlineC": "#999999"}]);
    object["grid"][3][0]["c"] = json!("#FF0000");
    object
}

#[test]
fn a_setter_is_not_blamed_for_a_rule_that_was_not_read() {
    let loose = setters_object("1...............").to_string();
    let read =
        pipe("solve", &loose).exits(1).says("\"line\" drawings, cell colours, the rule text");
    assert_eq!(read.column("status"), ["unreadable"]);
    pipe("hint", &loose).exits(1).says("cannot read");
}

#[test]
fn what_a_setter_gave_survives_every_way_out() {
    for clues in [SMALL, TEXTBOOK] {
        let object = setters_object(clues);
        for way in
            ["--format fpuzzles", "--format csv", "--format jsonl", "--format lines --columns link"]
        {
            let written = pipe(&format!("solve {way}"), object.to_string()).exits(0).out;
            let again =
                pipe("solve --format fpuzzles", written).exits(0).says("may carry a rule").out;
            assert_eq!(serde_json::from_str::<Value>(&again).unwrap(), object, "{way}");
        }
        let disguised =
            pipe("disguise --seed 1 --format fpuzzles", object.to_string()).exits(0).out;
        assert!(
            disguised.contains("A setter")
                && !disguised.contains("grey line")
                && !disguised.contains("R2C2")
        );
    }
}

#[test]
fn a_link_can_be_played_with_marks_and_above_nine() {
    let unpacked = |words: &str| -> Value {
        let link = run(&format!("generate --seed 1 --level easy {words} --columns link"))
            .column("link")
            .remove(0);
        let made = run(&format!("generate --seed 1 --level easy {words}"));
        let read = pipe("solve", &link).exits(0);
        assert!(
            read.column("solution") == made.column("solution") && !read.err.contains("warning")
        );
        let text = lz_str::decompress_from_base64(link.split_once("fpuzzles").unwrap().1).unwrap();
        serde_json::from_str(&String::from_utf16(&text).unwrap()).unwrap()
    };
    let cell = &unpacked("--variant sukaku --size 6")["grid"][0][0];
    assert!(
        cell["givenPencilMarks"].is_array()
            && cell["centerPencilMarks"] == cell["givenPencilMarks"]
    );
    let solution = &unpacked("--size 12")["solution"];
    assert!(
        solution
            .as_array()
            .unwrap()
            .iter()
            .all(|digit| digit.to_string().trim_matches('"').len() == 1)
    );
    assert!(
        run("generate --seed 1 --level easy --size 12 --format fpuzzles")
            .out
            .contains("\"value\":12")
    );
}

#[test]
fn grading_our_own_file_refreshes_all_of_our_columns() {
    let set =
        |seed: u8, columns: &str| run(&format!("generate --seed {seed} --columns {columns}")).out;
    let puzzle = |seed| rows(&set(seed, "puzzle")).remove(0).remove("puzzle").unwrap();
    let columns = "index,puzzle,solution,clues,effort,level,se,link,canonical,minimal";
    let edited = set(1, columns).replace(&puzzle(1), &puzzle(2));
    assert_eq!(
        pipe("grade", edited).out.replace(",unique", "").replace(",status", ""),
        set(2, columns)
    );

    let edited = set(1, "puzzle,se,link").replace(&puzzle(1), &puzzle(2));
    let graded = pipe("grade", &edited).exits(0);
    assert_eq!(graded.column("link"), [&*rows(&set(2, "link"))[0]["link"]]);
    assert_eq!(graded.column("input_link"), [&*rows(&edited)[0]["link"]]);

    let own =
        format!("puzzle,solution,status,note,link\n{SMALL},,unique,for Monday,example.org/1\n");
    let graded = pipe("grade", own).exits(0);
    assert_eq!([graded.column("note"), graded.column("link")], [["for Monday"], ["example.org/1"]]);
}
