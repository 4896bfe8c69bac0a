//! The ways to move the cells of a board that keep its rules.
//!
//! A disguise takes one at [random](Shuffles::random), and a canonical form takes the one that
//! [sorts](Shuffles::sorting) the lines. Both choose from the same [`Shuffles`], so a comparison
//! sees through every disguise. A move gives, for every cell, the one that it comes from.
//!
//! The order of the random draws decides the output of a seed, and `tests/golden/` holds it fixed.

mod lines;
mod overlapping;
mod turns;

use lines::Lines;
pub(crate) use turns::{moved_board, moved_regions, turns_and_reflections};

use crate::cells::Board;
use crate::grid::{Cell, Geometry, Variant};
use crate::random::Random;
use crate::rules::{self, Rule};

/// Which rows, and likewise which columns, may change places. A board may also be turned and
/// reflected, but is transposed only if that keeps the shape of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shuffles {
    /// The bands, and the lines within each.
    Bands,
    /// The same, as far as the diagonals stay diagonals.
    Diagonals,
    /// Those that share both a band and a windoku's windows.
    Windows,
    /// The lines within each band, and the bands that run through the same grids.
    Overlapping,
    /// None, since regions or rules depend on which cells are neighbours.
    Turns,
}

/// For the row through a cell and for its column, a rank that no other line has.
pub(crate) type Ranks<'a> = &'a dyn Fn(Cell) -> [u64; 2];

impl Shuffles {
    pub fn of(geometry: &Geometry) -> Self {
        Self::of_rules(geometry.board(), geometry.rule_list())
    }

    pub fn of_rules(board: &Board, list: &[Rule]) -> Self {
        match board.variant {
            variant if variant.is_overlapping() => Self::Overlapping,
            Variant::X => Self::Diagonals,
            Variant::Jigsaw => Self::Turns,
            _ if list.iter().all(|rule| rule.kind.is_of_single_cells) => Self::Bands,
            _ if rules::implied_by(Variant::Windoku, board.size).is_some_and(|it| it == list) => {
                Self::Windows
            }
            _ => Self::Turns,
        }
    }

    /// One of the moves, each equally likely.
    pub fn random(self, board: &Board, random: &mut Random) -> Vec<usize> {
        let (size, boxes) = (board.size, board.box_shape());
        let transposed = boxes.is_none_or(|(rows, columns)| rows == columns) && random.coin();
        let (height, width) = boxes.unwrap_or_default();
        let lines = match self {
            Self::Bands => [height, width].map(|band| lines::random_bands(size, band, random)),
            Self::Diagonals => lines::random_diagonals((height, width), random),
            Self::Windows => [(); 2].map(|()| lines::random_windows(random)),
            Self::Overlapping => return overlapping::random(board, transposed, random),
            Self::Turns => [(); 2].map(|()| lines::maybe_reversed((0..size).collect(), random)),
        };
        sources(lines, transposed)
    }

    /// The turns that [`sorting`](Self::sorting) cannot make itself. Each move is one of them and
    /// then a sorting, and none leaves a box taller than wide.
    pub fn turns(self, board: &Board) -> Vec<Vec<usize>> {
        let all = turns_and_reflections(board).into_iter();
        all.step_by(if matches!(self, Self::Overlapping | Self::Turns) { 1 } else { 4 }).collect()
    }

    /// The move that puts lines of low rank first, as far as they may move. Boards that differ by
    /// such a move, with their ranks, come out the same.
    pub fn sorting(self, board: &Board, ranks: Ranks) -> Vec<usize> {
        let (size, (height, width)) = (board.size, board.box_shape().unwrap_or_default());
        let row = |row| ranks(Cell { row, column: 0 })[0];
        let column = |column| ranks(Cell { row: 0, column })[1];
        let lines = match self {
            Self::Bands => {
                [lines::sorted_bands(size, height, &row), lines::sorted_bands(size, width, &column)]
            }
            Self::Diagonals => lines::sorted_diagonals((height, width), &row, &column),
            Self::Windows => [lines::sorted_windows(&row), lines::sorted_windows(&column)],
            Self::Overlapping => return overlapping::sorting(board, ranks),
            Self::Turns => return (0..board.cell_count()).collect(),
        };
        sources(lines, false)
    }

    /// For each cell's row and for its column, a number for the line, one for its band, and one that
    /// is equal for bands that may swap. No row shares a number with a column.
    pub fn lines_of_cells(self, board: &Board) -> Vec<[[usize; 3]; 2]> {
        if self == Self::Overlapping {
            return overlapping::lines_of_cells(board);
        }
        let (height, width) = board.box_shape().expect("only a board with boxes is shuffled");
        let names = |Cell { row, column }| {
            [[2 * row, 2 * (row / height), 0], [2 * column + 1, 2 * (column / width) + 1, 1]]
        };
        (0..board.cell_count()).map(|cell| names(board.locate(cell))).collect()
    }
}

fn sources([rows, columns]: [Lines; 2], transposed: bool) -> Vec<usize> {
    let size = rows.len();
    let source = |cell: usize| {
        let (row, column) = (rows[cell / size], columns[cell % size]);
        if transposed { column * size + row } else { row * size + column }
    };
    (0..size * size).map(source).collect()
}
