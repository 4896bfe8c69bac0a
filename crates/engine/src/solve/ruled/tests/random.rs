//! Random rules and clues for a solution.

use super::meaning::{NAMES, OUTSIDE, PlainRule, pairs};
use crate::grid::{Geometry, Grid, Variant};
use crate::random::Random;

/// A rule with any cells. Its number is one that the solution keeps, if there is one.
pub fn random_rule(
    base: &Geometry,
    solution: &[u8],
    kind: usize,
    random: &mut Random,
) -> PlainRule {
    let ((name, fewest, most), size) = (NAMES[kind], base.size());
    // Cells that are near each other are often peers.
    let (start, reach) = (random.below(solution.len()), [size, 3 * size][random.below(2)]);
    let mut cells: Vec<usize> = (start..start + reach).map(|cell| cell % solution.len()).collect();
    random.shuffle(&mut cells);
    cells.truncate(fewest + random.below(most + 1 - fewest));
    let may_repeat =
        ["sum", "arrow", "region-sum", "zipper", "between", "double-arrow", "entropic"];
    if may_repeat.contains(&name) && cells.len() > 1 && random.below(3) == 0 {
        cells.push(cells[1]);
    } else if OUTSIDE.contains(&name) {
        let (line, [across, along]) = (random.below(size), [[size, 1], [1, size]][random.below(2)]);
        cells = (0..size).map(|place| line * across + place * along).collect();
        if random.coin() {
            cells.reverse();
        }
    }
    let mut rule = PlainRule::new(name, cells);
    let mut numbers = Vec::from_iter(match name {
        "cage" if random.below(4) == 0 => 0..0,
        "cage" | "sum" | "sandwich" | "x-sum" | "skyscraper" | "numbered-room" => 0..140,
        "white" | "black" | "whisper" | "lockout" | "modular" if random.coin() => {
            1..size as u32 + 1
        }
        "arrow" => 1..3,
        _ => 0..0,
    });
    random.shuffle(&mut numbers);
    for number in numbers {
        rule.number = Some(number);
        if rule.holds(&[], base, solution) {
            break;
        }
    }
    if name == "marks" {
        rule.listed = (0..size).map(|_| 1 + random.below(size) as u8).collect();
    } else if name == "quad" {
        rule.listed = rule.cells.iter().map(|&cell| solution[cell]).collect();
        rule.listed.truncate(1 + random.below(4));
    }
    rule
}

/// Rules that mostly hold for the solution.
pub fn random_rules(base: &Geometry, solution: &[u8], random: &mut Random) -> Vec<PlainRule> {
    let mut rules = Vec::new();
    for _ in 0..1 + random.below(12) {
        // Half are cages and sums, which have the most ways to be filtered.
        let kinds = [2, NAMES.len()][random.below(2)];
        let kind = random.below(kinds);
        let tries = if NAMES[kind].2 == 0 { 1 } else { 30 };
        let may_fail = random.below(20) == 0;
        let mut drawn = (0..tries).map(|_| random_rule(base, solution, kind, random));
        rules.extend(drawn.find(|rule| may_fail || rule.holds(&[], base, solution)));
    }
    // The rules on missing marks hardly ever hold unless the marks are there.
    let (negative, marks) = match random.below(12) {
        0 => ("all-white", ["white", "black"]),
        1 => ("all-black", ["white", "black"]),
        2 => ("all-xv", ["x", "v"]),
        _ => return rules,
    };
    let size = solution.len().isqrt();
    let number = (marks[0] == "white" && random.coin()).then_some(3);
    for [a, b] in
        pairs(solution.len()).filter(|&[a, b]| b - a == size || (b - a == 1 && b % size > 0))
    {
        let both = marks.map(|name| PlainRule { number, ..PlainRule::new(name, vec![a, b]) });
        rules.extend(both.into_iter().find(|rule| rule.holds(&[], base, solution)));
    }
    rules.push(PlainRule { number, ..PlainRule::new(negative, Vec::new()) });
    rules
}

/// Cages over the whole grid, from which the rule of 45 derives many sums.
pub fn random_cages(solution: &[u8], random: &mut Random) -> Vec<PlainRule> {
    let size = solution.len().isqrt();
    let (mut cages, mut cage_of): (Vec<Vec<usize>>, Vec<usize>) = Default::default();
    for cell in 0..solution.len() {
        let neighbour = cell.checked_sub([1, size][random.below(2)]).map(|other| cage_of[other]);
        let joined = neighbour.filter(|&cage| {
            cages[cage].iter().all(|&other| solution[other] != solution[cell])
                && random.below(6) > 0
        });
        let cage = joined.unwrap_or(cages.len());
        cages.resize(cages.len().max(cage + 1), Vec::new());
        cages[cage].push(cell);
        cage_of.push(cage);
    }
    let with_total = |cells: Vec<usize>| PlainRule {
        number: Some(cells.iter().map(|&cell| u32::from(solution[cell])).sum()),
        ..PlainRule::new("cage", cells)
    };
    cages.into_iter().map(with_total).collect()
}

/// A solution that keeps a rule which hardly ever holds by chance, and that rule.
pub fn solution_under(name: &'static str, base: &Geometry) -> Option<(Vec<u8>, Vec<PlainRule>)> {
    let geometry = base.with_constraints(Variant::Custom, name).unwrap();
    let [first, _] =
        crate::solve::ruled::two_solutions(&Grid::empty(&geometry), geometry.rules()?, 1000)?;
    Some((first.into(), vec![PlainRule::new(name, Vec::new())]))
}

/// As many blanks as brute force can fill in every way.
pub fn random_clues(solution: &[u8], random: &mut Random) -> Vec<u8> {
    let share = match solution.len().isqrt() {
        ..=4 => 100,
        5..=6 => 78,
        7..=9 => 62,
        _ => 47,
    };
    let mut cells: Vec<usize> = (0..solution.len()).collect();
    random.shuffle(&mut cells);
    let mut clues = solution.to_vec();
    for &cell in &cells[..cells.len() * (share - random.below(15)) / 100] {
        clues[cell] = 0;
    }
    clues
}
