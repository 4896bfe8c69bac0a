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
        let (mut derived, mut borders) = (Vec::with_capacity(8 * cages.len()), Vec::new());
        let mut known = Known::new();
        for cage in &cages {
            known.insert(cage.cells, CellSet::EMPTY);
        }
        // Cages share no cell, so there are no more of them than cells, and a `CellSet` can hold
        // their numbers.
        let cage = |number: u8| cages[usize::from(number)];
        let meeting = |cells| CellSet::first(cages.len()).those(|it| cage(it).cells.meets(cells));
        let of_unit = Vec::from_iter(base.units.iter().map(|unit| meeting(unit.set)));
        let of_units = |units: u64| bits(units).fold(CellSet::EMPTY, |all, it| all | of_unit[it]);
        let all = CellSet::first(base.cell_count());
        let uncaged = cages.iter().fold(all, |rest, cage| rest - cage.cells);
        let own = self.units().map(|it| (it.cells, 1, meeting(it.cells), meeting(all - it.cells)));
        let usual = base.stretches().iter().map(|it| {
            (it.cells, it.units.count_ones() as usize, of_units(it.units), of_units(it.others))
        });
        for (stretch, units, inside, outside) in own.chain(usual) {
            if units > most_units || cages.is_empty() {
                break;
            }
            let (whole, cut) = (inside - outside, inside & outside);
            // Each cage on the border adds a cell to every sum.
            if cut.len() > most_cells {
                continue;
            }
            borders.clear();
            borders.extend(cut.iter().map(|it| Border::new(cage(it), stretch)));
            let innies = Equation {
                innies: borders.iter().fold(uncaged, |cells, it| cells | it.cage.cells) & stretch,
                outies: CellSet::EMPTY,
                total: (units * self.size * (self.size + 1) / 2) as i32
                    - whole.iter().map(|it| cage(it).total).sum::<i32>(),
            };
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

impl<'a> Border<'a> {
    fn new(cage: &'a Sum, stretch: CellSet) -> Self {
        Self { cage, inside: (cage.cells & stretch).len() }
    }
}

/// Four ways to count the cages on the border: all by their innies; each by its smaller side, with
/// ties as innies; the same with ties as outies; all by their outies. Each choice is its number of
/// cells, and a bit for each cage that is counted by its outies.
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
        for cell in cells.iter() {
            terms.push((cell, if stretch.contains(cell) { sign } else { -sign }));
        }
        Derived {
            sum: Sum { terms, total: self.total * sign, cells, rule: 0, parts: Vec::new() },
            side,
            stretch,
            units,
        }
    }
}

/// The sums so far, by a byte that their cells hash to. A sum and its negative are one.
struct Known {
    /// For each byte, the last of the sums that have it.
    last: [Option<u32>; 256],
    /// Each sum's cells, those of them that are added, and the sum before it with the same byte.
    sums: Vec<(CellSet, CellSet, Option<u32>)>,
}

impl Known {
    fn new() -> Self {
        Self { last: [None; _], sums: Vec::with_capacity(256) }
    }

    /// Tells whether it is new.
    fn insert(&mut self, plus: CellSet, minus: CellSet) -> bool {
        let cells = plus | minus;
        let last = &mut self.last[usize::from(cells.hashed())];
        let mut earlier = *last;
        while let Some(sum) = earlier.map(|it| &self.sums[it as usize]) {
            if sum.0 == cells && (sum.1 == plus || sum.1 == minus) {
                return false;
            }
            earlier = sum.2;
        }
        self.sums.push((cells, plus, last.replace(self.sums.len() as u32)));
        true
    }
}
