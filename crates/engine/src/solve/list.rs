//! Every solution of a grid, in ascending order.
//!
//! The search fills the first empty cell with each digit in turn. The solver only tells it whether
//! a branch has no solution, one or several, so no tuning of the solver can change the order.

use super::{PuzzleError, Search, State, Status};
use crate::grid::{CellIndex, Grid, Layout, by_width};

/// The solutions of a grid, from [`Search::solutions`]. If the budget runs out on the way to one,
/// the last item is an error.
#[derive(Clone, Debug)]
pub struct Solutions {
    search: Search,
    /// The branches still to try, with the least on top.
    waiting: Vec<Grid>,
}

impl Search {
    /// Lists the solutions as they are asked for, in the ascending order of their digits. The limit
    /// plays no part, and the budget holds for each branch.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let all = ninefold::Search::new().solutions("1234............".parse()?);
    /// let all = all.collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!((all.len(), &*all[0].to_string()), (12, "1234341221434321"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solutions(&self, grid: Grid) -> Solutions {
        let waiting = if grid.clash().is_none() { vec![grid] } else { Vec::new() };
        Solutions { search: self.clone().limit(2), waiting }
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, PuzzleError>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(mut grid) = self.waiting.pop() {
            let geometry = grid.geometry().clone();
            let board =
                if geometry.rules().is_some() { geometry.without_rules() } else { geometry };
            let Some(digits) = by_width!(board, layout => place_singles(layout, &mut grid)) else {
                continue;
            };
            let blank = grid.digits().iter().position(|&digit| digit == 0);
            if blank.is_none() && grid.geometry().rules().is_none() {
                return Some(Ok(grid));
            }
            let outcome = self.search.run(grid);
            match (outcome.puzzle(), outcome.status(), blank) {
                (Some(puzzle), ..) => return Some(Ok(puzzle.solution().clone())),
                (_, Status::GaveUp, _) => {
                    self.waiting.clear();
                    return Some(Err(PuzzleError::Improper(Status::GaveUp)));
                }
                (_, Status::Multiple, Some(cell)) => {
                    for digit in digits.into_iter().rev() {
                        let mut branch = outcome.grid().clone();
                        branch.set(cell, digit);
                        self.waiting.push(branch);
                    }
                }
                _ => {}
            }
        }
        None
    }
}

/// Gives the candidates of the first cell that stays empty, or nothing on a contradiction.
fn place_singles<C: CellIndex>(layout: &Layout<C>, grid: &mut Grid) -> Option<Vec<u8>> {
    let marks = State::on(layout, grid).write_singles(grid)?;
    let blank = layout.cells().find(|&cell| grid.digit(cell) == 0);
    Some(blank.map(|cell| marks[cell].iter().collect()).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{puzzles_of_every_geometry, ruled_puzzles};

    #[test]
    fn the_list_ascends_and_is_as_long_as_the_count() {
        let mut several = 0;
        for puzzle in puzzles_of_every_geometry("all", 1).into_iter().chain(ruled_puzzles("all")) {
            let mut grid = puzzle.clues().clone();
            if let Some(clue) = grid.digits().iter().position(|&digit| digit != 0) {
                grid.set(clue, 0);
            }
            let search = Search::new().limit(20);
            let all: Vec<Grid> = search.solutions(grid.clone()).take(20).flatten().collect();
            assert_eq!(all.len() as u64, search.run(grid).solutions(), "{puzzle:?}");
            assert!(all.is_sorted_by(|a, b| a.digits() < b.digits()));
            assert!(all.iter().all(|full| puzzle.score(full).conflicts == Some(0)));
            several += usize::from(all.len() > 1);
        }
        assert!(several > 10);
    }
}
