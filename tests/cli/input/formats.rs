//! The formats and encodings that are read.

use std::io::Write;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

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
    for bytes in [
        text.chars().map(|c| c as u8).collect(),
        utf16("\u{FEFF}", u16::to_le_bytes),
        zipped.clone(),
    ] {
        assert_eq!(pipe("solve", bytes).exits(0).column("name"), ["Rätsel"]);
    }
    let unmarked = utf16("", u16::to_le_bytes);
    pipe("solve", &unmarked).exits(2).says("UTF-16 without a byte order mark");
    assert_eq!(pipe("solve --encoding utf-16le", unmarked).exits(0).column("name"), ["Rätsel"]);
    pipe("solve", &zipped[..zipped.len() - 12]).exits(2).says("<stdin>");
}

/// XlsxWriter made this workbook. Its first sheet says "Read me". The second has a table from B3,
/// whose last puzzle is a number. The third has a grid with one digit to a cell.
#[cfg(feature = "xlsx")]
#[test]
fn workbooks_give_every_sheet_that_holds_puzzles() {
    let book = std::fs::read(project_file("tests/data/three-sheets.xlsx")).unwrap();
    let read = pipe("solve", book).exits(1).says(":5: a spreadsheet has turned it");
    assert_eq!(read.column("puzzle"), [TEXTBOOK, "3.0206E78", OTHER]);
    assert_eq!(read.column("By"), ["me", "", ""]);
    assert_eq!(read.column("sheet"), ["Sheet2", "Sheet2", "Sheet3"]);
}

/// A name in which about half of the characters mean something in CSV.
fn awkward_name(random: &mut ChaCha8Rng) -> String {
    let middle = random.random_range(0..=8);
    let mut pick = |awkward: &[char]| match awkward.choose(random) {
        Some(&symbol) if random.random() => symbol,
        _ => random.random_range('a'..='z'),
    };
    let mut name = String::from(pick(&['"', '\'', ',', ';', '|', 'é', '#']));
    name.extend((0..middle).map(|_| pick(&[' ', '"', '\'', ',', ';', '|', '\n', '\t', 'é', '#'])));
    name.push(pick(&[]));
    // An apostrophe before a tab is a formula guard, which comes off.
    name.replace("'\t", "'t")
}

#[test]
fn any_csv_that_a_library_writes_reads_back_whole() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let names: Vec<_> =
            (0..random.random_range(1..6)).map(|_| awkward_name(&mut random)).collect();
        let styles = [csv::QuoteStyle::Always, csv::QuoteStyle::Necessary];
        let mut writer = csv::WriterBuilder::new()
            .delimiter(*b",;\t".choose(&mut random).unwrap())
            .quote_style(*styles.choose(&mut random).unwrap())
            .from_writer(Vec::new());
        writer.write_record(["name", "puzzle"]).unwrap();
        for name in &names {
            writer.write_record([name, TEXTBOOK]).unwrap();
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let reader = ninefold::read::Options::new().open(std::io::Cursor::new(text.clone()));
        let read: Vec<_> = reader
            .unwrap()
            .map(Result::unwrap)
            .map(|entry| (entry.fields.get(0).to_owned(), entry.grid.unwrap().to_string()))
            .collect();
        let written: Vec<_> = names.into_iter().map(|name| (name, TEXTBOOK.to_owned())).collect();
        assert_eq!(read, written, "{text}");
    }
}
