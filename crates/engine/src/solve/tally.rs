//! The running count that every solver keeps.

/// Solutions and nodes so far, and when to stop.
#[derive(Clone, Debug)]
pub(crate) struct Tally {
    limit: u64,
    budget: u64,
    pub solutions: u64,
    pub nodes: u64,
    pub gave_up: bool,
    /// The digits of the first solution found.
    pub first: Option<Box<[u8]>>,
    /// Whether those digits are wanted.
    pub keeps_first: bool,
}

impl Tally {
    /// Stops at `limit` solutions, and gives up after `budget` nodes.
    #[inline]
    pub fn new(limit: u64, budget: u64) -> Self {
        Self {
            limit,
            budget,
            solutions: 0,
            nodes: 0,
            gave_up: false,
            first: None,
            keeps_first: true,
        }
    }

    /// A copy that gives up after so many nodes, if not before.
    pub fn with_budget_up_to(&self, nodes: u64) -> Self {
        Self { budget: self.budget.min(nodes), ..self.clone() }
    }

    /// A tally with the same limit and budget, and nothing counted.
    pub fn restarted(&self) -> Self {
        Self::new(self.limit, self.budget)
    }

    pub fn limit(&self) -> u64 {
        self.limit
    }

    pub fn nodes_left(&self) -> u64 {
        self.budget - self.nodes
    }

    /// Counts a solution, and tells whether to go on.
    #[inline(always)]
    pub fn add_solution(&mut self, digits: impl FnOnce() -> Box<[u8]>) -> bool {
        if self.solutions == 0 && self.keeps_first {
            self.first = Some(digits());
        }
        self.solutions += 1;
        self.solutions < self.limit
    }

    /// Counts a node, and tells whether to go on.
    #[inline(always)]
    pub fn add_node(&mut self) -> bool {
        self.gave_up = self.nodes == self.budget;
        self.nodes += u64::from(!self.gave_up);
        !self.gave_up
    }

    /// Raises the count to this many nodes, for work that is worth that much, and tells whether to
    /// go on.
    #[inline]
    pub fn charge(&mut self, nodes: u64) -> bool {
        self.gave_up |= nodes > self.budget;
        self.nodes = self.nodes.max(nodes.min(self.budget));
        !self.gave_up
    }
}
