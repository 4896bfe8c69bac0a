//! The filter for a sum, which picks a method by the cells that are still open.

use std::borrow::Cow;

use super::domains::{Contradiction, Domains};
use super::open::Open;
use super::{bounds, cage, exact};
use crate::grid::CellSet;
use crate::rules::{Rules, Sum, digit_sets};

pub(super) struct SumFilter<'a> {
    pub sum: Cow<'a, Sum>,
    /// The *part* of each term. The cells of a part have one weight, and all differ.
    parts: [u8; Sum::MOST_CELLS],
    /// Whether any weight is other than 1 or -1.
    is_weighted: bool,
    size: usize,
}

impl<'a> SumFilter<'a> {
    pub fn new(sum: Cow<'a, Sum>, rules: &Rules) -> Self {
        let (mut parts, mut left) = ([0; Sum::MOST_CELLS], sum.cells);
        for (first, &(cell, weight)) in sum.terms.iter().enumerate() {
            if !left.contains(cell) {
                continue;
            }
            let mut may_join = left;
            for (&(other, other_weight), part) in sum.terms[first..].iter().zip(&mut parts[first..])
            {
                if other_weight == weight && may_join.contains(other) {
                    *part = first as u8;
                    left -= CellSet::of(other);
                    may_join &= rules.peers[usize::from(other)];
                }
            }
        }
        let is_weighted = sum.terms.iter().any(|&(_, weight)| weight.abs() != 1);
        Self { sum, parts, is_weighted, size: rules.size }
    }

    /// Tells whether running it again at once would be of no use. `open` is only room to work in.
    pub fn narrow(&self, board: &mut Domains, open: &mut Open) -> Result<bool, Contradiction> {
        let is_cage = self.gather(board, open);
        board.steps += self.sum.terms.len() as u64;
        match open.count {
            0 if open.total == 0 => {}
            0 => return Err(Contradiction),
            _ if self.is_weighted => return bounds::narrow(open, board).map(|()| false),
            1 => exact::narrow_one(open, board)?,
            2 => exact::narrow_two(open, board)?,
            3 => exact::narrow_three(open, board)?,
            count if is_cage => {
                let combinations = digit_sets(self.size, count, open.total * open.weights[0]);
                cage::narrow(&open.cells[..count], combinations, board)?;
            }
            _ => bounds::narrow(open, board)?,
        }
        Ok(open.count <= 3)
    }

    /// Lists the open terms, and tells whether they are all of one part.
    #[inline]
    fn gather(&self, board: &Domains, open: &mut Open) -> bool {
        let (mut count, mut total, mut parts) = (0, self.sum.total, 0u32);
        for (&(cell, weight), &part) in self.sum.terms.iter().zip(&self.parts) {
            // Every term is written, and the next overwrites a filled one. That saves a branch.
            let is_open = board.marks(cell).has_several();
            (open.cells[count], open.weights[count], open.parts[count]) = (cell, weight, part);
            count += usize::from(is_open);
            parts |= u32::from(is_open) << part;
            total -= weight * i32::from(board.marks(cell).first()) * i32::from(!is_open);
        }
        (open.count, open.total) = (count, total);
        parts.is_power_of_two()
    }
}
