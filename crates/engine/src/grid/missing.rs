//! The digits that each unit lacks, from which the candidates of any cell follow at once.

use super::Grid;
use crate::cells::{CellIndex, DigitSet, Layout, Marks, Table, Word};

#[derive(Clone, Copy)]
pub(crate) struct MissingDigits<'a, C: CellIndex = u8> {
    pub layout: &'a Layout<C>,
    pub of_unit: C::PerUnit<DigitSet<C>>,
}

impl<'a, C: CellIndex> MissingDigits<'a, C> {
    pub fn new(layout: &'a Layout<C>, grid: &Grid) -> Self {
        let mut of_unit = C::PerUnit::filled(DigitSet::EMPTY);
        for (unit, missing) in layout.units.iter().zip(of_unit.as_mut()) {
            *missing = layout.digits() - unit.cells.iter().map(|&cell| grid.digit(cell)).collect();
        }
        Self { layout, of_unit }
    }

    /// A unit that holds a digit twice lacks more digits than it has blanks.
    pub fn shows_a_clash(&self, grid: &Grid) -> bool {
        self.layout.units.iter().zip(self.of_unit.as_ref()).any(|(unit, missing)| {
            missing.len() != unit.cells.iter().filter(|&&cell| grid.digit(cell) == 0).count()
        })
    }

    /// Notes that a digit has entered a cell, or left it.
    #[inline]
    pub fn toggle(&mut self, cell: C, digit: u8) {
        for &(unit, _) in self.layout.unit_positions(cell) {
            self.of_unit[unit.into()].0 ^= DigitSet::<C>::of(digit).0;
        }
    }

    #[inline]
    pub fn marks(&self, grid: &Grid) -> Marks<C> {
        let mut marks = Marks::<C>::default();
        for (marks, &digit) in marks.0.as_mut().iter_mut().zip(grid.digits()) {
            *marks = DigitSet(if digit == 0 { !C::Word::ZERO } else { C::Word::ZERO });
        }
        for (unit, &missing) in self.layout.units.iter().zip(self.of_unit.as_ref()) {
            unit.cells.iter().for_each(|&cell| marks[cell] &= missing);
        }
        marks
    }

    /// A filled cell has none.
    #[inline]
    fn candidates(&self, grid: &Grid, cell: C) -> DigitSet<C> {
        let open = DigitSet(if grid.digit(cell) == 0 { !C::Word::ZERO } else { C::Word::ZERO });
        self.layout
            .unit_positions(cell)
            .iter()
            .fold(open, |left, &(unit, _)| left & self.of_unit[unit.into()])
    }

    /// Whether a candidate of an empty cell is a naked or hidden single.
    pub fn force(&self, grid: &Grid, cell: C, digit: u8) -> bool {
        let is_rival = |&other: &C| {
            other != cell && grid.digit(other) == 0 && self.candidates(grid, other).contains(digit)
        };
        let is_hidden = |&(unit, _): &(u8, C::Word)| {
            !self.layout.units[usize::from(unit)].cells.iter().any(is_rival)
        };
        !self.candidates(grid, cell).has_several()
            || self.layout.unit_positions(cell).iter().any(is_hidden)
    }
}
