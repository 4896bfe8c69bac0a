//! What generated puzzles with constraints must be like.

use std::collections::BTreeSet;

use crate::cells::neighbours;
use crate::generate::{GenerateError, Request, Symmetry};
use crate::grade::Level;
use crate::grid::{Grid, Variant};
use crate::rules::Rule;
use crate::solve::{Puzzle, Search, Status};

fn made(request: Request, count: u64) -> Vec<Puzzle> {
    request.generator().unwrap().puzzles(0..count).map(Result::unwrap).collect()
}

fn rules(puzzle: &Puzzle) -> &[Rule] {
    &puzzle.clues().geometry().rules().unwrap().list
}

fn variants() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|&it| it.has_constraints() && it != Variant::Custom)
}

#[test]
fn every_variant_is_unique_at_its_level_and_needs_its_rules() {
    for variant in variants() {
        let sizes = if variant == Variant::Windoku { &[9][..] } else { &[6, 9] };
        for (&size, &level) in
            sizes.iter().flat_map(|size| Level::ALL.iter().map(move |level| (size, level)))
        {
            if size == 6 && level > Level::Medium {
                continue;
            }
            let puzzle =
                &made(Request::new("every").variant(variant).size(size).level(level), 1)[0];
            assert_eq!(Puzzle::new(puzzle.clues().clone()).as_ref(), Ok(puzzle));
            assert_eq!(
                (puzzle.grade().level, puzzle.clues().geometry().variant()),
                (level, variant)
            );
            let alone = Grid::from_valid(
                puzzle.clues().geometry().without_rules(),
                puzzle.clues().digits(),
            );
            assert_eq!(Search::new().run(alone).status(), Status::Multiple, "{puzzle:?}");
        }
    }
}

#[test]
fn with_no_level_a_puzzle_needs_no_guess() {
    for variant in variants() {
        assert!(
            made(Request::new("plain").variant(variant), 3)
                .iter()
                .all(|it| it.grade().level <= Level::Hard)
        );
    }
}

#[test]
fn a_killer_is_all_connected_cages_with_its_symmetry() {
    for &symmetry in Symmetry::ALL {
        let request = Request::new("cages").variant(Variant::Killer).symmetry(symmetry);
        for puzzle in made(request.levels([(Level::Medium, 2), (Level::Hard, 1)]), 3) {
            let cages: BTreeSet<BTreeSet<u8>> =
                rules(&puzzle).iter().map(|cage| cage.cells.iter().copied().collect()).collect();
            assert_eq!(cages.iter().flatten().collect::<BTreeSet<_>>().len(), 81);
            assert_eq!((cages.iter().flatten().count(), puzzle.clues().clue_count()), (81, 0));
            assert!(cages.iter().filter(|cage| cage.len() == 1).count() <= 5);
            for cage in &cages {
                let mut reached = BTreeSet::from_iter(cage.first().copied());
                for _ in cage {
                    reached.extend(
                        Vec::from_iter(reached.iter().flat_map(|&cell| neighbours(cell, 9)))
                            .iter()
                            .filter(|cell| cage.contains(cell)),
                    );
                }
                assert_eq!(&reached, cage);
                for way in 0..symmetry.images(0, 9).count() {
                    assert!(
                        cages.contains(
                            &cage
                                .iter()
                                .map(|&cell| symmetry.images(cell, 9).nth(way).unwrap())
                                .collect()
                        )
                    );
                }
            }
        }
    }
}

#[test]
fn paths_step_to_a_neighbour_and_never_meet_or_cross() {
    for variant in [Variant::Thermo, Variant::Arrow] {
        for puzzle in made(Request::new("paths").variant(variant), 10) {
            // In half cells, so that two crossing steps have one middle.
            let mut points = BTreeSet::new();
            for rule in rules(&puzzle) {
                assert!(rule.cells.iter().all(|cell| points.insert((cell / 9 * 2, cell % 9 * 2))));
                for [a, b] in rule.steps() {
                    assert!((a / 9).abs_diff(b / 9) <= 1 && (a % 9).abs_diff(b % 9) <= 1);
                    assert!(points.insert((a / 9 + b / 9, a % 9 + b % 9)));
                }
            }
        }
    }
}

#[test]
fn effort_clues_and_exclusion_are_obeyed() {
    let request = |variant| Request::new("targets").variant(variant);
    for (variant, efforts) in
        [(Variant::Killer, 3000..=3200), (Variant::Thermo, 600..=700), (Variant::Sukaku, 500..=600)]
    {
        assert!(
            made(request(variant).effort(efforts.clone()), 2)
                .iter()
                .all(|it| efforts.contains(&it.grade().effort))
        );
    }
    for clues in [12..=14, 24..=26] {
        let puzzles = made(request(Variant::Arrow).clues(clues.clone()), 2);
        assert!(puzzles.iter().all(|it| clues.contains(&(it.clues().clue_count() as u32))));
        assert!(puzzles.iter().all(|it| it.grade().level <= Level::Hard));
    }
    let [first, second] = <[Puzzle; 2]>::try_from(made(request(Variant::Killer), 2)).unwrap();
    let excluded = first.clone();
    let generator =
        request(Variant::Killer).generator().unwrap().excluding(move |it| *it == excluded);
    assert!(generator.puzzle(0).unwrap() != first && generator.puzzle(1).unwrap() == second);
}

#[test]
fn a_request_that_makes_no_sense_is_refused_and_a_hopeless_one_ends() {
    let killer = || Request::new(1).variant(Variant::Killer);
    let refused = [
        killer().size(16),
        killer().variant(Variant::Sukaku).clues(5..),
        killer().variant(Variant::Classic).designed(true),
        killer().size(4).designed(true),
        killer().variants([Variant::Killer, Variant::Samurai]),
        killer().variants([Variant::Kropki, Variant::Consecutive]),
        killer().variants([Variant::AntiKnight, Variant::AntiKing]).size(6),
        killer().se(crate::Rating::from_tenths(20)..),
        killer().regions(crate::RegionStyle::Irregular),
        killer().variant(Variant::Custom),
        killer().variant(Variant::Windoku).size(6),
    ];
    for request in refused {
        assert!(matches!(request.generator(), Err(GenerateError::Impossible(_))), "{request:?}");
    }
    let hopeless = killer().size(4).effort(5000..).budget(500).generator().unwrap();
    assert!(matches!(hopeless.puzzle(0), Err(GenerateError::BudgetSpent { .. })));
}
