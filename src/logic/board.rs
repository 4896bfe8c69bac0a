//! Pencil marks, seen by cell, by unit and by digit. A board knows nothing of the solution.

use std::cell::Cell;

use super::templates;
use crate::grid::{Candidate, CellSet, DigitSet, Layout, MAX_UNITS, Marks, bits};

/// Every one of these digits in every one of these cells.
pub(super) type Block = (CellSet, DigitSet);

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub layout: &'a Layout,
    pub marks: Marks,
    /// For each unit and each digit from 1, the positions in the unit where it is a candidate.
    places: [[u16; 16]; MAX_UNITS],
    /// For each unit, the positions of its empty cells.
    open: [u16; MAX_UNITS],
    spots: [CellSet; 16],
    pub empty: CellSet,
    /// The cells whose marks have changed since this was last cleared.
    pub changed: CellSet,
    /// For each digit, the answer of [`Board::is_settled`] since its spots last changed.
    settled: [Cell<Option<bool>>; 16],
}

#[inline]
fn index(digit: u8) -> usize {
    usize::from(digit.wrapping_sub(1) % 16)
}

impl<'a> Board<'a> {
    /// A cell with no marks is filled.
    pub fn new(layout: &'a Layout, marks: &Marks) -> Self {
        let mut board = Self {
            layout,
            marks: *marks,
            places: [[0; 16]; MAX_UNITS],
            open: [0; MAX_UNITS],
            spots: [CellSet::EMPTY; 16],
            empty: CellSet::EMPTY,
            changed: CellSet::EMPTY,
            settled: Default::default(),
        };
        for cell in layout.cells().filter(|&cell| !marks[cell].is_empty()) {
            board.toggle_empty(cell);
            marks[cell].iter().for_each(|digit| board.toggle(cell, digit));
        }
        board
    }

    #[inline]
    fn toggle(&mut self, cell: u8, digit: u8) {
        self.spots[index(digit)].toggle(cell);
        self.changed.insert(cell);
        self.settled[index(digit)].set(None);
        for &(unit, position) in self.layout.seats(cell) {
            self.places[usize::from(unit) % MAX_UNITS][index(digit)] ^= position;
        }
    }

    fn toggle_empty(&mut self, cell: u8) {
        self.empty.toggle(cell);
        self.layout
            .seats(cell)
            .iter()
            .for_each(|&(unit, position)| self.open[usize::from(unit)] ^= position);
    }

    #[inline]
    pub fn remove(&mut self, (cell, digit): Candidate) {
        if self.marks[cell].contains(digit) {
            self.marks[cell] -= DigitSet::of(digit);
            self.toggle(cell, digit);
        }
    }

    pub fn place(&mut self, (cell, digit): Candidate) {
        self.marks[cell].iter().for_each(|own| self.remove((cell, own)));
        (self.spots(digit) & self.layout.peer_set(cell))
            .iter()
            .for_each(|peer| self.remove((peer, digit)));
        self.toggle_empty(cell);
    }

    /// Whether no argument about this digit alone can remove any of its candidates.
    pub fn is_settled(&self, digit: u8) -> bool {
        let known = &self.settled[index(digit)];
        known.set(
            known.get().or_else(|| Some(templates::cover_all(self.layout, self.spots(digit)))),
        );
        known.get() == Some(true)
    }

    /// The cells where a digit is a candidate.
    #[inline]
    pub fn spots(&self, digit: u8) -> CellSet {
        self.spots[index(digit)]
    }

    #[inline]
    pub fn places(&self, unit: usize, digit: u8) -> u16 {
        self.places[unit % MAX_UNITS][index(digit)]
    }

    /// The places of each digit, from 1.
    #[inline]
    pub fn all_places(&self, unit: usize) -> &[u16; 16] {
        &self.places[unit % MAX_UNITS]
    }

    /// The candidates of each cell of a unit, as bits.
    #[inline]
    pub fn all_marks(&self, unit: usize) -> [u16; 16] {
        let mut all = [0; 16];
        all.iter_mut()
            .zip(&self.layout.units[unit].cells)
            .for_each(|(slot, &cell)| *slot = self.marks[cell].0);
        all
    }

    #[inline]
    pub fn open(&self, unit: usize) -> u16 {
        self.open[unit % MAX_UNITS]
    }

    #[inline]
    pub fn open_count(&self, unit: usize) -> usize {
        DigitSet::<u8>(self.open(unit)).len()
    }

    /// The cells at some positions of a unit.
    #[inline]
    pub fn cells_at(&self, unit: usize, positions: u16) -> CellSet {
        bits(positions).map(|position| self.layout.units[unit].cells[position]).collect()
    }

    /// The empty cells with a number of candidates in this range.
    pub fn with_candidates(&self, counts: std::ops::RangeInclusive<usize>) -> CellSet {
        self.empty.iter().filter(|&cell| counts.contains(&self.marks[cell].len())).collect()
    }

    /// The empty cells that see all of these.
    #[inline]
    pub fn seeing(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.empty, |seeing, cell| seeing & self.layout.peer_set(cell))
    }

    /// The units that hold all of these cells.
    #[inline]
    pub fn shared_units(&self, cells: CellSet) -> u64 {
        cells.iter().fold(u64::MAX, |units, cell| units & self.layout.units_of[cell])
    }

    /// The candidates inside a block.
    #[inline]
    pub fn within(&self, (cells, digits): Block) -> impl Iterator<Item = Candidate> {
        digits.iter().flat_map(move |digit| {
            (self.spots(digit) & cells).iter().map(move |cell| (cell, digit))
        })
    }

    #[inline]
    pub fn has_any(&self, (cells, digits): Block) -> bool {
        digits.iter().any(|digit| self.spots(digit).meets(cells))
    }
}
