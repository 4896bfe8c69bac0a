//! The room that a puzzle needs on a page.

use engine::Shape;
use engine::internal::{Board, Sketch};

use super::look::Finest;
use super::ruling::{CAGED_MARKS, MARKS};
use super::symbols::{Set, Symbols};

// The smallest cells that hold some shapes beside a digit, or other symbols than digits, as multiples
// of the smallest type size.
const CELL_WITH_SUM: f32 = 2.45;
const CELL_WITH_SHAPE: f32 = 2.0;
const CELL_WITH_NUMBER: f32 = 1.7;
/// A pencilled digit needs about this many points beside a sum.
const BESIDE_SUM: f32 = 16.0;
/// The room that a grid's outer line takes.
pub(super) const OUTER_LINE: f32 = 3.0;

/// Puzzles with equal needs share a layout.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Needs {
    /// How many cells wide the board is.
    pub size: usize,
    /// The height of the figure, as a share of its width.
    pub height_share: f32,
    pub is_overlapping: bool,
    /// The least side of a puzzle and of an answer at which all of it can be read.
    pub puzzle_side: f32,
    pub answer_side: f32,
}

impl Needs {
    pub fn of(board: &Board, sketch: &Sketch, symbols: &Symbols, finest: Finest) -> Self {
        let of_symbol = match symbols.0 {
            Set::Numbers if board.size > 9 => CELL_WITH_NUMBER,
            _ if symbols.are_drawn() => CELL_WITH_SHAPE,
            _ => 0.0,
        };
        let [mut in_puzzle, in_answer] = if sketch.has_cages() || sketch.has_small_type() {
            let cell = finest.text * CELL_WITH_SUM;
            [cell.max(finest.text + BESIDE_SUM), cell]
        } else {
            [finest.text * of_symbol.max(if sketch.is_crowded() { CELL_WITH_SHAPE } else { 0.0 });
                2]
        };
        if sketch.shapes.iter().any(|shape| matches!(shape, Shape::Digits { .. })) {
            let share = if sketch.has_cages() { CAGED_MARKS } else { MARKS };
            let mark = finest.text * of_symbol.max(1.0);
            in_puzzle = in_puzzle.max(mark * board.marks_across() as f32 / share);
        }
        let size = board.extent.1;
        let side =
            |cell: f32| (cell * span(board, sketch)).max(finest.cell() * size as f32) + OUTER_LINE;
        Self {
            size,
            height_share: height_share(board),
            is_overlapping: board.variant.is_overlapping(),
            puzzle_side: side(in_puzzle),
            answer_side: side(in_answer),
        }
    }
}

/// How many cells wide a figure is, with the room for any numbers outside its grid.
pub(super) fn span(board: &Board, sketch: &Sketch) -> f32 {
    board.extent.1 as f32 + 2.0 * sketch.margin()
}

/// The height of a figure as a share of its width. A board that is not square gets a little room
/// for its outer line.
pub(super) fn height_share(board: &Board) -> f32 {
    ((board.extent.0 as f32 + 0.1) / board.extent.1 as f32).min(1.0)
}
