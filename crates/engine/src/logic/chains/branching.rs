//! Proofs from spreads: an assumption contradicts itself, or every branch of a choice agrees.

use super::graph::Graph;
use super::memory::Notebook;
use super::proof::{Proof, Proofs, rating};
use super::spread::{Claim, Spread};
use super::spreader::Spreader;
use super::{Budget, Method, OutOfBudget};
use crate::cells::CellIndex;
use crate::logic::Technique;
use crate::logic::deduction::{Deduction, Part, Slot, Wording};
use crate::sorting::Sort;

/// The kinds of proof, in order of preference.
#[derive(Clone, Copy)]
enum Kind<C: CellIndex> {
    /// Assuming a candidate true and assuming it false lead to the same conclusion.
    Double,
    /// Every candidate of this slot leads to the same conclusion.
    Slot(Slot<C>),
    Contradiction,
}

impl<C: CellIndex> Kind<C> {
    fn rank(self) -> u8 {
        match self {
            Self::Double => 0,
            Self::Slot(Slot::Cell(_)) => 1,
            Self::Slot(Slot::Unit(..)) => 2,
            Self::Contradiction => 3,
        }
    }
}

struct Judge<'a, C: CellIndex> {
    graph: &'a Graph<'a, C>,
    method: Method,
    proofs: &'a mut Proofs<C>,
    ancestry: Vec<u16>,
    marked: Vec<bool>,
}

pub(super) fn search<'a, C: CellIndex>(
    graph: &'a Graph<'a, C>,
    method: Method,
    proofs: &'a mut Proofs<C>,
    notebook: &mut Notebook<C>,
    budget: &mut Budget,
) -> Result<(), OutOfBudget> {
    let slots = slots_to_try(graph, method);
    let mut assumed = match method {
        Method::Multiple => slots.iter().flat_map(|&slot| graph.left_in(slot)).collect(),
        _ => graph.all(),
    };
    match method {
        Method::Nishio => {
            assumed.retain(|&number| !graph.board.is_settled(graph.candidate(number).1))
        }
        Method::Multiple => {
            assumed.order();
            assumed.dedup();
        }
        _ => {}
    }
    if assumed.is_empty() {
        return Ok(());
    }
    let mut spreader = Spreader::new(graph, method);
    let marked = vec![false; 2 * graph.candidates.len()];
    let mut judge = Judge { graph, method, proofs, ancestry: Vec::new(), marked };
    let (mut spreads, mut places) =
        (Vec::with_capacity(assumed.len()), vec![0u16; graph.candidates.len()]);
    for &number in &assumed {
        places[usize::from(number)] = spreads.len() as u16;
        spreads.push(spreader.spread(number * 2 + 1, notebook, budget)?);
    }
    let if_true = |number: u16| &spreads[usize::from(places[usize::from(number)])];

    if method != Method::Multiple {
        assumed.retain(|&number| graph.in_cell(number) > 1);
        // Contradictions are cheap to measure, and give a bound that prunes the rest.
        assumed.iter().for_each(|&number| judge.contradiction(if_true(number)));
        for &number in &assumed {
            let if_false = spreader.spread(number * 2, notebook, budget)?;
            judge.contradiction(&if_false);
            if method != Method::Nishio && graph.in_cell(number) > 2 {
                judge.agreement(Kind::Double, &[&if_false, if_true(number)]);
            }
        }
    }
    let mut branches = Vec::new();
    for slot in slots {
        branches.clear();
        branches.extend(graph.left_in(slot).map(if_true));
        judge.agreement(Kind::Slot(graph.slots[usize::from(slot)]), &branches);
    }
    Ok(())
}

/// The slots whose branches are compared, in order. Each is looked at from its first candidate, and
/// only if that one's cell has enough candidates.
fn slots_to_try<C: CellIndex>(graph: &Graph<C>, method: Method) -> Vec<u16> {
    let (slots, least_in_cell) = match method {
        Method::Nishio => return Vec::new(),
        Method::Multiple => (graph.reach().slots_that_agree(graph), 3),
        _ => {
            let is_choice = |&slot: &u16| graph.tallies[usize::from(slot)].0 > 1;
            ((0..graph.slots.len() as u16).filter(is_choice).collect(), 2)
        }
    };
    let with_first = |slot: u16| Some((graph.left_in(slot).next()?, slot));
    let mut slots = Vec::from_iter(slots.into_iter().filter_map(with_first));
    slots.retain(|&(first, _)| graph.in_cell(first) >= least_in_cell);
    slots.order_quickly();
    slots.into_iter().map(|(_, slot)| slot).collect()
}

impl<C: CellIndex> Judge<'_, C> {
    fn contradiction(&mut self, spread: &Spread<C>) {
        if let Some(ends) = spread.contradiction() {
            self.offer(
                Kind::Contradiction,
                spread.nodes[0].claim ^ 1,
                &ends.map(|end| (spread, end)),
            );
        }
    }

    fn agreement(&mut self, kind: Kind<C>, branches: &[&Spread<C>]) {
        let Some(smallest) = branches.iter().min_by_key(|branch| branch.nodes.len()) else {
            return;
        };
        let mut ends = Vec::new();
        for node in smallest.consequences() {
            if branches.iter().all(|branch| branch.node_of(node.claim).is_some()) {
                ends.clear();
                ends.extend(
                    branches
                        .iter()
                        .filter_map(|&branch| Some((branch, branch.node_of(node.claim)?))),
                );
                self.offer(kind, node.claim, &ends);
            }
        }
    }

    fn offer(&mut self, kind: Kind<C>, conclusion: Claim, ends: &[(&Spread<C>, u16)]) {
        let (graph, subject, base) = (self.graph, conclusion / 2, self.method.base());
        let merit = |length: u32| (rating(base, length), length, kind.rank());
        let at_least =
            ends.iter().map(|&(spread, end)| u32::from(spread.nodes[usize::from(end)].depth)).sum();
        if !self.proofs.wants(subject, merit(at_least)) || graph.in_cell(subject) < 2 {
            return;
        }
        // The length counts a node once for each branch that has it, but a nested chain only once.
        // Nested chains are told apart by their length and the first candidate that they deny.
        let (mut length, mut nested) = (0, Vec::new());
        for &(spread, end) in ends {
            spread.trace(graph, &[end], &mut self.ancestry, &mut self.marked);
            length += self.ancestry.len() as u32;
            if matches!(self.method, Method::Dynamic(2..)) {
                nested.extend(
                    self.ancestry
                        .iter()
                        .filter_map(|&node| spread.finding_of(node))
                        .map(|inner| (inner.length, inner.denied[0])),
                );
            }
        }
        nested.order();
        nested.dedup();
        let merit = merit(length + nested.iter().map(|&(length, _)| length).sum::<u32>());
        if self.proofs.wants(subject, merit) {
            let mut proof = self.prove(kind, conclusion, ends);
            (proof.deduction.rating, proof.length) = (merit.0, merit.1);
            self.proofs.keep(subject, merit, proof);
        }
    }

    fn prove(&mut self, kind: Kind<C>, conclusion: Claim, ends: &[(&Spread<C>, u16)]) -> Proof<C> {
        let graph = self.graph;
        let (reason, parts) = match kind {
            Kind::Double => (Wording::new(&["test-both-ways", "both-agree"], ""), vec![]),
            Kind::Slot(Slot::Cell(cell)) => {
                (Wording::new(&["try-candidates", "all-agree"], "cases*"), vec![Part::cell(cell)])
            }
            Kind::Slot(Slot::Unit(unit, digit)) => (
                Wording::new(&["try-places", "all-agree"], "digit unit"),
                vec![Part::digit(digit), Part::unit(unit.into())],
            ),
            Kind::Contradiction => (Wording::new(&["test-candidate", "chain-clashes"], ""), vec![]),
        };
        let technique = match (self.method, kind) {
            (Method::Multiple, Kind::Slot(Slot::Unit(..))) => Technique::UnitChains,
            (method, _) => method.technique(),
        };
        let candidate = graph.candidate(conclusion / 2);
        let mut deduction = match conclusion & 1 {
            1 => Deduction::placing(technique, candidate, reason, parts),
            _ => Deduction::removing(technique, vec![candidate], reason, parts),
        };
        let mut relies_on =
            if let Kind::Slot(slot) = kind { vec![graph.block(slot)] } else { Vec::new() };
        // The two ends of a contradiction are told as one chain.
        for branch in ends.chunk_by(|a, b| std::ptr::eq(a.0, b.0)) {
            let spread = branch[0].0;
            spread.trace(
                graph,
                &branch.iter().map(|&(_, end)| end).collect::<Vec<_>>(),
                &mut self.ancestry,
                &mut self.marked,
            );
            relies_on.extend(
                self.ancestry
                    .iter()
                    .filter_map(|&node| spread.finding_of(node))
                    .flat_map(|inner| &inner.relies_on),
            );
            self.ancestry.order_quickly();
            let slots = self.ancestry.iter().filter_map(|&node| spread.slot_of(node));
            relies_on.extend(slots.map(|slot| graph.block(graph.slots[usize::from(slot)])));
            if self.proofs.are_told {
                deduction.chains.push(spread.statements(graph, &self.ancestry));
            }
        }
        Proof { deduction, length: 0, relies_on }
    }
}
