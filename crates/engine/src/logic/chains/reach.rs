//! Where hops lead, worked out for all sources at once, to spare the searches that cannot succeed.
//!
//! Each end holds one bit for each source that has reached it, and one pass over the hops takes
//! every source further. The sources are taken a batch at a time.
//!
//! A chain ends at a rival of its source. Whatever a cycle removes also starts a chain along it.

use std::ops::RangeInclusive;

use super::frame::Lists;
use super::graph::{Graph, Reach};
use super::hops::{Hops, Links};
use super::numbers::{Numbers, batch_of};
use crate::cells::CellIndex;
use crate::sorting::Sort;

/// The hops into each end, with the ends counted as [`Hops::ends`] lists them.
struct Arrivals {
    /// For each batch, the sources that arrive with their first hop. With X or Y links it may hold
    /// more, which costs only a needless search.
    first: Vec<Vec<Numbers>>,
    /// The ends that are one hop before.
    before: Lists<u16>,
}

impl Arrivals {
    fn new<C: CellIndex>(hops: &Hops<C>) -> Self {
        let (graph, count) = (hops.graph, hops.ends.len());
        let mut indices = vec![u16::MAX; graph.candidates.len()];
        (0..).zip(&hops.ends).for_each(|(index, &end)| indices[usize::from(end)] = index);
        let mut first = vec![vec![Numbers::NONE; count]; graph.batches()];
        let mut before = Lists::with_capacity(count, 8 * count);
        for (index, &end) in hops.ends.iter().enumerate() {
            let own = std::mem::replace(&mut indices[usize::from(end)], u16::MAX);
            // A hop through this end, taken backwards, passes through the other and arrives here.
            hops.through(end, |hop| {
                before.push_some(hops.rivals(hop.to), &indices);
                for (batch, first) in first.iter_mut().enumerate() {
                    let rivals = graph.rival_set(hop.to, batch) & graph.left[batch];
                    first[index] |= rivals - Numbers::only(end, batch);
                }
            });
            before.end_list();
            indices[usize::from(end)] = own;
        }
        Self { first, before }
    }

    /// The sources that one more hop brings to an end.
    #[inline]
    fn next(&self, reached: &[Numbers], index: usize) -> Numbers {
        let mut arrived = Numbers::NONE;
        for &before in self.before.get(index as u16) {
            arrived |= reached[usize::from(before)];
        }
        arrived
    }
}

impl<C: CellIndex> Graph<'_, C> {
    /// Where hops of any kind lead.
    pub fn reach(&self) -> &Reach {
        self.reach.get_or_init(|| Reach::new(&Hops::new(self, Links::Mixed, |_| true)))
    }
}

impl Reach {
    pub fn new<C: CellIndex>(hops: &Hops<C>) -> Self {
        let mut arrivals = Arrivals::new(hops);
        let mut batches = std::mem::take(&mut arrivals.first);
        for reached in &mut batches {
            let mut grown = Numbers::ALL;
            while !grown.is_empty() {
                grown = Numbers::NONE;
                for index in 0..reached.len() {
                    let arrived = arrivals.next(reached, index);
                    grown |= arrived - reached[index];
                    reached[index] |= arrived;
                }
            }
        }
        Self { ends: hops.ends.clone(), batches }
    }

    /// The candidates that start a chain, or may lie on a cycle that removes something, ascending.
    /// Without `chains`, only the latter.
    pub fn sources<C: CellIndex>(&self, graph: &Graph<C>, chains: bool) -> Vec<u16> {
        let mut sets = vec![[Numbers::NONE; 3]; self.batches.len()];
        for (index, &end) in self.ends.iter().enumerate() {
            let mut ends_chain = false;
            for (batch, [starts, ..]) in sets.iter_mut().enumerate() {
                let rivals = self.batches[batch][index] & graph.rival_set(end, batch);
                *starts |= rivals;
                ends_chain |= !rivals.is_empty();
            }
            if self.batches[batch_of(end)][index].has(end) {
                for (batch, [_, on_cycles, before_victims]) in sets.iter_mut().enumerate() {
                    *on_cycles |= Numbers::only(end, batch);
                    if ends_chain {
                        *before_victims |= self.batches[batch][index];
                    }
                }
            }
        }
        let wanted = |[starts, on_cycles, before_victims]: [Numbers; 3]| {
            (on_cycles & before_victims) | if chains { starts } else { Numbers::NONE }
        };
        Numbers::list(&Vec::from_iter(sets.into_iter().map(wanted)))
    }

    /// The slots whose candidates could all lead to one conclusion, ascending. They then all deny
    /// some candidate, which, going back along the same hops, denies them all.
    pub fn slots_that_agree<C: CellIndex>(&self, graph: &Graph<C>) -> Vec<u16> {
        let mut slots = Vec::new();
        for (batch, reached) in self.batches.iter().enumerate() {
            // For each candidate, the sources that lead to its being false. A removed one has them all.
            let mut deniers = vec![Numbers::ALL; graph.candidates.len()];
            for number in graph.all() {
                deniers[usize::from(number)] = graph.rival_set(number, batch);
            }
            for (&end, &sources) in self.ends.iter().zip(reached) {
                for &rival in graph.rivals.get(end) {
                    deniers[usize::from(rival)] |= sources;
                }
            }
            for (slot, &(count, _)) in (0..).zip(&graph.tallies) {
                let mut of_all = graph.left[batch];
                for &member in graph.members.get(slot) {
                    of_all = of_all & deniers[usize::from(member)];
                }
                if (count > 1) & !of_all.is_empty() {
                    slots.push(slot);
                }
            }
        }
        slots.order_quickly();
        slots.dedup();
        slots
    }
}

/// The first source of a shortest chain and those of any cycles as short, ascending, and how many
/// hops such a cycle may have. The rival that ends a chain takes the place of one more hop.
///
/// A cycle that removes anything has no fewer hops than the shortest chain.
pub(super) fn shortest<C: CellIndex>(hops: &Hops<C>) -> Option<(Vec<u16>, RangeInclusive<u16>)> {
    let (graph, mut arrivals) = (hops.graph, Arrivals::new(hops));
    let (mut start, mut most_hops) = (None, u16::MAX);
    // The sources that are back after so many hops, in each batch.
    let mut cycles = Vec::new();
    for (batch, mut arrived) in std::mem::take(&mut arrivals.first).into_iter().enumerate() {
        let own = Vec::from_iter(hops.ends.iter().map(|&end| Numbers::only(end, batch)));
        let (mut reached, mut newest, mut depth) = (own.clone(), own.clone(), 1);
        loop {
            let [mut back, mut chains, mut grown] = [Numbers::NONE; 3];
            for (index, &end) in hops.ends.iter().enumerate() {
                newest[index] = arrived[index] - reached[index];
                reached[index] |= arrived[index];
                grown |= newest[index];
                back |= arrived[index] & own[index];
                chains |= arrived[index] & graph.rival_set(end, batch);
            }
            cycles.push((batch, depth, back));
            if !chains.is_empty() && depth + 1 < most_hops {
                (start, most_hops) = (Some(chains.first(batch)), depth + 1);
            }
            if grown.is_empty() || depth == most_hops {
                break;
            }
            (0..arrived.len()).for_each(|index| arrived[index] = arrivals.next(&newest, index));
            depth += 1;
        }
    }
    let (start, cycle_hops) = (start?, most_hops - 1..=most_hops);
    let mut sources = Vec::from_iter((0..graph.batches()).map(|batch| Numbers::only(start, batch)));
    for (batch, _, back) in cycles.into_iter().filter(|(_, depth, _)| cycle_hops.contains(depth)) {
        sources[batch] |= back;
    }
    Some((Numbers::list(&sources), cycle_hops))
}
