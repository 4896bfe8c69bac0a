//! Chains of implications, from simple ones to nested ones.

mod branching;
mod frame;
mod graph;
mod hops;
mod inner;
mod memory;
mod numbers;
mod proof;
mod reach;
mod simple;
mod spread;
mod spreader;
#[cfg(test)]
mod tests;

use crate::cells::CellIndex;
use graph::Graph;
pub(super) use memory::Memory;
use memory::Notebook;
use proof::Proofs;

use super::candidates::Candidates;
use super::deduction::Deduction;
use super::{Rating, Technique};

/// The work that chains may still take, in assumptions followed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget(pub u64);

#[derive(Debug)]
pub(super) struct OutOfBudget;

impl Budget {
    pub fn spend(&mut self, work: u64) -> Result<(), OutOfBudget> {
        self.0 = self.0.checked_sub(work).ok_or(OutOfBudget)?;
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Simple,
    Nishio,
    Multiple,
    /// Level 1 uses patterns inside, 2 simple chains too, and 3 multiple chains too. From 4 on, it
    /// uses dynamic chains of four levels less.
    Dynamic(u8),
}

impl Method {
    fn technique(self) -> Technique {
        match self {
            Self::Simple => Technique::XCycle,
            Self::Nishio => Technique::Nishio,
            Self::Multiple => Technique::CellChains,
            Self::Dynamic(0) => Technique::DynamicChains,
            Self::Dynamic(1) => Technique::DynamicChainsPlus,
            Self::Dynamic(_) => Technique::NestedChains,
        }
    }

    /// The rating before the bonus for length.
    pub fn base(self) -> Rating {
        match self {
            Self::Dynamic(level) => Rating(85 + 5 * u16::from(level.min(4))),
            _ => proof::base(self.technique()),
        }
    }

    /// The best step of this method.
    pub fn find<C: CellIndex>(
        self,
        board: &Candidates<C>,
        budget: &mut Budget,
    ) -> Result<Option<Deduction<C>>, OutOfBudget> {
        self.find_next(board, &mut Memory::default(), budget)
    }

    /// The same as one step of a solve, with what its earlier searches left.
    pub fn find_next<'a, C: CellIndex>(
        self,
        board: &Candidates<'a, C>,
        memory: &mut Memory<'a, C>,
        budget: &mut Budget,
    ) -> Result<Option<Deduction<C>>, OutOfBudget> {
        let ((graph, notebook), mut proofs) = (memory.recall(board), Proofs::one());
        self.search(graph, &mut proofs, notebook, budget)?;
        Ok(proofs.into_sorted().next().map(|proof| proof.deduction))
    }

    /// The best step of this method about each candidate.
    pub fn find_each<C: CellIndex>(
        self,
        board: &Candidates<C>,
        budget: &mut Budget,
    ) -> Result<Vec<Deduction<C>>, OutOfBudget> {
        let graph = Graph::new(board.clone());
        let mut proofs = Proofs::for_each_of(graph.candidates.len());
        self.search(&graph, &mut proofs, &mut Notebook::default(), budget)?;
        Ok(proofs.into_sorted().map(|proof| proof.deduction).collect())
    }

    /// The charge depends only on the board, so that a faster search would change no result.
    fn search<'a, C: CellIndex>(
        self,
        graph: &'a Graph<'a, C>,
        proofs: &'a mut Proofs<C>,
        notebook: &mut Notebook<C>,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let candidates = graph.count as u64;
        budget.spend(
            candidates * candidates.div_ceil(256) * if self == Self::Simple { 1 } else { 2 },
        )?;
        match self {
            Self::Simple => {
                simple::search(graph, proofs);
                Ok(())
            }
            _ => branching::search(graph, self, proofs, notebook, budget),
        }
    }
}
