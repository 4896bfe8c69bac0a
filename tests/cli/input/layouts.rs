//! Labels, wide tables, JSON wrappers and answers around the puzzles.

use super::{OTHER, block, puzzles};
use crate::support::*;

#[test]
fn grids_with_labels_or_with_spaces_for_blanks() {
    let lines = |text: String, line: &dyn Fn(usize, &str) -> String| {
        text.lines().enumerate().map(|(number, row)| line(number, row) + "\n").collect::<String>()
    };
    let letter = |number: usize| &"ABCDEFGHI"[number..=number];
    let boxed = |row: &str| format!("| {} | {} | {} |", &row[..5], &row[6..11], &row[12..]);
    let (spaced, barred) = (block(TEXTBOOK, ".", " "), block(TEXTBOOK, " ", " | "));
    for text in [
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            lines(spaced.clone(), &|n, row| format!("{} {row}", letter(n)))
        ),
        format!(
            "    A B C   D E F   G H I\n  +---+\n{}",
            lines(spaced.clone(), &|n, row| format!("{} {}", n + 1, boxed(row)))
        ),
        lines(spaced, &|n, row| format!("r{}: {row}", n + 1)),
        lines(block(TEXTBOOK, " ", " "), &|_, row| boxed(row)),
        lines(barred.clone(), &|_, row| format!("| {row} |\n+---+---+")),
        format!(
            "|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n{}",
            lines(barred.clone(), &|n, row| format!("| {} | {row} |", letter(n)))
        ),
        format!(
            "| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|\n{}",
            lines(barred.clone(), &|_, row| format!("| {row} |"))
        ),
        format!(
            "| | | | | | | | | |\n|---|---|\n{}",
            lines(barred, &|_, row| format!("| {row} |"))
        ),
        format!("1 2 3 4 5 6 7 8 9\n{}", block(TEXTBOOK, ".", " ")),
        format!("0,1,2,3,4,5,6,7,8\n{}", block(TEXTBOOK, "0", ",")),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            lines(block(TEXTBOOK, "0", ","), &|n, row| format!("{n},{row}"))
        ),
        format!(
            ";A;B;C;D;E;F;G;H;I\n{}",
            lines(block(TEXTBOOK, "", ";"), &|n, row| format!("{};{row}", n + 1))
        ),
    ] {
        assert_eq!(puzzles(&text), [TEXTBOOK], "{text}");
    }
    // A first row or column that only happens to count up is no label.
    let counting_row = "123456789".to_owned() + &".".repeat(72);
    let counting_column: String = (1..=9).map(|digit| format!("{digit}........")).collect();
    for grid in [counting_row, counting_column, ".".repeat(9) + &TEXTBOOK[9..]] {
        let rows = lines(block(&grid, ".", " | "), &|_, row| format!("| {row} |"));
        for text in [block(&grid, ".", " "), rows.replacen('\n', "\n|---|---|\n", 1)] {
            assert_eq!(
                pipe("solve", format!("{text}\n{text}")).column("puzzle"),
                [grid.as_str(); 2],
                "{text}"
            );
        }
    }
    let beside = lines(block(TEXTBOOK, ".", ""), &|_, row| format!("{row}   {row}"));
    pipe("solve", beside).exits(1).says("side by side");
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    let cells = |puzzle: &str| block(puzzle, "0", ",").trim().replace('\n', ",");
    let names =
        |prefix: &str| (0..81).map(|n| format!("{prefix}{n}")).collect::<Vec<_>>().join(",");
    let (a, b) = (cells(TEXTBOOK), cells(OTHER));
    for text in [
        format!("{}\n{a}\n{b}\n", names("")),
        format!(",{}\n0,{a}\n1,{b}\n", names("")),
        format!("1,{a}\n2,{b}\n"),
        format!("{a},\n{b},\n"),
    ] {
        assert_eq!(puzzles(&text), [TEXTBOOK, OTHER], "{text}");
    }
    let named = pipe("solve", format!("id,{},name\n7,{a},Monday\n", names("c"))).exits(0);
    assert_eq!([named.column("id"), named.column("name")], [["7"], ["Monday"]]);
    let solved = cells(TEXTBOOK_SOLUTION);
    for text in [
        format!("{a},,{solved}"),
        format!("{solved},{a}"),
        format!("{},clues,{}\n{a},30,{solved}", names("c"), names("s")),
    ] {
        let read = pipe("grade", &text).exits(0);
        assert_eq!(
            [read.column("puzzle"), read.column("solution")],
            [[TEXTBOOK], [TEXTBOOK_SOLUTION]]
        );
    }
    let wrong = cells(&TEXTBOOK_SOLUTION.replacen("46", "64", 1));
    pipe("solve", format!("{a},{wrong}\n")).exits(1).says("r1c3 should be 4");
    pipe("solve", format!("{a}\n{}\n{b}\n", &a[2..])).exits(1).says(":2: the row has 80 columns");
    pipe("solve", format!("{a},3\n{b},1\n")).exits(2).says("a header may name");
}

#[test]
fn json_wrappers_keep_their_keys() {
    let (a, b) = (TEXTBOOK, OTHER);
    for (text, column, wanted) in [
        (format!(r#"{{"title": "May", "puzzles": ["{a}", "{b}"]}}"#), "title", ["May", "May"]),
        (format!(r#"{{"easy": ["{a}"], "hard": ["{b}"]}}"#), "group", ["easy", "hard"]),
        (
            format!(r#"{{"mon": {{"puzzle": "{a}"}}, "tue": {{"puzzle": "{b}"}}}}"#),
            "group",
            ["mon", "tue"],
        ),
        (format!(r#"{{"mon": "{a}", "tue": "{b}"}}"#), "group", ["mon", "tue"]),
        (format!("[('mon', '{a}'), ('tue', '{b}')]"), "column_1", ["mon", "tue"]),
        (format!(r#"{{"id": [7, 8], "quizzes": ["{a}", "{b}"]}}"#), "id", ["7", "8"]),
        (
            format!(r#"{{"id": {{"0": 7, "1": 8}}, "puzzle": {{"0": "{a}", "1": "{b}"}}}}"#),
            "id",
            ["7", "8"],
        ),
        (
            format!(
                r#"{{"columns": ["id", "p"], "index": [0, 1], "data": [[7, "{a}"], [8, "{b}"]]}}"#
            ),
            "id",
            ["7", "8"],
        ),
    ] {
        let read = pipe("solve", &text).exits(0);
        assert_eq!([read.column("puzzle"), read.column(column)], [[a, b], wanted], "{text}");
    }
    for text in [
        format!(r#"{{"daily": "{a}", "archive": ["{b}"]}}"#),
        format!(r#"{{"puzzles": ["{a}", "{b}"], "solved": ["{TEXTBOOK_SOLUTION}", null]}}"#),
        format!("[\"{a}\", \"{TEXTBOOK_SOLUTION}\"]\n[\"{b}\"]"),
    ] {
        assert_eq!(puzzles(&text), [a, b], "{text}");
    }
    let numbered = serde_json::json!({"id": (0..20).collect::<Vec<_>>(), "puzzle": vec![a; 20]});
    assert_eq!(puzzles(numbered.to_string()), [a; 20]);
    for text in [
        format!(r#"{{"0": {{"puzzle": "{a}"}}, "1": {{"puzzle": null}}}}"#),
        format!(r#"{{"easy": ["{a}"], "hard": ["{}", "{}"]}}"#, &b[..50], &b[..45]),
    ] {
        assert_eq!(pipe("solve", &text).exits(1).column("status")[..2], ["unique", "unreadable"]);
    }
    pipe(
        "solve",
        format!(r#"{{"puzzles": ["{a}", "{b}"], "solutions": ["{TEXTBOOK_SOLUTION}"]}}"#),
    )
    .exits(0)
    .says("do not match");
    pipe("solve", format!(r#"{{"puzzles": {{"easy": ["{b}"]}}, "solutions": {{"easy": ["{TEXTBOOK_SOLUTION}"]}}}}"#)).exits(1).says("does not solve");
    let x = run("generate --seed 1 --variant x").column("puzzle").remove(0);
    let read = pipe("solve", format!(r#"{{"variant": "x", "puzzles": ["{x}"]}}"#)).exits(0);
    assert_eq!(read.column("variant"), ["x"]);
}

#[test]
fn answers_in_free_text_are_checked_and_never_pass_for_puzzles() {
    let set = run("generate --seed 1 -n 3");
    let (p, s) = (set.column("puzzle"), set.column("solution"));
    for (text, stated) in [
        (format!("{}\n{}\n{}\n{}\n{}\n", p[0], s[0], p[1], p[2], s[2]), [&s[0], "", &s[2]]),
        (format!("{} {}\n{}\n{} {} hard\n", p[0], s[0], p[1], p[2], s[2]), [&s[0], "", &s[2]]),
    ] {
        assert_eq!(pipe("grade", &text).exits(0).column("solution"), stated, "{text}");
    }
    for between in ["\nSolution: ", " ", ":", "="] {
        pipe("grade", format!("{}{between}{}\n", p[0], s[1])).exits(1).says("does not solve");
    }
    pipe("grade", format!("{TEXTBOOK} {}", TEXTBOOK_SOLUTION.replacen("46", "64", 1)))
        .exits(1)
        .says("r1c3 should be 4");
    pipe("grade", [p, s].concat().join("\n")).exits(0).says(":4: warning: the grid has no blanks");
}
