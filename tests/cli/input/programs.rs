//! Alphabets, frames and saved games, as other Sudoku programs write them.

use super::{OTHER, block, puzzles};
use crate::support::*;

fn made(words: &str) -> (String, String) {
    let set = run(&format!("generate --seed 1 --level easy {words}"));
    (set.column("puzzle").remove(0), set.column("solution").remove(0))
}

fn mapped(puzzle: &str, spell: impl Fn(u32) -> String) -> Vec<String> {
    puzzle.chars().map(|c| spell(c.to_digit(36).unwrap_or(0))).collect()
}

fn rows(cells: &[String], between: &str) -> String {
    cells.chunks(cells.len().isqrt()).map(|row| row.join(between) + "\n").collect()
}

#[test]
fn every_alphabet_is_read_in_every_layout() {
    for (size, wide) in [(4, 2), (6, 3), (9, 3), (12, 4), (16, 4)] {
        let (puzzle, _) = made(&format!("--size {size}"));
        let or_blank = |blank: &'static str, spell: fn(u32) -> String| {
            mapped(&puzzle, move |digit| if digit == 0 { blank.into() } else { spell(digit) })
        };
        let letters = or_blank("-", |digit| char::from(b'@' + digit as u8).into());
        let zero_on_top = mapped(&puzzle, |digit| match digit {
            0 => "?".into(),
            _ => format!("{:X}", digit % size),
        });
        let numbers = or_blank("-1", |digit| digit.to_string());
        let padded = or_blank("00", |digit| format!("{digit:02}"));
        let mut texts =
            vec![format!("[{}]", numbers.join(", ")), letters.concat(), zero_on_top.concat()];
        for cells in [&letters, &zero_on_top, &numbers, &padded] {
            texts.extend([rows(cells, " "), rows(cells, ",")]);
        }
        let spaces = or_blank("  ", |digit| format!("{digit:02}"));
        let boxed = |row: &[String]| {
            row.chunks(wide).map(|cells| format!("| {} ", cells.join(" "))).collect::<String>()
                + "|\n"
        };
        texts.push(spaces.chunks(size as usize).map(boxed).collect());
        for text in texts {
            assert_eq!(puzzles(&text), [puzzle.as_str()], "{text}");
        }
    }
}

#[test]
fn a_zero_is_a_digit_only_where_it_can_be() {
    let from_zero = |grid: &str| grid.replace('9', "0");
    let row =
        format!("puzzle,solution\n{},{}\n", from_zero(TEXTBOOK), from_zero(TEXTBOOK_SOLUTION));
    assert_eq!(pipe("solve", row).exits(0).says("0 is written as 9").column("puzzle"), [TEXTBOOK]);
    assert_eq!(puzzles(TEXTBOOK.replacen('.', "0", 3)), [TEXTBOOK]);
    let without_nines = TEXTBOOK.replace('9', ".");
    assert_eq!(
        pipe("solve", without_nines.replacen('.', "0", 30)).column("puzzle"),
        [without_nines]
    );
}

#[test]
fn drawings_keep_their_boxes_diagonals_and_regions() {
    for words in
        ["--boxes 3x2", "--boxes 4x3", "--variant x", "--variant x --boxes 4x2", "--variant jigsaw"]
    {
        let words = format!("generate --seed 1 -n 4 --level easy {words}");
        let (set, drawn) = (run(&words), run(&format!("{words} --format grid")).out);
        let read = pipe("solve", drawn).exits(0);
        for column in ["puzzle", "solution", "variant"] {
            assert_eq!(read.column(column), set.column(column), "{words}");
        }
        assert_eq!(pipe("solve", &read.out).exits(0).column("solution"), set.column("solution"));
    }
    let jigsaw =
        run("generate --seed 1 --variant jigsaw --columns puzzle,variant,regions --format grid")
            .out;
    pipe("solve", jigsaw.replacen("· │ ·", "·   ·", 1)).exits(1).says("drawn as a jigsaw's");
}

#[test]
fn tall_boxes_show_in_bars_gaps_or_rules_alone() {
    let (puzzle, solution) = made("--boxes 3x2");
    let lines = || block(&puzzle, ".", "").lines().map(String::from).collect::<Vec<_>>();
    let parted = |by: &str| {
        lines().iter().map(|row| [&row[..2], &row[2..4], &row[4..]].join(by) + "\n").collect()
    };
    let ruled = format!("{}\n------\n{}\n", lines()[..3].join("\n"), lines()[3..].join("\n"));
    for text in [parted("|"), parted(" "), ruled] {
        assert_eq!(pipe("solve", &text).exits(0).column("solution"), [solution.as_str()], "{text}");
    }
    assert_eq!(run(&format!("solve {puzzle} --boxes 3x2")).exits(0).column("solution"), [solution]);
}

/// Each clue of the textbook puzzle, and every digit elsewhere unless `open` says otherwise.
fn candidates(open: impl Fn(usize, char) -> String) -> Vec<String> {
    let cells = TEXTBOOK.chars().zip(TEXTBOOK_SOLUTION.chars()).enumerate();
    cells
        .map(|(cell, (clue, digit))| if clue == '.' { open(cell, digit) } else { clue.into() })
        .collect()
}

#[test]
fn pencil_marks_are_rules_where_they_rule_anything_out() {
    let all = candidates(|_, _| "123456789".into());
    assert_eq!(pipe("solve", rows(&all, " ")).exits(0).out, run(&format!("solve {TEXTBOOK}")).out);

    let two = candidates(|_, digit| if digit == '9' { "19".into() } else { format!("{digit}9") });
    let in_place = |marks: &String| {
        ('1'..='9').map(|digit| if marks.contains(digit) { digit } else { '.' }).collect()
    };
    let in_place: Vec<String> = two.iter().map(in_place).collect();
    let barred: String = rows(&two, "  ").lines().map(|row| format!("| {row} |\n")).collect();
    let forum = format!("[code].-----.\n{}'-----'[/code]\n", barred.replacen("49", "#4-9", 1));
    for text in [forum, rows(&two, " "), two.join(" "), in_place.concat(), rows(&in_place, " ")] {
        let read = pipe("solve", &text).exits(0);
        assert_eq!(
            [read.column("puzzle"), read.column("variant")],
            [[TEXTBOOK], ["sukaku"]],
            "{text}"
        );
        assert!(read.column("constraints")[0].starts_with("marks 49 r1c3; marks 69 r1c4"));
    }
    pipe("solve", block(TEXTBOOK, ".", " ").replacen('7', "17", 1)).exits(1);
}

#[test]
fn a_saved_game_gives_its_clues_without_the_entries() {
    let sdx = candidates(
        |cell, digit| if cell % 2 == 0 { format!("u{digit}") } else { "123456789".into() },
    );
    let hodoku =
        candidates(|cell, digit| if cell % 2 == 0 { format!("+{digit}") } else { ".".into() });
    let cell = |(clue, digit): (char, char)| format!("{digit}|0|{}|", u8::from(clue == '.'));
    let played: String = TEXTBOOK.chars().zip(TEXTBOOK_SOLUTION.chars()).map(cell).collect();
    let state = block(&TEXTBOOK.replacen('.', "4", 1), ".", "");
    for text in [
        rows(&sdx, " "),
        format!(":0100:5:{}:512 513:514::\n", hodoku.concat()),
        format!("[Puzzle]\n{}[State]\n{state}", block(TEXTBOOK, ".", "")),
        format!("<opensudoku><folder><game data='version: 3&#10;{played}'/></folder></opensudoku>"),
        format!("https://example.org/play/?d=2&s={}&t=1#top", TEXTBOOK.replace('.', "0")),
    ] {
        assert_eq!(puzzles(&text), [TEXTBOOK], "{text}");
    }
}

#[test]
fn markup_and_captions_are_no_part_of_a_puzzle() {
    let spaced = block(TEXTBOOK, ".", " ");
    let link = run("generate --seed 1 --variant x --columns link").column("link").remove(0);
    for text in [
        spaced.lines().map(|row| format!("> {row}\n")).collect(),
        (1..).zip(spaced.lines()).map(|(number, row)| format!("Row {number}: {row}\n")).collect(),
        format!("20260314\n{spaced}..........\n"),
        format!("`{TEXTBOOK}`"),
    ] {
        assert_eq!(puzzles(&text), [TEXTBOOK], "{text}");
    }
    assert_eq!(pipe("solve", format!("[url={link}]Play[/url]")).exits(0).column("variant"), ["x"]);
    pipe("solve", format!("{TEXTBOOK} # easy{OTHER}")).exits(0).says("the comment holds a puzzle");
}

#[test]
fn what_cannot_be_read_gets_one_message() {
    let prompt = format!("Fill in {}", block(TEXTBOOK, "0", ", ").replace('\n', "; "));
    for (text, status, cause) in [
        ("Dear Ann,\n\nhere they are.\nYours,\nBo\n".to_owned(), 1, "no puzzle in these 4 lines"),
        (block(TEXTBOOK, "%", ""), 1, "'%' at position 3"),
        (TEXTBOOK.replace('.', " "), 1, "write blanks as dots"),
        ("[".into(), 1, "ends before"),
        (
            format!(r#"{{"input": "{prompt}", "ideal": "{TEXTBOOK_SOLUTION}"}}"#),
            2,
            "holds solved grids",
        ),
        (format!("{TEXTBOOK}{}\n", ",1".repeat(1024)), 2, "more than 1024 columns"),
    ] {
        let read = pipe("solve --quiet", &text).exits(status).says(cause);
        assert_eq!(read.err.lines().count(), 1, "{}", read.err);
    }
}

#[test]
fn a_puzzle_in_the_wrong_place_is_reported() {
    let (a, b) = (TEXTBOOK, OTHER);
    for (text, cause) in [
        (format!("id,puzzle\n1,{a},2,{b}\n"), "a line end may be missing"),
        (format!("{a}\n{b} {}\n", &a[..30]), "30 cells"),
        (format!("{a}\n{} {TEXTBOOK_SOLUTION}\n{b}\n", &a[..20]), "20 cells"),
        (format!(r#"[{{"id": 1, "p: "{b}"}}, {{"id": 2, "p": "{a}"}}]"#), "the input ends before"),
        (format!(r#"{{"puzzle": "{b}", "puzzle": "{a}"}}"#), "is repeated"),
        (
            format!("<opensudoku><game data='{a}'/><gme data='{b}'/></opensudoku>"),
            "not in a <game>",
        ),
    ] {
        let read = pipe("solve", &text).exits(1).says(cause);
        assert!(read.out.contains(b) && read.out.contains(TEXTBOOK_SOLUTION), "{text}");
    }
}

#[test]
fn lists_and_packs_on_one_long_line_stream() {
    let count = (5 << 20) / 84;
    let list = format!("[{}]", vec![format!("\"{TEXTBOOK}\""); count].join(","));
    let pack =
        format!("<opensudoku>{}</opensudoku>", format!("<game data='{TEXTBOOK}'/>").repeat(count));
    for text in [list, pack] {
        let entries = ninefold::read::Options::new().open(text.as_bytes()).unwrap();
        assert_eq!(entries.filter(|entry| entry.as_ref().unwrap().grid.is_ok()).count(), count);
    }
}

#[test]
fn guards_come_off_and_encodings_can_be_named() {
    let names = ["=1+1", "'=1+1", "'tis", "-3"];
    let records: String =
        names.map(|name| format!("{{\"puzzle\":\"{TEXTBOOK}\",\"name\":\"{name}\"}}\n")).concat();
    let table = pipe("solve", &records).exits(0).out;
    let back = pipe("solve --format jsonl --columns name", table).exits(0).out;
    assert_eq!(back, names.map(|name| format!("{{\"name\":\"{name}\"}}\n")).concat());

    let bytes = [b"name,puzzle\n\xCC\xE8\xF0,", TEXTBOOK.as_bytes()].concat();
    assert_eq!(pipe("solve --encoding windows-1251", &bytes).exits(0).column("name"), ["Мир"]);
    pipe("solve --encoding klingon", bytes).exits(2).says("no encoding \"klingon\"");
}
