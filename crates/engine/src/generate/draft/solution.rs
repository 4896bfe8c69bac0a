//! A random solution of a draft, and whether it has very many.

use crate::generate::fill::fill_from;
use crate::grid::Grid;
use crate::random::{Key, Random};
use crate::solve::{GaveUp, Probe};

/// With this many solutions, a million completions hardly ever have one twice.
const PLENTY: u64 = 100_000_000;
/// Without rules, the general solver gets this many attempts at a fill before the slower way is taken.
const FILLS: usize = 3;

/// The draft has a solution. Cell after cell, in random order, gets a random digit that still leaves one.
pub(super) fn random_solution(
    draft: &Grid,
    probe: &mut Probe,
    random: &mut Random,
) -> Result<Grid, GaveUp> {
    let fills = if draft.geometry().has_rules() { 0 } else { FILLS };
    if let Some(full) = (0..fills).find_map(|_| fill_from(draft, random)) {
        return Ok(full);
    }
    let mut grid = draft.clone();
    for (cell, digits) in choices(draft, random) {
        for digit in digits {
            if !grid.wide_marks()[cell].contains(digit) {
                continue;
            }
            grid.set(cell, digit);
            let tally = probe.count(&grid, 2)?;
            match (tally.solutions, tally.first) {
                (1, Some(only)) => return Ok(Grid::from_valid(draft.geometry().clone(), only)),
                (0, _) => grid.set(cell, 0),
                _ => break,
            }
        }
    }
    Ok(grid)
}

/// Knuth's estimate of the number of solutions: the product of the choices on one random way down.
pub(super) fn has_plenty(draft: &Grid, probe: &mut Probe) -> Result<bool, GaveUp> {
    let (mut grid, mut estimate) = (draft.clone(), 1);
    for (cell, digits) in choices(draft, &mut Key::of("plenty").stream(0)) {
        if estimate >= PLENTY || probe.count(&grid, 2)?.solutions < 2 {
            break;
        }
        let (mut count, mut kept) = (0, 0);
        for digit in digits {
            grid.set(cell, digit);
            if probe.solution(&grid)?.is_some() {
                (count, kept) = (count + 1, digit);
            }
        }
        grid.set(cell, kept);
        estimate *= count;
    }
    Ok(estimate >= PLENTY)
}

/// The empty cells with their candidates, both in random order. All are drawn before any is used, so
/// the random numbers that follow do not depend on when the solver knows the rest.
fn choices(draft: &Grid, random: &mut Random) -> Vec<(usize, Vec<u8>)> {
    let marks = draft.wide_marks();
    let mut cells = random.permutation(marks.len());
    cells.retain(|&cell| draft.digit(cell) == 0);
    let shuffled = |cell: usize| {
        let mut digits = Vec::from_iter(marks[cell].iter());
        random.shuffle(&mut digits);
        (cell, digits)
    };
    cells.into_iter().map(shuffled).collect()
}
