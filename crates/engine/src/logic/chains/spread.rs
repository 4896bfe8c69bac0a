//! All the consequences of one assumption.

use std::rc::Rc;

use super::graph::Graph;
use super::memory::Finding;
use crate::cells::CellIndex;
use crate::logic::deduction::{Because, Statement};

/// A candidate's number times two, plus one where it is true.
pub(super) type Claim = u16;

pub(super) const UNSEEN: u16 = u16::MAX;
/// In place of a node, for a candidate that was false before the assumption.
pub(super) const GONE: u16 = UNSEEN - 1;

#[derive(Clone, Copy)]
pub(super) enum Cause {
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
    pub cause: Cause,
    /// How many nodes lie on one path back to the assumption: a lower bound on the size of its ancestry.
    pub depth: u16,
}

/// A pattern or a chain that was used inside this one.
pub(super) struct Inference<C: CellIndex> {
    pub finding: Rc<Finding<C>>,
    pub parents: Vec<u16>,
}

/// What an assumption leads to, each claim with the first derivation that was found.
pub(super) struct Spread<C: CellIndex> {
    pub nodes: Vec<Node>,
    /// The node of each claim.
    pub found: Vec<u16>,
    pub inferences: Vec<Inference<C>>,
    /// Whether the last node denies an earlier one. It is then not among the consequences.
    pub contradicted: bool,
}

impl<C: CellIndex> Spread<C> {
    #[inline]
    pub fn add(&mut self, claim: Claim, cause: Cause, depth: u16) {
        if self.is_news(claim) {
            self.contradicted = self.found[usize::from(claim ^ 1)] != UNSEEN;
            if !self.contradicted {
                self.found[usize::from(claim)] = self.nodes.len() as u16;
            }
            self.nodes.push(Node { claim, cause, depth });
        }
    }

    /// Whether adding this claim would change anything.
    #[inline]
    pub fn is_news(&self, claim: Claim) -> bool {
        self.found[usize::from(claim)] == UNSEEN && !self.contradicted
    }

    pub fn add_inferred(&mut self, denied: impl Iterator<Item = u16>, inference: Inference<C>) {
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
        self.inferences.push(inference);
    }

    #[inline]
    pub fn node_of(&self, claim: Claim) -> Option<u16> {
        Some(self.found[usize::from(claim)]).filter(|&node| node < GONE)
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
                let others = graph.left_in(slot).filter(|&member| member != node.claim / 2);
                others.for_each(|member| visit(self.found[usize::from(member * 2)]));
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

    pub fn finding_of(&self, node: u16) -> Option<&Finding<C>> {
        match self.nodes[usize::from(node)].cause {
            Cause::Inferred(number) => Some(&self.inferences[usize::from(number)].finding),
            _ => None,
        }
    }

    /// The slot of which this node is the last candidate.
    pub fn slot_of(&self, node: u16) -> Option<u16> {
        match self.nodes[usize::from(node)].cause {
            Cause::Last(slot) => Some(slot),
            _ => None,
        }
    }

    /// A sorted ancestry as statements.
    pub fn statements(&self, graph: &Graph<C>, ancestry: &[u16]) -> Vec<Statement<C>> {
        let statement = |&index: &u16| {
            let (node, mut parents) = (self.nodes[usize::from(index)], Vec::new());
            self.for_parents(graph, node, |parent| parents.extend(ancestry.binary_search(&parent)));
            let because = match node.cause {
                Cause::Assumed => Because::Assumed,
                Cause::Rival(_) => Because::Rival,
                Cause::Last(slot) => Because::Last(graph.slots[usize::from(slot)]),
                Cause::Inferred(number) => {
                    Because::Technique(self.inferences[usize::from(number)].finding.technique)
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
