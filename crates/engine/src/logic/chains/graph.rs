//! The candidates that a board has left, in the frame of that board or of an earlier one.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use super::frame::Frame;
use super::numbers::{Numbers, batch_of};
use crate::cells::CellIndex;
use crate::grid::{CellSet, DigitSet};
use crate::logic::candidates::{Block, Candidates};
use crate::logic::deduction::Slot;

/// A board's candidates, numbered by a [`Frame`]. The frame's lists may still hold removed candidates.
pub(super) struct Graph<'a, C: CellIndex> {
    frame: Rc<Frame<C>>,
    pub board: Candidates<'a, C>,
    /// The candidates that are left, and how many they are.
    pub left: Vec<Numbers>,
    pub count: usize,
    /// For each slot, how many candidates it has left, and the XOR of their numbers.
    pub tallies: Vec<(u16, u16)>,
    pub reach: OnceCell<Reach>,
}

/// Which sources reach each end, by one hop or more.
pub(super) struct Reach {
    pub ends: Vec<u16>,
    pub batches: Vec<Vec<Numbers>>,
}

impl<C: CellIndex> Deref for Graph<'_, C> {
    type Target = Frame<C>;

    #[inline]
    fn deref(&self) -> &Frame<C> {
        &self.frame
    }
}

impl<'a, C: CellIndex> Graph<'a, C> {
    pub fn new(board: Candidates<'a, C>) -> Self {
        let frame = Rc::new(Frame::new(&board));
        let (count, mut left) = (frame.candidates.len(), vec![Numbers::NONE; frame.batches()]);
        (0..count as u16).for_each(|number| left[batch_of(number)].toggle(number));
        let tally = |slot: u16| {
            let members = frame.members.get(slot);
            (members.len() as u16, members.iter().fold(0, |xor, member| xor ^ member))
        };
        let tallies = (0..frame.slots.len() as u16).map(tally).collect();
        Self { frame, board, left, count, tallies, reach: OnceCell::new() }
    }

    /// In the same frame, for a board that has only lost candidates.
    pub fn narrowed(&self, board: Candidates<'a, C>) -> Self {
        let (mut left, mut count, mut tallies) =
            (self.left.clone(), self.count, self.tallies.clone());
        for digit in board.layout.digits().iter() {
            for cell in (self.board.spots(digit) - board.spots(digit)).iter() {
                let number = self.number((cell, digit));
                left[batch_of(number)].toggle(number);
                count -= 1;
                for &slot in self.slots_of.get(number) {
                    let (count, xor) = &mut tallies[usize::from(slot)];
                    (*count, *xor) = (*count - 1, *xor ^ number);
                }
            }
        }
        Self { frame: Rc::clone(&self.frame), board, left, count, tallies, reach: OnceCell::new() }
    }

    /// The candidates that are left, ascending.
    pub fn all(&self) -> Vec<u16> {
        Numbers::list(&self.left)
    }

    #[inline]
    pub fn is_left(&self, number: u16) -> bool {
        self.left[batch_of(number)].has(number)
    }

    /// The candidates that a slot has left, ascending.
    #[inline]
    pub fn left_in(&self, slot: u16) -> impl Iterator<Item = u16> {
        self.members.get(slot).iter().copied().filter(|&member| self.is_left(member))
    }

    /// How many candidates its cell has left.
    #[inline]
    pub fn in_cell(&self, number: u16) -> usize {
        self.board.marks[self.candidate(number).0].len()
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
