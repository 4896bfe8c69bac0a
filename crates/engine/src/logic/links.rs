//! Chains of strong links on one digit: skyscrapers, kites, turbot fish and their longer kin.
//!
//! A *strong link* is a unit in which the digit's places fall into two *ends*, so one end holds it.
//! Two links are *joined* where an end of each lies in one unit, so at most one of those holds it.
//! Along a chain of joined links, one of the two free ends must then hold the digit.

use super::Technique;
use super::candidates::Candidates;
use super::deduction::{Deduction, Easiest, Keep, Part, Wording};
use crate::cells::{CellIndex, UnitSet, Word};
use crate::grid::{CellSet, UnitKind};

#[derive(Clone, Copy)]
struct End<C: CellIndex> {
    cells: CellSet<C>,
    /// The other units that hold all of it.
    units: C::Units,
    /// The digit's places that see all of it.
    seen_by: CellSet<C>,
}

/// A strong link, taken in one direction.
struct Link<C: CellIndex> {
    unit: usize,
    from: End<C>,
    to: End<C>,
    grouped: bool,
}

fn strong_links<C: CellIndex>(board: &Candidates<C>, digit: u8) -> Vec<Link<C>> {
    let layout = board.layout;
    let mut links: Vec<Link<C>> = Vec::new();
    for unit in (0..layout.units.len()).filter(|&unit| board.places(unit, digit) != C::Word::ZERO) {
        let places = board.spots(digit) & layout.units[unit].set;
        let others = |cells: CellSet<C>| board.shared_units(cells) & !C::Units::only(unit);
        let end = |cells: CellSet<C>| End {
            cells,
            units: others(cells),
            seen_by: (board.seeing(cells) & board.spots(digit)) - places,
        };
        let grouped = places.len() > 2;
        // A region splits along its lines, and a line at the borders of regions.
        let regions = C::Units::below(layout.region_count());
        let splitters = if !grouped {
            !C::Units::NONE
        } else if regions.has(unit) {
            !regions
        } else {
            regions
        } & !C::Units::only(unit);
        let known = links.len();
        for other in (layout.units_meeting(places) & splitters).units() {
            let (half, rest) = (places & layout.units[other].set, places - layout.units[other].set);
            if !rest.is_empty()
                && others(rest) & splitters != C::Units::NONE
                && links[known..].iter().all(|link| link.from.cells != half)
            {
                let (a, b) = (end(half), end(rest));
                links.extend([
                    Link { unit, from: a, to: b, grouped },
                    Link { unit, from: b, to: a, grouped },
                ]);
            }
        }
    }
    links.retain(|link| !link.from.seen_by.is_empty() && !link.to.seen_by.is_empty());
    links
}

struct LinkSearch<'a, C: CellIndex> {
    board: &'a Candidates<'a, C>,
    digit: u8,
    length: usize,
    links: &'a [Link<C>],
    /// For each link, those that its far end is joined to.
    next: Vec<Vec<usize>>,
    chain: Vec<&'a Link<C>>,
    found: &'a mut dyn Keep<C>,
}

/// The easiest chain of exactly `length` links.
pub(super) fn find<C: CellIndex>(board: &Candidates<C>, length: usize) -> Option<Deduction<C>> {
    let mut easiest = Easiest::default();
    search(board, length, &mut easiest);
    easiest.take()
}

pub(super) fn search<C: CellIndex>(board: &Candidates<C>, length: usize, found: &mut dyn Keep<C>) {
    for digit in board.layout.digits().iter().filter(|&digit| !board.is_settled(digit)) {
        let links = strong_links(board, digit);
        let joined = |a: &Link<C>| {
            (0..links.len())
                .filter(|&b| {
                    a.to.units & links[b].from.units != C::Units::NONE
                        && (links[b].from.cells - a.to.seen_by).is_empty()
                })
                .collect()
        };
        let next = links.iter().map(joined).collect();
        let mut search =
            LinkSearch { board, digit, length, links: &links, next, chain: Vec::new(), found };
        (0..links.len()).for_each(|link| search.extend(link, CellSet::EMPTY));
    }
}

impl<C: CellIndex> LinkSearch<'_, C> {
    fn extend(&mut self, index: usize, used: CellSet<C>) {
        let link = &self.links[index];
        let own = link.from.cells | link.to.cells;
        if own.meets(used) {
            return;
        }
        self.chain.push(link);
        if self.chain.len() < self.length {
            (0..self.next[index].len())
                .for_each(|next| self.extend(self.next[index][next], used | own));
        } else if self.chain[0].unit < link.unit {
            self.conclude(used | own);
        }
        self.chain.pop();
    }

    fn conclude(&mut self, used: CellSet<C>) {
        let (first, last) = (&self.chain[0].from, &self.chain[self.length - 1].to);
        let joints = || self.chain.windows(2).map(|pair| (&pair[0].to, &pair[1].from));
        let is_ring = first.units & last.units != C::Units::NONE;
        let mut victims = (first.seen_by & last.seen_by) - used;
        if is_ring {
            // With as many joints as links, each joint holds the digit exactly once.
            victims |=
                joints().fold(CellSet::EMPTY, |all, (a, b)| all | (a.seen_by & b.seen_by)) - used;
        } else if !victims.is_empty() {
            let in_joint = |(a, b): (&End<C>, &End<C>)| {
                let unit = (a.units & b.units).units().next().expect("joined ends share a unit");
                self.board.layout.units[unit].set
            };
            victims = joints().map(in_joint).fold(victims, |left, unit| left - unit);
        }
        if victims.is_empty() {
            return;
        }
        let (technique, extra) = self.classify();
        let mut parts = vec![Part::digit(self.digit), Part::Cells(first.cells | last.cells)];
        parts.extend(self.chain.iter().flat_map(|link| {
            [Part::unit(link.unit), Part::Cells(link.from.cells), Part::Cells(link.to.cells)]
        }));
        let remove = victims.iter().map(|cell| (cell, self.digit)).collect();
        self.found.offer_widest(
            Deduction::removing(
                technique,
                remove,
                Wording::new(KEYS[usize::from(is_ring)][self.length - 2], PART_NAMES),
                parts,
            )
            .harder_by(extra),
        );
    }

    fn classify(&self) -> (Technique, usize) {
        let kinds = self
            .chain
            .iter()
            .fold(0u8, |kinds, link| kinds | 1 << self.board.layout.units[link.unit].kind as u8);
        let has_region = kinds & 1 << UnitKind::Region as u8 != 0;
        let extra = match kinds.count_ones() {
            _ if self.chain.iter().any(|link| link.grouped) => 3,
            1 if !has_region => 0,
            1 | 2 => 1,
            _ => 2,
        };
        match (self.length, extra) {
            (2, 0) => (Technique::Skyscraper, 0),
            (2, 1) => (if has_region { Technique::TurbotFish } else { Technique::Kite }, 0),
            (2, _) => (Technique::GroupedStrongLinks, 0),
            (3, _) => (Technique::ThreeStrongLinks, extra),
            _ => (Technique::FourStrongLinks, extra),
        }
    }
}

const PART_NAMES: &str =
    "digit ends unit1 from1 to1 unit2 from2 to2 unit3 from3 to3 unit4 from4 to4";

/// For an open chain and for a ring, by length.
const KEYS: [[&[&str]; 3]; 2] = [
    [
        &["links-2", "link-1", "link-2", "links-open"],
        &["links-3", "link-1", "link-2", "link-3", "links-open"],
        &["links-4", "link-1", "link-2", "link-3", "link-4", "links-open"],
    ],
    [
        &["links-2", "link-1", "link-2", "links-ring"],
        &["links-3", "link-1", "link-2", "link-3", "links-ring"],
        &["links-4", "link-1", "link-2", "link-3", "link-4", "links-ring"],
    ],
];
