use std::io::BufRead;
use std::process::Stdio;

use crate::support::*;

#[test]
fn the_committed_sample_is_regenerated_byte_for_byte() {
    let sample = std::fs::read_to_string(project_file("output/sample.csv")).unwrap();
    assert_eq!(run("generate -n 20 --seed 42").exits(0).out, sample);
}

#[test]
fn threads_back_end_count_and_start_change_no_puzzle() {
    let whole = run("generate -n 200 --seed 2027-01-01 --threads 1").exits(0).out;
    assert_eq!(run("generate -n 200 --seed 2027-01-01 --threads 7").out, whole);
    for back_end in ["off", "avx2"] {
        assert_eq!(
            finish(command("generate -n 200 --seed 2027-01-01").env("NINEFOLD_SIMD", back_end), "")
                .out,
            whole
        );
    }
    assert_eq!(
        rows(&run("generate -n 3 --start 150 --seed 2027-01-01").out),
        rows(&whole)[150..153]
    );
}

#[test]
fn a_drawn_seed_is_shown_and_remakes_the_set() {
    let first = run("generate -n 3 --quiet").exits(0);
    let seed = first.err.trim().strip_prefix("Seed: ").unwrap();
    assert_eq!(run(&format!("generate -n 3 --seed {seed}")).out, first.out);
    assert_ne!(run("generate -n 3").out, first.out);
}

#[test]
fn default_puzzles_are_unique_and_minimal_by_the_plain_solver() {
    let made = run("generate -n 10 --seed 1").exits(0);
    assert_eq!(
        pipe("solve --solver propagate", &made.out).exits(0).column("solution"),
        made.column("solution")
    );
    let mut fewer = String::new();
    for puzzle in made.column("puzzle") {
        for (at, _) in puzzle.match_indices(|c| c != '.') {
            fewer += &format!("{}.{}\n", &puzzle[..at], &puzzle[at + 1..]);
        }
    }
    assert!(
        pipe("solve --solver propagate", fewer)
            .exits(1)
            .column("status")
            .iter()
            .all(|s| s == "multiple")
    );
}

#[test]
fn columns_are_exactly_those_asked_for() {
    assert!(run("generate --seed 1 --columns clues,index").out.starts_with("clues,index\n"));
    run("generate --columns colour").exits(2).says("puzzle");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("generate -n 99999999 --seed 1")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    std::io::BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr.as_slice()), (Some(0), &b""[..]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    run("generate -n 100 --seed 1 -o /dev/full").exits(2).says("No space left");
}
