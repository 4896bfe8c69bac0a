//! One grid, drawn.

use super::fonts::Fonts;
use super::ink::{BLACK, Face, Grey, Ink, Point};
use super::limits::WIDEST_SMALL;
use super::look::Look;
use super::needs::span;
use super::ruling::{Ruling, stretches};
use super::shapes::Painter;
use super::tint::tints;
use crate::cells::Outline;
use crate::grid::{Cell, Grid};
use crate::rules::{Shape, Sketch};
use crate::solve::Puzzle;

const DIAGONAL: Grey = 215;
const THIN_LINE: Grey = 110;

/// The type size of a digit, as a share of its cell. Answers are only read, so they can be tighter.
const DIGIT_SHARE: f32 = 0.6;
const LARGE_SHARE: f32 = 0.7;
const ANSWER_SHARE: f32 = 0.66;
/// A digit is smaller among the shapes of rules.
const SHARE_AMONG_SHAPES: f32 = 0.52;

/// A square on a page. The grid's outer line lies inside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub corner: Point,
    pub side: f32,
    pub look: Look,
}

impl Figure {
    /// Draws the clues, or the answer with its clues in bold.
    pub fn draw(self, puzzle: &Puzzle, answer: bool, fonts: &Fonts, page: &mut Vec<Ink>) -> Ruling {
        let (clues, solution) = (puzzle.clues(), answer.then(|| puzzle.solution()));
        self.draw_grid(clues, &clues.geometry().sketch(), solution, !answer, fonts, page)
    }

    pub fn draw_empty(self, outline: &Outline, page: &mut Vec<Ink>) {
        self.tint(outline, &[], page);
        self.rule(outline, page);
    }

    fn tint(self, outline: &Outline, shapes: &[Shape], page: &mut Vec<Ink>) {
        let ruling = self.ruling(outline.extent);
        for (grey, cells) in tints(self.look.style, outline, shapes) {
            page.push(ruling.shade(&cells, grey));
        }
    }

    /// `sketch` is that of the clues. `shows_marks` is whether to draw the small digits that a sukaku gives.
    pub fn draw_grid(
        self,
        clues: &Grid,
        sketch: &Sketch,
        solution: Option<&Grid>,
        shows_marks: bool,
        fonts: &Fonts,
        page: &mut Vec<Ink>,
    ) -> Ruling {
        let (outline, answer) = (clues.geometry().outline(), solution.is_some());
        let (has_cages, shapes) = (sketch.has_cages(), &sketch.shapes);
        let figure = self.without_margin(outline.extent, shapes);
        let ruling = figure.ruling(outline.extent);
        figure.tint(outline, shapes, page);
        let mut painter = Painter { ruling: &ruling, finest: self.look.finest, fonts, page };
        painter.below_lines(shapes);
        figure.rule(outline, painter.page);
        painter.above_lines(shapes);
        let has_sum = |shape: &Shape| {
            matches!(shape, Shape::Cage { sum: Some(_), .. } | Shape::Line { sum: Some(_), .. })
        };
        let drop = if shapes.iter().any(has_sum) { painter.drop_under_sum() } else { 0.0 };
        for shape in shapes.iter().filter(|_| shows_marks) {
            if let Shape::Digits { cell, digits } = shape
                && clues.get(*cell).is_none()
            {
                painter.small_digits(*cell, digits, outline.marks_across(), has_cages);
            }
        }

        let is_roomy = |shape: &Shape| {
            matches!(shape, Shape::Shading { .. } | Shape::Diagonal { .. } | Shape::Digits { .. })
        };
        let share = match shapes.iter().all(is_roomy) {
            true if self.look.has_large_digits => LARGE_SHARE,
            true if answer => ANSWER_SHARE,
            true => DIGIT_SHARE,
            false => SHARE_AMONG_SHAPES,
        };
        let size = (ruling.cell * share).max(self.look.finest.text);
        let digits = Ruling { corner: ruling.at(drop, 0.0), ..ruling };
        let is_bold = answer || self.look.style.bold_digits;
        let face = if is_bold { Face::DigitBold } else { Face::Digit };
        digits.write(|cell| clues.get(cell), face, size, fonts, page);
        if let Some(solution) = solution {
            let found = |cell| solution.get(cell).filter(|_| clues.get(cell).is_none());
            digits.write(found, Face::Digit, size, fonts, page);
        }
        ruling
    }

    /// The square of the grid itself, inside any numbers around it.
    fn without_margin(self, size: usize, shapes: &[Shape]) -> Self {
        let margin = self.side * (1.0 - size as f32 / span(size, shapes)) / 2.0;
        let corner = (self.corner.0 + margin, self.corner.1 + margin);
        Self { corner, side: self.side - 2.0 * margin, ..self }
    }

    fn ruling(self, size: usize) -> Ruling {
        let (thin, thick) = self.weights(size);
        let corner = (self.corner.0 + thick / 2.0, self.corner.1 + thick / 2.0);
        Ruling { corner, size, cell: (self.side - thick) / size as f32, thin, thick }
    }

    /// The widths of thin and thick lines.
    fn weights(self, size: usize) -> (f32, f32) {
        let (cell, Look { finest, style, .. }) = (self.side / size as f32, self.look);
        // Among so many cells, boxes need heavier lines to stand out.
        let (share, least) = if size > WIDEST_SMALL { (0.1, 1.5) } else { (0.075, 1.2) };
        // The style's weights are for puzzles. They would crowd the small cells of an answer.
        let thin = style.thin_line.map_or((cell * 0.018).min(1.0), |thin| thin.min(cell * 0.05));
        let thin = thin.max(finest.line);
        let thick = match style.thick_line {
            Some(thick) => thick.min(cell * 0.15).max(least),
            None => (cell * share).clamp(least, 3.4).max(thin * 2.0),
        };
        (thin.min(thick / 1.5), thick)
    }

    /// Draws the lines, and the shading of an X. Where the board has no cells, nothing is drawn.
    fn rule(self, outline: &Outline, page: &mut Vec<Ink>) {
        let ruling = self.ruling(outline.extent);
        let Ruling { size, thin, thick, .. } = ruling;

        let diagonals = (0..outline.cell_count()).filter(|&cell| outline.is_on_diagonal(cell));
        let diagonals: Vec<Cell> = diagonals.map(|cell| outline.locate(cell)).collect();
        if !diagonals.is_empty() {
            page.push(ruling.shade(&diagonals, DIAGONAL));
        }

        // The edges that pass a test of the regions on their two sides.
        let edges = |is_drawn: fn(Option<u8>, Option<u8>) -> bool| {
            let region = |row: usize, column: usize| outline.region_at(Cell { row, column });
            let mut segments = Vec::new();
            for k in 0..=size {
                let before = k.wrapping_sub(1);
                segments.extend(
                    stretches(size, |column| is_drawn(region(k, column), region(before, column)))
                        .map(|ends| ends.map(|end| ruling.point(k, end))),
                );
                segments.extend(
                    stretches(size, |row| is_drawn(region(row, k), region(row, before)))
                        .map(|ends| ends.map(|end| ruling.point(end, k))),
                );
            }
            segments
        };
        let inner = edges(|a, b| a.is_some() && b.is_some());
        page.push(Ink::Lines { width: thin, grey: THIN_LINE, segments: inner });
        page.push(Ink::Lines { width: thick, grey: BLACK, segments: edges(|a, b| a != b) });
    }
}
