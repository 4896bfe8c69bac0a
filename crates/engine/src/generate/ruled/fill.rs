//! A random complete grid that keeps some rules.

use crate::deduce::{self, Facts, Sheet};
use crate::grid::{Geometry, Grid};
use crate::random::Random;

/// A fresh start is quicker than backing out of a bad one.
const GUESSES_PER_CELL: usize = 4;

/// One attempt. It guesses in the first cell with the fewest candidates, and follows each guess as
/// the grade's trials do.
pub(super) fn fill_under_rules(geometry: &Geometry, random: &mut Random) -> Option<Grid> {
    let (facts, mut grid) = (Facts::new(geometry.base(), geometry.rules()?), Grid::empty(geometry));
    let mut guesses = GUESSES_PER_CELL * grid.digits().len();
    let full = search(&facts, Sheet::start(&facts, &grid), &mut guesses, random)?;
    for cell in geometry.base().cells() {
        grid.set(cell, full.marks[cell].first());
    }
    Some(grid)
}

/// The same with so many guesses, once the rules have removed what they can by themselves.
pub(super) fn fill_under_design(
    geometry: &Geometry,
    mut guesses: usize,
    random: &mut Random,
) -> Option<Grid> {
    let facts = Facts::new(geometry.base(), geometry.rules()?);
    let start =
        Sheet { changed: facts.all_cells(), ..Sheet::start(&facts, &Grid::empty(geometry)) };
    let start = deduce::follow_changes(&facts, start, usize::MAX, 0).ok()?;
    let full = search(&facts, start, &mut guesses, random)?;
    let digits = Vec::from_iter(geometry.base().cells().map(|cell| full.marks[cell].first()));
    Some(Grid::from_valid(geometry.without_rules(), digits))
}

fn search(facts: &Facts, sheet: Sheet, guesses: &mut usize, random: &mut Random) -> Option<Sheet> {
    let Some(cell) = sheet.empty.iter().min_by_key(|&cell| sheet.marks[cell].len()) else {
        return Some(sheet);
    };
    let mut digits = Vec::from_iter(sheet.marks[cell].iter());
    random.shuffle(&mut digits);
    for digit in digits {
        *guesses = guesses.checked_sub(1)?;
        let next = deduce::assume(facts, &sheet, (cell, digit), usize::MAX, 0).ok();
        if let Some(full) = next.and_then(|next| search(facts, next, guesses, random)) {
            return Some(full);
        }
    }
    None
}
