use std::collections::HashMap;

use super::*;
use crate::testing::{large_geometries, puzzles_of_every_geometry, ruled_puzzles};

#[test]
fn a_disguise_is_a_puzzle_with_the_moved_solution() {
    for puzzle in puzzles_of_every_geometry("mask", 1).into_iter().chain(ruled_puzzles("mask")) {
        for copy in 0..6 {
            let twin = puzzle.disguise("mask", 0, copy);
            assert_eq!(Puzzle::new(twin.clues().clone()).as_ref(), Ok(&twin), "{puzzle:?}");
            assert_eq!(twin.clues().geometry().variant(), puzzle.clues().geometry().variant());
        }
    }
}

#[test]
fn units_land_on_units() {
    let sizes = [4, 6, 8, 9, 12, 16].into_iter();
    let boards = sizes.flat_map(|size| [(size, Variant::Classic), (size, Variant::X)]);
    let boards = boards.chain([(9, Variant::Windoku)]);
    let boards = boards.map(|(size, variant)| Geometry::new(size, variant).unwrap());
    let tall = Geometry::with_boxes(4, 3, Variant::X).unwrap();
    for geometry in boards.chain([tall]).chain(large_geometries()) {
        let units = |source: &dyn Fn(usize) -> usize| {
            let index = |cell| source(geometry.board().position(cell).unwrap());
            let cells = |unit: crate::Unit| unit.cells.iter().copied().map(index).collect();
            geometry
                .units()
                .map(cells)
                .collect::<std::collections::BTreeSet<std::collections::BTreeSet<_>>>()
        };
        for copy in 0..10 {
            let sources = Disguise::random(&geometry, "units", 0, copy).sources;
            assert_eq!(units(&|cell| sources[cell]), units(&|cell| cell), "{geometry:?}");
        }
    }
}

#[track_caller]
fn assert_uniform(expected: usize, mut draw: impl FnMut() -> Vec<usize>) {
    let mut counts = HashMap::new();
    for _ in 0..expected * 100 {
        *counts.entry(draw()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), expected);
    assert!(counts.values().all(|count| (55..150).contains(count)), "{counts:?}");
}

#[test]
fn every_allowed_move_is_about_as_likely() {
    let random = &mut Key::of("uniform").stream(0);
    for (size, variant, moves) in [
        (4, Variant::Classic, 128),
        (9, Variant::X, 96),
        (9, Variant::Windoku, 128),
        (9, Variant::AntiKnight, 8),
        (6, Variant::AntiKing, 4),
    ] {
        let geometry = Geometry::new(size, variant).unwrap();
        assert_uniform(moves, || Shuffles::of(&geometry).random(geometry.board(), random));
    }
    let small = Geometry::new(4, Variant::Classic).unwrap();
    for (text, renamings) in [
        ("marks 12 r1c1; diagonal-up", 24),
        ("odd r1c1", 8),
        ("odd r1c1; thermo r2c1 r2c2", 2),
        ("black r1c1 r1c2", 1),
    ] {
        let geometry = small.with_constraints(Variant::Custom, text).unwrap();
        let names = || digits::random(&geometry, random).into_iter().map(usize::from).collect();
        assert_uniform(renamings, names);
    }
}
