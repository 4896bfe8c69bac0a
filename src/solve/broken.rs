//! Whether the digits in a grid already break a rule.

use crate::grid::{Cell, CellSet, DigitSet, Grid};
use crate::rules::{Rules, Sum};

/// The position of a rule on any of these cells that cannot hold, even if each empty cell may take
/// any digit. Groups are left to the peers.
pub(super) fn broken_rule(grid: &Grid, rules: &Rules, cells: CellSet) -> Option<usize> {
    broken_rules(grid, rules, cells).next().map(|(rule, _)| rule)
}

/// The filled cells of each part of a constraint that cannot hold.
pub(crate) fn broken_cells(grid: &Grid) -> Vec<Vec<Cell>> {
    let Some(rules) = grid.geometry().rules() else { return Vec::new() };
    let filled = grid.clue_cells();
    let locate = |cells: CellSet| cells.iter().map(|cell| grid.layout().locate(cell)).collect();
    broken_rules(grid, rules, filled).map(|(_, cells)| locate(cells & filled)).collect()
}

/// All such rules, each with the cells where it fails. One comes as often as it is broken.
pub(super) fn broken_rules(
    grid: &Grid,
    rules: &Rules,
    cells: CellSet,
) -> impl Iterator<Item = (usize, CellSet)> {
    let digits = move |cell: u8| match grid.digit(cell) {
        0 => DigitSet::up_to(rules.size),
        digit => DigitSet::of(digit),
    };
    let masks = (rules.masks.iter())
        .filter(move |mask| cells.contains(mask.cell) && !mask.digits.meets(digits(mask.cell)));
    let relations = rules.relations.iter().filter(move |relation| {
        let [first, second] = relation.cells;
        (cells.contains(first) || cells.contains(second))
            && !relation.partners(0, digits(first)).meets(digits(second))
    });
    let sums =
        rules.sums.iter().filter(move |sum| sum.cells.meets(cells) && !is_in_reach(sum, digits));
    (masks.map(|mask| (mask.rule, CellSet::of(mask.cell))))
        .chain(relations.map(|relation| (relation.rule, relation.cells.into_iter().collect())))
        .chain(sums.map(|sum| (sum.rule, sum.cells)))
}

fn is_in_reach(sum: &Sum, digits: impl Fn(u8) -> DigitSet) -> bool {
    let (mut low, mut high) = (0, 0);
    for &(cell, weight) in &sum.terms {
        let [a, b] = [digits(cell).first(), digits(cell).last()].map(|end| weight * i32::from(end));
        low += a.min(b);
        high += a.max(b);
    }
    (low..=high).contains(&sum.total)
}
