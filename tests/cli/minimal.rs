//! The `minimal` column, and generating minimal puzzles.

use crate::support::*;

/// Holds every puzzle to the definition, with the plain solver.
fn assert_minimal(made: &Run) {
    let mut fewer = String::new();
    for puzzle in made.column("puzzle") {
        for (cell, _) in puzzle.char_indices().filter(|&(_, symbol)| symbol != '.') {
            fewer += &format!("{}.{}\n", &puzzle[..cell], &puzzle[cell + 1..]);
        }
    }
    let statuses = pipe("solve --solver propagate", fewer).column("status");
    assert!(!statuses.is_empty() && statuses.iter().all(|status| status == "multiple"));
}

#[test]
fn it_holds_under_a_symmetry_a_level_a_number_of_clues_and_a_size() {
    for words in ["--symmetry rotational", "--level hard --clues 26", "--size 6 --symmetry mirror"]
    {
        assert_minimal(&run(&format!("generate --seed 1 -n 3 --minimal {words}")).exits(0));
    }
}

#[test]
fn under_constraints_it_means_the_clues() {
    let made = run("generate --seed 1 -n 3 --size 6 --variant thermo --minimal").exits(0);
    assert_eq!(pipe("grade --columns minimal,clues", made.out).column("minimal"), ["true"; 3]);
}

#[test]
fn the_column_is_a_truth_value_and_is_empty_without_one_solution() {
    let puzzles = ["", "--level easy"].map(|words| {
        run(&format!("generate --seed 1 {words} --columns index,puzzle")).column("puzzle").remove(0)
    });
    let input = format!("{}\n{}\n", puzzles.join("\n"), ".".repeat(81));
    assert_eq!(
        pipe("grade --columns minimal --format jsonl", input).out,
        "{\"minimal\":true}\n{\"minimal\":false}\n{\"minimal\":null}\n"
    );
}

#[test]
fn what_is_out_of_reach_is_refused_at_once() {
    run("generate --minimal --size 16").exits(2).says("only up to 12x12");
    run("generate --minimal --variant samurai").exits(2).says("only up to 12x12");
    run("generate --minimal --clues 41..").exits(2).says("more than half");
}
