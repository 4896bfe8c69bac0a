//! The fast solver for large boards, which learns a clause from each dead end.
//!
//! On a 25x25, a plain search meets the same contradiction under millions of unrelated guesses. This
//! one is a small SAT solver (CDCL) that knows what a Sudoku is made of. It also finishes the
//! classic 9x9 searches that stall.
//!
//! | Word | Meaning |
//! |---|---|
//! | Variable | A candidate that is still open once the singles are placed |
//! | Literal | That a variable is placed, or that it is removed |
//! | Group | Variables of which exactly one is placed: a cell's digits, or a digit's places in a unit |
//! | Clause | Literals of which at least one holds in every solution |
//! | Level | A decision and all that follows from it. Level 0 has no decision. |

mod activity;
mod analysis;
mod clauses;
mod groups;
mod literal;
mod matching;
mod schedule;
mod search;
#[cfg(test)]
mod tests;
mod trail;

use super::State;
use super::tally::Tally;
use crate::grid::{CellIndex, Grid, Layout, MissingDigits};
use groups::Groups;
use schedule::Schedule;
use search::Enumeration;

/// Counts the solutions of a grid without constraints. A node is one decision. Where decisions take
/// much work, they count as several.
pub(super) fn count<C: CellIndex>(layout: &Layout<C>, grid: &Grid, tally: &mut Tally) {
    visit_solutions(layout, grid, tally, |_| {});
}

/// The first two solutions. The second is near the first, because the last decisions change first.
pub(super) fn two_solutions<C: CellIndex>(
    layout: &Layout<C>,
    grid: &Grid,
    budget: u64,
) -> Option<[Box<[u8]>; 2]> {
    let mut found = Vec::new();
    visit_solutions(layout, grid, &mut Tally::new(2, budget), |digits| found.push(digits.into()));
    found.try_into().ok()
}

fn visit_solutions<C: CellIndex>(
    layout: &Layout<C>,
    grid: &Grid,
    tally: &mut Tally,
    mut visit: impl FnMut(&[u8]),
) {
    let (missing, mut grid) = (MissingDigits::new(layout, grid), grid.clone());
    if missing.shows_a_clash(&grid) {
        return;
    }
    // Singles finish most puzzles before any table for learning is built.
    let Some(marks) = State::lacking(&grid, &missing).write_singles(&mut grid) else { return };
    if !grid.digits().contains(&0) {
        visit(grid.digits());
        tally.add_solution(|| grid.digits().into());
        return;
    }
    if !layout.units.iter().all(|unit| matching::can_be_filled(&unit.cells, &marks)) {
        return;
    }
    let groups = Groups::new(layout, &marks);
    let mut enumeration = Enumeration::new(&groups, Schedule::USUAL);
    while let Some(placed) = enumeration.next_solution(tally) {
        for (cell, digit) in placed.map(|variable| groups.candidate(variable)) {
            grid.set(cell, digit);
        }
        visit(grid.digits());
        if !tally.add_solution(|| grid.digits().into()) {
            return;
        }
    }
}
