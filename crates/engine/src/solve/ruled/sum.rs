//! The filter for a sum, which picks a method by the cells that are still open.

use super::domains::{Contradiction, Domains};
use super::open::Open;
use super::{bounds, cage, exact};
use crate::grid::{CellSet, Layout};
use crate::rules::{Rules, Sum, digit_sets};

/// Up to this many cells, a sum is split into parts in reading order. In a longer one, each part
/// starts from the unit that holds most of the cells that are left.
const MOST_IN_READING_ORDER: usize = 9;

/// The cells of a *part* have one weight, and all differ.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub cell: u8,
    pub part: u8,
    pub weight: i32,
}

pub(super) struct SumFilter {
    pub terms: Vec<Term>,
    pub total: i32,
    pub cells: CellSet,
    /// Whether any weight is other than 1 or -1.
    is_weighted: bool,
    size: usize,
}

impl SumFilter {
    pub fn new(sum: &Sum, base: &Layout, rules: &Rules) -> Self {
        let (mut terms, mut left) = (Vec::with_capacity(sum.terms.len()), sum.cells);
        for part in 0..=u8::MAX {
            let Some(&(_, weight)) = sum.terms.iter().find(|term| left.contains(term.0)) else {
                break;
            };
            let alike = || sum.terms.iter().filter(|term| term.1 == weight).map(|term| term.0);
            let mut may_join = left;
            if sum.terms.len() > MOST_IN_READING_ORDER {
                let alike = left & alike().collect();
                let units =
                    base.units.iter().map(|unit| unit.set).chain(rules.units().map(|it| it.cells));
                may_join = units.map(|unit| unit & alike).max_by_key(|it| it.len()).unwrap_or(left);
            }
            let end = terms.len() + rules.size;
            for cell in alike() {
                if may_join.contains(cell) && terms.len() < end {
                    terms.push(Term { cell, part, weight });
                    left.remove(cell);
                    may_join &= rules.peers[usize::from(cell)];
                }
            }
        }
        let is_weighted = terms.iter().any(|term| term.weight.abs() != 1);
        Self { terms, total: sum.total, cells: sum.cells, is_weighted, size: rules.size }
    }

    /// Tells whether running it again at once would be of no use. `open` is only room to work in.
    pub fn narrow(&self, board: &mut Domains, open: &mut Open) -> Result<bool, Contradiction> {
        let is_cage = self.gather(board, open);
        board.steps += self.terms.len() as u64;
        match open.count {
            0 if open.total == 0 => {}
            0 => return Err(Contradiction),
            count if self.is_weighted && open.weights[..count].iter().any(|it| it.abs() != 1) => {
                return bounds::narrow(open, board).map(|()| false);
            }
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
        let (mut count, mut total, mut in_any, mut in_all) = (0, self.total, 0, u8::MAX);
        for &Term { cell, part, weight } in &self.terms {
            // Every term is written, and the next overwrites a filled one. That saves a branch.
            let is_open = board.marks(cell).has_several();
            (open.cells[count], open.weights[count], open.parts[count]) = (cell, weight, part);
            count += usize::from(is_open);
            let if_open = u8::from(is_open).wrapping_neg();
            (in_any, in_all) = (in_any | part & if_open, in_all & (part | !if_open));
            total -= weight * i32::from(board.marks(cell).first()) * i32::from(!is_open);
        }
        (open.count, open.total) = (count, total);
        in_any == in_all
    }
}
