//! The fast solver for any small geometry. On a large one it only fills grids and places singles.
//!
//! This board keeps the candidates of each cell. Up to 9x9, [`Places`] makes the same search faster.

use super::branching::{Branching, list};
use super::places::Places;
use super::tally::Tally;
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{Candidate, DigitSet, Grid, Layout, Marks, MissingDigits, PerCell, bits};

/// A search in progress. A filled cell has its digit, and no marks.
#[derive(Clone)]
pub(crate) struct State<'a, C: CellIndex = u8> {
    layout: &'a Layout<C>,
    marks: Marks<C>,
    digits: PerCell<u8, C>,
    /// The digits that each unit lacks.
    missing: C::PerUnit<DigitSet<C>>,
    /// Units in which something changed since they were last searched for singles.
    changed: C::Units,
}

/// Counts the solutions of a grid.
pub(super) fn count(grid: &Grid, tally: &mut Tally) {
    if grid.clash().is_none() {
        match Places::new(grid) {
            Some(places) => places.search(tally, &mut |_| 0),
            None => State::new(grid).search(tally, &mut |_| 0),
        };
    }
}

impl<'a> State<'a> {
    /// The grid has no clash.
    pub fn new(grid: &'a Grid) -> Self {
        Self::on(grid.layout(), grid)
    }
}

impl<'a, C: CellIndex> State<'a, C> {
    /// The same at either width.
    pub fn on(layout: &'a Layout<C>, grid: &Grid) -> Self {
        Self::lacking(grid, &MissingDigits::new(layout, grid))
    }

    /// The same, where it is known what the grid's units lack.
    pub fn lacking(grid: &Grid, missing: &MissingDigits<'a, C>) -> Self {
        let (layout, mut digits, marks) =
            (missing.layout, PerCell::<u8, C>::default(), missing.marks(grid));
        digits.0.as_mut()[..layout.cell_count()].copy_from_slice(grid.digits());
        Self {
            layout,
            marks,
            digits,
            missing: missing.of_unit,
            changed: C::Units::below(layout.units.len()),
        }
    }

    /// Whether naked and hidden singles fill the grid.
    pub fn falls_to_singles(mut self) -> bool {
        self.place_singles() && self.missing.as_ref().iter().all(|digits| digits.is_empty())
    }

    /// The candidates once every single is placed. The grid has a solution.
    pub fn after_singles(mut self) -> Marks<C> {
        self.place_singles();
        self.marks
    }

    /// Places every single in the grid too, and gives the candidates. Nothing on a contradiction.
    pub fn write_singles(mut self, grid: &mut Grid) -> Option<Marks<C>> {
        if !self.place_singles() {
            return None;
        }
        for cell in self.layout.cells() {
            grid.set(cell, self.digits[cell]);
        }
        Some(self.marks)
    }

    #[inline]
    fn place_singles_in(&mut self, unit: usize) -> bool {
        let cells = &self.layout.units[unit].cells;
        let (once, twice) = self.marks.once_and_twice(cells);
        if once != self.missing[unit] {
            return false;
        }
        let hidden = once - twice;
        let mut due: u32 = 0;
        for (position, &cell) in cells.iter().enumerate() {
            let marks = self.marks[cell];
            due |=
                u32::from(marks.meets(hidden) | (!marks.has_several() & (self.digits[cell] == 0)))
                    << position;
        }
        for cell in bits(due).map(|position| cells[position]) {
            let marks = self.marks[cell];
            if marks.is_empty() {
                return false;
            }
            self.place(cell, (if marks.meets(hidden) { marks & hidden } else { marks }).first());
        }
        true
    }
}

impl<C: CellIndex> Branching<C> for State<'_, C> {
    fn forbid(&mut self, cell: C, digit: u8) {
        self.marks[cell] -= DigitSet::of(digit);
        self.changed |= self.layout.units_of[cell];
    }

    #[inline]
    fn place(&mut self, cell: C, digit: u8) {
        let placed = DigitSet::of(digit);
        let units_of = &self.layout.units_of;
        self.digits[cell] = digit;
        self.marks[cell] = DigitSet::EMPTY;
        units_of[cell].units().for_each(|unit| self.missing[unit] -= placed);
        let mut changed = units_of[cell];
        for &peer in self.layout.peers(cell) {
            changed |= units_of[peer].only_if(self.marks[peer].meets(placed));
            self.marks[peer] -= placed;
        }
        self.changed |= changed;
    }

    fn place_singles(&mut self) -> bool {
        while self.changed != C::Units::NONE {
            for unit in self.changed.units() {
                self.changed &= !C::Units::only(unit);
                if !self.place_singles_in(unit) {
                    return false;
                }
            }
        }
        true
    }

    fn branch(&self, options: &mut [Candidate<C>]) -> usize {
        let mut open = self.layout.cells().filter(|&cell| self.digits[cell] == 0);
        let bivalue = open.clone().find(|&cell| self.marks[cell].len() == 2);
        if bivalue.is_none() {
            for unit in &self.layout.units {
                if let Some(digit) = self.marks.exactly_twice(&unit.cells).iter().next() {
                    let places =
                        unit.cells.iter().filter(|&&cell| self.marks[cell].contains(digit));
                    return list(places.map(|&cell| (cell, digit)), options);
                }
            }
        }
        let cell = bivalue.or_else(|| open.by_ref().min_by_key(|&cell| self.marks[cell].len()));
        cell.map_or(0, |cell| list(self.marks[cell].iter().map(|digit| (cell, digit)), options))
    }

    fn digits(&self) -> &[u8] {
        &self.digits.0.as_ref()[..self.layout.cell_count()]
    }
}
