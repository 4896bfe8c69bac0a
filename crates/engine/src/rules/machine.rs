//! A small state machine that reads the digits along a list of cells.
//!
//! It is unrolled into a graph, with a layer of edges for each cell. An edge leads from a state to the
//! next, and carries the digits that allow that step. The cells keep the rule exactly if their digits
//! spell a path through all the layers. A machine may guess: it can have several starts, and one
//! digit can lead to several states.
//!
//! The grade counts on exactly what [`Machine::narrow`] removes, so that is part of the recipe.

use crate::cells::{CellSet, DigitSet, Options};
use crate::sorting::Sort;

/// What a machine remembers. Each kind of rule gives the numbers its own meaning.
pub(crate) type State = [u16; 3];

/// Given a state and the position of the next cell, names each step: its digits and its new state.
/// Every state after the last cell is accepted.
pub(crate) type Steps<'a> = &'a dyn Fn(State, usize, &mut dyn FnMut(DigitSet, State));

#[derive(Clone, Debug)]
pub(crate) struct Machine {
    /// In the order in which they are read. One may come twice.
    pub order: Vec<u8>,
    pub cells: CellSet,
    pub rule: usize,
    /// They are the first nodes.
    pub starts: Vec<State>,
    /// For each cell, the edges that lie on some path.
    pub layers: Vec<Vec<Edge>>,
    /// The nodes after the last layer.
    pub ends: std::ops::Range<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    pub digits: DigitSet,
}

/// Room for a pass over a graph, which can be used again for any other.
#[derive(Default)]
pub(crate) struct Room {
    /// For each node, the bits of the digits that every path from there holds, or [`DEAD_END`].
    onward: Vec<u32>,
    is_reached: Vec<bool>,
}

/// No path goes on from here. It has every bit, so `&` with a living path gives that path's digits.
const DEAD_END: u32 = u32::MAX;

impl Machine {
    pub fn new(order: &[u8], starts: Vec<State>, steps: Steps, size: usize, rule: usize) -> Self {
        let (mut states, mut first_node, mut layers) = (starts.clone(), 0, Vec::new());
        for position in 0..order.len() {
            let mut found = Vec::new();
            for (from, &state) in (first_node..).zip(&states) {
                steps(state, position, &mut |digits, next| {
                    found
                        .push((next, Edge { from, to: 0, digits: digits & DigitSet::up_to(size) }));
                });
            }
            found.order_by_key(|&(next, _)| next);
            first_node += states.len() as u32;
            states.clear();
            let numbered = found.into_iter().map(|(next, edge)| {
                if states.last() != Some(&next) {
                    states.push(next);
                }
                Edge { to: first_node + states.len() as u32 - 1, ..edge }
            });
            layers.push(numbered.collect());
        }
        let ends = first_node as usize..first_node as usize + states.len();
        let cells = order.iter().copied().collect();
        Self { order: order.into(), cells, rule, starts, layers, ends }.without_dead_ends()
    }

    fn without_dead_ends(mut self) -> Self {
        let mut room = Room::default();
        self.look_back(&|_| DigitSet(!0), &mut room);
        for edges in &mut self.layers {
            edges.retain(|edge| {
                !edge.digits.is_empty() && room.onward[edge.to as usize] != DEAD_END
            });
            edges.shrink_to_fit();
        }
        self
    }

    /// What a pass over the graph costs. With none, no digits keep the rule.
    pub fn edge_count(&self) -> usize {
        if self.layers[0].is_empty() { 0 } else { self.layers.iter().map(Vec::len).sum() }
    }

    /// Whether some of these digits spell a path.
    pub fn can_hold(&self, marks: &dyn Fn(u8) -> DigitSet) -> bool {
        self.look_back(marks, &mut Room::default()).is_some()
    }

    /// The digits that are on every path, or nothing if there is no path.
    pub fn required(&self, marks: &Options) -> Option<DigitSet> {
        self.look_back(&|cell| marks[cell], &mut Room::default())
    }

    /// The starts from which the marks spell a path.
    pub fn possible_starts(&self, marks: &Options) -> Vec<State> {
        let mut room = Room::default();
        self.look_back(&|cell| marks[cell], &mut room);
        let living = self.starts.iter().zip(room.onward).filter(|&(_, onward)| onward != DEAD_END);
        living.map(|(&start, _)| start).collect()
    }

    /// Calls `keep` with each cell that has candidates on no path, and those that it keeps. Gives the
    /// digits that are on every path, or nothing if there is no path.
    pub fn narrow(
        &self,
        marks: &Options,
        room: &mut Room,
        keep: &mut dyn FnMut(u8, DigitSet),
    ) -> Option<DigitSet> {
        let required = self.look_back(&|cell| marks[cell], room)?;
        let Room { onward, is_reached } = room;
        is_reached.clear();
        is_reached.resize(self.starts.len(), true);
        is_reached.resize(self.ends.end, false);
        for (&cell, edges) in self.order.iter().zip(&self.layers) {
            let (own, mut kept) = (marks[cell], 0);
            for &Edge { from, to, digits } in edges {
                let is_on_path = is_reached[from as usize]
                    & (onward[to as usize] != DEAD_END)
                    & digits.meets(own);
                is_reached[to as usize] |= is_on_path;
                kept |= digits.0 * u16::from(is_on_path);
            }
            if !(own - DigitSet(kept)).is_empty() {
                keep(cell, own & DigitSet(kept));
            }
        }
        Some(required)
    }

    /// Fills in `onward`, from the ends back to the starts. Gives the digits of every path.
    fn look_back(&self, marks: &dyn Fn(u8) -> DigitSet, room: &mut Room) -> Option<DigitSet> {
        let onward = &mut room.onward;
        onward.clear();
        onward.resize(self.ends.start, DEAD_END);
        onward.resize(self.ends.end, 0);
        for (&cell, edges) in self.order.iter().zip(&self.layers).rev() {
            let own = marks(cell);
            for &Edge { from, to, digits } in edges {
                let usable = digits & own;
                let held = u32::from(usable.0) * u32::from(!usable.has_several());
                let blocked = DEAD_END * u32::from(usable.is_empty());
                onward[from as usize] &= onward[to as usize] | held | blocked;
            }
        }
        let from_all = onward[..self.starts.len()].iter().fold(DEAD_END, |all, one| all & one);
        (from_all != DEAD_END).then_some(DigitSet(from_all as u16))
    }
}
