//! Exact filters for a sum with up to three open cells, each added or subtracted once.

use super::domains::{Contradiction, Domains};
use super::open::Open;
use crate::grid::DigitSet;

#[inline]
pub(super) fn narrow_one(open: &Open, board: &mut Domains) -> Result<(), Contradiction> {
    board.keep(open.cells[0], only(open.total * open.weights[0]))
}

#[inline]
pub(super) fn narrow_two(open: &Open, board: &mut Domains) -> Result<(), Contradiction> {
    let [a, b, ..] = open.cells;
    let pair = Pair::new(open, board);
    let kept = pair.kept([board.marks(a), board.marks(b)], open.total);
    board.keep_each([(a, kept[0]), (b, kept[1])])?;
    board.require(pair.required(kept), &[a, b])
}

/// Tries each digit of the third cell, and filters the other two as a pair.
#[inline]
pub(super) fn narrow_three(open: &Open, board: &mut Domains) -> Result<(), Contradiction> {
    let [a, b, c, ..] = open.cells;
    let pair = Pair::new(open, board);
    let peers = &board.peers[usize::from(c)];
    let barred = [all_if(peers.contains(a)), all_if(peers.contains(b))];
    let (mut kept, mut required) = ([DigitSet::EMPTY; 3], all_if(true));
    for digit in board.marks(c).iter() {
        let third = DigitSet::of(digit);
        let marks = [board.marks(a) - (third & barred[0]), board.marks(b) - (third & barred[1])];
        let [first, second] = pair.kept(marks, open.total - open.weights[2] * i32::from(digit));
        kept[0] |= first;
        kept[1] |= second;
        kept[2] |= third & all_if(!first.is_empty());
        required &= third | pair.required([first, second]) | all_if(first.is_empty());
    }
    board.steps += board.marks(c).len() as u64;
    board.keep_each([(a, kept[0]), (b, kept[1]), (c, kept[2])])?;
    board.require(required, &[a, b, c])
}

/// The first two open cells.
struct Pair {
    first_weight: i32,
    is_difference: bool,
    are_peers: bool,
}

impl Pair {
    #[inline]
    fn new(open: &Open, board: &Domains) -> Self {
        Self {
            first_weight: open.weights[0],
            is_difference: open.weights[0] != open.weights[1],
            are_peers: board.peers[usize::from(open.cells[0])].contains(open.cells[1]),
        }
    }

    /// The marks of each cell that make the total with a mark of the other.
    #[inline(always)]
    fn kept(&self, [first, second]: [DigitSet; 2], total: i32) -> [DigitSet; 2] {
        let total = total * self.first_weight;
        if self.is_difference {
            let first = (first & plus(second, total)) - all_if(self.are_peers & (total == 0));
            [first, plus(first, -total)]
        } else {
            let half = only(total >> 1) & all_if(self.are_peers & (total & 1 == 0));
            let first = (first & taken_from(second, total)) - half;
            [first, taken_from(first, total)]
        }
    }

    /// The digits that the cells hold between them, however the kept marks are paired.
    #[inline(always)]
    fn required(&self, [first, second]: [DigitSet; 2]) -> DigitSet {
        let both = first | second;
        let are_swapped = !self.is_difference & (both.len() == 2);
        both & all_if(!first.has_several() | are_swapped)
    }
}

#[inline(always)]
fn all_if(condition: bool) -> DigitSet {
    DigitSet(u16::from(condition).wrapping_neg())
}

/// The number, if it is a digit.
#[inline(always)]
fn only(number: i32) -> DigitSet {
    plus(DigitSet::of(1), number - 1)
}

/// Each digit plus `step`, where that is a digit.
#[inline(always)]
fn plus(digits: DigitSet, step: i32) -> DigitSet {
    DigitSet((u64::from(digits.0) << (step.clamp(-16, 16) + 16) >> 16) as u16)
}

/// `total` less each digit, where that is a digit.
#[inline(always)]
fn taken_from(digits: DigitSet, total: i32) -> DigitSet {
    static REVERSED: [u8; 256] = {
        let (mut reversed, mut byte) = ([0; 256], 0);
        while byte < 256 {
            reversed[byte] = (byte as u8).reverse_bits();
            byte += 1;
        }
        reversed
    };
    // Reversing the bits takes each digit from 17.
    let [low, high] = digits.0.to_le_bytes();
    let reversed = u16::from_be_bytes([REVERSED[usize::from(low)], REVERSED[usize::from(high)]]);
    plus(DigitSet(reversed), total - 17)
}
