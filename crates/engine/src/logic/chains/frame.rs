//! The candidates of a board, numbered, with their slots and rivals.

use super::numbers::{BATCH, Numbers, batch_of};
use crate::cells::{CellIndex, Table};
use crate::grid::{Candidate, DigitSet};
use crate::logic::candidates::Candidates;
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

impl Lists<u16> {
    /// Adds what the table has for each item, unless that is `u16::MAX`. It takes no branch, which
    /// could not be predicted.
    #[inline]
    pub fn push_some(&mut self, items: &[u16], table: &[u16]) {
        let known = self.items.len();
        self.items.extend(items.iter().map(|&item| table[usize::from(item)]));
        let (all, mut kept) = (self.items.as_mut_slice(), known);
        for index in known..all.len() {
            let value = all[index];
            all[kept] = value;
            kept += usize::from(value != u16::MAX);
        }
        self.items.truncate(kept);
    }
}

pub(super) struct Frame<C: CellIndex> {
    pub candidates: Vec<Candidate<C>>,
    /// The number of each cell's candidate of each digit from 1.
    numbers: Vec<C::PerDigit<u16>>,
    pub slots: Vec<Slot<C>>,
    /// How many of the slots are cells. They come first.
    pub cell_slots: usize,
    pub members: Lists<u16>,
    /// The slots of each candidate: its cell's first.
    pub slots_of: Lists<u16>,
    /// What each candidate rules out: the others of its cell first.
    pub rivals: Lists<u16>,
    /// The same as sets, batch after batch.
    rival_sets: Vec<Numbers>,
    /// How many of each candidate's rivals are in its cell.
    rivals_in_cell: Vec<u8>,
}

impl<C: CellIndex> Frame<C> {
    pub fn new(board: &Candidates<C>) -> Self {
        let layout = board.layout;
        let mut numbers = vec![C::PerDigit::filled(0); layout.cell_count()];
        let (mut candidates, mut slots, mut members) =
            (Vec::with_capacity(256), Vec::with_capacity(256), Lists::with_capacity(256, 1024));
        for cell in board.empty.iter() {
            for digit in board.marks[cell].iter() {
                numbers[cell.index()][usize::from(digit - 1)] = candidates.len() as u16;
                members.push(candidates.len() as u16);
                candidates.push((cell, digit));
            }
            slots.push(Slot::Cell(cell));
            members.end_list();
        }
        let number = |cell: C, digit: u8| numbers[cell.index()][usize::from(digit - 1)];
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
                layout.unit_positions(cell).iter().for_each(|&(unit, _)| {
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
        let mut rival_sets = vec![Numbers::NONE; count * count.div_ceil(BATCH)];
        for number in 0..count as u16 {
            for &rival in rivals.get(number) {
                rival_sets[batch_of(number) * count + usize::from(rival)].toggle(number);
            }
        }
        let rivals_in_cell =
            candidates.iter().map(|&(cell, _)| board.marks[cell].len() as u8 - 1).collect();
        let cell_slots = board.empty.len();
        Self {
            candidates,
            numbers,
            slots,
            cell_slots,
            members,
            slots_of,
            rivals,
            rival_sets,
            rivals_in_cell,
        }
    }

    #[inline]
    pub fn batches(&self) -> usize {
        self.candidates.len().div_ceil(BATCH)
    }

    #[inline]
    pub fn candidate(&self, number: u16) -> Candidate<C> {
        self.candidates[usize::from(number)]
    }

    #[inline]
    pub fn number(&self, (cell, digit): Candidate<C>) -> u16 {
        self.numbers[cell.index()][usize::from(digit - 1)]
    }

    /// The rivals with the same digit.
    #[inline]
    pub fn rivals_in_peers(&self, number: u16) -> &[u16] {
        &self.rivals.get(number)[self.rivals_in_cell[usize::from(number)].into()..]
    }

    /// The rivals in one batch.
    #[inline]
    pub fn rival_set(&self, number: u16, batch: usize) -> Numbers {
        self.rival_sets[batch * self.candidates.len() + usize::from(number)]
    }
}
