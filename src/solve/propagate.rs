//! Norvig's method: propagate two rules, and branch on the cell with the fewest candidates.

use super::tally::Tally;
use crate::grid::{DigitSet, Grid, Layout, Marks, bits};

/// A node is one digit tried at a branch.
pub(super) fn count(grid: &Grid, tally: &mut Tally) {
    let layout = grid.layout();
    let mut marks = Marks::default();
    layout.cells().for_each(|cell| marks[cell] = layout.digits());
    if grid.clue_cells().iter().all(|cell| assign(layout, &mut marks, cell, grid.digit(cell))) {
        search(layout, &marks, tally);
    }
}

/// Tells whether to go on.
fn search(layout: &Layout, marks: &Marks, tally: &mut Tally) -> bool {
    let open = layout.cells().filter(|&cell| marks[cell].has_several());
    let Some(cell) = open.min_by_key(|&cell| marks[cell].len()) else {
        return tally.add_solution(|| layout.cells().map(|cell| marks[cell].first()).collect());
    };
    marks[cell].iter().all(|digit| {
        let mut guess = *marks;
        tally.add_node()
            && (!assign(layout, &mut guess, cell, digit) || search(layout, &guess, tally))
    })
}

/// Eliminates every other digit from the cell. False on a contradiction.
fn assign(layout: &Layout, marks: &mut Marks, cell: u8, digit: u8) -> bool {
    (marks[cell] - DigitSet::of(digit)).iter().all(|other| eliminate(layout, marks, cell, other))
}

/// Removes a candidate and follows the consequences. False on a contradiction.
fn eliminate(layout: &Layout, marks: &mut Marks, cell: u8, digit: u8) -> bool {
    if !marks[cell].contains(digit) {
        return true;
    }
    marks[cell] -= DigitSet::of(digit);
    let left = marks[cell];
    // A cell with one candidate takes it from its peers.
    let cell_holds = match left.len() {
        0 => false,
        1 => layout.peers(cell).iter().all(|&peer| eliminate(layout, marks, peer, left.first())),
        _ => true,
    };
    // A unit with one place for the digit puts it there.
    cell_holds
        && bits(layout.units_of[cell]).all(|unit| {
            let mut places = layout.units[unit].cells.iter().filter(|&&c| marks[c].contains(digit));
            match (places.next(), places.next()) {
                (None, _) => false,
                (Some(&place), None) => assign(layout, marks, place, digit),
                _ => true,
            }
        })
}
