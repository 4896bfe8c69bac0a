//! The textbook solver: first empty cell, digits ascending, undo at a dead end.

use super::broken::broken_rule;
use super::tally::Tally;
use crate::grid::{CellIndex, CellSet, Grid, Layout, by_width};
use crate::rules::{Machine, Primitives};

/// Looking through this many masks, relations, terms of sums and edges of machines counts as a node.
const CHECKS_PER_NODE: usize = 64;

/// A node is one digit written into a cell. Where there are many rules, it counts as several.
pub(super) fn count(grid: &Grid, tally: &mut Tally) {
    if grid.clash().is_some() {
        return;
    }
    let Some(rules) = grid.geometry().rules() else {
        by_width!(grid.geometry(), layout => search(layout, &mut grid.clone(), 1, &|_, _| true, tally));
        return;
    };
    let checks = rules.primitives().map(|primitives| match primitives {
        Primitives::Masks(masks) => masks.len(),
        Primitives::Groups(_) => 0,
        Primitives::Relations(relations) => relations.len(),
        Primitives::Sums(sums) => sums.iter().map(|sum| sum.terms.len()).sum(),
        Primitives::Machines(machines) => machines.iter().map(Machine::edge_count).sum(),
    });
    let price = 1 + (checks.iter().sum::<usize>() / CHECKS_PER_NODE) as u64;
    let keeps_rules = |grid: &Grid, cell| broken_rule(grid, rules, CellSet::of(cell)).is_none();
    if broken_rule(grid, rules, grid.clue_cells()).is_none() {
        search(grid.layout(), &mut grid.clone(), price, &keeps_rules, tally);
    }
}

/// Tells whether to go on. Each digit costs `price` nodes.
fn search<C: CellIndex>(
    layout: &Layout<C>,
    grid: &mut Grid,
    price: u64,
    keeps_rules: &impl Fn(&Grid, C) -> bool,
    tally: &mut Tally,
) -> bool {
    let Some(cell) = layout.cells().find(|&cell| grid.digit(cell) == 0) else {
        return tally.add_solution(|| grid.digits().into());
    };
    for digit in layout.digits().iter() {
        if layout.peers(cell).iter().all(|&peer| grid.digit(peer) != digit) {
            grid.set(cell, digit);
            let go_on = tally.charge(tally.nodes + price)
                && (!keeps_rules(grid, cell) || search(layout, grid, price, keeps_rules, tally));
            grid.set(cell, 0);
            if !go_on {
                return false;
            }
        }
    }
    true
}
