//! The candidates of a board, numbered, with their slots and rivals.

use std::ops::Range;

use crate::cells::{CellIndex, Table};
use crate::grid::{Candidate, CellSet, DigitSet, PerCell};
use crate::logic::board::{Block, Board};
use crate::logic::deduction::Slot;

/// Many short lists in one allocation.
pub(super) struct Lists<T> {
    items: Vec<T>,
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    pub fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { items: Vec::with_capacity(items), starts }
    }

    /// Adds to the list that is being built.
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    #[inline]
    pub fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    #[inline]
    pub fn get(&self, list: u16) -> &[T] {
        &self.items
            [self.starts[usize::from(list)] as usize..self.starts[usize::from(list) + 1] as usize]
    }
}

pub(super) struct Graph<'a, C: CellIndex> {
    pub board: &'a Board<'a, C>,
    pub candidates: Vec<Candidate<C>>,
    /// The number of each cell's candidate of each digit from 1.
    numbers: Box<PerCell<C::PerDigit<u16>, C>>,
    pub slots: Vec<Slot<C>>,
    pub members: Lists<u16>,
    /// The slots of each candidate: its cell's first.
    pub slots_of: Lists<u16>,
    /// What each candidate rules out: the others of its cell first.
    pub rivals: Lists<u16>,
}

impl<'a, C: CellIndex> Graph<'a, C> {
    pub fn new(board: &'a Board<'a, C>) -> Self {
        let layout = board.layout;
        let mut numbers = Box::new(PerCell::<_, C>(Table::filled(C::PerDigit::filled(0))));
        let (mut candidates, mut slots, mut members) =
            (Vec::with_capacity(256), Vec::with_capacity(256), Lists::with_capacity(256, 1024));
        for cell in board.empty.iter() {
            for digit in board.marks[cell].iter() {
                numbers[cell][usize::from(digit - 1)] = candidates.len() as u16;
                members.push(candidates.len() as u16);
                candidates.push((cell, digit));
            }
            slots.push(Slot::Cell(cell));
            members.end_list();
        }
        let number = |cell: C, digit: u8| numbers[cell][usize::from(digit - 1)];
        let mut unit_slots = C::PerUnit::filled(C::PerDigit::filled(0));
        for (index, unit) in layout.units.iter().enumerate() {
            for digit in board.marks.union(&unit.cells).iter() {
                unit_slots[index][usize::from(digit - 1)] = slots.len() as u16;
                crate::grid::bits(board.places(index, digit))
                    .for_each(|position| members.push(number(unit.cells[position], digit)));
                slots.push(Slot::Unit(index as u8, digit));
                members.end_list();
            }
        }
        let count = candidates.len();
        let (mut slots_of, mut rivals) =
            (Lists::with_capacity(count, 4 * count), Lists::with_capacity(count, 12 * count));
        for (cell_slot, cell) in (0..).zip(board.empty.iter()) {
            let region = layout.units[usize::from(layout.regions[cell.index()])].set;
            for digit in board.marks[cell].iter() {
                slots_of.push(cell_slot);
                layout.seats(cell).iter().for_each(|&(unit, _)| {
                    slots_of.push(unit_slots[usize::from(unit)][usize::from(digit - 1)])
                });
                slots_of.end_list();
                let peers = layout.peer_set(cell) & board.spots(digit);
                (board.marks[cell] - DigitSet::of(digit))
                    .iter()
                    .for_each(|other| rivals.push(number(cell, other)));
                (peers & region)
                    .iter()
                    .chain((peers - region).iter())
                    .for_each(|peer| rivals.push(number(peer, digit)));
                rivals.end_list();
            }
        }
        Self { board, candidates, numbers, slots, members, slots_of, rivals }
    }

    pub fn all(&self) -> Range<u16> {
        0..self.candidates.len() as u16
    }

    #[inline]
    pub fn candidate(&self, number: u16) -> Candidate<C> {
        self.candidates[usize::from(number)]
    }

    #[inline]
    pub fn number(&self, (cell, digit): Candidate<C>) -> u16 {
        self.numbers[cell][usize::from(digit - 1)]
    }

    /// How many candidates its cell has.
    #[inline]
    pub fn in_cell(&self, number: u16) -> usize {
        self.members.get(self.slots_of.get(number)[0]).len()
    }

    /// Every candidate that a slot could ever have had.
    pub fn block(&self, slot: Slot<C>) -> Block<C> {
        match slot {
            Slot::Cell(cell) => (CellSet::of(cell), self.board.layout.digits()),
            Slot::Unit(unit, digit) => {
                (self.board.layout.units[usize::from(unit)].set, DigitSet::of(digit))
            }
        }
    }
}
