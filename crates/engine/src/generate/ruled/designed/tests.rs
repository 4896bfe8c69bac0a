//! What designed puzzles must be like.

use std::collections::BTreeSet;

use crate::cells::Cell;
use crate::generate::{Request, Symmetry};
use crate::grade::Level;
use crate::grid::{Grid, Variant};
use crate::logic::Technique;
use crate::rules::Rule;
use crate::solve::{Puzzle, Search, Status};

const LINES: [&str; 9] = [
    "thermo",
    "arrow",
    "renban",
    "whisper",
    "region-sum",
    "palindrome",
    "between",
    "zipper",
    "entropic",
];

fn request(variant: &str, level: Level) -> Request {
    Request::new("designs").with([("variant", variant)]).unwrap().designed(true).level(level)
}

fn made(request: Request, count: u64) -> Vec<Puzzle> {
    request.generator().unwrap().puzzles(0..count).map(Result::unwrap).collect()
}

fn rules(puzzle: &Puzzle) -> &[Rule] {
    puzzle.clues().geometry().rule_list()
}

fn is_unique_without(puzzle: &Puzzle, is_left_out: impl Fn(&Rule) -> bool) -> bool {
    let kept = rules(puzzle).iter().filter(|rule| !is_left_out(rule)).cloned().collect();
    let geometry = puzzle.clues().geometry().without_rules().with_rules(Variant::Custom, kept);
    let grid = Grid::from_valid(geometry.unwrap(), puzzle.clues().digits());
    Search::new().run(grid).status() == Status::Unique
}

#[test]
fn a_mix_is_unique_at_its_level_and_needs_each_family() {
    for (mix, families) in [
        ("killer+x", [&["cage"][..], &["diagonal-up", "diagonal-down"]]),
        ("thermo+anti-knight", [&["thermo"], &["anti-knight"]]),
        ("arrow+kropki", [&["arrow"], &["white", "black"]]),
        ("renban+whisper", [&["renban"], &["whisper"]]),
        ("sandwich+thermo", [&["sandwich"], &["thermo"]]),
        ("consecutive+xv", [&["white"], &["x", "v"]]),
        ("killer+quad", [&["cage"], &["quad"]]),
        ("sukaku+anti-king", [&["marks"], &["anti-king"]]),
    ] {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let puzzle = &made(request(mix, level), 1)[0];
            assert_eq!(Puzzle::new(puzzle.clues().clone()).as_ref(), Ok(puzzle));
            assert_eq!(puzzle.grade().level, level, "{mix}");
            assert!(rules(puzzle).iter().all(|rule| families.concat().contains(&rule.kind.name)));
            for names in families {
                assert!(
                    !is_unique_without(puzzle, |rule| names.contains(&rule.kind.name)),
                    "{puzzle:?}"
                );
            }
            assert!(puzzle.clues().geometry().sketch().undrawn.is_empty(), "{puzzle:?}");
        }
    }
}

#[test]
fn a_mix_with_a_jigsaw_has_fresh_regions() {
    let puzzles = made(request("jigsaw+killer", Level::Easy), 3);
    let regions = puzzles.iter().map(|it| it.clues().geometry().base().regions.to_vec());
    assert_eq!(BTreeSet::from_iter(regions).len(), 3);
}

#[test]
fn lines_avoid_clues_and_each_other_and_seldom_bend() {
    for variant in LINES.into_iter().chain(["renban+whisper", "thermo+arrow+zipper"]) {
        for puzzle in made(request(variant, Level::Medium), 3) {
            // In half cells, so that two crossing steps have one middle.
            let mut points = BTreeSet::new();
            for rule in rules(&puzzle) {
                let places = Vec::from_iter(rule.cells.iter().map(|&it| Cell::at(it.into(), 9)));
                assert!(rule.cells.iter().all(|&cell| puzzle.clues().digit(cell) == 0));
                assert!(places.iter().all(|it| points.insert((2 * it.row, 2 * it.column))));
                let mut ways = Vec::new();
                for [a, b] in places.windows(2).map(|pair| [pair[0], pair[1]]) {
                    assert!(points.insert((a.row + b.row, a.column + b.column)));
                    ways.push((b.row.wrapping_sub(a.row), b.column.wrapping_sub(a.column)));
                }
                ways.dedup();
                assert!(ways.len() <= 3, "{rule:?}");
            }
        }
    }
}

#[test]
fn most_lines_of_a_hard_puzzle_are_needed() {
    for variant in LINES {
        let puzzle = &made(request(variant, Level::Hard), 1)[0];
        let spare = rules(puzzle).iter().filter(|&it| is_unique_without(puzzle, |rule| rule == it));
        assert!(2 * spare.count() <= rules(puzzle).len(), "{puzzle:?}");
    }
}

#[test]
fn clues_and_shapes_that_any_grid_allows_follow_the_symmetry() {
    for symmetry in [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Quarter] {
        for variant in ["quad", "odd-even"] {
            let puzzle = &made(request(variant, Level::Medium).symmetry(symmetry), 1)[0];
            let covered = BTreeSet::from_iter(rules(puzzle).iter().flat_map(|it| it.cells.clone()));
            let look = |cell: u8| (puzzle.clues().digit(cell) != 0, covered.contains(&cell));
            assert!((0..81).all(|cell| symmetry.images(cell, 9).all(|it| look(it) == look(cell))));
        }
    }
}

#[test]
fn an_easy_puzzle_takes_no_more_effort_than_an_easy_classic() {
    for variant in ["windoku", "anti-king", "thermo", "sandwich", "little-killer"] {
        for puzzle in made(request(variant, Level::Easy), 5) {
            assert!(Level::Easy.band(9).contains(&puzzle.grade().effort), "{puzzle:?}");
            assert!(puzzle.clues().clue_count() >= 30, "{puzzle:?}");
        }
    }
}

#[test]
fn an_expert_puzzle_needs_few_contradictions() {
    let count = |puzzle: &Puzzle| {
        puzzle
            .explain()
            .unwrap()
            .iter()
            .filter(|it| it.technique == Technique::Contradiction)
            .count()
    };
    let mut counts = Vec::from_iter(made(request("thermo", Level::Expert), 7).iter().map(count));
    counts.sort_unstable();
    assert!(counts[3] <= 3, "{counts:?}");
}

#[test]
fn a_killer_has_the_clues_and_the_size_that_are_asked_for() {
    let killer = |level| Request::new(1).variant(Variant::Killer).level(level);
    for (level, clues) in [(Level::Easy, 30), (Level::Medium, 20), (Level::Hard, 6)] {
        let puzzle = &made(killer(level).clues(clues..=clues), 1)[0];
        assert_eq!((puzzle.clues().clue_count(), puzzle.grade().level), (clues as usize, level));
        assert_eq!(rules(puzzle).iter().map(|cage| cage.cells.len()).sum::<usize>(), 81);
    }
    let large = &made(killer(Level::Easy).size(12), 1)[0];
    assert_eq!(Puzzle::new(large.clues().clone()).as_ref(), Ok(large));
}

#[test]
fn the_option_changes_only_the_variants_that_have_another_generator() {
    let first = |variant, designed| made(request(variant, Level::Easy).designed(designed), 1);
    assert_eq!(first("renban", true), first("renban", false));
    assert_eq!(first("x+killer", true), first("killer+x+killer", false));
    assert_ne!(first("thermo", true), first("thermo", false));
}
