//! Above easy, a samurai must need its overlaps: none of its five grids may be solvable alone.

use crate::cells::{Cell, Outline};
use crate::grade::Level;
use crate::grid::{Geometry, Grid};
use crate::solve::{Puzzle, Search, Status};

/// Whether this is a samurai above easy in which some grid has one solution by itself.
pub(super) fn comes_apart(puzzle: &Puzzle) -> bool {
    let (clues, outline) = (puzzle.clues(), puzzle.clues().geometry().outline());
    if outline.grids.len() == 1 {
        return false;
    }
    let grids = outline.grids.iter().map(|&corner| grid_at(clues, outline, corner)).collect();
    Search::new().run_all(grids).iter().any(|alone| alone.status() == Status::Unique)
        && puzzle.grade().level > Level::Easy
}

/// One grid of a samurai, as a classic 9x9.
pub(super) fn grid_at(clues: &Grid, outline: &Outline, (top, left): (usize, usize)) -> Grid {
    let cells = (0..81).map(|index| Cell { row: top + index / 9, column: left + index % 9 });
    let digits = cells.filter_map(|cell| outline.position(cell)).map(|cell| clues.digits()[cell]);
    Grid::from_valid(Geometry::default(), Vec::from_iter(digits))
}
