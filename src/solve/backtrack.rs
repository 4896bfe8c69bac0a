//! The textbook solver: first empty cell, digits ascending, undo at a dead end.

use super::tally::Tally;
use crate::grid::Grid;

/// A node is one digit written into a cell.
pub(super) fn count(grid: &Grid, tally: &mut Tally) {
    if grid.clash().is_none() {
        search(&mut grid.clone(), tally);
    }
}

/// Tells whether to go on.
fn search(grid: &mut Grid, tally: &mut Tally) -> bool {
    let Some(cell) = grid.layout().cells().find(|&cell| grid.digit(cell) == 0) else {
        return tally.add_solution(|| grid.digits().into());
    };
    for digit in grid.layout().digits().iter() {
        if grid.layout().peers(cell).iter().all(|&peer| grid.digit(peer) != digit) {
            grid.set(cell, digit);
            let go_on = tally.add_node() && search(grid, tally);
            grid.set(cell, 0);
            if !go_on {
                return false;
            }
        }
    }
    true
}
