//! Sums that follow from the rule of 45.
//!
//! A *stretch* is some whole units with no cell in common, so its total is known. Take away the cages
//! that lie inside it, and the cells that are left have a known sum: these are its *innies*. Or take
//! all the cages that reach into it, and the cells that stick out have one: its *outies*.
//!
//! No tie is broken here, so a turned puzzle gets the same sums, turned. The grade counts on that.

use super::{Rules, Sum};
use crate::cells::{CellSet, Layout};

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
}

/// Innies less outies make the total.
#[derive(Clone, Copy, Default)]
struct Equation {
    innies: CellSet,
    outies: CellSet,
    total: i32,
}

/// A cage that lies partly inside a stretch.
struct Border {
    inside: CellSet,
    outside: CellSet,
    total: i32,
}

impl Rules {
    /// The derived sums that have at most this many cells, and are not themselves cages of the puzzle.
    pub fn derive(&self, base: &Layout, most_cells: usize) -> Vec<Derived> {
        let cages = self.separate_cages();
        let mut derived: Vec<Derived> = Vec::new();
        if cages.is_empty() {
            return derived;
        }
        let mut known: Vec<[CellSet; 2]> =
            cages.iter().map(|cage| [cage.cells, CellSet::EMPTY]).collect();
        let mut borders = Vec::new();
        let own_units = self.units().map(|group| group.cells);
        for stretch in own_units.chain(base.stretches().iter().copied()) {
            let innies = innies(stretch, self.size, &cages, &mut borders);
            for Equation { innies, outies, total } in choices(innies, &borders) {
                // A sum and its negative are one.
                let is_flipped = innies
                    .iter()
                    .next()
                    .is_none_or(|first| outies.iter().next().is_some_and(|other| other < first));
                let key = if is_flipped { [outies, innies] } else { [innies, outies] };
                if !(1..=most_cells).contains(&(innies | outies).len()) || known.contains(&key) {
                    continue;
                }
                known.push(key);
                let (side, sign) = match (innies.is_empty(), outies.is_empty()) {
                    (true, _) => (Side::Outies, -1),
                    (_, true) => (Side::Innies, 1),
                    _ => (Side::Both, 1),
                };
                let terms = innies
                    .iter()
                    .map(|cell| (cell, sign))
                    .chain(outies.iter().map(|cell| (cell, -sign)));
                derived.push(Derived { sum: Sum::new(terms, total * sign, 0), side, stretch });
            }
        }
        derived
    }

    /// The cages that overlap no other. Choosing among those that do would depend on their order.
    fn separate_cages(&self) -> Vec<&Sum> {
        let mut cages: Vec<&Sum> = Vec::with_capacity(self.sums.len());
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for sum in self.sums.iter().filter(|sum| sum.is_cage(self)) {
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

/// What is left of a stretch without the cages inside it. Those on its border go to `borders`.
fn innies(stretch: CellSet, size: usize, cages: &[&Sum], borders: &mut Vec<Border>) -> Equation {
    let total = (stretch.len() * (size + 1) / 2) as i32;
    let mut equation = Equation { innies: stretch, outies: CellSet::EMPTY, total };
    borders.clear();
    for cage in cages.iter().filter(|cage| cage.cells.meets(stretch)) {
        let border = Border {
            inside: cage.cells & stretch,
            outside: cage.cells - stretch,
            total: cage.total,
        };
        if border.outside.is_empty() {
            equation = equation.turned_out(&border);
        } else {
            borders.push(border);
        }
    }
    equation
}

/// All innies; all outies; and each cage by its smaller side, with even cages all in or all out.
fn choices(innies: Equation, borders: &[Border]) -> [Equation; 4] {
    let mut choices = [innies; 4];
    for border in borders {
        let (inside, outside) = (border.inside.len(), border.outside.len());
        for (equation, turns) in
            choices[1..].iter_mut().zip([true, outside < inside, outside <= inside])
        {
            if turns {
                *equation = equation.turned_out(border);
            }
        }
    }
    choices
}

impl Equation {
    /// A cage's cells inside are its total less its cells outside.
    fn turned_out(self, border: &Border) -> Self {
        Self {
            innies: self.innies - border.inside,
            outies: self.outies | border.outside,
            total: self.total - border.total,
        }
    }
}
