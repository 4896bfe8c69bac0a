//! Whether the digits in a grid already break a rule.

use std::ops::ControlFlow;

use crate::grid::{Cell, CellSet, DigitSet, Grid};
use crate::rules::{Primitives, Rules, Sum};

/// The position of a rule on any of these cells that cannot hold, even if each empty cell may take
/// any digit. Groups are left to the peers.
pub(super) fn broken_rule(grid: &Grid, rules: &Rules, cells: CellSet) -> Option<usize> {
    visit_broken(grid, rules, cells, |rule, _| ControlFlow::Break(rule)).break_value()
}

/// The filled cells of each part of a constraint that cannot hold.
pub(crate) fn broken_cells(grid: &Grid) -> Vec<Vec<Cell>> {
    let Some(rules) = grid.geometry().rules() else { return Vec::new() };
    let filled = grid.clue_cells();
    let locate = |cells: CellSet| cells.iter().map(|cell| grid.layout().locate(cell)).collect();
    broken_rules(grid, rules).into_iter().map(|(_, cells)| locate(cells & filled)).collect()
}

/// All such rules, each with the cells where it fails. One comes as often as it is broken.
pub(super) fn broken_rules(grid: &Grid, rules: &Rules) -> Vec<(usize, CellSet)> {
    let mut broken = Vec::new();
    let _ = visit_broken::<()>(grid, rules, grid.clue_cells(), |rule, cells| {
        broken.push((rule, cells));
        ControlFlow::Continue(())
    });
    broken
}

fn visit_broken<T>(
    grid: &Grid,
    rules: &Rules,
    cells: CellSet,
    mut visit: impl FnMut(usize, CellSet) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let digits = |cell: u8| match grid.digit(cell) {
        0 => DigitSet::up_to(rules.size),
        digit => DigitSet::of(digit),
    };
    rules.primitives().into_iter().try_for_each(|primitives| match primitives {
        Primitives::Masks(masks) => (masks.iter())
            .filter(|mask| cells.contains(mask.cell) && !mask.digits.meets(digits(mask.cell)))
            .try_for_each(|mask| visit(mask.rule, CellSet::of(mask.cell))),
        // A digit that repeats in a group is a clash of peers.
        Primitives::Groups(_) => ControlFlow::Continue(()),
        Primitives::Relations(relations) => (relations.iter())
            .filter(|it| cells.contains(it.cells[0]) || cells.contains(it.cells[1]))
            .filter(|it| !it.partners(0, digits(it.cells[0])).meets(digits(it.cells[1])))
            .try_for_each(|it| visit(it.rule, it.cells.into_iter().collect())),
        Primitives::Sums(sums) => (sums.iter())
            .filter(|sum| sum.cells.meets(cells) && !is_in_reach(sum, digits))
            .try_for_each(|sum| visit(sum.rule, sum.cells)),
        Primitives::Machines(machines) => (machines.iter())
            .filter(|machine| machine.cells.meets(cells) && !machine.can_hold(&digits))
            .try_for_each(|machine| visit(machine.rule, machine.cells)),
    })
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
