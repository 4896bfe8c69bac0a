//! Many small searches that share one budget.

use super::{Search, Tally};
use crate::grid::Grid;
use crate::simd::Backend;

/// What it costs to start a search, in nodes for each 81 cells. The vector kernel starts for free.
const NODES_TO_START: u64 = 20;

/// A search ran out of budget before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GaveUp;

pub(crate) struct Probe {
    search: Search,
    nodes_each: u64,
    nodes_left: u64,
}

impl Probe {
    pub fn new(nodes_each: u64, nodes_in_all: u64) -> Self {
        Self { search: Search::new(), nodes_each, nodes_left: nodes_in_all }
    }

    /// Each search gets the budget of this one, and all together get four times that.
    pub fn of(search: &Search, grid: &Grid) -> Self {
        let nodes = search.budget_for(grid);
        Self {
            search: Search { budget: None, ..search.clone() },
            ..Self::new(nodes, nodes.saturating_mul(4))
        }
    }

    /// The digits of some solution, if there is one.
    pub fn solution(&mut self, grid: &Grid) -> Result<Option<Box<[u8]>>, GaveUp> {
        self.count(grid, 1).map(|tally| tally.first)
    }

    /// Counts solutions up to the limit.
    pub fn count(&mut self, grid: &Grid, limit: u64) -> Result<Tally, GaveUp> {
        if self.nodes_left == 0 {
            return Err(GaveUp);
        }
        let mut tally = [Tally::new(limit, self.nodes_each.min(self.nodes_left))];
        self.search.count_all(Backend::best(), std::slice::from_ref(grid), &mut tally);
        let [tally] = tally;
        let to_start = match grid.geometry().is_classic_9x9() {
            true => 1,
            false => NODES_TO_START * grid.digits().len().div_ceil(81) as u64,
        };
        self.nodes_left = self.nodes_left.saturating_sub(to_start + tally.nodes);
        if tally.gave_up { Err(GaveUp) } else { Ok(tally) }
    }
}
