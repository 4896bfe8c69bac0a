//! Putting the lines, the shapes and the digits of a board on a page.

use std::ops::Deref;

use engine::internal::{CAP_HEIGHT, Scale, symbol};
use engine::{Cell, Form, Stroke};

use super::fonts::Fonts;
use super::ink::{BLACK, Colour, Face, Glyph, Ink, Point, Run};

/// The side of the square that holds a cell's small digits, and the same inside a cage.
pub(super) const MARKS: f32 = 0.92;
pub(super) const CAGED_MARKS: f32 = 0.56;

/// A board at its place on a page.
#[derive(Clone, Copy)]
pub(super) struct Ruling {
    pub scale: Scale,
    pub rows: usize,
    pub columns: usize,
}

impl Deref for Ruling {
    type Target = Scale;

    fn deref(&self) -> &Scale {
        &self.scale
    }
}

/// Puts a display list on a page.
pub(super) fn ink(strokes: Vec<Stroke>, fonts: &Fonts, page: &mut Vec<Ink>) {
    for Stroke { tone, form, .. } in strokes {
        match (form, page.last_mut()) {
            (Form::Text { text, centre, size, bold }, _) => {
                let face = if bold { Face::DigitBold } else { Face::Digit };
                let baseline = centre.1 + CAP_HEIGHT * size / 2.0;
                fonts.line(&text, face, size).put((centre.0, baseline), 0.5, BLACK, page);
            }
            // One path for all the cages of a grid keeps the file small.
            (
                Form::Lines { mut segments, dashes: Some(dashes), .. },
                Some(Ink::Drawn(_, Form::Lines { segments: earlier, dashes: Some(same), .. })),
            ) if dashes == *same => earlier.append(&mut segments),
            (form, _) => page.push(Ink::Drawn(Colour::grey(tone.grey()), form)),
        }
    }
}

impl Ruling {
    /// The centre and the type size of a small digit. Each has its own place in the cell, as on a
    /// keypad, with so many `across`.
    pub fn small_digit(
        &self,
        cell: Cell,
        digit: u8,
        across: usize,
        is_caged: bool,
    ) -> (Point, f32) {
        let (side, lower) = if is_caged { (CAGED_MARKS, 0.1) } else { (MARKS, 0.0) };
        let (pitch, down) = (side / across as f32, self.rows.div_ceil(across));
        let along =
            |place: usize, count: usize| 0.5 + (place as f32 - (count - 1) as f32 / 2.0) * pitch;
        let place = usize::from(digit) - 1;
        let row = cell.row as f32 + along(place / across, down) + lower;
        let centre = self.at(row, cell.column as f32 + along(place % across, across));
        (centre, self.type_size(pitch * 0.9))
    }

    pub fn shade(&self, cells: &[Cell], colour: Colour) -> Ink {
        let corners = cells.iter().map(|cell| self.point(cell.row, cell.column)).collect();
        Ink::Drawn(colour, Form::Squares { corners, side: self.cell })
    }

    /// One run for each row. A digit is centred by its height, not by its baseline.
    pub fn write(
        &self,
        digit_at: impl Fn(Cell) -> Option<u8>,
        face: Face,
        size: f32,
        fonts: &Fonts,
        page: &mut Vec<Ink>,
    ) {
        let (columns, font) = (self.columns, fonts.font(face));
        for row in 0..self.rows {
            let (left, top) = self.point(row, 0);
            let mut run = Run {
                face,
                size,
                colour: BLACK,
                at: (left, top + self.cell / 2.0 + font.digit_middle * size),
                text: String::new(),
                glyphs: Vec::new(),
            };
            for column in 0..columns {
                let Some(digit) = digit_at(Cell { row, column }) else { continue };
                let (id, width) = font.symbol(symbol(digit));
                let x = (column as f32 + 0.5) * self.cell - width * size / 2.0;
                run.glyphs.push(Glyph {
                    id,
                    offset: (x, 0.0),
                    width: width * size,
                    text: run.text.len()..run.text.len() + 1,
                });
                run.text.push(symbol(digit));
            }
            page.extend((!run.glyphs.is_empty()).then_some(Ink::Text(run)));
        }
    }
}
