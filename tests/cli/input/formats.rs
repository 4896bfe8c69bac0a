//! The formats and encodings that are read.

use std::io::Write;

use proptest::prelude::*;

use super::{OTHER, block, puzzles};
use crate::support::*;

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
