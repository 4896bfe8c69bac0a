//! All the consequences of one assumption.

use super::graph::Graph;
use super::{Budget, Method, OutOfBudget, inner};
use crate::cells::CellIndex;
use crate::grid::Candidate;
use crate::logic::Technique;
use crate::logic::board::Block;
use crate::logic::deduction::{Because, Statement};

/// A candidate's number times two, plus one where it is true.
pub(super) type Claim = u16;

const UNSEEN: u16 = u16::MAX;

#[derive(Clone, Copy)]
enum Cause {
    Assumed,
    /// The node of the rival that is true.
    Rival(u16),
    /// The slot whose other candidates are all false.
    Last(u16),
    /// The number of an [`Inference`].
    Inferred(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub claim: Claim,
    cause: Cause,
    /// The nodes on one path back to the assumption, so no more than its ancestry has.
    pub depth: u16,
}

/// A pattern or a chain that was used inside this one.
pub(super) struct Inference<C: CellIndex> {
    pub technique: Technique,
    /// The first candidate that it denies, which with its length tells it from others.
    pub subject: Option<Candidate<C>>,
    pub length: u32,
    pub relies_on: Vec<Block<C>>,
    pub parents: Vec<u16>,
}

/// What an assumption leads to, each claim with the first derivation that was found.
#[derive(Default)]
pub(super) struct Spread<C: CellIndex> {
    pub nodes: Vec<Node>,
    /// The node of each claim.
    found: Vec<u16>,
    inferences: Vec<Inference<C>>,
    /// Whether the last node denies an earlier one. It is then not among the consequences.
    contradicted: bool,
}

/// What is the same for every assumption on one board.
pub(super) struct Spreader<'a, C: CellIndex> {
    graph: &'a Graph<'a, C>,
    method: Method,
    /// For each slot, how many candidates it has left, and the XOR of their numbers.
    fresh: Vec<(u16, u16)>,
    left: Vec<(u16, u16)>,
}

impl<'a, C: CellIndex> Spreader<'a, C> {
    pub fn new(graph: &'a Graph<'a, C>, method: Method) -> Self {
        let tally = |slot: usize| {
            graph
                .members
                .get(slot as u16)
                .iter()
                .fold((0, 0), |(count, xor), member| (count + 1, xor ^ member))
        };
        let fresh: Vec<(u16, u16)> = (0..graph.slots.len()).map(tally).collect();
        Self { graph, method, left: fresh.clone(), fresh }
    }

    /// Handles every waiting true node before the next false one, and stops at a contradiction.
    pub fn spread(
        &mut self,
        assumed: Claim,
        budget: &mut Budget,
    ) -> Result<Spread<C>, OutOfBudget> {
        let graph = self.graph;
        let mut spread = Spread {
            nodes: Vec::with_capacity(64),
            found: vec![UNSEEN; 2 * graph.candidates.len()],
            inferences: Vec::new(),
            contradicted: false,
        };
        spread.add(assumed, Cause::Assumed, 1);
        self.left.copy_from_slice(&self.fresh);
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
            if spread.contradicted || !inner::infer(graph, level, &mut spread, budget)? {
                return Ok(spread);
            }
        }
    }

    #[inline]
    fn deny_rivals(&self, spread: &mut Spread<C>, node: usize) {
        let Node { claim, depth, .. } = spread.nodes[node];
        let skipped =
            if self.method == Method::Nishio { self.graph.in_cell(claim / 2) - 1 } else { 0 };
        for &rival in &self.graph.rivals.get(claim / 2)[skipped..] {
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

impl<C: CellIndex> Spread<C> {
    #[inline]
    fn add(&mut self, claim: Claim, cause: Cause, depth: u16) {
        if self.found[usize::from(claim)] == UNSEEN && !self.contradicted {
            self.contradicted = self.found[usize::from(claim ^ 1)] != UNSEEN;
            if !self.contradicted {
                self.found[usize::from(claim)] = self.nodes.len() as u16;
            }
            self.nodes.push(Node { claim, cause, depth });
        }
    }

    /// Denies candidates by an inference, and tells whether any of them was news.
    pub fn add_inferred(
        &mut self,
        denied: impl Iterator<Item = u16>,
        inference: Inference<C>,
    ) -> bool {
        let known = self.nodes.len();
        let depth = inference
            .parents
            .iter()
            .map(|&parent| self.nodes[usize::from(parent)].depth)
            .max()
            .unwrap_or(0)
            + 1;
        denied.for_each(|number| {
            self.add(number * 2, Cause::Inferred(self.inferences.len() as u16), depth)
        });
        self.inferences.extend((self.nodes.len() > known).then_some(inference));
        self.nodes.len() > known
    }

    #[inline]
    pub fn node_of(&self, claim: Claim) -> Option<u16> {
        Some(self.found[usize::from(claim)]).filter(|&node| node != UNSEEN)
    }

    pub fn consequences(&self) -> &[Node] {
        &self.nodes[..self.nodes.len() - usize::from(self.contradicted)]
    }

    /// The two nodes that deny each other.
    pub fn contradiction(&self) -> Option<[u16; 2]> {
        let last = self.nodes.last().filter(|_| self.contradicted)?;
        Some([self.node_of(last.claim ^ 1)?, self.nodes.len() as u16 - 1])
    }

    #[inline]
    fn for_parents(&self, graph: &Graph<C>, node: Node, mut visit: impl FnMut(u16)) {
        match node.cause {
            Cause::Assumed => {}
            Cause::Rival(parent) => visit(parent),
            Cause::Last(slot) => {
                let others =
                    graph.members.get(slot).iter().filter(|&&member| member != node.claim / 2);
                others.for_each(|&member| visit(self.found[usize::from(member * 2)]));
            }
            Cause::Inferred(number) => {
                self.inferences[usize::from(number)].parents.iter().copied().for_each(visit)
            }
        }
    }

    /// Fills `ancestry` with the ends and all that they were derived from, each once. `marked` is
    /// scratch space, and is left clear.
    pub fn trace(
        &self,
        graph: &Graph<C>,
        ends: &[u16],
        ancestry: &mut Vec<u16>,
        marked: &mut [bool],
    ) {
        ancestry.clear();
        let mut add = |ancestry: &mut Vec<u16>, node: u16| {
            if !std::mem::replace(&mut marked[usize::from(node)], true) {
                ancestry.push(node);
            }
        };
        ends.iter().for_each(|&end| add(ancestry, end));
        let mut next = 0;
        while let Some(&node) = ancestry.get(next) {
            self.for_parents(graph, self.nodes[usize::from(node)], |parent| add(ancestry, parent));
            next += 1;
        }
        ancestry.iter().for_each(|&node| marked[usize::from(node)] = false);
    }

    pub fn inference_of(&self, node: u16) -> Option<&Inference<C>> {
        match self.nodes[usize::from(node)].cause {
            Cause::Inferred(number) => Some(&self.inferences[usize::from(number)]),
            _ => None,
        }
    }

    /// An ancestry as statements in the order of their derivation.
    pub fn statements(&self, graph: &Graph<C>, ancestry: &mut [u16]) -> Vec<Statement<C>> {
        ancestry.sort_unstable();
        let statement = |&index: &u16| {
            let (node, mut parents) = (self.nodes[usize::from(index)], Vec::new());
            self.for_parents(graph, node, |parent| parents.extend(ancestry.binary_search(&parent)));
            let because = match node.cause {
                Cause::Assumed => Because::Assumed,
                Cause::Rival(_) => Because::Rival,
                Cause::Last(slot) => Because::Last(graph.slots[usize::from(slot)]),
                Cause::Inferred(number) => {
                    Because::Technique(self.inferences[usize::from(number)].technique)
                }
            };
            Statement {
                candidate: graph.candidate(node.claim / 2),
                holds: node.claim & 1 == 1,
                because,
                parents,
            }
        };
        ancestry.iter().map(statement).collect()
    }
}
