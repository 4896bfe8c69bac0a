//! The room that puzzles need on a page.

use std::collections::BTreeSet;

use super::printer::Printer;
use super::shapes::{CAGED_MARKS, MARKS, OUTSIDE_MARGIN};
use crate::grid::Geometry;
use crate::rules::Shape;
use crate::solve::Puzzle;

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

    fn add(&mut self, geometry: &Geometry, printer: &Printer) {
        self.size = self.size.max(geometry.outline().extent);
        if geometry.rules().is_none() {
            return;
        }
        let (sketch, finest) = (geometry.sketch(), printer.look().finest);
        self.instructions.insert(printer.words.instructions(&sketch).join(" "));

        let has_cages = sketch.has_cages();
        let marks_across = geometry.outline().marks_across() as f32;
        let span = span(geometry.size(), &sketch.shapes);
        for shape in &sketch.shapes {
            let [in_puzzle, in_answer] = match shape {
                Shape::Cage { .. } | Shape::Line { sum: Some(_), .. } => {
                    let cell = finest.text * CELL_WITH_SUM;
                    [cell.max(finest.text + BESIDE_SUM), cell]
                }
                Shape::Digits { .. } => {
                    let share = if has_cages { CAGED_MARKS } else { MARKS };
                    [finest.text * marks_across / share, 0.0]
                }
                Shape::Shading { .. } | Shape::Diagonal { .. } => [0.0; 2],
                _ => [finest.text * CELL_WITH_SHAPE; 2],
            };
            self.puzzle_side = self.puzzle_side.max(in_puzzle * span);
            self.answer_side = self.answer_side.max(in_answer * span);
        }
    }
}

/// How many cells wide a figure is, with the room for any numbers outside its grid.
pub(super) fn span(size: usize, shapes: &[Shape]) -> f32 {
    let has_outside = shapes.iter().any(|shape| matches!(shape, Shape::Outside { .. }));
    size as f32 + if has_outside { 2.0 * OUTSIDE_MARGIN } else { 0.0 }
}
