//! Other sizes and variants.

use std::collections::BTreeSet;

use crate::support::*;

/// Checks a solution with rules that share nothing with the product.
fn assert_valid(row: &Row) {
    let cells: Vec<char> = row["solution"].chars().collect();
    let n = cells.len().isqrt();
    let high = [(4, 2), (6, 2), (8, 2), (9, 3), (12, 3), (16, 4)]
        .iter()
        .find(|(size, _)| *size == n)
        .map(|b| b.1);
    let region = |i: usize| match row.get("regions") {
        Some(regions) => usize::from(regions.as_bytes()[i]),
        None => i / n / high.unwrap() * n + i % n / (n / high.unwrap()),
    };
    let x = row.get("variant").is_some_and(|variant| variant == "x");
    for (a, b) in (0..n * n).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let diagonal =
            [a, b].iter().all(|i| i / n == i % n) || [a, b].iter().all(|i| i / n + i % n == n - 1);
        let peers = a / n == b / n || a % n == b % n || region(a) == region(b) || x && diagonal;
        assert!(!peers || cells[a] != cells[b], "{row:?}");
    }
    assert!(cells.iter().all(|&c| "123456789ABCDEFG"[..n].contains(c)));
    assert!(row["puzzle"].chars().zip(cells).all(|(given, digit)| given == '.' || given == digit));
}

#[test]
fn every_geometry_meets_its_request_and_reads_back() {
    let boxed = [4, 6, 8, 9, 12, 16].into_iter().flat_map(|size| [(size, "classic"), (size, "x")]);
    for (size, variant) in boxed.chain((4..=9).map(|size| (size, "jigsaw"))) {
        let words = format!(
            "generate --seed 2 --size {size} --variant {variant} --level easy=1,medium=1 --symmetry mirror"
        );
        let set = run(&words).exits(0);
        rows(&set.out).iter().for_each(assert_valid);
        assert_eq!(
            pipe("solve --solver propagate", &set.out).exits(0).column("solution"),
            set.column("solution")
        );
        assert_eq!(pipe("grade", &set.out).column("level"), ["easy", "medium"], "{words}");
        assert_eq!(rows(&run(&format!("{words} --start 1 -n 1")).out), rows(&set.out)[1..]);
    }
}

#[test]
fn an_x_puzzle_needs_its_variant() {
    let puzzle = run("generate --seed 1 --variant x --columns puzzle").out;
    assert_eq!(pipe("solve", &puzzle).column("status"), ["multiple"]);
    assert_eq!(pipe("solve --variant x", &puzzle).column("status"), ["unique"]);
}

#[test]
fn a_4x4_set_has_no_repeats_and_says_when_it_runs_out() {
    let set = run("generate --seed 1 --size 4 -n 3000").exits(0).column("puzzle");
    assert_eq!(BTreeSet::from_iter(&set).len(), 3000);
    let full =
        run("generate --seed 1 --size 4 --clues 16 -n 300").exits(1).says("at most 288 different");
    assert_eq!(BTreeSet::from_iter(full.column("puzzle")).len(), 288);
}

#[test]
fn geometries_that_do_not_exist_are_refused() {
    run("generate --size 5").exits(2).says("no 5x5 grid with boxes");
    run("generate --size 12 --variant jigsaw").exits(2).says("no 12x12 jigsaw");
    run("generate --size 4 --level hard").exits(2).says("harder than medium");
}
