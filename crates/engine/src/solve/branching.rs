//! The general solver's search, on either of its boards.
//!
//! It places singles until none is left, then branches two ways on one candidate: placed, or
//! removed. A node is one such branch. Budgets are counted in these nodes, so the rule of
//! [`Branching::branch`] decides the puzzles of every geometry but classic 9x9. The order in which
//! singles are placed does not, since all orders end in the same state.

use super::tally::Tally;
use crate::cells::{CellIndex, Table};
use crate::grid::Candidate;

/// A search in progress.
pub(crate) trait Branching<C: CellIndex>: Clone {
    fn place(&mut self, cell: C, digit: u8);

    fn forbid(&mut self, cell: C, digit: u8);

    /// Places naked and hidden singles until none is left. False on a contradiction.
    fn place_singles(&mut self) -> bool;

    /// Lists the options of the next branch, and tells how many there are: those of the first cell
    /// with two candidates; failing that, of the lowest digit with two places in the first unit that
    /// has one; failing that, of the first cell with the fewest. A full grid has none.
    fn branch(&self, options: &mut [Candidate<C>]) -> usize;

    /// The digit of each cell, or 0.
    fn digits(&self) -> &[u8];

    /// Counts solutions into the tally, and tells whether to go on. At a branch, `choose` is given
    /// candidates of which exactly one is true, and picks the position of the one to try first.
    fn search(
        mut self,
        tally: &mut Tally,
        choose: &mut dyn FnMut(&[Candidate<C>]) -> usize,
    ) -> bool {
        // On the heap, since filling a 25x25 goes hundreds of guesses deep.
        let mut waiting: Vec<Self> = Vec::new();
        loop {
            while self.place_singles() {
                let mut options = C::PerDigit::filled((C::default(), 0));
                let options = options.as_mut();
                let count = self.branch(options);
                if count == 0 {
                    if !tally.add_solution(|| self.digits().into()) {
                        return false;
                    }
                    break;
                }
                let (cell, digit) = options[choose(&options[..count])];
                if !tally.add_node() {
                    return false;
                }
                let depth = waiting.len();
                waiting.push(self.clone());
                waiting[depth].forbid(cell, digit);
                self.place(cell, digit);
            }
            let Some(other) = waiting.pop() else { return true };
            self = other;
        }
    }

    /// Searches with a known solution's digits first, since another is usually near it.
    fn search_near(self, known: &[u8], tally: &mut Tally) -> bool {
        self.search(tally, &mut |options| {
            options.iter().position(|&(cell, digit)| known[cell.index()] == digit).unwrap_or(0)
        })
    }

    /// Whether the search ends with no solution that differs from the known one in this cell.
    fn proves(mut self, cell: C, known: &[u8], budget: u64) -> bool {
        self.forbid(cell, known[cell.index()]);
        self.search_near(known, &mut Tally::new(1, budget))
    }
}

/// Writes the candidates into `options`, and tells how many there are.
pub(super) fn list<C>(
    all: impl Iterator<Item = Candidate<C>>,
    options: &mut [Candidate<C>],
) -> usize {
    options.iter_mut().zip(all).map(|(slot, option)| *slot = option).count()
}
