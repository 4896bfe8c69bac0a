//! A puzzle's rules as lists of operations on planes.

use crate::grid::{CellSet, DigitSet, Marks};

/// Waiting until nothing changes would save fewer boards than it costs.
pub(super) const SWEEPS_PER_ROUND: usize = 2;
/// So many operations take as long as a guess on one board does, and are charged as a node.
const OPERATIONS_PER_NODE: usize = 6000;

/// The position of a plane. The candidates come first, cell by cell.
pub(super) type Plane = u16;

/// `[output, a, b]`, which does `output |= a & b`. Several gates may share an output.
pub(super) type Gate = [Plane; 3];

/// A list of rules of one form: where none of some *sources* is set, some *targets* are cleared.
#[derive(Default)]
pub(super) struct Supports {
    /// The sources of the first, then its targets, and so on.
    pub planes: Vec<Plane>,
    /// How many sources and targets each has.
    pub counts: Vec<[u16; 2]>,
}

/// A rule as gates, whose `root` is set in the lanes in which its cells can still be filled.
///
/// The two inputs of a gate never read the same cell. So a candidate is part of some filling exactly
/// if a chain of gates whose inputs are all set leads from it to the root.
#[derive(Default)]
pub(super) struct Circuit {
    pub cells: Vec<u8>,
    /// A plane is complete before any gate reads it.
    pub gates: Vec<Gate>,
    pub root: Plane,
    /// The planes that it works in end here.
    pub end: usize,
    /// Pairs of a digit's *spare* plane and the plane of a set of digits that lacks it. The spare is set in
    /// the lanes where that set is part of a filling, so that the cells can do without the digit.
    pub spares: Vec<[Plane; 2]>,
    /// What other cells lose in the lanes where a digit's spare is not set.
    pub supports: Supports,
}

pub(in crate::solve::ruled) struct Program {
    pub(super) size: usize,
    /// What each cell had before the first guess. No operation mentions another candidate.
    pub(super) marks: Marks,
    pub(super) open: Vec<u8>,
    /// The open cells of each group, and the digits that they must hold.
    pub(super) groups: Vec<(Vec<u8>, DigitSet)>,
    pub(super) supports: Supports,
    pub(super) circuits: Vec<Circuit>,
    /// The plane after the candidates, which is always set. Circuits work in those after it.
    pub(super) always: Plane,
    /// About how many operations on planes one sweep takes.
    pub(super) cost: usize,
}

impl Supports {
    pub fn add(&mut self, sources: impl Iterator<Item = Plane>, targets: &[Plane]) {
        if !targets.is_empty() {
            let start = self.planes.len();
            self.planes.extend(sources);
            self.counts.push([(self.planes.len() - start) as u16, targets.len() as u16]);
            self.planes.extend_from_slice(targets);
        }
    }
}

impl Program {
    pub fn cells(&self) -> impl Iterator<Item = u8> + use<> {
        (0..=u8::MAX).take(self.size * self.size)
    }

    #[inline(always)]
    pub fn plane(&self, cell: u8, digit: u8) -> Plane {
        (usize::from(cell) * self.size + usize::from(digit - 1)) as Plane
    }

    /// The planes of the digit in those of the cells that may hold it.
    pub fn places(&self, cells: CellSet, digit: u8) -> Vec<Plane> {
        let places = cells.iter().filter(|&cell| self.marks[cell].contains(digit));
        places.map(|cell| self.plane(cell, digit)).collect()
    }

    /// Moving the boards and choosing their guesses is work too, in proportion to the candidates.
    pub fn nodes_per_round(&self) -> u64 {
        ((SWEEPS_PER_ROUND * self.cost + 48 * usize::from(self.always)) / OPERATIONS_PER_NODE)
            as u64
            + 1
    }

    /// The cells hold each of the digits, unless its `spare` plane is set. So another cell can hold
    /// it only if it has a place among them that this cell does not see.
    pub(super) fn add_pointing(
        &self,
        cells: CellSet,
        digits: DigitSet,
        spare: &dyn Fn(u8) -> Option<u16>,
        peers: &[CellSet],
        supports: &mut Supports,
    ) {
        if digits.is_empty() {
            return;
        }
        let seen_by = |other: u8| cells & peers[usize::from(other)];
        let mut others = self.open.clone();
        others.retain(|&other| !cells.contains(other) && seen_by(other).has_several());
        while let Some(&first) = others.first() {
            let seen = seen_by(first);
            let alike: CellSet = others.extract_if(.., |other| seen_by(*other) == seen).collect();
            for digit in digits.iter() {
                let sources = self.places(cells - seen, digit).into_iter().chain(spare(digit));
                supports.add(sources, &self.places(alike, digit));
            }
        }
    }
}

impl Circuit {
    pub fn cost(&self) -> usize {
        5 * self.gates.len() + self.spares.len() + self.supports.planes.len()
    }
}
