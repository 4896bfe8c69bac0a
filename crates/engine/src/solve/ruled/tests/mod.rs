//! Every solver against brute force, and each sum filter against every filling.

mod meaning;
mod random;

use std::collections::BTreeSet;

use meaning::{NAMES, fillings};
use random::{random_cages, random_clues, random_rule, random_rules, solution_under};

use super::domains::Domains;
use super::open::Open;
use super::sum::SumFilter;
use super::wide::tests::count_widely;
use crate::grid::{DigitSet, Geometry, Grid, Variant};
use crate::random::{Key, Random};
use crate::rules::{Rules, Sum, kinds};
use crate::simd::Backend;
use crate::solve::{Diagnosis, Search, Solver, Status};
use crate::testing::{geometries, solution};

fn ruled(size: usize, text: &str, clues: &str) -> Grid {
    let base = Geometry::new(size, Variant::Classic).unwrap();
    let geometry = base.with_constraints(Variant::Custom, text).unwrap();
    Grid::parse(&format!("{clues:.<0$}", size * size), &geometry).unwrap()
}

#[test]
fn every_kind_of_rule_has_a_plain_meaning() {
    let names: BTreeSet<&str> = kinds::ALL.iter().map(|kind| kind.name).collect();
    assert_eq!(names, NAMES.iter().map(|&(name, ..)| name).collect());
}

#[test]
fn every_solver_counts_what_brute_force_does() {
    let mut random = Key::of("ruled").stream(0);
    let (mut statuses, mut names) = (BTreeSet::new(), BTreeSet::new());
    for base in geometries().into_iter().filter(|base| base.variant() != Variant::X) {
        let size = base.size();
        for round in 0..if size <= 6 { 150 } else { 12 } {
            let (solution, mut rules) = match round {
                0 => solution_under("anti-king", &base),
                1 => solution_under("anti-knight", &base),
                2 if base.box_shape().is_some() => solution_under("disjoint", &base),
                _ => None,
            }
            .unwrap_or_else(|| (solution(&base, &mut random).digits().to_vec(), Vec::new()));
            rules.extend(random_rules(&base, &solution, &mut random));
            if round % 4 == 0 {
                rules.truncate(1);
                rules.extend(random_cages(&solution, &mut random));
            }
            let text: Vec<String> = rules.iter().map(|rule| rule.text(size)).collect();
            let clues = random_clues(&solution, &mut random);
            let mut expected = fillings(&base, &clues);
            expected.retain(|grid| rules.iter().all(|rule| rule.holds(&rules, &base, grid)));
            let Ok(geometry) = base.with_constraints(Variant::Custom, &text.join(";")) else {
                assert!(expected.is_empty(), "{text:?}");
                continue;
            };
            names.extend(rules.iter().map(|rule| rule.name).filter(|_| !expected.is_empty()));
            let grid = Grid::from_valid(geometry, clues);
            for solver in [Solver::Fast, Solver::Propagate, Solver::Backtrack] {
                let outcome = Search::new().solver(solver).limit(u64::MAX).run(grid.clone());
                assert_eq!(outcome.solutions(), expected.len() as u64, "{solver} {grid:?}");
                if let Some(puzzle) = outcome.puzzle() {
                    assert_eq!(puzzle.solution().digits(), expected[0]);
                }
                statuses.insert(outcome.status());
            }
            let wide = count_widely(&grid, Backend::best(), u64::MAX);
            assert!(wide.is_none_or(|tally| tally.solutions == expected.len() as u64), "{grid:?}");
        }
    }
    let all = [Status::Unique, Status::Multiple, Status::NoSolution, Status::Clash];
    assert_eq!(Vec::from_iter(statuses), all);
    assert_eq!(names.len(), NAMES.len(), "only {names:?} were in a grid with a solution");
}

/// Every 4x4 grid, and the 6x6 grids with two given rows and a given box, against one rule at a time.
#[test]
fn each_rule_alone_keeps_exactly_the_grids_that_its_meaning_does() {
    let mut random = Key::of("each rule").stream(0);
    for (size, given) in [(4, 0), (6, 15)] {
        let base = Geometry::new(size, Variant::Classic).unwrap();
        let mut clues = solution(&base, &mut random).digits().to_vec();
        clues[given..].fill(0);
        let all = fillings(&base, &clues);
        for kind in (0..NAMES.len()).flat_map(|kind| [kind; 12]) {
            let rule = [random_rule(&base, &all[random.below(all.len())], kind, &mut random)];
            let (text, is_kept) =
                (rule[0].text(size), |grid: &&Vec<u8>| rule[0].holds(&rule, &base, grid));
            let expected = all.iter().filter(is_kept).count() as u64;
            let Ok(geometry) = base.with_constraints(Variant::Custom, &text) else {
                assert_eq!(expected, 0, "{text}");
                continue;
            };
            let holds = |grid: &&Vec<u8>| geometry.rules().unwrap().hold_for(grid);
            assert!(all.iter().filter(holds).eq(all.iter().filter(is_kept)), "{text}");
            let grid = Grid::from_valid(geometry, clues.clone());
            assert_eq!(
                Search::new().limit(u64::MAX).run(grid.clone()).solutions(),
                expected,
                "{text}"
            );
            assert_eq!(
                count_widely(&grid, Backend::best(), u64::MAX).unwrap().solutions,
                expected,
                "{text}"
            );
        }
    }
}

/// For each term, the digits that it has in some filling in which peers differ.
fn possible(sum: &Sum, board: &Domains, filling: &mut Vec<u8>, found: &mut [DigitSet]) {
    let Some(&(cell, _)) = sum.terms.get(filling.len()) else {
        let terms = sum.terms.iter().zip(&*filling);
        if terms.map(|(&(_, weight), &digit)| weight * i32::from(digit)).sum::<i32>() == sum.total {
            for (found, &digit) in found.iter_mut().zip(&*filling) {
                *found |= DigitSet::of(digit);
            }
        }
        return;
    };
    let earlier = sum.terms.iter().zip(&*filling);
    let peers = earlier.filter(|((other, _), _)| board.peers[usize::from(cell)].contains(*other));
    for digit in (board.marks(cell) - peers.map(|(_, &digit)| digit).collect()).iter() {
        filling.push(digit);
        possible(sum, board, filling, found);
        filling.pop();
    }
}

/// A sum on a few cells with a few marks each, which some of those marks make.
fn random_sum<'a>(rules: &'a Rules, random: &mut Random) -> (Sum, Domains<'a>) {
    let size = rules.size;
    let mut cells: Vec<u8> = (0..size as u8 * (1 + random.below(3) as u8)).collect();
    random.shuffle(&mut cells);
    cells.truncate(1 + random.below(10));
    let weights = [&[1][..], &[-1], &[1, -1], &[1, 2, -1, -3]][random.below(4)];
    let (mut board, mut terms, mut total) = (Domains::new(size, &rules.peers), Vec::new(), 0);
    for &cell in &cells {
        let count = 1 + random.below((24 / cells.len()).min(size));
        let digits: Vec<u8> = (0..count).map(|_| 1 + random.below(size) as u8).collect();
        let weight = weights[random.below(weights.len())];
        board.now.marks[cell] = digits.iter().copied().collect();
        terms.push((cell, weight));
        total += weight * i32::from(digits[0]);
    }
    (Sum::new(terms, total, 0), board)
}

#[test]
fn a_sum_filter_keeps_every_possible_digit() {
    let mut random = Key::of("sums").stream(0);
    for size in [4, 9, 16] {
        let grid = ruled(size, "anti-king", "");
        let rules = grid.geometry().rules().unwrap();
        for _ in 0..4000 {
            let (sum, mut board) = random_sum(rules, &mut random);
            let mut found = vec![DigitSet::EMPTY; sum.terms.len()];
            possible(&sum, &board, &mut Vec::new(), &mut found);
            let is_exact = sum.terms.len() <= 3
                && sum
                    .terms
                    .iter()
                    .all(|&(cell, weight)| weight.abs() == 1 && board.marks(cell).has_several());
            let filter = SumFilter::new(&sum, grid.geometry().base(), rules);
            if filter.narrow(&mut board, &mut Open::default()).is_err() {
                assert!(found[0].is_empty(), "{sum:?}");
                continue;
            }
            for (&(cell, _), found) in sum.terms.iter().zip(found) {
                assert!((found - board.marks(cell)).is_empty(), "{sum:?}");
                assert!(!is_exact || found == board.marks(cell), "{sum:?}");
            }
        }
    }
}

#[test]
fn a_diagnosis_names_the_rule_that_the_clues_break() {
    for (rule, clues, start) in [
        ("anti-knight", "..1.....1", "clash: r1c3 and r2c3"),
        ("anti-knight", "..1.......1", "clash: r1c3 and r2c5 both hold 1, against the rule"),
        ("cage 9 r1c1 r3c4 r6c6", "1..............1", "clash: r1c1 and r3c4 both hold 1, against"),
        ("cage 5 r1c1 r1c2", "13", "no solution: the clues break the rule"),
        ("sum 5 r1c1 r1c2", "5", "no solution: the clues break the rule"),
        ("thermo r1c1 r1c2", "6", "no solution: the clues break the rule"),
        ("all-white", "12", "no solution: the clues break the rule"),
        ("sandwich 5 r1c1-r1c6", "16", "no solution: the clues break the rule"),
        ("even r1c1", "1", "no solution: the clues break the rule"),
    ] {
        let outcome = Search::new().run(ruled(6, &format!("odd r6c1; {rule}"), clues));
        let said = outcome.diagnosis().unwrap().to_string();
        assert!(said.starts_with(start), "{said}");
        assert_eq!(said.contains(rule), !start.ends_with("r2c3"), "{said}");
    }
}

#[test]
fn a_diagnosis_follows_the_rules() {
    let diagnosis = |text, clues| Search::new().run(ruled(4, text, clues)).diagnosis().unwrap();
    // Without the sign, the top two rows could swap their 1s and 2s as well.
    let Diagnosis::Multiple { differing, cure, .. } =
        diagnosis("less r1c1 r1c3", ".3.4.4.33.4.4.3.")
    else {
        panic!("it has two solutions");
    };
    assert_eq!(differing.iter().map(|cell| cell.row).collect::<Vec<_>>(), [2, 2, 3, 3]);
    assert!(cure.is_some_and(|(cell, _)| differing.contains(&cell)));
    let said = diagnosis("cage 3 r1c1 r1c2", "..1").to_string();
    assert_eq!(
        said,
        "no solution: removing the clue at r1c3 would leave several; the clash is in 1 in r1c3, cage 3 r1c1 r1c2"
    );
}

#[test]
fn heavy_rules_stay_within_the_budget() {
    let cage = |i: usize| {
        let cells = (0..8).map(|k| format!(" r{}c{}", 1 + i % 16, 1 + (i / 16 + 2 * k) % 16));
        format!("cage 68{};", cells.collect::<String>())
    };
    let grid = ruled(16, &(0..400).map(cage).collect::<String>(), "");
    for solver in [Solver::Fast, Solver::Propagate, Solver::Backtrack] {
        let outcome = Search::new().solver(solver).budget(300).run(grid.clone());
        assert_eq!((outcome.status(), outcome.nodes()), (Status::GaveUp, 300), "{solver}");
    }
    let easy = ruled(4, "cage 3 r1c1 r1c2", "1.34341221434321");
    assert_eq!(Search::new().budget(0).run(easy).status(), Status::Unique);
}
