//! The room that puzzles need on a page.

use std::collections::BTreeSet;

use engine::internal::{Board, Sketch};
use engine::{Geometry, Grid, Puzzle, Shape};

use super::printer::Printer;
use super::ruling::{CAGED_MARKS, MARKS};

// The smallest cells that hold some shapes beside a digit, as multiples of the smallest type size.
const CELL_WITH_SUM: f32 = 2.45;
const CELL_WITH_SHAPE: f32 = 2.0;
/// A pencilled digit needs about this many points beside a sum.
const BESIDE_SUM: f32 = 16.0;

/// What the most demanding of some puzzles need.
#[derive(Default)]
pub(super) struct Needs {
    /// How many cells wide the largest board is.
    pub size: usize,
    /// What that board is called.
    pub widest: String,
    /// The height of the tallest figure, as a share of its width.
    pub height_share: f32,
    pub has_overlapping: bool,
    /// The least side of a puzzle and of an answer, outer line aside, at which their shapes can be
    /// read. With no shapes it is 0.
    pub puzzle_side: f32,
    pub answer_side: f32,
    /// The distinct texts that stand under the puzzles.
    pub instructions: BTreeSet<String>,
}

impl Needs {
    pub fn of(puzzles: &[Puzzle], printer: &Printer) -> Self {
        let mut needs = Self::default();
        for puzzle in puzzles {
            needs.add(puzzle.clues().geometry(), printer);
        }
        needs
    }

    pub fn of_grid(grid: &Grid, printer: &Printer) -> Self {
        let mut needs = Self::default();
        needs.add(grid.geometry(), printer);
        needs
    }

    fn add(&mut self, geometry: &Geometry, printer: &Printer) {
        let board = geometry.board();
        if board.extent.1 > self.size {
            (self.size, self.widest) = (board.extent.1, board.name());
        }
        self.height_share = self.height_share.max(height_share(board));
        self.has_overlapping |= board.variant.is_overlapping();
        if !geometry.has_rules() {
            return;
        }
        let (sketch, finest) = (geometry.sketch(), printer.look().finest);
        self.instructions.insert(printer.words.instructions(&sketch).join(" "));

        let [mut in_puzzle, in_answer] = if sketch.has_cages() || sketch.has_small_type() {
            let cell = finest.text * CELL_WITH_SUM;
            [cell.max(finest.text + BESIDE_SUM), cell]
        } else {
            [if sketch.is_crowded() { finest.text * CELL_WITH_SHAPE } else { 0.0 }; 2]
        };
        if sketch.shapes.iter().any(|shape| matches!(shape, Shape::Digits { .. })) {
            let share = if sketch.has_cages() { CAGED_MARKS } else { MARKS };
            in_puzzle = in_puzzle.max(finest.text * board.marks_across() as f32 / share);
        }
        self.puzzle_side = self.puzzle_side.max(in_puzzle * span(board, &sketch));
        self.answer_side = self.answer_side.max(in_answer * span(board, &sketch));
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
