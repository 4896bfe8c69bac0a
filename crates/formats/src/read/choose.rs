//! Choosing among the ways to understand a row's cages and regions. Files seldom say whether they
//! count from 0, or put rows first. The solver decides, since a wrong guess almost never has a
//! solution.

use engine::{Grid, Search, Status};

use super::fields::Fields;
use super::shapes::Reading;

/// The solver's budget for each reading. A wrong reading is refuted in far fewer nodes.
const NODES: u64 = 20_000;

const UNCLEAR: &str = "the cells or sums of the cages can be counted in several ways, and the clues do not tell which";

pub(super) fn grid(
    readings: &[Reading],
    grid_for: impl Fn(&Reading) -> Result<Grid, String>,
    fields: &Fields,
) -> Result<Grid, String> {
    let (mut straight, mut turned, mut fault) = (Vec::new(), Vec::new(), None);
    for reading in readings {
        match grid_for(reading) {
            Ok(grid) if reading.is_turned => turned.push(grid),
            Ok(grid) => straight.push(grid),
            Err(cause) => _ = fault.get_or_insert(cause),
        }
    }
    // With no clues, swapping rows and columns only mirrors the puzzle. Only a stated solution could
    // tell the two readings apart.
    let is_mirror = |grid: &Grid| {
        grid.clue_count() == 0
            && !fields.has_solution()
            && grid.geometry().box_shape().is_some_and(|(rows, columns)| rows == columns)
    };
    if straight.len() == 1 && (turned.is_empty() || is_mirror(&straight[0])) {
        return Ok(straight.remove(0));
    }
    let outcome = |grid: &Grid| Search::new().budget(NODES).run(grid.clone());
    let has_solution = |grid: &&Grid| {
        let outcome = outcome(grid);
        outcome.solutions() > 0 || outcome.status() == Status::GaveUp
    };
    let has_stated_solution = |grid: &&Grid| {
        outcome(grid)
            .puzzle()
            .is_some_and(|puzzle| fields.check_solution(puzzle.solution()).is_ok())
    };
    if fields.has_solution()
        && let Some(grid) = straight.iter().chain(&turned).find(has_stated_solution)
    {
        return Ok(grid.clone());
    }
    for grids in [&straight, &turned] {
        match Vec::from_iter(grids.iter().filter(has_solution))[..] {
            [] => {}
            [grid] => return Ok(grid.clone()),
            _ => return Err(UNCLEAR.into()),
        }
    }
    // The puzzle is broken however it is read, and the usual reading shows how.
    match straight.len() {
        0 => Err(fault.unwrap_or(UNCLEAR.into())),
        1 => Ok(straight.remove(0)),
        _ => Err(UNCLEAR.into()),
    }
}
