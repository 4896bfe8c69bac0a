//! The seed contract. These files change only together with `RECIPE_VERSION`, and the old recipe
//! must then keep its own.
#![cfg(feature = "cli")]

use std::process::Command;

/// Each case is a line `$ ninefold ...`, and then all that it prints.
fn check(cases: &str) {
    assert_eq!(ninefold::RECIPE_VERSION, 1);
    for case in cases.split("$ ninefold ").skip(1) {
        let (words, expected) = case.split_once('\n').unwrap();
        for simd in ["", "off"] {
            let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
            let done = command
                .args(words.split(' '))
                .env("NINEFOLD_SIMD", simd)
                .current_dir(env!("CARGO_MANIFEST_DIR"))
                .output()
                .unwrap();
            assert!(done.status.success(), "{words}");
            assert_eq!(String::from_utf8(done.stdout).unwrap(), expected, "{words}");
        }
    }
}

#[test]
fn every_size_variant_and_level() {
    check(include_str!("golden/geometries.txt"));
}

#[test]
fn every_symmetry_and_kind_of_target() {
    check(include_str!("golden/targets.txt"));
}

#[test]
fn efforts_ratings_and_canonical_forms() {
    check(include_str!("golden/grades.txt"));
}
