//! Zip files and workbooks.

use std::io::{Cursor, Write};

use zip::CompressionMethod::{self, Deflated, Stored};
use zip::write::SimpleFileOptions;

use crate::support::{TEXTBOOK, TEXTBOOK_SOLUTION, pipe, project_file};

fn zip_with(method: CompressionMethod, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn zip(content: impl AsRef<[u8]>) -> Vec<u8> {
    zip_with(Deflated, &[("puzzles", content.as_ref())])
}

fn data(name: &str) -> Vec<u8> {
    std::fs::read(project_file("tests/data").join(name)).unwrap()
}

/// A workbook with one sheet of these rows.
fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<document-content><body><spreadsheet><table name='a'>{rows}</table></spreadsheet></body></document-content>"
    );
    let kind = b"application/vnd.oasis.opendocument.spreadsheet";
    zip_with(Stored, &[("mimetype", kind), ("content.xml", content.as_bytes())])
}

fn ods_row(rows: u32, columns: u32, text: &str) -> String {
    format!(
        "<table-row number-rows-repeated='{rows}'><table-cell number-columns-repeated='{columns}'><p>{text}</p></table-cell></table-row>"
    )
}

#[test]
fn a_zip_is_read_as_the_one_file_in_it() {
    let parquet = cfg!(feature = "parquet").then_some("parquet/lz4.parquet");
    let others =
        ["formats/quizzes.csv", "formats/rows.json", "formats/zipped.csv.gz", "three-sheets.xlsx"];
    for name in others.into_iter().chain(parquet) {
        let (file, none) = (data(name), &[][..]);
        let expected = pipe("solve", &file);
        assert!(!expected.column("solution").is_empty(), "{name}");
        let entries =
            [("a/", none), ("a/.DS_Store", none), ("a/b", &file), ("__MACOSX/a/._b", none)];
        for method in [Stored, Deflated] {
            assert_eq!(pipe("solve", zip_with(method, &entries)).out, expected.out, "{name}");
        }
    }
    assert_eq!(pipe("solve", zip(zip(TEXTBOOK))).column("solution"), [TEXTBOOK_SOLUTION]);
}

#[test]
fn other_zips_are_refused_with_the_reason() {
    let plain = zip_with(Stored, &[("a", TEXTBOOK.as_bytes())]);
    let changed = |places: &[usize], bit: u8| {
        let mut bytes = plain.clone();
        for &place in places {
            bytes[place] ^= bit;
        }
        bytes
    };
    let find = |start: &[u8]| plain.windows(4).position(|word| word == start).unwrap();
    for (input, cause) in [
        (zip_with(Stored, &[("a.csv", b""), ("b.txt", b"")]), r#"2 files ("a.csv", "b.txt")"#),
        (zip_with(Stored, &[]), "holds no file"),
        (zip(zip(zip(TEXTBOOK))), "zip inside zip inside zip"),
        (changed(&[6, find(b"PK\x01\x02") + 8], 1), "encrypted"),
        (changed(&[find(b"53..")], 1), "checksum"),
        (plain[..plain.len() - 30].to_vec(), "cut short"),
    ] {
        pipe("solve", input).exits(2).says(cause);
    }
}

/// odfpy made this workbook. A sheet of prose comes before a table, whose second puzzle is a number.
#[test]
fn an_ods_gives_its_cells_as_an_xlsx_does() {
    let solved = pipe("solve", data("two-sheets.ods")).exits(1).says("a spreadsheet has turned it");
    assert_eq!(solved.column("solution"), [TEXTBOOK_SOLUTION, ""]);
    assert_eq!(solved.column("name"), ["Tom &  Ann\nagain", "2.5"]);
    assert_eq!(solved.column("day"), ["2027-01-02", "01:30:00"]);
}

/// A workbook with a sheet for each text, in which commas part the cells.
fn sheets(texts: [&str; 2]) -> Vec<u8> {
    let cell = |text: &str| format!("<table-cell><p>{text}</p></table-cell>");
    let row = |line: &str| {
        format!("<table-row>{}</table-row>", String::from_iter(line.split(',').map(cell)))
    };
    ods(&texts
        .map(|text| String::from_iter(text.lines().map(row)))
        .join("</table><table name='b'>"))
}

#[test]
fn each_sheet_is_read_as_it_would_be_alone() {
    let (puzzle, solution) = (TEXTBOOK, TEXTBOOK_SOLUTION);
    let first = format!("puzzle,Variant,solution\n{puzzle},classic,{solution}");
    let beside = |second: String| pipe("solve", sheets([&first, &second]));
    let ruled = beside(format!("puzzle,variant\n{puzzle},x")).exits(1);
    assert_eq!(ruled.column("status"), ["unique", "none"]);
    let wrong = String::from_iter(solution.chars().rev());
    beside(format!("quizzes,solutions\n{puzzle},{wrong}")).exits(1).says("does not solve");
    let numbered = beside(format!("puzzle,grid,sheet\n7,{puzzle},mine")).exits(0);
    assert_eq!(
        [numbered.column("input_puzzle"), numbered.column("input_sheet")],
        [["", "7"], ["", "mine"]]
    );
    let rows = Vec::from_iter((0..9).map(|row| &puzzle[9 * row..][..9])).join("\n");
    assert_eq!(beside(rows).exits(0).column("puzzle"), [puzzle; 2]);
    let long = format!("id,puzzle\n{}2,{puzzle},Ann", format!("1,{puzzle}\n").repeat(600));
    assert_eq!(beside(long).exits(0).column("column_3")[601], "Ann");
    let prompt = format!("Please solve the grid {puzzle} and reply with 81 digits");
    beside(format!("id,prompt,answer\n1,{prompt},{solution}")).exits(2).says("sheet b");
}

#[test]
fn repeats_in_an_ods_are_followed_as_far_as_memory_allows() {
    let empty = ods_row(1_048_576, 16_384, "");
    let rows = [empty.clone(), ods_row(3, 1, TEXTBOOK), ods_row(1, 1, "123"), empty].concat();
    let solved = pipe("solve", ods(&rows)).exits(1).says("1048580");
    assert_eq!(solved.column("solution")[..3], [TEXTBOOK_SOLUTION; 3]);
    pipe("solve", ods(&ods_row(1_048_576, 1000, TEXTBOOK))).exits(2).says("MiB of memory");
    pipe("solve", ods(&ods_row(1, u32::MAX, "1"))).exits(2).says("columns");
}

#[test]
fn an_xlsx_that_would_fill_memory_is_refused_before_it_is_opened() {
    let font = format!("<font><name val='{}'/></font>", "a".repeat(1 << 20));
    for (part, cause) in [
        ("<si/>".repeat(4_000_001), "shared strings"),
        ("<xf/>".repeat(600_000), "MiB of memory"),
        (font + &"<xf/>".repeat(1000), "MiB of memory"),
        ("<a>".repeat(2000), "nested too deep"),
    ] {
        let workbook = zip_with(Stored, &[("_rels/.rels", b""), ("any.xml", part.as_bytes())]);
        pipe("solve", workbook).exits(2).says(cause);
    }
}
