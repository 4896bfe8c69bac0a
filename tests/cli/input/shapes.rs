//! Cages, regions and overlapping grids as other programs store them.

use serde_json::{Value, json};

use super::{block, puzzles};
use crate::support::*;

type Cage = (u32, Vec<[usize; 2]>);

struct Killer {
    size: usize,
    cages: Vec<Cage>,
    solution: String,
}

fn killer(size: usize) -> Killer {
    let made = run(&format!("generate --seed 1 --variant killer --level easy --size {size}"));
    let cage = |rule: &str| {
        let mut words = rule.split(' ').skip(1);
        let sum = words.next().unwrap().parse().unwrap();
        (sum, words.map(|cell| [1, 3].map(|at| usize::from(cell.as_bytes()[at] - b'1'))).collect())
    };
    let cages = made.column("constraints")[0].split("; ").map(cage).collect();
    Killer { size, cages, solution: made.column("solution").remove(0) }
}

impl Killer {
    fn list(
        &self,
        cage: impl Fn(u32, Value) -> Value,
        cell: impl Fn(usize, usize) -> Value,
    ) -> Value {
        let cells =
            |cells: &[[usize; 2]]| cells.iter().map(|&[row, column]| cell(row, column)).collect();
        self.cages.iter().map(|(sum, own)| cage(*sum, cells(own))).collect()
    }

    /// The number of each cell's cage, from 0.
    fn map(&self) -> Vec<usize> {
        let has = |cell: usize, cage: &Cage| cage.1.contains(&[cell / self.size, cell % self.size]);
        let number = |cell| self.cages.iter().position(|cage| has(cell, cage)).unwrap();
        (0..self.size * self.size).map(number).collect()
    }

    fn sums(&self) -> Vec<u32> {
        self.cages.iter().map(|cage| cage.0).collect()
    }

    /// Each way to state the cages, as the fields of a record.
    fn spellings(&self) -> Vec<Value> {
        let (size, map, sums) = (self.size, self.map(), self.sums());
        let object = |sum, cells| json!({"sum": sum, "cells": cells});
        let (pair, name) = (|r, c| json!([r, c]), |r, c| json!(format!("R{}C{}", r + 1, c + 1)));
        let lettered = |letters: &str| {
            String::from_iter(map.iter().map(|&at| letters.chars().nth(at).unwrap()))
        };
        let (upper, lower) = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "abcdefghijklmnopqrstuvwxyz");
        let in_corner =
            |cell: usize| if map[..cell].contains(&map[cell]) { 0 } else { sums[map[cell]] };
        let corners = Vec::from_iter((0..map.len()).map(in_corner));
        let text = |(sum, cells): &Cage| {
            let names = Vec::from_iter(cells.iter().map(|[r, c]| format!("r{}c{}", r + 1, c + 1)));
            format!("{sum}:{}", names.join(","))
        };
        vec![
            json!({"areas": self.list(object, pair)}),
            json!({"cages": self.list(object, |r, c| json!([r + 1, c + 1]))}),
            json!({"groups": self.list(object, |r, c| json!(r * size + c))}),
            json!({"cages": self.list(object, |r, c| json!({"x": c, "y": r}))}),
            json!({"cages": self.list(object, |r, c| json!(format!("{}{}", &upper[r..=r], c + 1)))}),
            json!({"items": self.list(|sum, cells| json!({"type": "cage", "value": sum.to_string(), "cells": cells}), name)}),
            json!({"items": self.list(|sum, cells| json!([sum, cells]), pair)}),
            json!({"cages": self.list(|sum, cells| json!([cells, sum]), |r, c| json!(r * size + c))}),
            json!({"meta": {"rules": {"cages": self.list(|sum, cells| json!({"id": 1, "target": sum, "squares": cells}), pair)}}}),
            json!({"a": self.list(|_, cells| cells, pair), "b": sums}),
            json!({"layout": map, "totals": sums}),
            json!({"layout": Vec::from_iter(map.chunks(size)), "totals": Value::from_iter(sums.iter().enumerate().map(|(at, &sum)| (at.to_string(), sum)))}),
            json!({"layout": Vec::from_iter(map.chunks(size)), "clues": Vec::from_iter(corners.chunks(size))}),
            json!({"map": lettered(&[upper, lower].concat()), "sums": json!(sums).to_string().trim_matches(['[', ']'])}),
            json!({"map": lettered(&[lower, upper].concat()), "sums": sums}),
            json!({"cages": Vec::from_iter(self.cages.iter().map(text)).join(";")}),
        ]
    }
}

fn with(record: &Value, key: &str, value: impl Into<Value>) -> Value {
    let mut record = record.clone();
    record[key] = value.into();
    record
}

fn as_csv(record: &Value) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let members = record.as_object().unwrap();
    writer.write_record(members.keys()).unwrap();
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    writer.write_record(members.values().map(text)).unwrap();
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

/// The record as JSON, in a document, as CSV, and as CSV that Python wrote.
fn containers(record: &Value) -> [String; 4] {
    let python = as_csv(record).replace("\"\"", "'").replace(',', ", ");
    [
        record.to_string(),
        json!({"title": "All", "games": [record]}).to_string(),
        as_csv(record),
        python,
    ]
}

#[track_caller]
fn assert_solved(text: &str, solution: &str) -> String {
    let read = pipe("solve", text);
    assert_eq!((read.code, read.out.contains(solution)), (0, true), "{text}\n{}", read.err);
    read.out
}

#[test]
fn cages_are_known_by_their_shape_with_or_without_a_grid() {
    for killer in [killer(6), killer(9)] {
        let clues = format!("{:.<1$}", &killer.solution[..3], killer.size * killer.size);
        for spelling in killer.spellings() {
            for record in [with(&spelling, "id", 7), with(&spelling, "puzzle", &*clues)] {
                let outputs =
                    containers(&record).map(|text| assert_solved(&text, &killer.solution));
                assert_solved(&outputs[0], &killer.solution);
            }
        }
    }
}

#[test]
fn a_list_of_sums_does_not_decide_the_separator() {
    let killer = killer(9);
    let joined = |items: Vec<String>| items.join(",");
    let map = joined(killer.map().iter().map(usize::to_string).collect());
    let sums = joined(killer.sums().iter().map(u32::to_string).collect());
    let letters: String = killer
        .map()
        .iter()
        .map(|&at| char::from(b'A' + at as u8 + 6 * u8::from(at > 25)))
        .collect();
    for separator in [";", "\t"] {
        for map in [&map, &letters] {
            let text = format!("id;layout;sums\n1;{map};{sums}\n").replace(';', separator);
            assert_solved(&text, &killer.solution);
        }
    }
}

#[test]
fn a_bare_list_of_cages_is_a_puzzle() {
    let killer = killer(6);
    let list = &killer.spellings()[0]["areas"];
    assert_solved(&list.to_string(), &killer.solution);
    assert_eq!(pipe("solve", json!([list, list]).to_string()).exits(0).column("status").len(), 2);
}

#[test]
fn the_clues_tell_whether_rows_or_columns_come_first() {
    let killer = killer(9);
    let cages = killer.list(|sum, cells| json!({"sum": sum, "cells": cells}), |r, c| json!([c, r]));
    let clues = format!("{:.<81}", &killer.solution[..9]);
    for record in [
        json!({"puzzle": clues, "cages": cages}),
        json!({"solution": killer.solution, "cages": cages}),
    ] {
        let read = pipe("solve --columns solution", record.to_string()).exits(0);
        assert_eq!(read.column("solution"), [&*killer.solution]);
    }
}

#[test]
fn a_disguise_leaves_out_cages_in_another_form() {
    let killer = killer(6);
    for spelling in killer.spellings() {
        let disguised = pipe("disguise --seed 1 --copies 4", spelling.to_string()).exits(0).out;
        assert_eq!(pipe("dedupe", disguised).exits(0).column("puzzle").len(), 1);
    }
}

#[test]
fn regions_are_known_by_their_shape() {
    for size in [5, 6, 9] {
        let made =
            run(&format!("generate --seed 1 --variant jigsaw --regions irregular --size {size}"));
        let [puzzle, regions, solution] =
            ["puzzle", "regions", "solution"].map(|it| made.column(it).remove(0));
        let numbers = Vec::from_iter(regions.bytes().map(|symbol| usize::from(symbol - b'1')));
        let spelled =
            |first: u8| String::from_iter(numbers.iter().map(|&it| char::from(first + it as u8)));
        let cells =
            |region| Vec::from_iter((0..numbers.len()).filter(|&cell| numbers[cell] == region));
        let pairs =
            |region| Vec::from_iter(cells(region).into_iter().map(|it| [it / size, it % size]));
        for map in [
            json!(spelled(b'0')),
            json!(spelled(b'a')),
            json!(numbers),
            json!(Vec::from_iter(numbers.chunks(size))),
            json!(Vec::from_iter(block(&spelled(b'A'), ".", "").lines())),
            json!(block(&regions, ".", " ")),
            json!(Vec::from_iter((0..size).map(cells))),
            json!(Vec::from_iter((0..size).map(pairs))),
        ] {
            for name in ["layout", "regions"] {
                for text in containers(&json!({name: map, "givens": puzzle})) {
                    assert_solved(&assert_solved(&text, &solution), &solution);
                }
            }
            assert_solved(&json!({"layout": map, "puzzles": [puzzle]}).to_string(), &solution);
            assert_solved(&json!([puzzle, map]).to_string(), &solution);
        }
        let (grid, map) = (block(&puzzle, "0", " "), block(&regions, ".", " "));
        for text in [
            format!("a {puzzle} {}", spelled(b'0')),
            format!("{grid}\n{map}"),
            format!("{map}\n{grid}"),
        ] {
            assert_solved(&text, &solution);
        }
    }
}

#[test]
fn cells_that_are_no_rule_of_ours_refuse_the_row() {
    let parity =
        String::from_iter(TEXTBOOK_SOLUTION.bytes().map(|it| if it % 2 == 0 { 'e' } else { 'o' }));
    let killer = killer(9);
    for (name, value) in [
        ("thermos", json!([[0, 1, 2], [9, 18]])),
        ("paths", json!([[[0, 0], [0, 1], [1, 1]]])),
        ("shaded", json!(["r1c3", "r5c5"])),
        ("shaded", json!("r1c3 r5c5")),
        ("marks", json!({"r1c3": "odd", "r2c2": "even"})),
        ("marks", json!([{"row": 0, "col": 2}, {"row": 4, "col": 4}])),
        ("drawn", json!([{"type": "arrow", "cells": ["r1c3", "r1c4"], "value": 10}])),
        ("little_killers", json!([{"cells": [[0, 2], [1, 1], [2, 0]], "sum": 12}])),
        ("outside", json!([{"cells": [[0, 2], [1, 1], [2, 0]], "sum": 12}])),
        ("sandwich", json!({"rows": [10, 0, 35, 4, 5, 6, 7, 8, 9]})),
        ("kinds", json!(parity)),
        ("layout", json!(killer.map())),
        ("cage_sums", json!(killer.sums())),
        ("cages", json!("[{\"sum\": 3, \"cells\": [[0, 0], [0,")),
    ] {
        for text in containers(&json!({"puzzle": TEXTBOOK, name: value})) {
            let read = pipe("solve", &text);
            assert_eq!(read.column("status"), ["unreadable"], "{text}");
            read.exits(1).says(&format!("the field \"{name}\""));
        }
    }
}

#[test]
fn other_fields_are_kept_as_they_are() {
    let has_clue = Vec::from_iter(TEXTBOOK.chars().map(|symbol| symbol != '.'));
    let given =
        Vec::from_iter((0..81).filter(|&cell| has_clue[cell]).map(|cell| [cell / 9, cell % 9]));
    for value in [
        json!("Start at r1c3, and then r5c5 is the only place left."),
        json!("r5c5"),
        json!([4, 4]),
        json!({"row": 4, "col": 4}),
        json!({"shape": [9, 9], "size": 81}),
        json!({"total": 6, "scores": [1, 2, 3]}),
        json!(["A1", "B2"]),
        json!([[310, 275], [402, 99]]),
        json!(TEXTBOOK_SOLUTION.replace('4', "3")),
        json!(
            TEXTBOOK.replace(['1', '2', '3', '4', '5', '6', '7', '8', '9'], "1").replace('.', "0")
        ),
        json!(has_clue),
        json!(given),
        json!(vec![vec![vec![1, 2, 7], vec![4], vec![]]; 9]),
        json!(Vec::from_iter((0..81).map(|cell| cell / 9))),
        json!([{"id": "8e2077"}, {"id": "4e15"}]),
    ] {
        for text in containers(&json!({"puzzle": TEXTBOOK, "other": value})) {
            let read = pipe("solve", &text);
            assert_eq!(
                (read.code, read.column("solution")),
                (0, vec![TEXTBOOK_SOLUTION.into()]),
                "{text}"
            );
        }
    }
    pipe("solve", json!({"puzzle": TEXTBOOK, "anti_knight": false}).to_string()).exits(0);
    pipe("solve", json!({"puzzle": TEXTBOOK, "anti_knight": true}).to_string())
        .exits(1)
        .says("clash");
}

#[test]
fn five_grids_that_overlap_are_a_samurai() {
    let made = run("generate --seed 1 --variant samurai --level medium");
    let whole: ninefold::Grid = made.column("puzzle")[0].parse().unwrap();
    let grid = |(top, left): (usize, usize)| -> String {
        let digit =
            |at: usize| whole.get(ninefold::Cell { row: top + at / 9, column: left + at % 9 });
        (0..81).map(|at| char::from(b'0' + digit(at).unwrap_or(0))).collect()
    };
    let grids = [(6, 6), (0, 0), (0, 12), (12, 0), (12, 12)].map(grid);
    let named = Value::from_iter(["m", "a", "b", "c", "d"].into_iter().zip(grids.clone()));
    for text in [
        grids.join("\n"),
        grids.each_ref().map(|grid| block(grid, "0", " ")).join("\n"),
        json!({"id": 1, "grids": grids}).to_string(),
        named.to_string(),
        with(&named, "id", 1).to_string(),
        as_csv(&named),
        as_csv(&json!({"id": 1, "puzzle": grids})),
    ] {
        assert_eq!(puzzles(&text), made.column("puzzle"), "{text}");
    }
    assert_eq!(puzzles(format!("{TEXTBOOK}\n").repeat(5)).len(), 5);
}

#[test]
fn layouts_that_resemble_others_are_read_as_what_they_are() {
    let zeros = TEXTBOOK.replace('.', "0");
    let header = format!(
        "id,puzzle,solution,rating (1=easy),time [s]\nA,{TEXTBOOK},{TEXTBOOK_SOLUTION},3,120\n"
    );
    assert_eq!(pipe("solve", header).exits(0).column("time [s]"), ["120"]);
    let chat = json!({"input": [{"role": "system", "content": "Fill it."}, {"role": "user", "content": block(TEXTBOOK, "?", ",")}], "ideal": block(TEXTBOOK_SOLUTION, "", ",")});
    let packed = String::from_iter(
        zeros.chars().flat_map(|digit| if digit == '0' { ['e', 'p'] } else { ['0', digit] }),
    );
    let indented: String =
        block(TEXTBOOK, ".", " ").lines().map(|row| format!("\t| {row} |\n")).collect();
    for text in [
        chat.to_string(),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{packed}"),
        indented,
    ] {
        assert_eq!(puzzles(&text), [TEXTBOOK], "{text}");
    }
    let prompt = json!({"input": "Solve this one, where row 1 is 1 _ _ 4 and row 3 is 2 _ _ 3.", "ideal": "1234342121434312"});
    pipe("solve", prompt.to_string()).exits(2).says("holds solved grids");

    let top = format!("{:0<81}", &zeros[..14]);
    for text in [
        json!(Vec::from_iter(top.bytes().map(|it| it - b'0'))).to_string(),
        block(&top, "0", " "),
        block(&top, "0", ","),
    ] {
        assert_eq!(pipe("solve", &text).column("status"), ["multiple"], "{text}");
    }
    assert_eq!(puzzles("2x3:a5_4b6_6e1_4a2d2a5_1e4_4b3_2a\n".repeat(8)).len(), 8);

    let link = run("generate --seed 1 --size 6 --columns link").column("link").remove(0);
    assert_eq!(puzzles(link.replace("sudokupad.app", "example.org/play")), puzzles(&link));

    let marks = |digit: char| ('1'..='9').map(move |it| if it == digit { it } else { '0' });
    let sukaku = String::from_iter(TEXTBOOK_SOLUTION.chars().flat_map(marks));
    let lines = Vec::from_iter((0..9).map(|row| &sukaku[row * 81..][..81]));
    assert_eq!(puzzles(lines.join("\n")), [TEXTBOOK_SOLUTION]);
}

#[test]
fn a_layout_that_is_not_known_gets_one_message() {
    let line = |(sum, cells): &Cage| {
        format!("{sum}{}\n", String::from_iter(cells.iter().map(|[r, c]| format!(" {r}{c}"))))
    };
    let read = pipe("solve", String::from_iter(killer(9).cages.iter().map(line)));
    assert_eq!(
        read.exits(1).says("in a layout that ninefold reads").column("status"),
        ["unreadable"]
    );
}
