//! Steps on small random puzzles with every kind of rule.

use std::collections::BTreeSet;

use super::*;
use crate::grid::{Cell, Geometry, Variant};
use crate::logic::tests::assert_sound;
use crate::logic::{Hint, Logic, Position, Technique};
use crate::random::{Key, Random};
use crate::testing::solution;

fn geometry(size: usize, rules: &str) -> Geometry {
    let base = Geometry::new(size, Variant::Classic).unwrap();
    base.with_constraints(Variant::Custom, rules).unwrap()
}

fn spell(cells: &[u8], size: usize) -> String {
    cells.iter().map(|&cell| format!(" {}", Cell::at(cell.into(), size))).collect()
}

fn keeps(grid: &Grid, rule: &str) -> bool {
    let geometry = grid.geometry().with_constraints(Variant::Custom, rule);
    geometry.is_ok_and(|geometry| geometry.rules().unwrap().hold_for(grid.digits()))
}

/// A random path over cells that are still free.
fn path(free: &mut CellSet, length: usize, size: usize, random: &mut Random) -> Vec<u8> {
    let (mut cells, mut choices) = (Vec::new(), *free);
    while cells.len() < length && !choices.is_empty() {
        let cell = random.pick(choices.iter());
        cells.push(cell);
        free.remove(cell);
        choices = *free & crate::cells::neighbours(cell, size).collect();
    }
    cells
}

/// Those rules on random paths that the grid keeps. `#` stands for the sum of a path.
fn on_paths(grid: &Grid, name: &str, length: usize, random: &mut Random) -> Vec<String> {
    let (size, mut rules) = (grid.layout().size, Vec::new());
    let mut free = CellSet::first(size * size);
    for _ in 0..3 * size * size {
        let mut left = free;
        let cells = path(&mut left, length, size, random);
        let total: u8 = cells.iter().map(|&cell| grid.digit(cell)).sum();
        let rule = name.replace('#', &total.to_string()) + &spell(&cells, size);
        if keeps(grid, &rule) {
            rules.push(rule);
            free = left;
        }
    }
    rules
}

/// Every rule with these names between neighbours that the grid keeps, and then `ending`.
fn on_all_pairs(grid: &Grid, names: &[&str], ending: &str) -> Vec<String> {
    let (size, mut rules) = (grid.layout().size, Vec::new());
    for cell in grid.layout().cells() {
        for other in crate::cells::neighbours(cell, size) {
            let written = names.iter().map(|name| format!("{name}{}", spell(&[cell, other], size)));
            rules.extend(written.filter(|rule| keeps(grid, rule)));
        }
    }
    rules.push(ending.into());
    rules
}

/// A puzzle with no clue to spare.
fn dug(grid: &Grid, rules: &[String], random: &mut Random) -> Puzzle {
    let full = Grid::from_valid(geometry(grid.layout().size, &rules.join(";")), grid.digits());
    let mut cells: Vec<u8> = full.layout().cells().collect();
    random.shuffle(&mut cells);
    let mut puzzle = Puzzle::new(full).unwrap();
    for cell in cells {
        let fewer = puzzle.clues().restricted_to(puzzle.clues().clue_cells() - CellSet::of(cell));
        puzzle = Puzzle::new(fewer).unwrap_or(puzzle);
    }
    puzzle
}

pub(in crate::logic) fn puzzles_of_every_rule(random: &mut Random) -> Vec<Puzzle> {
    let small = Geometry::new(6, Variant::Classic).unwrap();
    let mut puzzles = Vec::new();
    for (name, length) in [
        ("cage #", 3),
        ("cage #", 5),
        ("cage", 4),
        ("sum #", 5),
        ("arrow", 3),
        ("thermo", 3),
        ("less", 2),
        ("renban", 3),
        ("whisper", 2),
        ("whisper 3", 3),
        ("white 2", 2),
        ("black 3", 2),
        ("arrow 2", 7),
        ("region-sum", 4),
        ("palindrome", 5),
        ("zipper", 3),
        ("zipper", 4),
        ("between", 4),
        ("lockout 3", 3),
        ("double-arrow", 5),
        ("entropic", 4),
        ("modular 2", 4),
        ("quad 23", 4),
        ("clone", 4),
        ("index-column", 1),
        ("index-row", 1),
        ("odd", 2),
        ("even", 2),
        ("marks 1256", 1),
    ] {
        let grid = solution(&small, random);
        let rules = on_paths(&grid, name, length, random);
        puzzles.push(dug(&grid, &rules, random));
    }
    for (names, ending) in [
        (&["white", "black"][..], "all-white; all-black"),
        (&["x", "v"], "all-xv"),
        (&["less"], ""),
    ] {
        let grid = solution(&small, random);
        puzzles.push(dug(&grid, &on_all_pairs(&grid, names, ending), random));
    }
    for name in ["sandwich", "x-sum", "skyscraper", "numbered-room"] {
        let grid = solution(&small, random);
        let lines = (1..=6)
            .flat_map(|line| [format!("r{line}c1-r{line}c6"), format!("r6c{line}-r1c{line}")]);
        let with_clue = |line| {
            (0..22).map(|clue| format!("{name} {clue} {line}")).find(|rule| keeps(&grid, rule))
        };
        puzzles.push(dug(&grid, &Vec::from_iter(lines.step_by(3).filter_map(with_clue)), random));
    }
    for rule in ["diagonal-up", "diagonal-down", "cage r2c2 r2c3 r2c4 r3c2 r3c3 r3c4"] {
        let mut grids = std::iter::repeat_with(|| solution(&small, random));
        let grid = grids.find(|grid| keeps(grid, rule)).unwrap();
        puzzles.push(dug(&grid, &[rule.into()], random));
    }
    // Each row is the one above, shifted too far for a knight or a king.
    let shifted = (0..81).map(|cell| (cell / 9 * 3 + cell / 27 + cell % 9) % 9 + 1);
    let shifted = Grid::from_valid(Geometry::default(), shifted.collect::<Vec<u8>>());
    for rule in ["anti-knight", "anti-king", "disjoint"] {
        puzzles.push(dug(&shifted, &[rule.into()], random));
    }
    puzzles.retain(|puzzle| puzzle.clues().geometry().has_rules());
    let grid = solution(&Geometry::default(), random);
    let cages = on_paths(&grid, "cage #", 3, random);
    puzzles.push(dug(&grid, &cages, random));
    // A path hardly ever repeats its first half.
    let clone = "clone r1c1 r1c2 r4c4 r4c5";
    let grid = std::iter::repeat_with(|| solution(&small, random)).find(|grid| keeps(grid, clone));
    puzzles.push(dug(&grid.unwrap(), &[clone.into()], random));
    puzzles
}

#[test]
fn every_kind_of_rule_is_explained_soundly_to_the_end() {
    let (mut random, mut seen) = (Key::of("ruled steps").stream(0), BTreeSet::new());
    for puzzle in (0..3).flat_map(|_| puzzles_of_every_rule(&mut random)) {
        let (steps, mut board) = (puzzle.explain().unwrap(), Position::new(puzzle.clues().clone()));
        for step in &steps {
            assert_sound(&puzzle, step);
            let is_there = |mark: &crate::Mark| board.candidates(mark.cell).contains(&mark.digit);
            assert!(step.place.iter().chain(&step.remove).all(is_there), "{step:?}");
            board.apply(step);
            seen.insert(step.technique);
        }
        assert_eq!(board.entries(), puzzle.solution());
        assert_eq!(Some(puzzle.rate().unwrap().se), steps.iter().map(|step| step.rating).max());
    }
    use Technique::*;
    let rare = [Leftovers, Polarity, LargeSubset, Contradiction, NestedContradiction];
    for technique in Technique::ALL.iter().filter(|technique| technique.needs_constraints()) {
        assert!(seen.contains(technique) || rare.contains(technique), "{technique}");
    }
}

/// No step counts on a unique solution, so here each must hold for whichever one is picked.
#[test]
fn the_steps_on_a_puzzle_with_many_solutions_rule_none_out() {
    let mut random = Key::of("ruled loose").stream(0);
    for puzzle in puzzles_of_every_rule(&mut random) {
        let fewer = puzzle.clues().clue_cells().iter().skip(1).collect();
        let loose = Puzzle::proved(puzzle.clues().restricted_to(fewer), puzzle.solution().clone());
        let _ = Logic::new().budget(100_000).explain(&loose, |step| {
            assert_sound(&loose, &step);
            true
        });
    }
}

#[test]
fn following_hints_solves_a_puzzle_with_or_without_pencil_marks() {
    for puzzle in puzzles_of_every_rule(&mut Key::of("ruled hints").stream(0)).iter().step_by(3) {
        for is_pencilled in [false, true] {
            let mut board = Position::new(puzzle.clues().clone());
            while let Hint::Step { step, then, .. } = puzzle.hint(&board).unwrap() {
                for step in [step].iter().chain(&then) {
                    assert_sound(puzzle, step);
                    board.apply(step);
                }
                if !is_pencilled {
                    board = Position::new(board.entries().clone());
                }
            }
            assert_eq!(board.entries(), puzzle.solution());
        }
    }
}

#[test]
fn a_disguise_keeps_the_solution_the_grade_and_the_canonical_form() {
    for puzzle in puzzles_of_every_rule(&mut Key::of("ruled disguises").stream(0)) {
        let canonical = puzzle.canonical();
        assert_eq!(Puzzle::new(canonical.clues().clone()).as_ref(), Ok(&canonical));
        for twin in (0..6).map(|copy| puzzle.disguise("twin", 0, copy)) {
            assert_eq!(Puzzle::new(twin.clues().clone()).as_ref(), Ok(&twin), "{puzzle:?}");
            assert_eq!(
                (twin.grade(), twin.canonical()),
                (puzzle.grade(), canonical.clone()),
                "{puzzle:?}"
            );
        }
    }
}

/// Those of the steps that take nothing from the budget.
fn texts_on_empty_grid(rules: &str) -> Vec<String> {
    let (blank, mut told) = (Grid::from_valid(geometry(9, rules), [0; 81]), Vec::new());
    let _ = Logic::new().budget(0).explain(&Puzzle::proved(blank.clone(), blank), |step| {
        told.push(step.text);
        true
    });
    told
}

#[test]
fn each_rule_with_a_machine_says_what_it_has_found() {
    for (rules, words) in [
        (
            "sandwich 9 r1c1-r1c9; odd r1c1; marks 234 r1c2-r1c4; marks 5678 r1c6-r1c9",
            "The 1 and the 9 must be 3 cells apart, with 2+3+4 between them.",
        ),
        ("sandwich 0 r1c1-r1c9; marks 2345678 r1c2", "The 1 and the 9 must be side by side."),
        ("x-sum 3 r9c1-r1c1", "So r9c1 can only be 2, and the sum is 1+2."),
        (
            "skyscraper 8 r1c1-r1c9",
            "So exactly 7 digits are seen before the 9, which is in r1c8 or r1c9.",
        ),
        ("numbered-room 7 r1c1-r1c9; marks 12 r1c1", "So r1c1 is 2, and the 7 is in r1c2."),
        ("quad 12 r1c1 r1c2", "So r1c1 and r1c2 must have room for 1 and 2."),
        ("between r1c1-r1c3; marks 345 r1c1 r1c3", "so the line must fit between 3 and 5."),
    ] {
        let told = texts_on_empty_grid(rules).concat();
        assert!(told.contains(words), "{rules}: {told}");
    }
}

#[test]
fn steps_use_the_words_of_solvers() {
    for (rules, text) in [
        (
            "cage 17 r1c1 r1c2",
            "The 17 cage at r1c1 can only be 8+9. Keep only 8 and 9 in r1c1 and r1c2.",
        ),
        (
            "cage 20 r1c1 r1c2 r1c3 r1c4; cage 22 r1c5 r1c6 r1c7 r1c8",
            "Row 1 adds up to 45, and the cages inside it to 20+22 = 42. \
             So the innie r1c9 is 45 - 42 = 3. Place 3 in r1c9.",
        ),
    ] {
        assert_eq!(texts_on_empty_grid(rules)[0], text);
    }
}

#[test]
fn expert_puzzles_need_patterns_and_chains_but_hardly_a_contradiction() {
    use Technique::*;
    let mut counts = std::collections::BTreeMap::new();
    for variant in [
        "whisper",
        "renban",
        "arrow",
        "kropki",
        "thermo",
        "killer+jigsaw",
        "windoku",
        "odd-even",
        "xv",
    ] {
        let request =
            crate::Request::new("patterns").with([("variant", variant), ("level", "expert")]);
        for puzzle in request.unwrap().generator().unwrap().puzzles(0..5).map(Result::unwrap) {
            for step in puzzle.explain().unwrap() {
                assert_sound(&puzzle, &step);
                *counts.entry(step.technique).or_insert(0) += 1;
            }
        }
    }
    for technique in
        [Leftovers, Polarity, LeastAndGreatest, RequiredDigit, ForcingChain, CellChains, UnitChains]
    {
        assert!(counts.contains_key(&technique), "{technique}: {counts:?}");
    }
    assert!(counts.get(&Contradiction).is_none_or(|&count| count < 10), "{counts:?}");
}

#[test]
fn lines_and_sums_are_reasoned_about_as_wholes() {
    for (rules, words) in [
        ("renban r1c1-r1c5", "However it is filled, 5 is in r1c1, r1c2, r1c3, r1c4 or r1c5."),
        ("whisper r1c1-r1c3", "Try the ways to fill it"),
        ("arrow r1c4 r1c3 r1c2 r1c1; arrow r2c4 r2c3 r2c2", "is at least 15."),
        ("whisper r1c1-r1c6; marks 12 r1c7", "hold at least 4 of those 4 digits"),
    ] {
        let told = texts_on_empty_grid(rules).concat();
        assert!(told.contains(words), "{rules}: {told}");
    }
}

#[test]
fn every_kind_has_a_puzzle_here_and_a_style_of_line_to_itself() {
    use crate::rules::{Shape, kinds};

    let (mut lacking, mut styles) = (kinds::ALL.to_vec(), Vec::new());
    for puzzle in puzzles_of_every_rule(&mut Key::of("ruled steps").stream(0)) {
        let geometry = puzzle.clues().geometry();
        lacking.retain(|&kind| geometry.rule_list().iter().all(|rule| rule.kind != kind));
        for shape in geometry.shapes() {
            let Shape::Line { style, .. } = shape else { continue };
            let name = geometry.rule_list()[0].kind.name;
            styles.push((style, name));
            assert_eq!(styles.iter().find(|it| it.0 == style), Some(&(style, name)));
        }
    }
    assert_eq!(Vec::from_iter(lacking.iter().map(|kind| kind.name)), [""; 0]);
}
