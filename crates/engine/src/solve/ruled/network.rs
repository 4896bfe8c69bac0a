//! Running the filters until none removes a candidate.

use super::domains::{Contradiction, Domains, Filters};
use super::filter::{Filter, Workspace};
use crate::grid::CellSet;
use crate::solve::Tally;

const BITS: usize = Filters::BITS as usize;
/// A search is charged a node for this many steps, where that is more than its guesses.
const STEPS_PER_NODE: u64 = 1000;
/// These are not charged, so that an ordinary puzzle that needs no guess has no nodes.
const FREE_STEPS: u64 = 20_000;

/// Why the filters stopped early.
pub(super) enum Stop {
    /// With the cells of the filter that found it.
    Contradiction(CellSet),
    OutOfBudget,
}

pub(super) struct Network<'a> {
    filters: &'a [Filter<'a>],
    space: Workspace,
}

impl<'a> Network<'a> {
    /// Makes every filter due, now and whenever one of its cells changes.
    pub fn new(filters: &'a [Filter<'a>], board: &mut Domains) -> Self {
        for (index, filter) in filters.iter().enumerate() {
            let bit = 1 << (index % BITS);
            for cell in filter.cells().iter() {
                board.watchers[cell] |= bit;
            }
            board.due |= bit;
        }
        Self { filters, space: Workspace::default() }
    }

    /// The cells of each sum, given or derived.
    pub fn sums(&self) -> impl Iterator<Item = CellSet> {
        self.filters.iter().filter(|filter| matches!(filter, Filter::Sum(_))).map(Filter::cells)
    }

    /// It sweeps through the filters in turn. Going back to the cheapest after each change is slower.
    pub fn propagate(&mut self, board: &mut Domains, tally: &mut Tally) -> Result<(), Stop> {
        let mut later: Filters = 0;
        loop {
            board.place_singles().map_err(|cell| Stop::Contradiction(CellSet::of(cell)))?;
            if board.due & later == 0 {
                if board.due == 0 {
                    return Ok(());
                } else if !tally.charge(board.steps.saturating_sub(FREE_STEPS) / STEPS_PER_NODE) {
                    return Err(Stop::OutOfBudget);
                }
                later = Filters::MAX;
            }
            let ahead = board.due & later;
            let bit = ahead & ahead.wrapping_neg();
            later = !(ahead ^ (ahead - 1));
            board.due &= !bit;
            self.run(ahead.trailing_zeros() as usize, bit, board)?;
        }
    }

    /// Runs the filters that share a bit.
    #[inline]
    fn run(&mut self, first: usize, bit: Filters, board: &mut Domains) -> Result<(), Stop> {
        let mut index = first;
        while let Some(filter) = self.filters.get(index) {
            let is_settled = (filter.narrow(board, &mut self.space))
                .map_err(|Contradiction| Stop::Contradiction(filter.cells()))?;
            if is_settled && first + BITS >= self.filters.len() {
                board.due &= !bit;
            }
            index += BITS;
        }
        Ok(())
    }
}
