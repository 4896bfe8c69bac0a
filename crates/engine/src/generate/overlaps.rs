//! Above easy, overlapping grids must need each other: none may be solvable alone.

use crate::cells::{Board, Cell};
use crate::grade::Level;
use crate::grid::{Geometry, Grid};
use crate::solve::{Puzzle, Search, Status};

/// Whether the puzzle is above easy, and one of several grids has one solution by itself.
pub(super) fn comes_apart(puzzle: &Puzzle) -> bool {
    let (clues, board) = (puzzle.clues(), puzzle.clues().geometry().board());
    if board.grids.len() == 1 {
        return false;
    }
    let grids = board.grids.iter().map(|&corner| grid_at(clues, board, corner)).collect();
    Search::new().run_all(grids).iter().any(|alone| alone.status() == Status::Unique)
        && puzzle.grade().level > Level::Easy
}

/// One of several grids, as a classic 9x9.
pub(super) fn grid_at(clues: &Grid, board: &Board, (top, left): (usize, usize)) -> Grid {
    let cells = (0..81).map(|index| Cell { row: top + index / 9, column: left + index % 9 });
    let digits = cells.filter_map(|cell| board.position(cell)).map(|cell| clues.digits()[cell]);
    Grid::from_valid(Geometry::default(), Vec::from_iter(digits))
}
