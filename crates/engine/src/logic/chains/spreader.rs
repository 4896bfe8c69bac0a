//! Following an assumption to all its consequences.

use super::graph::Graph;
use super::memory::Notebook;
use super::spread::{Cause, Claim, GONE, Node, Spread, UNSEEN};
use super::{Budget, Method, OutOfBudget, inner};
use crate::cells::CellIndex;

/// What is the same for every assumption on one board.
pub(super) struct Spreader<'a, C: CellIndex> {
    graph: &'a Graph<'a, C>,
    method: Method,
    /// What [`Spread::found`] starts as: `UNSEEN` for each claim, or `GONE` if its candidate is removed.
    found: Vec<u16>,
    /// The tallies of the slots under the assumption.
    left: Vec<(u16, u16)>,
}

impl<'a, C: CellIndex> Spreader<'a, C> {
    pub fn new(graph: &'a Graph<'a, C>, method: Method) -> Self {
        let mut found = vec![GONE; 2 * graph.candidates.len()];
        for number in graph.all() {
            found[2 * usize::from(number)..][..2].fill(UNSEEN);
        }
        Self { graph, method, found, left: graph.tallies.clone() }
    }

    /// Handles every waiting true node before the next false one, and stops at a contradiction.
    pub fn spread(
        &mut self,
        assumed: Claim,
        notebook: &mut Notebook<C>,
        budget: &mut Budget,
    ) -> Result<Spread<C>, OutOfBudget> {
        let graph = self.graph;
        let mut spread = Spread {
            nodes: Vec::with_capacity(128),
            found: self.found.clone(),
            inferences: Vec::new(),
            contradicted: false,
        };
        spread.add(assumed, Cause::Assumed, 1);
        if self.method != Method::Multiple {
            self.left.copy_from_slice(&graph.tallies);
        }
        let mut next_false = 0;
        if assumed & 1 == 1 {
            self.deny_rivals(&mut spread, 0);
        }
        loop {
            while !spread.contradicted && next_false < spread.nodes.len() {
                let known = spread.nodes.len();
                if spread.nodes[next_false].claim & 1 == 0 {
                    self.fill_slots(&mut spread, next_false);
                    (known..spread.nodes.len())
                        .for_each(|node| self.deny_rivals(&mut spread, node));
                }
                next_false += 1;
            }
            let Method::Dynamic(level @ 1..) = self.method else { return Ok(spread) };
            if spread.contradicted || !inner::infer(graph, level, &mut spread, notebook, budget)? {
                return Ok(spread);
            }
        }
    }

    #[inline]
    fn deny_rivals(&self, spread: &mut Spread<C>, node: usize) {
        let Node { claim, depth, .. } = spread.nodes[node];
        let rivals = match self.method {
            Method::Nishio => self.graph.rivals_in_peers(claim / 2),
            _ => self.graph.rivals.get(claim / 2),
        };
        for &rival in rivals {
            spread.add(rival * 2, Cause::Rival(node as u16), depth + 1);
        }
    }

    #[inline]
    fn fill_slots(&mut self, spread: &mut Spread<C>, node: usize) {
        let Node { claim, depth, .. } = spread.nodes[node];
        for &slot in
            &self.graph.slots_of.get(claim / 2)[usize::from(self.method == Method::Nishio)..]
        {
            let (count, xor) = self.left[usize::from(slot)];
            let rest = (count - 1, xor ^ (claim / 2));
            if self.method != Method::Multiple {
                self.left[usize::from(slot)] = rest;
            }
            if rest.0 == 1 {
                spread.add(rest.1 * 2 + 1, Cause::Last(slot), depth + 1);
            }
        }
    }
}
