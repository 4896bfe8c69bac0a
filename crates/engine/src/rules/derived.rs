//! Sums that follow from the rule of 45.
//!
//! A *stretch* is some whole units with no cell in common, so its total is known. Take away the cages
//! that lie inside it, and the cells that are left have a known sum: these are its *innies*. Or take
//! all the cages that reach into it, and the cells that stick out have one: its *outies*.
//!
//! No tie is broken here, so a turned puzzle gets the same sums, turned. The grade counts on that.

use super::{Rules, Sum};
use crate::cells::{CellSet, Layout, bits};

/// Which cells of the cages on a stretch's border a sum has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Innies,
    Outies,
    /// The innies of some cages, less the outies of the others.
    Both,
}

#[derive(Clone, Debug)]
pub(crate) struct Derived {
    /// Its `rule` means nothing.
    pub sum: Sum,
    pub side: Side,
    /// The cells of the stretch. Of several that give the same sum, it is one of the smallest.
    pub stretch: CellSet,
    /// How many units the stretch has.
    pub units: usize,
}

/// Innies less outies make the total.
#[derive(Clone, Copy, Default)]
struct Equation {
    innies: CellSet,
    outies: CellSet,
    total: i32,
}

/// A cage that lies partly inside a stretch.
struct Border<'a> {
    cage: &'a Sum,
    inside: usize,
}

impl Rules {
    /// The derived sums that have at most this many cells, and are not themselves cages of the puzzle.
    /// Those of the smallest stretches come first.
    pub fn derive(&self, base: &Layout, most_cells: usize) -> Vec<Derived> {
        self.derive_within(base, most_cells, usize::MAX)
    }

    /// The same, from stretches of at most so many units.
    pub fn derive_within(
        &self,
        base: &Layout,
        most_cells: usize,
        most_units: usize,
    ) -> Vec<Derived> {
        let cages = self.separate_cages();
        let (mut derived, mut borders) = (Vec::with_capacity(4 * cages.len()), Vec::new());
        let mut known = Known::new(base.cell_count());
        for cage in &cages {
            known.insert(cage.cells, CellSet::EMPTY);
        }
        let own_units = self.units().map(|group| (group.cells, 1));
        let stretches = own_units.chain(base.stretches().iter().copied());
        for (stretch, units) in
            stretches.take_while(|&(_, units)| units <= most_units && !cages.is_empty())
        {
            let total = (units * self.size * (self.size + 1) / 2) as i32;
            let (whole, cut) = whole_and_cut(stretch, &cages);
            // Each cage on the border adds a cell to every sum.
            if cut.len() > most_cells {
                continue;
            }
            let mut innies = Equation { innies: stretch, outies: CellSet::EMPTY, total };
            for cage in whole.iter().map(|cage| cages[usize::from(cage)]) {
                innies = innies.turned_out(cage, stretch);
            }
            borders.clear();
            borders.extend(cut.iter().map(|cage| Border::new(cages[usize::from(cage)], stretch)));
            let mut previous = None;
            for (count, turns) in choices(innies.innies.len(), &borders) {
                if !(1..=most_cells).contains(&count) || previous.replace(turns) == Some(turns) {
                    continue;
                }
                let turned = bits(turns).map(|border| borders[border].cage);
                let equation =
                    turned.fold(innies, |equation, cage| equation.turned_out(cage, stretch));
                if known.insert(equation.innies, equation.outies) {
                    derived.push(equation.derived(stretch, units));
                }
            }
        }
        derived
    }

    /// The cages that overlap no other. Choosing among those that do would depend on their order.
    fn separate_cages(&self) -> Vec<&Sum> {
        let mut cages: Vec<&Sum> = Vec::with_capacity(self.sums.len());
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for sum in self.cages() {
            if !once.meets(sum.cells) || cages.iter().all(|cage| cage.cells != sum.cells) {
                twice |= once & sum.cells;
                once |= sum.cells;
                cages.push(sum);
            }
        }
        cages.retain(|cage| !cage.cells.meets(twice));
        cages
    }
}

/// The positions of the cages that lie inside a stretch, and of those that its border cuts. They
/// share no cell, so a set of cells can number them.
fn whole_and_cut(stretch: CellSet, cages: &[&Sum]) -> (CellSet, CellSet) {
    let cells = |cage: u8| cages[usize::from(cage)].cells;
    let near = CellSet::first(cages.len()).those(|cage| cells(cage).meets(stretch));
    let whole = near.those(|cage| (cells(cage) - stretch).is_empty());
    (whole, near - whole)
}

impl<'a> Border<'a> {
    fn new(cage: &'a Sum, stretch: CellSet) -> Self {
        Self { cage, inside: (cage.cells & stretch).len() }
    }
}

/// All innies; each cage by its smaller side, with even cages all in and then all out; and all
/// outies. Each choice is its number of cells, and a bit for each border that gives its outies.
fn choices(innies: usize, borders: &[Border]) -> [(usize, u64); 4] {
    let mut choices = [(innies, 0); 4];
    // Each border adds a cell, so with more borders than bits every choice is far too long.
    for (position, &Border { cage, inside }) in borders.iter().enumerate().take(64) {
        let outside = cage.terms.len() - inside;
        for ((count, turns), is_out) in
            choices[1..].iter_mut().zip([outside < inside, outside <= inside, true])
        {
            if is_out {
                (*count, *turns) = (*count + outside - inside, *turns | 1 << position);
            }
        }
    }
    choices
}

impl Equation {
    /// A cage's cells inside are its total less its cells outside.
    fn turned_out(self, cage: &Sum, stretch: CellSet) -> Self {
        Self {
            innies: self.innies - cage.cells,
            outies: self.outies | (cage.cells - stretch),
            total: self.total - cage.total,
        }
    }

    fn derived(self, stretch: CellSet, units: usize) -> Derived {
        let (side, sign) = match (self.innies.is_empty(), self.outies.is_empty()) {
            (true, _) => (Side::Outies, -1),
            (_, true) => (Side::Innies, 1),
            _ => (Side::Both, 1),
        };
        let cells = self.innies | self.outies;
        let mut terms = Vec::with_capacity(8);
        terms.extend(
            cells.iter().map(|cell| (cell, if stretch.contains(cell) { sign } else { -sign })),
        );
        Derived {
            sum: Sum { terms, total: self.total * sign, cells, rule: 0, parts: Vec::new() },
            side,
            stretch,
            units,
        }
    }
}

/// The sums so far, by their first cell. A sum and its negative are one.
struct Known {
    /// For each cell, the last of the sums that start with it.
    last: Vec<Option<usize>>,
    /// Each sum's two sides, and the sum before it with the same first cell.
    sums: Vec<([CellSet; 2], Option<usize>)>,
}

impl Known {
    fn new(cells: usize) -> Self {
        Self { last: vec![None; cells], sums: Vec::with_capacity(128) }
    }

    /// Tells whether it is new.
    fn insert(&mut self, plus: CellSet, minus: CellSet) -> bool {
        let Some(first) = (plus | minus).iter().next() else { return false };
        let sides = if plus.contains(first) { [plus, minus] } else { [minus, plus] };
        let last = &mut self.last[usize::from(first)];
        let mut earlier = std::iter::successors(*last, |&sum| self.sums[sum].1);
        if earlier.any(|sum| self.sums[sum].0 == sides) {
            return false;
        }
        self.sums.push((sides, last.replace(self.sums.len())));
        true
    }
}
