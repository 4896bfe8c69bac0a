//! The digits that each unit lacks, from which the candidates of any cell follow at once.

use super::{DigitSet, Grid, Layout, MAX_UNITS, Marks};

#[derive(Clone, Copy)]
pub(crate) struct Lacks(pub [DigitSet; MAX_UNITS]);

impl Lacks {
    pub fn new(grid: &Grid) -> Self {
        let (layout, mut lacks) = (grid.layout(), [DigitSet::EMPTY; MAX_UNITS]);
        for (unit, lacks) in layout.units.iter().zip(&mut lacks) {
            *lacks = layout.digits() - unit.cells.iter().map(|&cell| grid.digit(cell)).collect();
        }
        Self(lacks)
    }

    /// Notes that a digit has entered a cell, or left it.
    #[inline]
    pub fn toggle(&mut self, layout: &Layout, cell: u8, digit: u8) {
        for &(unit, _) in layout.seats(cell) {
            self.0[usize::from(unit) % MAX_UNITS].0 ^= DigitSet::of(digit).0;
        }
    }

    #[inline]
    pub fn marks(&self, grid: &Grid) -> Marks {
        let mut marks = Marks::default();
        grid.layout().cells().for_each(|cell| marks[cell] = self.candidates(grid, cell));
        marks
    }

    /// A filled cell has none.
    #[inline]
    fn candidates(&self, grid: &Grid, cell: u8) -> DigitSet {
        let open = DigitSet(u16::from(grid.digit(cell) == 0).wrapping_neg());
        grid.layout()
            .seats(cell)
            .iter()
            .fold(open, |left, &(unit, _)| left & self.0[usize::from(unit) % MAX_UNITS])
    }

    /// Whether a candidate of an empty cell is a naked or hidden single.
    pub fn force(&self, grid: &Grid, cell: u8, digit: u8) -> bool {
        let is_rival = |&other: &u8| {
            other != cell && grid.digit(other) == 0 && self.candidates(grid, other).contains(digit)
        };
        let is_hidden = |&(unit, _): &(u8, u16)| {
            !grid.layout().units[usize::from(unit)].cells.iter().any(is_rival)
        };
        !self.candidates(grid, cell).has_several()
            || grid.layout().seats(cell).iter().any(is_hidden)
    }
}
