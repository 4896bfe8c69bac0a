//! Input as people keep it, and input that is broken.

use std::io::Write;

use proptest::prelude::*;

use crate::support::*;

const OTHER: &str =
    "....8..7........49...7.156.76.5.......3..7.5..9..2...38........2..975.8..5...4...";

fn puzzles(input: impl AsRef<[u8]>) -> Vec<String> {
    pipe("solve --columns puzzle", input).exits(0).column("puzzle")
}

fn block(puzzle: &str, blank: &str, between: &str) -> String {
    let size = puzzle.len().isqrt();
    let cells: Vec<String> =
        puzzle.chars().map(|c| if c == '.' { blank.into() } else { c.into() }).collect();
    cells.chunks(size).map(|row| row.join(between) + "\n").collect()
}

#[test]
fn every_sample_file_reads_right() {
    let expected = std::fs::read_to_string(project_file("tests/data/formats.json")).unwrap();
    let expected: std::collections::BTreeMap<String, Vec<String>> =
        serde_json::from_str(&expected).unwrap();
    for (name, wanted) in expected {
        assert_eq!(
            puzzles(std::fs::read(project_file("tests/data/formats").join(&name)).unwrap()),
            wanted,
            "{name}"
        );
    }
}

#[test]
fn more_ways_to_write_two_puzzles() {
    let (a, b) = (TEXTBOOK, OTHER);
    let list = |puzzle: &str, blank: &str| {
        format!("[[{}]]", block(puzzle, blank, ", ").trim().replace('\n', "],\n ["))
    };
    for text in [
        format!("{a}\r{b}"),
        format!("My puzzles\n1000\n#1 {a}\n\n2: {b} (hard)\n"),
        format!("Puzzle #1 {a}\nDifficulty: hard {b} Volume X\n"),
        format!("{{\"puzzles\": [\"{a}\", \"{b}\"], \"solutions\": [\"{TEXTBOOK_SOLUTION}\"]}}"),
        format!("First\n{a}\nSecond\n{b}\n"),
        format!("```csv\npuzzle,by\n{a},me\n{b},you\n```\n"),
        format!("sep=;\nPuzzle;Grid\n1;{a}\nPuzzle;Grid\n2;'{b}\n"),
        format!("name, puzzle\n\"two\nlines\", \"{a}\"\n\"a \"\"b\"\"\", \"=\"\"{b}\"\"\"\n"),
        format!("id|start\n1|{a}\n2|{b}\n"),
        format!(
            "| name | puzzle |\n|:--|----------------------------------------|\n| x | {a} |\n| y | `{b}` |\n"
        ),
        format!("2026-03-14\n{}2026-03-15\n{}", block(a, "0", ""), block(b, "0", "")),
        format!("{}=========\n{}", block(a, "-", ""), block(b, "-", "")),
        format!("{},,,,,,,,\n{}", block(a, "", ","), block(b, "", ",")),
        format!("{}\n{}", block(a, "", "\t"), block(b, "", "\t")),
        format!(
            "{}\n{}\n",
            block(a, "0", ",").trim().replace('\n', ","),
            block(b, "0", ",").trim().replace('\n', ",")
        ),
        format!(
            "import numpy as np\na = np.array({})  # easy\nb = {}\n",
            list(a, "0"),
            list(b, "None")
        ),
        format!("[{},\n{}]", list(a, "''"), list(b, "null")),
        format!("[{},\n{}]", list(a, "nan"), list(b, "NaN")),
        format!("[\n  \"{a}\",\n  \"{b}\"\n]\n"),
        format!("{{\"puzzles\": [{{\"board\": {}}},\n{{\"board\": \"{b}\"}}]}}", list(a, "0")),
        format!("{}\n{}", list(a, "0").replace(',', ""), list(b, "0").replace(',', "")),
    ] {
        assert_eq!(puzzles(&text), [a, b], "{text}");
    }
}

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

#[test]
fn symbols_and_columns_that_only_look_familiar() {
    for place in ["Europe", "North America East"] {
        let read = pipe("grade", format!("puzzle,regions\n{TEXTBOOK},{place}\n")).exits(0);
        assert_eq!(read.column("regions"), [place]);
    }
    let large = run("generate --seed 1 --size 16 --level easy --format lines").out;
    pipe("solve", large.replace('G', "0")).exits(1).says("replace each 0 with G");
}

#[test]
fn every_size_reads_as_a_line_a_block_and_a_drawing() {
    for size in [4, 6, 8, 9, 12, 16] {
        let words = format!("generate --seed 1 -n 2 --level easy --size {size}");
        let set = run(&words).column("puzzle");
        let numbered = |puzzle: &String| {
            ('A'..='G')
                .zip(10..)
                .fold(block(puzzle, ".", " "), |text, (c, n)| text.replace(c, &n.to_string()))
        };
        assert_eq!(puzzles(set.join("\n")), set);
        assert_eq!(
            puzzles(set.iter().map(|puzzle| block(puzzle, ".", "")).collect::<String>()),
            set
        );
        assert_eq!(puzzles(set.iter().map(numbered).collect::<String>()), set);
        assert_eq!(puzzles(run(&format!("{words} --format grid")).out), set);
    }
}

#[test]
fn encodings_and_gzip() {
    let text = format!("name,puzzle\nRätsel,{TEXTBOOK}\n");
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        (mark.to_owned() + &text).encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(&utf16("\u{FEFF}", u16::to_be_bytes)).unwrap();
    let zipped = zipped.finish().unwrap();
    for bytes in
        [text.chars().map(|c| c as u8).collect(), utf16("", u16::to_le_bytes), zipped.clone()]
    {
        assert_eq!(pipe("solve", bytes).exits(0).column("name"), ["Rätsel"]);
    }
    pipe("solve", &zipped[..zipped.len() - 12]).exits(2).says("<stdin>");
}

#[cfg(feature = "xlsx")]
#[test]
fn workbooks_give_every_sheet_that_holds_puzzles() {
    let mut book = rust_xlsxwriter::Workbook::new();
    book.add_worksheet().write(0, 0, "Read me").unwrap();
    book.add_worksheet()
        .write_row_matrix(2, 1, [["By", "Puzzle"], ["me", TEXTBOOK]])
        .unwrap()
        .write(4, 2, 3.0206e78)
        .unwrap();
    let sheet = book.add_worksheet();
    for (cell, digit) in
        (0u16..).zip(OTHER.chars()).filter_map(|(cell, c)| Some((cell, c.to_digit(10)?)))
    {
        sheet.write(u32::from(cell / 9), cell % 9, digit).unwrap();
    }
    let read = pipe("solve", book.save_to_buffer().unwrap())
        .exits(1)
        .says(":5: a spreadsheet has turned it");
    assert_eq!(read.column("puzzle"), [TEXTBOOK, "3.0206E78", OTHER]);
    assert_eq!(read.column("By"), ["me", "", ""]);
    assert_eq!(read.column("sheet"), ["Sheet2", "Sheet2", "Sheet3"]);
}

#[test]
fn a_broken_row_is_kept_and_named_and_spoils_no_other() {
    let (a, b, zeros) = (TEXTBOOK, OTHER, OTHER.replace('.', "0"));
    let rows_of = |puzzle: &str| block(puzzle, ".", "");
    for (text, cause) in [
        (format!("{a}\n{}\n{b}", &a[1..]), ":2: 80 cells"),
        (format!("{a}\nnot a puzzle\n{b}"), ":2: 'n' at position 1"),
        (
            [a, &a.replacen("53", "??", 1), b]
                .map(|p| block(p, "0", ",").trim().replace('\n', ","))
                .join("\n"),
            ":2: '?'",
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
fn a_variant_that_appears_late_is_not_dropped_in_silence() {
    let text = format!("{TEXTBOOK}\n").repeat(600)
        + &run("generate --seed 1 --variant x --format lines").out;
    pipe("solve", &text).exits(2).says(":601: ");
    assert_eq!(pipe("solve --columns variant", &text).exits(0).column("variant")[600], "x");
}

#[test]
fn twenty_bad_rows_are_named_and_the_rest_counted() {
    let read = pipe("solve --quiet", format!("{}\n", &TEXTBOOK[1..]).repeat(50))
        .exits(1)
        .says("and 30 more");
    assert_eq!((read.err.lines().count(), read.column("status").len()), (21, 50));
}

#[test]
fn other_columns_are_kept() {
    let header = |run: Run| run.exits(0).out.lines().next().unwrap().to_owned();
    let foreign = format!("id,quizzes,Level\n7,{TEXTBOOK},3 stars\n");
    assert_eq!(header(pipe("grade", &foreign)), "puzzle,clues,effort,level,status,id,input_Level");
    assert_eq!(
        pipe("grade --columns id,level,input_level", &foreign).out,
        "id,level,input_level\n7,easy,3 stars\n"
    );
    let own = run("generate --seed 1 --start 5 --level easy").out;
    let refreshed = pipe("grade", own.replace("easy", "stale")).out;
    assert_eq!(
        refreshed,
        own.replace("level\n", "level,status\n").replace("easy\n", "easy,unique\n")
    );

    let folder = Folder::new();
    folder.write("a.csv", &foreign);
    folder.write("b.txt", format!("abc {OTHER} 2.6"));
    let both = folder.run(&format!("solve{}", " a.csv b.txt".repeat(10))).exits(0);
    assert_eq!(
        (both.column("id"), both.column("label")),
        (
            ["7", ""].repeat(10).into_iter().map(String::from).collect(),
            ["", "abc 2.6"].repeat(10).into_iter().map(String::from).collect()
        )
    );
}

#[test]
fn text_stays_text() {
    let read =
        pipe("solve", format!("=x,puzzle\n=1+1,{TEXTBOOK}\n-3.5,{TEXTBOOK}\n@a,\x1B[2J\u{9B}\n"))
            .exits(1);
    assert_eq!(read.column("'=x"), ["'=1+1", "-3.5", "'@a"]);
    assert!(!read.err.contains(['\x1B', '\u{9B}']));
    assert!(
        !pipe("solve --format grid", format!("a,puzzle\n\x1B[2J,{TEXTBOOK}\n"))
            .out
            .contains('\x1B')
    );
}

#[test]
fn two_columns_of_puzzles_need_a_choice() {
    let text = format!("a,b\n{TEXTBOOK},{OTHER}\n");
    pipe("solve", &text).exits(2).says("--puzzle-column");
    assert_eq!(pipe("solve --puzzle-column B", &text).exits(0).column("puzzle"), [OTHER]);
    pipe("solve --puzzle-column c", &text).exits(2).says("the columns are a, b");
    assert_eq!(pipe("solve --from text", &text).exits(0).column("puzzle"), [TEXTBOOK, OTHER]);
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_csv_that_a_library_writes_reads_back_whole(
        names in prop::collection::vec("[a-z\"',;|é#][a-z \"',;|\n\té#]{0,8}[a-z]", 1..6),
        separator in prop::sample::select(b",;\t".to_vec()),
        quote_all: bool,
    ) {
        let style = if quote_all { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
        let mut writer = csv::WriterBuilder::new().delimiter(separator).quote_style(style).from_writer(Vec::new());
        writer.write_record(["name", "puzzle"]).unwrap();
        names.iter().for_each(|name| writer.write_record([name, TEXTBOOK]).unwrap());
        let reader = ninefold::read::Options::new().open(std::io::Cursor::new(writer.into_inner().unwrap())).unwrap();
        let read: Vec<_> = reader.map(Result::unwrap).map(|entry| (entry.fields.get(0).to_owned(), entry.grid.unwrap().to_string())).collect();
        prop_assert_eq!(read, names.into_iter().map(|name| (name, TEXTBOOK.to_owned())).collect::<Vec<_>>());
    }
}
