//! The textbook solver: first empty cell, digits ascending, undo at a dead end.

use super::broken::broken_rule;
use super::tally::Tally;
use crate::grid::{CellSet, Grid};

/// Looking through this many masks, relations and terms of sums counts as a node.
const CHECKS_PER_NODE: usize = 64;

/// A node is one digit written into a cell. Where there are many rules, it counts as several.
pub(super) fn count(grid: &Grid, tally: &mut Tally) {
    let checks = grid.geometry().rules().map_or(0, |rules| {
        let terms: usize = rules.sums.iter().map(|sum| sum.terms.len()).sum();
        rules.masks.len() + rules.relations.len() + terms
    });
    if grid.clash().is_none() && keeps_rules(grid, grid.clue_cells()) {
        search(&mut grid.clone(), 1 + (checks / CHECKS_PER_NODE) as u64, tally);
    }
}

/// Tells whether to go on. Each digit costs `price` nodes.
fn search(grid: &mut Grid, price: u64, tally: &mut Tally) -> bool {
    let Some(cell) = grid.layout().cells().find(|&cell| grid.digit(cell) == 0) else {
        return tally.add_solution(|| grid.digits().into());
    };
    for digit in grid.layout().digits().iter() {
        if grid.layout().peers(cell).iter().all(|&peer| grid.digit(peer) != digit) {
            grid.set(cell, digit);
            let go_on = tally.charge(tally.nodes + price)
                && (!keeps_rules(grid, CellSet::of(cell)) || search(grid, price, tally));
            grid.set(cell, 0);
            if !go_on {
                return false;
            }
        }
    }
    true
}

#[inline]
fn keeps_rules(grid: &Grid, cells: CellSet) -> bool {
    grid.geometry().rules().is_none_or(|rules| broken_rule(grid, rules, cells).is_none())
}
