//! Samurai and 25x25 through the readers, the writers and the commands.

use ninefold::read::Options;
use ninefold::{Cell, Geometry, Grid, Variant};

use crate::support::{Folder, pipe, run};

pub struct Sample {
    pub puzzle: Grid,
    solution: Grid,
}

/// A solution of shifted rows, and a puzzle that lacks every seventh cell of it.
pub fn board(size: usize, variant: Variant) -> Sample {
    let (geometry, side) = (Geometry::new(size, variant).unwrap(), size.isqrt());
    let digit = |Cell { row, column }| ((row % side * side + row / side + column) % size + 1) as u8;
    let mut digits: Vec<u8> = geometry.cells().map(digit).collect();
    let solution = Grid::from_digits(&digits, &geometry).unwrap();
    digits.iter_mut().step_by(7).for_each(|digit| *digit = 0);
    Sample { puzzle: Grid::from_digits(&digits, &geometry).unwrap(), solution }
}

fn boards() -> [Sample; 2] {
    [board(9, Variant::Samurai), board(25, Variant::Classic)]
}

/// Each row of the board's square, as numbers with 0 for a blank or a gap.
pub fn numbers(grid: &Grid) -> Vec<Vec<u8>> {
    let (rows, columns) = grid.geometry().extent();
    let row =
        |row| (0..columns).map(|column| grid.get(Cell { row, column }).unwrap_or(0)).collect();
    (0..rows).map(row).collect()
}

pub fn parted(grid: &Grid, separator: &str) -> String {
    let line = |row: &Vec<u8>| Vec::from_iter(row.iter().map(u8::to_string)).join(separator) + "\n";
    numbers(grid).iter().map(line).collect()
}

/// The symbols of each row's own cells, a row to a line.
pub fn bare_rows(grid: &Grid) -> Vec<String> {
    let mut rows = vec![String::new(); grid.geometry().extent().0];
    for (cell, symbol) in grid.geometry().cells().zip(grid.to_string().chars()) {
        rows[cell.row].push(symbol);
    }
    rows
}

pub fn read(text: &str) -> Vec<Result<Grid, String>> {
    let entries = Options::new().open(text.as_bytes()).unwrap();
    entries.map(|entry| entry.unwrap().grid.map_err(|fault| fault.cause)).collect()
}

#[test]
fn every_spelling_is_read() {
    for grid in boards().into_iter().flat_map(|board| [board.puzzle, board.solution]) {
        let spellings = [
            grid.to_string(),
            grid.to_string().to_lowercase(),
            format!("id,puzzle\n1,{grid}\n"),
            format!("{{\"puzzle\":\"{grid}\"}}"),
            format!("{:?}", grid.digits()),
            format!("{:?}", numbers(&grid)),
            format!("{:?}", bare_rows(&grid)),
            bare_rows(&grid).join("\n"),
            bare_rows(&grid).join("\n\n"),
            parted(&grid, " "),
            parted(&grid, ","),
            parted(&grid, "\t"),
            format!("{grid:#}"),
            format!("Monday\n{grid:#}\nlevel easy\n"),
        ];
        for text in spellings {
            assert_eq!(read(&text), [Ok(grid.clone())], "{text}");
        }
    }
}

#[test]
fn drawings_of_all_sizes_are_read_from_one_file() {
    let [samurai, square] = boards().map(|board| board.puzzle);
    let grids = [board(9, Variant::Classic).puzzle, samurai.clone(), square, samurai];
    let text: String = grids.iter().map(|grid| format!("{grid:#}\n")).collect();
    assert_eq!(read(&text), grids.map(Ok));
}

#[test]
fn slips_are_named() {
    let fault = |text: &str| match &read(text)[..] {
        [Err(cause)] => cause.clone(),
        other => panic!("{other:?}"),
    };
    let [samurai, square] = boards().map(|board| board.puzzle);
    assert_eq!(fault(&samurai.to_string()[1..]), "368 cells, where a samurai has 369");
    assert_eq!(fault(&square.to_string()[1..]), "624 cells, where a 25x25 grid has 625");
    assert!(fault(&square.to_string().replacen('P', "Q", 1)).starts_with("'Q' at position 25"));
    assert_eq!(fault(&bare_rows(&square)[..24].join("\n")), "the grid has 24 rows, not 25");

    let mut rows = bare_rows(&samurai);
    rows[2].pop();
    assert_eq!(fault(&rows.join("\n")), "the row on line 3 has 17 cells, not 18");
    let mut rows = numbers(&samurai);
    rows[0][10] = 1;
    assert!(fault(&format!("{rows:?}")).ends_with("gaps must be blank"));
}

#[test]
fn a_samurai_is_drawn_with_numbers_and_empty_gaps() {
    let drawing = format!("{:#}", board(9, Variant::Samurai).puzzle);
    let lines: Vec<&str> = drawing.lines().collect();
    assert_eq!(lines.len(), 30);
    let top = [
        "     1  2  3   4  5  6   7  8  9  10 11 12  13 14 15  16 17 18  19 20 21",
        "   ┌─────────┬─────────┬─────────┐         ┌─────────┬─────────┬─────────┐",
        " 1 │ ·  2  3 │ 4  5  6 │ 7  ·  9 │         │ 4  5  6 │ 7  8  · │ 1  2  3 │",
    ];
    assert_eq!(lines[..3], top);
}

#[test]
fn every_format_keeps_the_board_or_refuses_it() {
    let mut names = vec!["a.csv", "a.jsonl", "a.txt", "a.sdm", "a.csv.gz"];
    names.extend(cfg!(feature = "parquet").then_some("a.parquet"));
    for Sample { puzzle, solution } in boards() {
        let folder = Folder::new();
        for name in &names {
            folder.run(&format!("solve {puzzle} --columns puzzle -o {name}")).exits(0);
            let solved = folder.run(&format!("solve {name}")).exits(0);
            assert_eq!(solved.column("solution"), [solution.to_string()], "{name}");
        }
        let drawn = run(&format!("solve {puzzle} --format grid")).exits(0);
        assert_eq!(pipe("solve", drawn.out).exits(0).column("puzzle"), [puzzle.to_string()]);
        run(&format!("solve {puzzle} --format opensudoku")).exits(2).says("only classic 9x9");
    }
}

#[test]
fn a_line_may_end_with_its_variant() {
    let Sample { puzzle, .. } = board(9, Variant::Samurai);
    let solved = pipe("solve", format!("{puzzle} Monday samurai")).exits(0);
    assert_eq!([solved.column("label"), solved.column("variant")], [["Monday"], ["samurai"]]);
}

#[test]
fn a_wrong_solution_is_named_by_its_cell() {
    let Sample { puzzle, solution } = board(9, Variant::Samurai);
    let wrong = format!("{}.", &solution.to_string()[..368]);
    pipe("solve", format!("puzzle,solution\n{puzzle},{wrong}\n")).exits(1).says("r21c21 should be");
}

#[test]
fn sets_are_graded_counted_and_compared() {
    let [samurai, square] = boards().map(|board| board.puzzle);
    let folder = Folder::new();
    folder.write("set.txt", format!("{samurai}\n{square}\n{samurai}\n"));
    folder.write("one.txt", square.to_string());
    assert_eq!(folder.run("grade set.txt").exits(0).column("level"), ["easy"; 3]);
    assert_eq!(folder.run("dedupe set.txt").exits(0).column("puzzle").len(), 2);
    assert!(folder.run("stats set.txt").exits(0).out.contains("easy"));
    assert!(folder.run("overlap set.txt one.txt").exits(1).out.contains(&square.to_string()));
}

#[test]
fn steps_are_shown_on_numbered_boards() {
    for Sample { puzzle, solution } in boards() {
        let explained = run(&format!("explain {puzzle}")).exits(0);
        assert!(explained.out.contains(&format!("{solution:#}\nSolved in")));
        assert!(run(&format!("hint {puzzle} --grids")).exits(0).out.contains("\n21 │"));

        let folder = Folder::new();
        folder.write("board.txt", format!("{solution:#}"));
        let hint = folder.run(&format!("hint {puzzle} --board board.txt")).exits(0);
        assert!(hint.out.contains("solved"), "{}", hint.out);
    }
}

#[test]
fn generated_boards_are_proper() {
    for words in ["--variant samurai", "--size 25"] {
        let made = run(&format!("generate -n 1 --seed 1 --level easy {words}")).exits(0);
        assert_eq!(pipe("solve", &made.out).exits(0).column("solution"), made.column("solution"));
    }
}

#[cfg(feature = "print")]
#[test]
fn large_boards_get_a_page_each_or_a_layout_that_fits() {
    let [samurai, square] = boards().map(|board| board.puzzle);
    let folder = Folder::new();
    folder.write("samurai.txt", format!("{samurai}\n").repeat(4));
    folder.write("square.txt", format!("{square}\n").repeat(4));
    let print = |words: &str| folder.run(&format!("print {words} --force -o a.pdf"));
    print("samurai.txt").exits(0).says("on 5 pages");
    print("square.txt").exits(0).says("on 6 pages");
    print("samurai.txt square.txt --book").exits(0);
    print("samurai.txt --large-print").exits(0);
    print("samurai.txt --per-page 4")
        .exits(2)
        .says("samurai grids")
        .says("--paper a4 --per-page 1");
    print("square.txt --large-print").exits(2).says("25x25 grids").says("--paper a3 --per-page 1");

    folder.run(&format!("print {square} --answers -o a.svg")).exits(0);
    assert!(String::from_utf8(folder.read("a-answer.svg")).unwrap().contains(">P<"));
}
