//! One grid, drawn.

use engine::internal::{Board, Scale, Sketch};
use engine::{Cell, Geometry, Grid, Point, Puzzle, Shape};

use super::fonts::Fonts;
use super::ink::{Face, Ink};
use super::limits::WIDEST_SMALL;
use super::look::Look;
use super::needs::{height_share, span};
use super::ruling::{self, Ruling};
use super::symbols::{Set, Symbols};
use super::tint::tints;

/// The type size of a digit, as a share of its cell. Answers are only read, so they can be tighter.
pub(super) const DIGIT_SHARE: f32 = 0.6;
const LARGE_SHARE: f32 = 0.7;
const ANSWER_SHARE: f32 = 0.66;
/// A digit is smaller among the shapes of rules.
const SHARE_AMONG_SHAPES: f32 = 0.52;
/// Drawn symbols have no bold, so in an answer those that were not clues are this much smaller.
const FOUND_DRAWING: f32 = 0.72;

/// A place on a page, as wide as `side` and as high as its board needs. The board's outer line lies
/// inside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure<'a> {
    pub corner: Point,
    pub side: f32,
    pub look: Look,
    pub symbols: &'a Symbols,
}

impl Figure<'_> {
    /// Draws the clues, or the answer with its clues in bold.
    pub fn draw(self, puzzle: &Puzzle, answer: bool, fonts: &Fonts, page: &mut Vec<Ink>) -> Ruling {
        let (clues, solution) = (puzzle.clues(), answer.then(|| puzzle.solution()));
        self.draw_grid(clues, &clues.geometry().sketch(), solution, !answer, fonts, page)
    }

    /// The board with the shapes of its rules.
    pub fn draw_board(
        self,
        board: &Board,
        sketch: &Sketch,
        fonts: &Fonts,
        page: &mut Vec<Ink>,
    ) -> Ruling {
        let ruling = self.without_margin(board, sketch).ruling(board, fonts);
        for (colour, cells) in tints(self.look.style, board, &sketch.shapes) {
            page.push(ruling.shade(&cells, colour));
        }
        ruling::ink(sketch.strokes(board, &ruling), fonts, page);
        ruling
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
        let (board, answer) = (clues.geometry().board(), solution.is_some());
        let ruling = self.draw_board(board, sketch, fonts, page);
        let stamp =
            |face, size| self.symbols.stamp(fonts, (face, size), board.size, self.look.finest);
        for shape in sketch.shapes.iter().filter(|_| shows_marks) {
            if let Shape::Digits { cell, digits, .. } = shape
                && clues.get(*cell).is_none()
            {
                for &digit in digits {
                    let (centre, size) =
                        ruling.small_digit(*cell, digit, board.marks_across(), sketch.has_cages());
                    stamp(Face::Digit, size).put(digit, centre, page);
                }
            }
        }

        let drop = if sketch.has_sums() { ruling.drop_under_sum() } else { 0.0 };
        let share = match !sketch.is_crowded() {
            true if self.look.has_large_digits => LARGE_SHARE,
            true if answer => ANSWER_SHARE,
            true => DIGIT_SHARE,
            false => SHARE_AMONG_SHAPES,
        };
        let size = (ruling.cell * share).max(self.look.finest.text);
        let digits = Ruling { scale: Scale { corner: ruling.at(drop, 0.0), ..*ruling }, ..ruling };
        let is_bold = answer || self.look.style.bold_digits;
        let face = if is_bold { Face::DigitBold } else { Face::Digit };
        let mut write = |digit_at: &dyn Fn(Cell) -> Option<u8>, face, size| {
            if self.symbols.0 == Set::Digits {
                return digits.write(digit_at, face, size, fonts, page);
            }
            for (cell, digit) in clues.geometry().cells().filter_map(|it| Some((it, digit_at(it)?)))
            {
                stamp(face, size).put(digit, digits.centre(cell), page);
            }
        };
        write(&|cell| clues.get(cell), face, size);
        if let Some(solution) = solution {
            let size = if self.symbols.are_drawn() { size * FOUND_DRAWING } else { size };
            write(
                &|cell| solution.get(cell).filter(|_| clues.get(cell).is_none()),
                Face::Digit,
                size,
            );
        }
        ruling
    }

    /// Draws the row of all the symbols under the grid, in room of this height. A height of 0 draws nothing.
    pub fn draw_key(self, geometry: &Geometry, height: f32, fonts: &Fonts, page: &mut Vec<Ink>) {
        if height > 0.0 {
            let below = self.corner.1 + self.side * height_share(geometry.board());
            let place =
                ((self.corner.0 + self.side / 2.0, below + height * 0.6), (self.side, height));
            self.symbols.draw_key(geometry.size(), place, (fonts, self.look.finest), page);
        }
    }

    /// The square of the grid itself, inside any numbers around it.
    fn without_margin(self, board: &Board, sketch: &Sketch) -> Self {
        let margin = self.side * sketch.margin() / span(board, sketch);
        let corner = (self.corner.0 + margin, self.corner.1 + margin);
        Self { corner, side: self.side - 2.0 * margin, ..self }
    }

    fn ruling(self, board: &Board, fonts: &Fonts) -> Ruling {
        let ((rows, columns), finest) = (board.extent, self.look.finest);
        let (thin, thick) = self.weights(board);
        let outer = Scale::outer_line(board, thick);
        let scale = Scale {
            corner: (self.corner.0 + outer / 2.0, self.corner.1 + outer / 2.0),
            cell: (self.side - outer) / columns as f32,
            thin,
            thick,
            finest_line: finest.line,
            finest_text: finest.text,
            digit_width: fonts.font(Face::Digit).symbol('0').1,
        };
        Ruling { scale, rows, columns }
    }

    /// The widths of thin and thick lines.
    fn weights(self, board: &Board) -> (f32, f32) {
        let (cell, Look { finest, style, .. }) = (self.side / board.extent.1 as f32, self.look);
        // Among so many cells, boxes need heavier lines to stand out.
        let (share, least) = if board.size > WIDEST_SMALL { (0.1, 1.5) } else { (0.075, 1.2) };
        // The style's weights are for puzzles. They would crowd the small cells of an answer.
        let thin = style.thin_line.map_or((cell * 0.018).min(1.0), |thin| thin.min(cell * 0.05));
        let thin = thin.max(finest.line);
        let thick = match style.thick_line {
            Some(thick) => thick.min(cell * 0.15).max(least),
            None => (cell * share).clamp(least, 3.4).max(thin * 2.0),
        };
        (thin.min(thick / 1.5), thick)
    }
}
