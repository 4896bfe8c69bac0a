//! Bad rows, their diagnosis, and input past a limit.

use super::{OTHER, block, puzzles};
use crate::support::*;

#[test]
fn a_broken_row_is_kept_and_named_and_spoils_no_other() {
    let (a, b, zeros) = (TEXTBOOK, OTHER, OTHER.replace('.', "0"));
    let rows_of = |puzzle: &str| block(puzzle, ".", "");
    for (text, cause) in [
        (format!("{a}\n{}\n{b}", &a[1..]), ":2: 80 cells"),
        (format!("{a}\nnot a puzzle\n{b}"), ":2: this is no puzzle"),
        (
            [a, &a.replacen("53", "%%", 1), b]
                .map(|p| block(p, "0", ",").trim().replace('\n', ","))
                .join("\n"),
            ":2: '%'",
        ),
        (format!("{a}\n53..7\n{b}"), ":2: 5 cells"),
        (format!("{a}\n3.0206E+78\n{b}"), "as Text"),
        (format!("{a}\n{}\n{b}", &zeros[4..]), "leading zeros"),
        (format!("{a}\n530070123456789{}\n{b}", "0".repeat(66)), "15 digits"),
        (format!("id,puzzle\n1,{a}\n2,\n3,{b}"), ":3: the puzzle is missing"),
        (format!("id,puzzle\n1,{a}\n2,\"53\n3,{b}"), "a quote is not closed"),
        (
            format!("{}\n{}\n{}", rows_of(a), &rows_of(a)[10..], rows_of(b)),
            ":11: the grid has 8 rows",
        ),
        (
            format!("{}{}{}", rows_of(a), rows_of(a).replacen("195", "19", 1), rows_of(b)),
            "line 11 has 8 cells",
        ),
        (
            format!("{{\"puzzle\":\"{a}\"}}\n{{\"puzzle\":\"53\n{{\"puzzle\":\"{b}\"}}"),
            ":2: not valid JSON",
        ),
        (
            format!("puzzle,regions\n{a},\n{},1122121233443344\n{b},", ".".repeat(16)),
            "not connected",
        ),
        (format!("puzzle,regions\n{a},\n{},1112112233443344\n{b},", ".".repeat(16)), "wrong size"),
    ] {
        let read = pipe("grade", &text).exits(1).says(cause);
        assert_eq!(read.column("status"), ["unique", "unreadable", "unique"], "{text}");
        assert_eq!(read.column("puzzle")[2], b);
    }
}

#[test]
fn a_bad_first_row_is_not_the_header() {
    for name in ["grid", "start"] {
        assert_eq!(
            pipe("solve", format!("id,{name}\n1,TODO\n2,{TEXTBOOK}\n")).exits(1).column("id"),
            ["1", "2"]
        );
    }
    for start in ["1,TODO,x\n2", "0,\n1", "name,code\np0,later\np1", "name,code\nAnn,n/a\nBo"] {
        let read = pipe("solve", format!("{start},{TEXTBOOK}\n")).exits(1);
        assert_eq!(read.column("status"), ["unreadable", "unique"], "{start}");
    }
    for header in ["0,1,2", "name,code,2024"] {
        assert_eq!(puzzles(format!("{header}\n7,{TEXTBOOK},3\n")), [TEXTBOOK]);
    }
}

#[test]
fn twenty_bad_rows_are_named_and_the_rest_counted() {
    let read = pipe("solve --quiet", format!("{}\n", &TEXTBOOK[1..]).repeat(50))
        .exits(1)
        .says("and 30 more");
    assert_eq!((read.err.lines().count(), read.column("status").len()), (21, 50));
}

#[test]
fn each_fault_gets_its_diagnosis() {
    let note =
        |puzzle: &str| pipe("solve --columns note", puzzle).exits(1).column("note").remove(0);
    assert_eq!(note(&TEXTBOOK.replacen("53", "55", 1)), "clash: r1c1 and r1c2 both hold 5");
    assert!(
        note(&TEXTBOOK.replacen("53.", "531", 1))
            .starts_with("no solution: removing the clue at r1c3 would mend it")
    );
    assert_eq!(
        note("591768234872534691346912857638451972259876143714329586465.837.9927.453.8183.974.5"),
        "several solutions: two of them differ in r7c4 r7c8 r8c4 r8c8 r9c4 r9c8; adding 1 at r7c4 would make it unique"
    );
    let stated = |solution: &str| pipe("solve", format!("puzzle,answer\n{TEXTBOOK},{solution}\n"));
    stated(&TEXTBOOK_SOLUTION.replacen("46", "64", 1)).exits(1).says("r1c3 should be 4");
    stated("5.34679E+80").exits(0).says("warning");
}

#[test]
fn input_past_a_limit_is_refused() {
    for (input, cause) in [
        (vec![b'1'; 5 << 20], "longer than 4 MiB"),
        (vec![0; 5000], "binary"),
        (b"%PDF-1.7".to_vec(), "PDF"),
        (b"PK\x03\x04 and no more".to_vec(), "workbook"),
        (format!("{}1,2", "[".repeat(5000)).into(), "nested"),
        (format!("<opensudoku>{}", "<a>".repeat(5000)).into(), "nested"),
        (format!("<opensudoku>\n<game data='{TEXTBOOK}'/>\n").into(), "ends before"),
        (format!("puzzle,a\n{}", ",".repeat(5000)).into(), "columns"),
    ] {
        pipe("solve", input).exits(2).says(cause);
    }
    let deep = format!("{}\"{TEXTBOOK}\"{}", "{\"a\":".repeat(11), "}".repeat(11));
    pipe("solve", deep).exits(1).says("more than 10 deep");
    run("solve no-such-file.csv").exits(2).says("no-such-file.csv");
}

#[test]
fn a_mistyped_cell_is_no_clue() {
    for slip in ["12", "1O", "l2", "-4", "4?"] {
        let text = block(TEXTBOOK, ".", " ").replacen('.', slip, 1);
        assert_eq!(pipe("solve", &text).exits(1).column("status"), ["unreadable"], "{slip}");
    }
}

#[test]
fn a_drawn_jigsaw_does_not_lose_its_diagonals() {
    let drawn = "\
┌───────┬───────┬───────┐
│(·)  · │ 3   · │ ·  (·)│
│       │       │       │
│ 3  (·)│ ·   4 │(·)  6 │
├───┐   │       ├───┐   │
│ · │ 4 │(·) (·)│ · │ · │
│   │   ├───────┤   │   │
│ · │ · │(6) (·)│ 1 │ · │
│   └───┤       │   └───┤
│ 2  (·)│ ·   · │(·)  · │
│       │       │       │
│(·)  · │ ·   · │ 3  (4)│
└───────┴───────┴───────┘";
    pipe("solve", drawn).exits(1).says("diagonals");
}
