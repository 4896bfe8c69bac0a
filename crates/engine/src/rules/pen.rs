//! What a kind of rule draws one rule with.

use super::clarity::{clash, is_clear};
use super::shape::{LineStyle, Shape, Sign};
use crate::cells::Cell;

pub(crate) struct Pen<'a> {
    pub size: usize,
    /// The rule's cells, and its number.
    pub cells: Vec<Cell>,
    pub number: Option<u32>,
    /// The key of the kind's sentence, unless the kind puts another phrase's here.
    pub phrase: &'static str,
    pub is_used: bool,
    /// The shapes of all rules so far that are drawn, and those that are not.
    pub drawn: &'a mut Vec<Shape>,
    pub undrawn: &'a mut Vec<Shape>,
}

impl Pen<'_> {
    /// Draws the shape if it would be clear among those so far, and says whether it did.
    pub fn try_draw(&mut self, shape: &Shape) -> bool {
        self.is_used = true;
        if self.drawn.contains(shape) {
            return true;
        }
        let fits = is_clear(shape) && !self.drawn.iter().any(|other| clash(shape, other));
        if fits {
            self.drawn.push(shape.clone());
        }
        fits
    }

    /// Draws the shape, or else has it told in words.
    pub fn draw(&mut self, shape: Shape) {
        if !self.try_draw(&shape) {
            self.undrawn.push(shape);
        }
    }

    pub fn sign(&mut self, sign: Sign) {
        self.draw(Shape::Sign { cells: [self.cells[0], self.cells[1]], sign, number: self.number });
    }

    pub fn line(&mut self, style: LineStyle) {
        self.draw(Shape::Line { cells: self.cells.clone(), style, sum: self.number });
    }

    pub fn in_each_cell(&mut self, shape: impl Fn(Cell) -> Shape) {
        for cell in self.cells.clone() {
            self.draw(shape(cell));
        }
    }
}
