//! Simple chains: single paths of implications that never change the candidates.

use std::ops::{Range, RangeInclusive};

use super::graph::{Graph, Reach};
use super::hops::{Hop, Hops, Links};
use super::proof::{Merit, Proof, Proofs, base, rating};
use super::reach;
use crate::cells::{CellIndex, Table};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::Technique;
use crate::logic::deduction::{Because, Deduction, Slot, Statement, Wording};
use crate::sorting::Sort;

const CHAIN: Wording = Wording::new(&["test-candidate", "chain-refutes"], "");
const CYCLE: Wording = Wording::new(&["follow-loop", "loop-closes"], "");

/// A candidate that the search has found true, and how.
#[derive(Clone, Copy)]
struct Reached {
    hop: Hop,
    /// Its parent's place in the queue.
    parent: u16,
    hops: u16,
}

struct ChainSearch<'a, C: CellIndex> {
    graph: &'a Graph<'a, C>,
    links: Links,
    hops: &'a Hops<'a, C>,
    /// The hops from each candidate, listed when it is first reached.
    listed: Vec<Hop>,
    lists: Vec<Option<Range<u32>>>,
    queue: Vec<Reached>,
    /// The last source from which each candidate was reached.
    seen: Vec<u16>,
}

const ANY_HOPS: RangeInclusive<u16> = 0..=u16::MAX;

pub(super) fn search<C: CellIndex>(graph: &Graph<C>, proofs: &mut Proofs<C>) {
    let mixed = || Hops::new(graph, Links::Mixed, |_| true);
    if proofs.is_one() {
        // The ladder has already asked which digits are settled.
        let is_open = |slot: u16| matches!(graph.slots[usize::from(slot)], Slot::Unit(_, digit) if !graph.board.is_settled(digit));
        search_narrow(&Hops::new(graph, Links::X, is_open), proofs);
        search_narrow(&Hops::new(graph, Links::Y, |_| true), proofs);
        if proofs.wants(0, (base(Technique::MixedCycle), 0, 0)) {
            let hops = mixed();
            if let Some((sources, cycle_hops)) = reach::shortest(&hops) {
                search_from(&hops, &sources, &cycle_hops, proofs);
            }
        }
    } else {
        let sources = graph.reach().sources(graph, true);
        // X and Y chains and cycles are mixed ones too, so without a mixed source there are none.
        if !sources.is_empty() {
            search_narrow(&Hops::new(graph, Links::X, |_| true), proofs);
            search_narrow(&Hops::new(graph, Links::Y, |_| true), proofs);
            search_from(&mixed(), &sources, &ANY_HOPS, proofs);
        }
    }
}

/// Searches with only X links or only Y links. With Y links, only cycles count.
fn search_narrow<C: CellIndex>(hops: &Hops<C>, proofs: &mut Proofs<C>) {
    let sources = Reach::new(hops).sources(hops.graph, hops.links == Links::X);
    search_from(hops, &sources, &ANY_HOPS, proofs);
}

pub(super) fn search_from<C: CellIndex>(
    hops: &Hops<C>,
    sources: &[u16],
    cycle_hops: &RangeInclusive<u16>,
    proofs: &mut Proofs<C>,
) {
    if sources.is_empty() {
        return;
    }
    let count = hops.graph.candidates.len();
    let mut search = ChainSearch {
        graph: hops.graph,
        links: hops.links,
        hops,
        listed: Vec::with_capacity(1024),
        lists: vec![None; count],
        queue: Vec::with_capacity(count),
        seen: vec![u16::MAX; count],
    };
    sources.iter().for_each(|&source| search.from(source, cycle_hops, proofs));
}

impl<C: CellIndex> ChainSearch<'_, C> {
    /// Where the hops from a candidate are listed.
    #[inline]
    fn list(&mut self, from: u16) -> Range<usize> {
        let list = self.lists[usize::from(from)].get_or_insert_with(|| {
            let start = self.listed.len() as u32;
            self.hops.list_from(from, &mut self.listed);
            start..self.listed.len() as u32
        });
        list.start as usize..list.end as usize
    }

    fn merit(&self, technique: Technique, hops: u16) -> Merit {
        let length = 2 * u32::from(hops);
        (rating(base(technique), length), length, self.links as u8)
    }

    /// Breadth first, for as long as a proof could still be the best.
    fn from(&mut self, source: u16, cycle_hops: &RangeInclusive<u16>, proofs: &mut Proofs<C>) {
        let (cycle, chain) = match self.links {
            Links::X => (Technique::XCycle, Some(Technique::XChain)),
            Links::Y => (Technique::YCycle, None),
            Links::Mixed => (Technique::MixedCycle, Some(Technique::ForcingChain)),
        };
        let (cell, digit) = self.graph.candidate(source);
        let peers = self.graph.board.layout.peer_set(cell);
        self.queue.clear();
        self.queue.push(Reached {
            hop: Hop { through: source, to: source, slot: 0 },
            parent: 0,
            hops: 0,
        });
        self.seen[usize::from(source)] = source;
        let (mut parent, mut checked) = (0, u16::MAX);
        while let Some(&Reached { hop: Hop { to: here, .. }, hops, .. }) =
            self.queue.get(usize::from(parent))
        {
            if std::mem::replace(&mut checked, hops) != hops
                && (hops >= *cycle_hops.end() || !proofs.wants(source, self.merit(cycle, hops + 1)))
            {
                return;
            }
            let (at, own) = self.graph.candidate(here);
            if let Some(chain) =
                chain.filter(|_| hops > 0 && (at == cell || own == digit && peers.contains(at)))
                && proofs.wants(source, self.merit(chain, hops + 1))
            {
                self.offer(proofs, chain, self.queue[usize::from(parent)], vec![(cell, digit)]);
            }
            let list = self.list(here);
            for &hop in &self.listed[list] {
                let reached = Reached { hop, parent, hops: hops + 1 };
                if std::mem::replace(&mut self.seen[usize::from(hop.to)], source) != source {
                    self.queue.push(reached);
                } else if hop.to == source
                    && cycle_hops.contains(&reached.hops)
                    && proofs.wants(source, self.merit(cycle, hops + 1))
                {
                    self.offer(proofs, cycle, reached, self.cycle_victims(reached));
                }
            }
            parent += 1;
        }
    }

    /// The hops from the source to here, last first.
    fn path(&self, end: Reached) -> impl Iterator<Item = Hop> + Clone {
        std::iter::successors(Some(end), |reached| Some(self.queue[usize::from(reached.parent)]))
            .take(end.hops.into())
            .map(|reached| reached.hop)
    }

    /// The candidates outside the cycle's cells that see both a true and a false node of their digit.
    fn cycle_victims(&self, end: Reached) -> Vec<Candidate<C>> {
        let (graph, board) = (self.graph, &self.graph.board);
        let (mut inside, mut digits) = (CellSet::EMPTY, DigitSet::<C>::EMPTY);
        let mut seeing = [C::PerDigit::filled(CellSet::EMPTY); 2];
        for hop in self.path(end) {
            for (seeing, number) in seeing.iter_mut().zip([hop.through, hop.to]) {
                let (cell, digit) = graph.candidate(number);
                inside.insert(cell);
                digits |= DigitSet::of(digit);
                seeing[usize::from(digit - 1)] |= board.layout.peer_set(cell);
            }
        }
        let mut victims = Vec::new();
        for digit in digits.iter() {
            let both = seeing[0][usize::from(digit - 1)] & seeing[1][usize::from(digit - 1)];
            for cell in ((both & board.spots(digit)) - inside).iter() {
                victims.push((cell, digit));
            }
        }
        victims.order();
        victims
    }

    fn offer(
        &self,
        proofs: &mut Proofs<C>,
        technique: Technique,
        end: Reached,
        remove: Vec<Candidate<C>>,
    ) {
        let source = self.queue[0].hop.to;
        let is_cycle = end.hop.to == source;
        let merit = self.merit(technique, end.hops + u16::from(!is_cycle));
        let Some(subject) = remove
            .first()
            .map(|&victim| self.graph.number(victim))
            .filter(|&subject| proofs.wants(subject, merit))
        else {
            return;
        };
        let reason = if is_cycle { CYCLE } else { CHAIN };
        let mut deduction = Deduction::removing(technique, remove, reason, Vec::new());
        deduction.rating = merit.0;
        if proofs.are_told {
            deduction.chains.push(self.statements(end));
        }
        let mut relies_on = Vec::with_capacity(end.hops.into());
        relies_on.extend(
            self.path(end).map(|hop| self.graph.block(self.graph.slots[usize::from(hop.slot)])),
        );
        proofs.keep(subject, merit, Proof { deduction, length: merit.1, relies_on });
    }

    fn statements(&self, end: Reached) -> Vec<Statement<C>> {
        let source = self.queue[0].hop.to;
        let slot = |hop: Hop| self.graph.slots[usize::from(hop.slot)];
        let mut nodes: Vec<(u16, bool, Because<C>)> = self
            .path(end)
            .flat_map(|hop| {
                [(hop.to, true, Because::Last(slot(hop))), (hop.through, false, Because::Rival)]
            })
            .collect();
        nodes.push((source, true, Because::Assumed));
        nodes.reverse();
        nodes.extend((end.hop.to != source).then_some((source, false, Because::Rival)));
        let statement =
            |(index, (number, holds, because)): (usize, (u16, bool, Because<C>))| Statement {
                candidate: self.graph.candidate(number),
                holds,
                because,
                parents: index.checked_sub(1).into_iter().collect(),
            };
        nodes.into_iter().enumerate().map(statement).collect()
    }
}
