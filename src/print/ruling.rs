//! Where the lines and the cells of a drawn grid are.

use super::fonts::Fonts;
use super::ink::{BLACK, Face, Glyph, Grey, Ink, Point, Run};
use crate::grid::{Cell, symbol};

/// Where each unbroken stretch of wall starts and ends.
pub(super) fn stretches(
    size: usize,
    is_wall: impl Fn(usize) -> bool + Copy,
) -> impl Iterator<Item = [usize; 2]> {
    let starts = (0..size).filter(move |&at| is_wall(at) && (at == 0 || !is_wall(at - 1)));
    starts.map(move |start| [start, (start..size).find(|&at| !is_wall(at)).unwrap_or(size)])
}

/// Where the lines of a drawn grid are.
pub(super) struct Ruling {
    pub corner: Point,
    pub size: usize,
    pub cell: f32,
    pub thin: f32,
    pub thick: f32,
}

impl Ruling {
    /// The point that is so many cells down and across.
    pub fn at(&self, row: f32, column: f32) -> Point {
        (self.corner.0 + column * self.cell, self.corner.1 + row * self.cell)
    }

    pub fn point(&self, row: usize, column: usize) -> Point {
        self.at(row as f32, column as f32)
    }

    pub fn shade(&self, cells: &[Cell], grey: Grey) -> Ink {
        let corners = cells.iter().map(|cell| self.point(cell.row, cell.column)).collect();
        Ink::Squares { side: self.cell, grey, corners }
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
        let (columns, font) = (self.size, fonts.font(face));
        for row in 0..columns {
            let (left, top) = self.point(row, 0);
            let mut run = Run {
                face,
                size,
                grey: BLACK,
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
