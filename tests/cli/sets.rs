//! Shards, duplicates, overlap and statistics.

use crate::support::*;

/// Transposed, with the bands rotated and the digits reversed.
fn disguised(puzzle: &str) -> String {
    let symbol = |cell: usize| match puzzle.as_bytes()[(cell + 3) % 9 * 9 + cell / 9] {
        b'.' => '.',
        digit => char::from(b'1' + b'9' - digit),
    };
    (0..81).map(symbol).collect()
}

#[test]
fn shards_in_order_are_the_whole() {
    let words = "generate --seed 1 --start 3 -n 10 --level easy=2,hard=1";
    for parts in [1, 3, 12] {
        let joined: Vec<Row> = (1..=parts)
            .flat_map(|part| rows(&run(&format!("{words} --shard {part}/{parts}")).exits(0).out))
            .collect();
        assert_eq!(joined, rows(&run(words).out));
    }
    run("generate --seed 1 --shard 0/3").exits(2);
    run("generate --shard 1/3").exits(2).says("--seed");
}

#[test]
fn dedupe_keeps_the_first_of_each_class_with_its_columns() {
    let easier = TEXTBOOK.replacen("53.", "534", 1);
    let text =
        format!("id,puzzle\n1,{TEXTBOOK}\n2,{}\n3,{easier}\n4,{TEXTBOOK}\n", disguised(TEXTBOOK));
    assert_eq!(
        pipe("dedupe", &text).exits(0).says("dropped 2 duplicates").out,
        format!("id,puzzle\n1,{TEXTBOOK}\n3,{easier}\n")
    );
    assert_eq!(pipe("dedupe --by solution", &text).column("id"), ["1"]);
    assert_eq!(pipe("dedupe --exact", &text).column("id"), ["1", "2", "3"]);
    assert_eq!(pipe("dedupe --exact --by solution", &text).column("id"), ["1", "2"]);
    assert_eq!(
        pipe("dedupe", format!("{text}5,oops\n6,oops\n")).exits(1).column("id"),
        ["1", "3", "5", "6"]
    );
    let forms = pipe("solve --columns canonical", &text).column("canonical");
    assert!(forms[0] == forms[1] && forms[0] != forms[2]);
}

#[test]
fn overlap_lists_the_leaked_rows() {
    let folder = Folder::new();
    folder.run("generate -n 20 --seed train -o a.csv");
    let leaked = disguised(&folder.run("solve a.csv").column("puzzle")[7]);
    assert_eq!(
        finish(&mut folder.command("overlap a.csv -"), format!("{TEXTBOOK}\n{leaked}"))
            .exits(1)
            .column("puzzle"),
        [leaked]
    );
    assert_eq!(
        folder.run(&format!("overlap a.csv {TEXTBOOK}")).exits(0).says("found none").out,
        "puzzle\n"
    );
}

#[test]
fn exclude_replaces_only_what_was_published() {
    let (folder, words) = (Folder::new(), "generate --seed 1 --level easy=3,hard=3");
    let before = run(words).column("puzzle");
    folder.write("old.txt", format!("{}\n{}", before[1], disguised(&before[4])));
    folder.write("spoiled.txt", "3.0206E+78");
    folder.run("generate --exclude spoiled.txt").exits(2).says("cannot be compared");
    let after = folder.run(&format!("{words} --exclude old.txt")).exits(0);
    assert_eq!(after.column("level"), run(words).column("level"));
    assert_eq!(
        after.column("puzzle").iter().zip(&before).map(|(a, b)| a == b).collect::<Vec<_>>(),
        [true, false, true, true, false, true]
    );
}

#[test]
fn stats_count_every_row() {
    let text = format!("{TEXTBOOK}\n{TEXTBOOK}\n{}\noops\n", ".".repeat(81));
    let counts: serde_json::Value =
        serde_json::from_str(&pipe("stats --format json", &text).exits(1).out).unwrap();
    let expected = serde_json::json!({
        "rows": 4,
        "status": {"unique": 2, "multiple": 1, "unreadable": 1},
        "level": {"easy": 2},
        "clues": {"0": 1, "30": 2},
        "effort": {"200..299": 2},
    });
    assert_eq!(counts, expected);
    assert!(
        pipe("stats --columns level", &text)
            .out
            .ends_with(&format!("easy  2  50.0%  {}\n", "█".repeat(40)))
    );
}

#[test]
fn plain_lines_keep_their_labels_when_they_are_only_passed_on() {
    for variant in ["classic", "x", "jigsaw", "killer"] {
        let line = run(&format!("generate --seed 1 --variant {variant} --format lines")).out;
        let labelled = format!("day-1 {line}");
        let again = pipe("dedupe --format lines", &labelled).exits(0).out;
        assert_eq!(pipe("solve", again).exits(0).out, pipe("solve", labelled).out);
    }
    let labelled = pipe("dedupe --format lines", format!("puzzle,label\n{TEXTBOOK},x\n")).out;
    assert_eq!(labelled, format!("{TEXTBOOK} # x\n"));
}
