//! Patterns and chains used inside a dynamic chain, once its plain implications have run dry.

use super::graph::Graph;
use super::proof::Proofs;
use super::spread::{Inference, Spread};
use super::{Budget, Method, OutOfBudget};
use crate::cells::{CellIndex, UnitSet};
use crate::grid::Candidate;
use crate::logic::Technique;
use crate::logic::board::{Block, Board};
use crate::logic::locks::{self, Lock};

/// The chains that each level may use, after the patterns.
fn inner_methods(level: u8) -> Vec<Method> {
    match level {
        0 | 1 => vec![],
        2 => vec![Method::Simple],
        3 => vec![Method::Simple, Method::Multiple],
        _ => vec![Method::Dynamic(level - 4)],
    }
}

/// Adds all the eliminations of the first technique that has any, and tells whether one had.
pub(super) fn infer<C: CellIndex>(
    graph: &Graph<C>,
    level: u8,
    spread: &mut Spread<C>,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let layout = graph.board.layout;
    let work = if Board::<C>::IS_LARGE { layout.cell_count() * layout.size / 64 } else { 4 };
    budget.spend(work as u64)?;
    let mut board = graph.board.clone();
    spread
        .nodes
        .iter()
        .filter(|node| node.claim & 1 == 0)
        .for_each(|node| board.remove(graph.candidate(node.claim / 2)));
    let (board, every_unit) = (&board, C::Units::below(board.layout.units.len()));

    for pattern in 0..4 {
        let mut found = false;
        let visit = &mut |lock: Lock<C>| {
            found |= board.has_any(lock.barred)
                && add(
                    graph,
                    board,
                    spread,
                    lock.technique,
                    0,
                    vec![lock.absent],
                    board.within(lock.barred),
                );
            None::<()>
        };
        match pattern {
            0 => [Technique::Pointing, Technique::Claiming]
                .into_iter()
                .find_map(|kind| locks::locked_candidates(board, kind, visit)),
            1 => locks::subsets(board, every_unit, true, 2, 5, visit),
            2 => locks::subsets(board, every_unit, false, 2, 4, visit),
            _ => locks::fish(board, 2, visit),
        };
        if found {
            return Ok(true);
        }
    }
    for method in inner_methods(level) {
        let inner = Graph::new(board);
        let mut proofs = Proofs::for_each_of(inner.candidates.len());
        method.search(&inner, &mut proofs, budget)?;
        let mut found = false;
        for proof in proofs.into_sorted() {
            let step = proof.deduction;
            let displaced = step.place.into_iter().flat_map(|(cell, digit)| {
                board.marks[cell]
                    .iter()
                    .filter(move |&other| other != digit)
                    .map(move |other| (cell, other))
            });
            found |= add(
                graph,
                board,
                spread,
                step.technique,
                proof.length,
                proof.relies_on,
                step.remove.into_iter().chain(displaced),
            );
        }
        if found {
            return Ok(true);
        }
    }
    Ok(false)
}

/// An instance counts only if it depends on something that the assumption removed.
fn add<C: CellIndex>(
    graph: &Graph<C>,
    now: &Board<C>,
    spread: &mut Spread<C>,
    technique: Technique,
    length: u32,
    relies_on: Vec<Block<C>>,
    denied: impl Iterator<Item = Candidate<C>>,
) -> bool {
    let absent = relies_on.iter().flat_map(|&block| graph.board.within(block));
    let parents: Vec<u16> = absent
        .filter(|&(cell, digit)| !now.marks[cell].contains(digit))
        .filter_map(|candidate| spread.node_of(graph.number(candidate) * 2))
        .collect();
    let mut denied = denied.peekable();
    let subject = denied.peek().copied();
    !parents.is_empty()
        && spread.add_inferred(
            denied.map(|candidate| graph.number(candidate)),
            Inference { technique, subject, length, relies_on, parents },
        )
}
