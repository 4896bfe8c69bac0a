//! The fixed way round in which a puzzle without constraints is rated, and its guesses are counted.
//!
//! For classic 9x9 it is the canonical form. Any other board is only turned, reflected and renamed.
//! Ratings and `guesses` depend on it, so it never changes.

use std::any::Any;

use super::{Names, minlex};
use crate::grid::{CellIndex, Grid, Layout, Marks, by_width};
use crate::shuffles::{moved_board, moved_regions, turns_and_reflections};
use crate::solve::Puzzle;

/// An oriented puzzle, and the way back from it.
pub(crate) struct Oriented<C: CellIndex = u8> {
    pub puzzle: Puzzle,
    /// For each cell of the oriented form, the original cell.
    pub cells: Vec<C>,
    /// For each digit of the oriented form, the original digit.
    pub digits: Names,
}

impl<C: CellIndex> Oriented<C> {
    /// The puzzle has no constraints, and `layout` is its own.
    pub fn of(puzzle: &Puzzle, layout: &Layout<C>) -> Self {
        let solution = puzzle.solution();
        let moves = match layout.is_classic_9x9() {
            true => minlex::moves(solution.digits()),
            false => turns_and_reflections(layout),
        };
        let spell = |cells: Vec<usize>| {
            let (mut names, mut digits) = (Names::default(), Names::default());
            for (name, &cell) in (1..).zip(&cells[..layout.size]) {
                (names[usize::from(solution.digit(cell))], digits[usize::from(name)]) =
                    (name, solution.digit(cell));
            }
            let respell = |grid: &Grid| {
                cells.iter().map(|&cell| names[usize::from(grid.digit(cell))]).collect::<Vec<u8>>()
            };
            (
                moved_regions(layout, &cells),
                respell(solution),
                respell(puzzle.clues()),
                cells,
                digits,
            )
        };
        let (regions, solution, clues, cells, digits) =
            moves.into_iter().map(spell).min().expect("the grid itself is one arrangement");
        let geometry = moved_board(puzzle.clues().geometry(), &regions);
        let puzzle = Puzzle::proved(
            Grid::from_valid(geometry.clone(), clues),
            Grid::from_valid(geometry, solution),
        );
        Self { puzzle, cells: cells.into_iter().map(C::at).collect(), digits }
    }

    /// The puzzle as it stands.
    pub fn unturned(puzzle: &Puzzle, layout: &Layout<C>) -> Self {
        let (cells, digits) = (layout.cells().collect(), std::array::from_fn(|digit| digit as u8));
        Self { puzzle: puzzle.clone(), cells, digits }
    }

    /// The layout of the oriented form. For a jigsaw or tall boxes it is not the original's.
    pub fn layout(&self) -> &Layout<C> {
        let layout: &dyn Any = by_width!(self.puzzle.clues().geometry(), layout => layout);
        layout.downcast_ref().expect("an oriented form has the width of its original")
    }

    /// Pencil marks of the original, on the oriented form.
    pub fn marks(&self, original: &Marks<C>) -> Marks<C> {
        let mut names = Names::default();
        self.layout()
            .digits()
            .iter()
            .for_each(|name| names[usize::from(self.digits[usize::from(name)])] = name);
        let mut marks: Marks<C> = Marks::default();
        for (slot, &cell) in marks.0.as_mut().iter_mut().zip(&self.cells) {
            *slot = original[cell].iter().map(|digit| names[usize::from(digit)]).collect();
        }
        marks
    }
}
