//! The seed contract. These files change only together with `RECIPE_VERSION`, and the old recipe
//! must then keep its own. Only the canonical forms of boards other than classic 9x9 are no part of it.
//!
//! Each case is a line `$ ninefold ...`, and then all that the command prints. The cases run through
//! the library, so that they also run where the program is not built.
#![cfg(feature = "sets")]

use std::collections::BTreeMap;

use ninefold::Request;
use ninefold::read::Options;
use ninefold::sets::{Input, Run, Sameness, Seen, Source};
use ninefold::table::{Field, Table};
use ninefold::write::{Encoder, Format};

/// A file that a case names, or a puzzle. The files are built in, since WebAssembly can open none.
fn input(argument: &str) -> Input<'_> {
    let text = match argument {
        "output/sample.csv" => include_str!("../output/sample.csv"),
        "tests/data/symmetric-grid.txt" => include_str!("data/symmetric-grid.txt"),
        "tests/data/techniques.csv" => include_str!("data/techniques.csv"),
        "tests/data/to-disguise.csv" => include_str!("data/to-disguise.csv"),
        puzzle => puzzle,
    };
    Input::open([Source::stream("case", text.as_bytes())], Options::new()).unwrap()
}

fn output_of(command: &str) -> String {
    let command = command.replace("--minimal", "--minimal true");
    let words: Vec<&str> = command.split(' ').collect();
    let first_flag = if words[0] == "generate" { 1 } else { 2 };
    let mut flags: BTreeMap<&str, &str> = words[first_flag..]
        .chunks(2)
        .map(|pair| (pair[0].trim_start_matches('-'), pair[1]))
        .collect();
    let [columns, count, start, exclude] =
        ["columns", "n", "start", "exclude"].map(|f| flags.remove(f));
    let (copies, seed) = (flags.remove("copies"), flags.get("seed").copied());
    let request = Request::new("").with(flags).unwrap();
    let table = match columns {
        Some(names) => Table::new(Field::named(&Vec::from_iter(names.split(',')), &[]).unwrap()),
        None => Table::for_request(&request),
    };
    let mut writer = Encoder::new(Format::Csv, table.fields()).writer(Vec::new()).unwrap();
    if words[0] == "generate" {
        let mut generator = request.generator().unwrap();
        if let Some(file) = exclude {
            let mut seen = Seen::new(Sameness::default());
            Run::new().remember(input(file), &mut seen).unwrap();
            generator = generator.excluding(move |puzzle| seen.has(puzzle));
        }
        let start = start.map_or(0, |start| start.parse().unwrap());
        let count = count.map_or(request.implied_count(), |count| count.parse().unwrap());
        writer.write(table.generate(&generator, start..start + count).unwrap()).unwrap();
    } else if words[0] == "disguise" {
        let (seed, copies) = (seed.unwrap(), copies.unwrap().parse().unwrap());
        Run::new().disguise(input(words[1]), seed, copies, &table, &mut writer).unwrap();
    } else {
        Run::new().tabulate(input(words[1]), &table, &mut writer).unwrap();
    }
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

fn check(cases: &str) {
    assert_eq!(ninefold::RECIPE_VERSION, 1);
    let cases: Vec<&str> = cases.split("$ ninefold ").skip(1).collect();
    assert!(!cases.is_empty(), "the file holds no cases");
    for case in cases {
        let (command, expected) = case.split_once('\n').unwrap();
        assert_eq!(output_of(command), expected, "{command}");
    }
}

#[test]
fn cases_of_every_size_variant_and_level() {
    check(include_str!("golden/geometries.txt"));
}

#[test]
fn cases_of_every_symmetry_and_kind_of_target() {
    check(include_str!("golden/targets.txt"));
}

#[test]
fn cases_of_efforts_ratings_and_canonical_forms() {
    check(include_str!("golden/grades.txt"));
}

#[test]
fn cases_of_every_variant_with_constraints() {
    check(include_str!("golden/rules.txt"));
}

#[test]
fn cases_of_their_other_sizes_and_levels() {
    check(include_str!("golden/levels.txt"));
}

#[test]
fn cases_of_targets_under_constraints_and_on_large_boards() {
    check(include_str!("golden/variant-targets.txt"));
}

#[test]
fn cases_of_minimal_puzzles_and_mixed_efforts() {
    check(include_str!("golden/minimal.txt"));
}

#[test]
fn cases_of_tall_boxes() {
    check(include_str!("golden/boxes.txt"));
}

#[test]
fn cases_of_guesses() {
    check(include_str!("golden/guesses.txt"));
}

#[test]
fn cases_of_the_large_boards() {
    check(include_str!("golden/large.txt"));
}

#[test]
fn cases_of_disguises() {
    check(include_str!("golden/disguises.txt"));
}

/// The tests above use the fastest back end. A process chooses once, so each other one gets its own.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_slower_back_ends_pass_too() {
    let below_avx512 = is_x86_feature_detected!("avx512f").then_some("avx2");
    for name in ["off"].into_iter().chain(below_avx512) {
        let done = std::process::Command::new(std::env::current_exe().unwrap())
            .arg("cases_of_")
            .env("NINEFOLD_SIMD", name)
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&done.stdout);
        assert!(done.status.success() && !report.contains(" 0 passed"), "{name}: {report}");
    }
}
