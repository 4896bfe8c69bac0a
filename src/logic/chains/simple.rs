//! Simple chains: single paths of implications that never change the candidates.
//!
//! A *hop* goes from a true candidate, through a rival that is therefore false, to the only other
//! candidate in one of the rival's slots, which is therefore true.

use std::ops::RangeInclusive;

use super::graph::{Graph, Lists};
use super::proof::{Merit, Proof, Proofs, base, rating};
use super::reach;
use crate::cells::CellIndex;
use crate::grid::{Candidate, CellSet};
use crate::logic::Technique;
use crate::logic::deduction::{Because, Deduction, Slot, Statement};

const CHAIN: &str = "Test {start}.{chains}That contradicts the assumption, so it is wrong.";
const CYCLE: &str = "Follow a loop from {start}.{chains}The loop closes, so either all of this holds, or the opposite of each step does. A candidate that sees its own digit in the loop both ways cannot be true.";

#[derive(Clone, Copy)]
struct Hop {
    through: u16,
    to: u16,
    slot: u16,
}

/// A candidate that the search has found true, and how.
#[derive(Clone, Copy)]
struct Reached {
    hop: Hop,
    /// Its parent's place in the queue.
    parent: u16,
    hops: u16,
}

/// The links that a search may use.
#[derive(Clone, Copy, PartialEq)]
enum Links {
    /// Within units only, so on one digit.
    X,
    /// From false to true only within cells.
    Y,
    Mixed,
}

struct Search<'a, C: CellIndex> {
    graph: &'a Graph<'a, C>,
    links: Links,
    hops: Lists<Hop>,
    queue: Vec<Reached>,
    /// The last source from which each candidate was reached.
    seen: Vec<u16>,
}

pub(super) fn search<C: CellIndex>(graph: &Graph<C>, proofs: &mut Proofs<C>) {
    // For each candidate, those that are true if it is false.
    let mut partners = Lists::with_capacity(graph.candidates.len(), 512);
    for number in graph.all() {
        let mut last = number;
        for &slot in graph.slots_of.get(number) {
            if let &[a, b] = graph.members.get(slot)
                && a ^ b ^ number != std::mem::replace(&mut last, a ^ b ^ number)
            {
                partners.push((last, slot));
            }
        }
        partners.end_list();
    }
    for links in [Links::X, Links::Y, Links::Mixed] {
        let may_start = |&source: &u16| match links {
            Links::X => !graph.board.is_settled(graph.candidate(source).1),
            Links::Y => graph.in_cell(source) == 2,
            Links::Mixed => true,
        };
        let only_the_best = links == Links::Mixed && proofs.is_one();
        if only_the_best && !proofs.wants(0, (base(Technique::MixedCycle), 0, 0)) {
            return;
        }
        let mut search = Search::new(graph, links, &partners, may_start);
        let (sources, cycle_hops) = if only_the_best {
            let ends = |from: u16| search.hops.get(from).iter().map(move |hop| (from, hop.to));
            let mut hops = Vec::with_capacity(2048);
            graph.all().for_each(|from| hops.extend(ends(from)));
            reach::shortest(graph, &hops)
        } else {
            (graph.all().filter(may_start).collect(), 0..=u16::MAX)
        };
        sources.into_iter().for_each(|source| search.from(source, &cycle_hops, proofs));
    }
}

impl<'a, C: CellIndex> Search<'a, C> {
    fn new(
        graph: &'a Graph<'a, C>,
        links: Links,
        partners: &Lists<(u16, u16)>,
        may_start: impl Fn(&u16) -> bool,
    ) -> Self {
        let mut hops = Lists::with_capacity(graph.candidates.len(), 2048);
        for from in graph.all() {
            let in_cell = graph.in_cell(from);
            let rivals = if may_start(&from) {
                &graph.rivals.get(from)[if links == Links::Mixed { 0 } else { in_cell - 1 }..]
            } else {
                &[]
            };
            for &through in rivals {
                for &(to, slot) in partners.get(through) {
                    let is_cell = matches!(graph.slots[usize::from(slot)], Slot::Cell(_));
                    if to != from && (links == Links::Mixed || is_cell == (links == Links::Y)) {
                        hops.push(Hop { through, to, slot });
                    }
                }
            }
            hops.end_list();
        }
        Self { graph, links, hops, queue: Vec::new(), seen: vec![u16::MAX; graph.candidates.len()] }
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
            {
                self.offer(proofs, chain, self.queue[usize::from(parent)], vec![(cell, digit)]);
            }
            for &hop in self.hops.get(here) {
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
        let (graph, board) = (self.graph, self.graph.board);
        let inside: CellSet<C> = self
            .path(end)
            .flat_map(|hop| [hop.through, hop.to])
            .map(|number| graph.candidate(number).0)
            .collect();
        let mut victims = Vec::new();
        for (cell, digit) in self.path(end).map(|hop| graph.candidate(hop.to)) {
            let denied = self
                .path(end)
                .map(|hop| graph.candidate(hop.through))
                .filter(|other| other.1 == digit);
            let seeing =
                denied.fold(CellSet::EMPTY, |all, (other, _)| all | board.layout.peer_set(other));
            victims.extend(
                ((seeing & board.layout.peer_set(cell) & board.spots(digit)) - inside)
                    .iter()
                    .map(|victim| (victim, digit)),
            );
        }
        victims.sort_unstable();
        victims.dedup();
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
        let slot = |hop: Hop| self.graph.slots[usize::from(hop.slot)];
        let mut nodes: Vec<(u16, bool, Because<C>)> = self
            .path(end)
            .flat_map(|hop| {
                [(hop.to, true, Because::Last(slot(hop))), (hop.through, false, Because::Rival)]
            })
            .collect();
        nodes.push((source, true, Because::Assumed));
        nodes.reverse();
        nodes.extend((!is_cycle).then_some((source, false, Because::Rival)));
        let statement =
            |(index, (number, holds, because)): (usize, (u16, bool, Because<C>))| Statement {
                candidate: self.graph.candidate(number),
                holds,
                because,
                parents: index.checked_sub(1).into_iter().collect(),
            };
        let chains = vec![nodes.into_iter().enumerate().map(statement).collect()];
        let deduction = Deduction {
            rating: merit.0,
            chains,
            ..Deduction::removing(
                technique,
                remove,
                if is_cycle { CYCLE } else { CHAIN },
                Vec::new(),
            )
        };
        let relies_on = self.path(end).map(|hop| self.graph.block(slot(hop))).collect();
        proofs.keep(subject, merit, Proof { deduction, length: merit.1, relies_on });
    }
}
