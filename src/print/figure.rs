//! One grid, drawn.

use super::fonts::{CAP_HEIGHT, Fonts};
use super::ink::{BLACK, Face, Glyph, Grey, Ink, Point, Run};
use crate::grid::{CellSet, Grid, Layout, UnitKind, symbol};
use crate::solve::Puzzle;

const DIAGONAL: Grey = 215;
const THIN_LINE: Grey = 110;

/// The type size of a digit, as a share of its cell. Answers are only read, so they can be tighter.
const DIGIT_SHARE: f32 = 0.6;
const ANSWER_SHARE: f32 = 0.66;
const TIGHTEST_SHARE: f32 = 0.72;

/// The finest that anything may be drawn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finest {
    pub line: f32,
    pub text: f32,
}

impl Finest {
    /// The smallest cell whose digit can be read.
    pub fn cell(self) -> f32 {
        self.text / TIGHTEST_SHARE
    }
}

/// A square on a page. The grid's outer line lies inside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figure {
    pub corner: Point,
    pub side: f32,
    pub finest: Finest,
}

impl Figure {
    /// Draws the clues, or the answer with its clues in bold.
    pub fn draw(self, puzzle: &Puzzle, answer: bool, fonts: &Fonts, page: &mut Vec<Ink>) {
        let (clues, layout) = (puzzle.clues(), puzzle.clues().layout());
        let grid = self.rule(layout, page);
        let size =
            (grid.cell * if answer { ANSWER_SHARE } else { DIGIT_SHARE }).max(self.finest.text);
        let given = clues.clue_cells();
        grid.write(
            clues,
            given,
            if answer { Face::SansBold } else { Face::Sans },
            size,
            fonts,
            page,
        );
        if answer {
            grid.write(
                puzzle.solution(),
                CellSet::first(layout.cell_count()) - given,
                Face::Sans,
                size,
                fonts,
                page,
            );
        }
    }

    /// Draws the shading and the lines.
    pub fn rule(self, layout: &Layout, page: &mut Vec<Ink>) -> Ruling {
        let (size, rough_cell) = (layout.size, self.side / layout.size as f32);
        let thin = (rough_cell * 0.018).clamp(self.finest.line, 1.0);
        let thick = (rough_cell * 0.075).clamp(1.2, 3.4).max(thin * 2.0);
        let ruling = Ruling {
            corner: (self.corner.0 + thick / 2.0, self.corner.1 + thick / 2.0),
            cell: (self.side - thick) / size as f32,
        };

        let diagonals = layout
            .units
            .iter()
            .filter(|unit| unit.kind == UnitKind::Diagonal)
            .fold(CellSet::EMPTY, |all, unit| all | unit.set);
        let corners: Vec<Point> = diagonals
            .iter()
            .map(|cell| ruling.point(usize::from(cell) / size, usize::from(cell) % size))
            .collect();
        page.extend((!corners.is_empty()).then_some(Ink::Squares {
            side: ruling.cell,
            grey: DIAGONAL,
            corners,
        }));
        let inner = (1..size).flat_map(|k| {
            [
                [ruling.point(k, 0), ruling.point(k, size)],
                [ruling.point(0, k), ruling.point(size, k)],
            ]
        });
        page.push(Ink::Lines { width: thin, grey: THIN_LINE, segments: inner.collect() });

        let region = |row: usize, column: usize| {
            (row < size && column < size).then(|| layout.regions[row * size + column])
        };
        let mut segments = Vec::new();
        for k in 0..=size {
            segments.extend(
                stretches(size, |column| region(k, column) != region(k.wrapping_sub(1), column))
                    .map(|ends| ends.map(|end| ruling.point(k, end))),
            );
            segments.extend(
                stretches(size, |row| region(row, k) != region(row, k.wrapping_sub(1)))
                    .map(|ends| ends.map(|end| ruling.point(end, k))),
            );
        }
        page.push(Ink::Lines { width: thick, grey: BLACK, segments });
        ruling
    }
}

/// Where each unbroken stretch of wall starts and ends.
fn stretches(
    size: usize,
    is_wall: impl Fn(usize) -> bool + Copy,
) -> impl Iterator<Item = [usize; 2]> {
    let starts = (0..size).filter(move |&at| is_wall(at) && (at == 0 || !is_wall(at - 1)));
    starts.map(move |start| [start, (start..size).find(|&at| !is_wall(at)).unwrap_or(size)])
}

/// Where the lines of a drawn grid are.
pub(super) struct Ruling {
    corner: Point,
    cell: f32,
}

impl Ruling {
    fn point(&self, row: usize, column: usize) -> Point {
        (self.corner.0 + column as f32 * self.cell, self.corner.1 + row as f32 * self.cell)
    }

    /// One run for each row. A digit is centred by its height, not by its baseline.
    fn write(
        &self,
        grid: &Grid,
        cells: CellSet,
        face: Face,
        size: f32,
        fonts: &Fonts,
        page: &mut Vec<Ink>,
    ) {
        let columns = grid.layout().size;
        for row in 0..columns {
            let (left, top) = self.point(row, 0);
            let mut run = Run {
                face,
                size,
                grey: BLACK,
                at: (left, top + (self.cell + CAP_HEIGHT * size) / 2.0),
                text: String::new(),
                glyphs: Vec::new(),
            };
            for (column, cell) in (0..columns)
                .map(|column| (column, (row * columns + column) as u8))
                .filter(|&(_, cell)| cells.contains(cell))
            {
                let (id, width) = fonts.symbol(face, symbol(grid.digit(cell)));
                let x = (column as f32 + 0.5) * self.cell - width * size / 2.0;
                run.glyphs.push(Glyph {
                    id,
                    offset: (x, 0.0),
                    width: width * size,
                    text: run.text.len()..run.text.len() + 1,
                });
                run.text.push(symbol(grid.digit(cell)));
            }
            page.extend((!run.glyphs.is_empty()).then_some(Ink::Text(run)));
        }
    }
}
