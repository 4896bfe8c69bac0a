//! The seed contract. These files change only together with `RECIPE_VERSION`, and the old recipe
//! must then keep its own. Only the canonical forms of boards other than classic 9x9 are no part of it.
//!
//! Each case is a line `$ ninefold ...`, and then all that the command prints.
#![cfg(feature = "sets")]

#[cfg(not(feature = "cli"))]
mod library;

#[cfg(not(feature = "cli"))]
use library::output_of;

#[cfg(feature = "cli")]
fn output_of(command: &str) -> String {
    let done = std::process::Command::new(env!("CARGO_BIN_EXE_ninefold"))
        .args(command.split(' '))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    assert!(done.status.success(), "{command}: {}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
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
    check(include_str!("geometries.txt"));
}

#[test]
fn cases_of_every_symmetry_and_kind_of_target() {
    check(include_str!("targets.txt"));
}

#[test]
fn cases_of_efforts_ratings_and_canonical_forms() {
    check(include_str!("grades.txt"));
}

#[test]
fn cases_of_every_variant_with_constraints() {
    check(include_str!("rules.txt"));
}

#[test]
fn cases_of_designed_variants_and_mixes() {
    check(include_str!("designed.txt"));
}

#[test]
fn cases_of_puzzles_with_constraints_that_are_read() {
    check(include_str!("read-rules.txt"));
}

#[test]
fn cases_of_their_other_sizes_and_levels() {
    check(include_str!("levels.txt"));
}

#[test]
fn cases_of_their_other_sizes_and_levels_by_design() {
    check(include_str!("designed-levels.txt"));
}

#[test]
fn cases_of_targets_under_constraints_and_on_large_boards() {
    check(include_str!("variant-targets.txt"));
}

#[test]
fn cases_of_minimal_puzzles_and_mixed_efforts() {
    check(include_str!("minimal.txt"));
}

#[test]
fn cases_of_tall_boxes() {
    check(include_str!("boxes.txt"));
}

#[test]
fn cases_of_guesses() {
    check(include_str!("guesses.txt"));
}

#[test]
fn cases_of_the_large_boards() {
    check(include_str!("large.txt"));
}

#[test]
fn cases_of_other_overlapping_grids() {
    check(include_str!("overlapping.txt"));
}

#[test]
fn cases_of_completed_drafts() {
    check(include_str!("drafts.txt"));
}

#[test]
fn cases_of_disguises() {
    check(include_str!("disguises.txt"));
}

/// The tests above use the fastest back end. A process chooses once, so each other one gets its own.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_slower_back_ends_pass_too() {
    let below_avx512 = is_x86_feature_detected!("avx512f").then_some("avx2");
    for name in ["off"].into_iter().chain(below_avx512) {
        let done = std::process::Command::new(std::env::current_exe().unwrap())
            // The slowest list uses no vector code that the others do not.
            .args(["cases_of_", "--skip", "by_design"])
            .env("NINEFOLD_SIMD", name)
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&done.stdout);
        assert!(done.status.success() && !report.contains(" 0 passed"), "{name}: {report}");
    }
}
