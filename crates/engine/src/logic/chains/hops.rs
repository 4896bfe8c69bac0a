//! The steps of simple chains.
//!
//! A *hop* goes from a true candidate, through a rival that is therefore false, to the only other
//! candidate in one of the rival's slots, which is therefore true. The two candidates of such a slot
//! are *ends*: a hop can pass through either, and end at the other.

use super::graph::Graph;
use crate::cells::CellIndex;

/// The links that a search may use.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Links {
    /// Within units only, so on one digit.
    X,
    /// From false to true only within cells.
    Y,
    Mixed,
}

#[derive(Clone, Copy)]
pub(super) struct Hop {
    pub through: u16,
    pub to: u16,
    pub slot: u16,
}

/// The hops of one kind on one board.
pub(super) struct Hops<'a, C: CellIndex> {
    pub graph: &'a Graph<'a, C>,
    pub links: Links,
    pub ends: Vec<u16>,
    pub is_end: Vec<bool>,
}

impl<'a, C: CellIndex> Hops<'a, C> {
    /// Only in the slots of two candidates that `may_use` accepts.
    pub fn new(graph: &'a Graph<'a, C>, links: Links, may_use: impl Fn(u16) -> bool) -> Self {
        let slots = match links {
            Links::X => graph.cell_slots..graph.slots.len(),
            Links::Y => 0..graph.cell_slots,
            Links::Mixed => 0..graph.slots.len(),
        };
        let (mut pairs, mut count) = (vec![0; slots.len()], 0);
        for slot in slots {
            pairs[count] = slot as u16;
            count += usize::from(graph.tallies[slot].0 == 2);
        }
        let (mut ends, mut is_end) =
            (Vec::with_capacity(2 * count), vec![false; graph.candidates.len()]);
        for &slot in pairs[..count].iter().filter(|&&slot| may_use(slot)) {
            let first = graph.left_in(slot).next().expect("the slot has two candidates");
            for end in [first, first ^ graph.tallies[usize::from(slot)].1] {
                if !std::mem::replace(&mut is_end[usize::from(end)], true) {
                    ends.push(end);
                }
            }
        }
        Self { graph, links, ends, is_end }
    }

    /// The rivals that a hop from this candidate may pass through, if they are ends.
    #[inline]
    pub fn rivals(&self, number: u16) -> &[u16] {
        match self.links {
            Links::Mixed => self.graph.rivals.get(number),
            Links::X | Links::Y => self.graph.rivals_in_peers(number),
        }
    }

    /// Visits the hops through an end, by the order of its slots.
    #[inline]
    pub fn through(&self, through: u16, mut visit: impl FnMut(Hop)) {
        let slots = self.graph.slots_of.get(through);
        let slots = match self.links {
            Links::X => &slots[1..],
            Links::Y => &slots[..1],
            Links::Mixed => slots,
        };
        let mut last = through;
        for &slot in slots {
            let (count, xor) = self.graph.tallies[usize::from(slot)];
            if count == 2 && xor ^ through != last {
                last = xor ^ through;
                visit(Hop { through, to: last, slot });
            }
        }
    }

    /// Appends the hops from a candidate, in the order that a search follows them.
    pub fn list_from(&self, from: u16, list: &mut Vec<Hop>) {
        for &rival in self.rivals(from).iter().filter(|&&rival| self.is_end[usize::from(rival)]) {
            self.through(rival, |hop| {
                if hop.to != from {
                    list.push(hop);
                }
            });
        }
    }
}
