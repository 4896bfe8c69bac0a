//! The fast solver for any small geometry. On a large one it only fills grids and places singles.
//!
//! This board keeps the candidates of each cell. Up to 9x9, [`Places`] makes the same search faster.

use super::branching::{Branching, list};
use super::places::Places;
use super::tally::Tally;
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{
    Candidate, CellSet, DigitSet, Grid, Layout, Marks, MissingDigits, PerCell, bits,
};

/// A search in progress. A filled cell has its digit, and no marks.
#[derive(Clone)]
pub(crate) struct State<'a, C: CellIndex = u8> {
    layout: &'a Layout<C>,
    marks: Marks<C>,
    digits: PerCell<u8, C>,
    /// The digits that each unit lacks.
    missing: C::PerUnit<DigitSet<C>>,
    /// Units in which something changed since they were last searched for hidden singles.
    changed: C::Units,
    /// Cells that were left with one candidate or none, and may still be empty.
    naked: CellSet<C>,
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
            naked: CellSet::first(layout.cell_count())
                .those(|cell| (digits[cell] == 0) & !marks[cell].has_several()),
        }
    }

    /// Whether naked and hidden singles fill the grid.
    pub fn falls_to_singles(mut self) -> bool {
        self.place_singles() && self.missing.as_ref().iter().all(|digits| digits.is_empty())
    }

    /// Places every single, and gives the candidates. The grid has a solution.
    pub fn after_singles(&mut self) -> Marks<C> {
        self.place_singles();
        self.marks
    }

    /// Whether so many guesses find a solution that differs from the known one in this empty cell.
    /// Only cells that have lost their known digit need a guess, since the others can all keep it.
    pub fn strays(mut self, cell: C, known: &Grid, mut guesses: u32) -> bool {
        self.forbid(cell, known.digit(cell));
        let mut waiting = Vec::new();
        while guesses > 0 {
            if !self.place_singles() {
                let Some(other) = waiting.pop() else { break };
                self = other;
                continue;
            }
            let has_lost = |&cell: &C| {
                (self.digits[cell] == 0) & !self.marks[cell].contains(known.digit(cell))
            };
            let lost = self.layout.cells().filter(has_lost);
            let Some(cell) = lost.min_by_key(|&cell| self.marks[cell].len()) else { return true };
            let (digit, depth) = (self.marks[cell].first(), waiting.len());
            waiting.push(self.clone());
            waiting[depth].forbid(cell, digit);
            self.place(cell, digit);
            guesses -= 1;
        }
        false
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
    fn place_naked_singles(&mut self) -> bool {
        while !self.naked.is_empty() {
            for cell in std::mem::take(&mut self.naked).iter() {
                if !self.marks[cell].is_empty() {
                    self.place(cell, self.marks[cell].first());
                } else if self.digits[cell] == 0 {
                    return false;
                }
            }
        }
        true
    }

    /// Places the hidden singles of a unit, and then the naked singles that they leave.
    #[inline]
    fn place_singles_in(&mut self, unit: usize) -> bool {
        let cells = &self.layout.units[unit].cells;
        let (once, twice) = self.marks.once_and_twice(cells);
        if once != self.missing[unit] || once == twice {
            return once == self.missing[unit];
        }
        let (hidden, mut due) = (once - twice, 0u32);
        for (position, &cell) in cells.iter().enumerate() {
            due |= u32::from(self.marks[cell].meets(hidden)) << position;
        }
        for cell in bits(due).map(|position| cells[position]) {
            self.place(cell, (self.marks[cell] & hidden).first());
        }
        self.place_naked_singles()
    }
}

impl<C: CellIndex> Branching<C> for State<'_, C> {
    #[inline]
    fn forbid(&mut self, cell: C, digit: u8) {
        self.marks[cell] -= DigitSet::of(digit);
        self.changed |= self.layout.units_of[cell];
        self.naked.insert_if(cell, !self.marks[cell].has_several());
    }

    #[inline]
    fn place(&mut self, cell: C, digit: u8) {
        let units = self.layout.units_of[cell];
        self.digits[cell] = digit;
        self.marks[cell] = DigitSet::EMPTY;
        units.units().for_each(|unit| self.missing[unit] -= DigitSet::of(digit));
        self.changed |= units;
        for peers in self.layout.peers(cell).chunks(64) {
            let has_it = |&peer: &C| u64::from(self.marks[peer].contains(digit));
            let losing = peers.iter().rev().fold(0, |losing, peer| 2 * losing + has_it(peer));
            bits(losing).for_each(|position| self.forbid(peers[position], digit));
        }
    }

    fn place_singles(&mut self) -> bool {
        if !self.place_naked_singles() {
            return false;
        }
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
        let open = self.layout.cells().filter(|&cell| self.digits[cell] == 0);
        let bivalue = self.layout.cells().find(|&cell| self.marks[cell].has_two());
        if bivalue.is_none() {
            for unit in &self.layout.units {
                if let Some(digit) = self.marks.exactly_twice(&unit.cells).iter().next() {
                    let places =
                        unit.cells.iter().filter(|&&cell| self.marks[cell].contains(digit));
                    return list(places.map(|&cell| (cell, digit)), options);
                }
            }
        }
        let cell = bivalue.or_else(|| open.min_by_key(|&cell| self.marks[cell].len()));
        cell.map_or(0, |cell| list(self.marks[cell].iter().map(|digit| (cell, digit)), options))
    }

    fn digits(&self) -> &[u8] {
        &self.digits.0.as_ref()[..self.layout.cell_count()]
    }
}
