//! A weighted sum, and the candidates that it rules out.
//!
//! The grade counts on exactly what [`Sum::narrow`] removes, so that is part of the recipe.

use std::ops::RangeInclusive;

use super::open_cells::{
    MOST_TRIED, Open, all_differ, are_plain, ends, hold_in_bounds, try_combinations, try_fillings,
    try_pairs,
};
use super::{Rules, Taken, digit_sets};
use crate::cells::{CellSet, DigitSet, Layout, Options};
use crate::sorting::Sort;

/// A longer sum is rare, and works on the heap.
const MOST_ON_STACK: usize = 12;

/// Cells, each times a weight, that add up to a total.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    /// Each cell once, in reading order, and no weight of 0.
    pub terms: Vec<(u8, i32)>,
    pub total: i32,
    pub cells: CellSet,
    pub rule: usize,
    /// For each term, the number of its part. The cells of a part are known to differ. It is empty unless
    /// [`Sum::in_parts`] has filled it, since using parts for the other sums would change released grades.
    pub(super) parts: Vec<u8>,
}

impl Sum {
    pub fn new(terms: impl IntoIterator<Item = (u8, i32)>, total: i32, rule: usize) -> Self {
        let mut terms: Vec<(u8, i32)> = terms.into_iter().collect();
        terms.order();
        terms.dedup_by(|later, earlier| {
            let is_same_cell = later.0 == earlier.0;
            if is_same_cell {
                earlier.1 += later.1;
            }
            is_same_cell
        });
        terms.retain(|&(_, weight)| weight != 0);
        Self {
            cells: terms.iter().map(|&(cell, _)| cell).collect(),
            terms,
            total,
            rule,
            parts: Vec::new(),
        }
    }

    /// Gives it parts. All the cells of one weight are a part if they see each other, and else those
    /// in each region are. No tie is broken, so a turned sum has the same parts.
    pub(super) fn in_parts(self, base: &Layout) -> Self {
        let part = |&(cell, weight): &(u8, i32)| {
            let alike = || self.terms.iter().filter(|term| term.1 == weight).map(|term| term.0);
            let all: CellSet = alike().collect();
            let is_one_part = all.len() <= base.size
                && alike().all(|own| (all - base.peer_set(own)) == CellSet::of(own));
            let region = |cell: u8| base.regions[usize::from(cell)];
            let first = alike().find(|&other| is_one_part || region(other) == region(cell));
            self.terms.iter().position(|term| Some(term.0) == first).unwrap_or(0) as u8
        };
        Self { parts: self.terms.iter().map(part).collect(), ..self }
    }

    pub fn holds(&self, digit: impl Fn(u8) -> u8) -> bool {
        let terms = self.terms.iter().map(|&(cell, weight)| weight * i32::from(digit(cell)));
        terms.sum::<i32>() == self.total
    }

    /// The totals that any digits could make.
    pub fn range(&self, size: usize) -> RangeInclusive<i32> {
        let ends = self.terms.iter().map(|&(_, weight)| ends(weight, DigitSet::up_to(size)));
        let (low, high) =
            ends.fold((0, 0), |(low, high), (least, most)| (low + least, high + most));
        low..=high
    }

    /// Whether it is a cage: its cells all differ, and each counts once.
    pub fn is_cage(&self, rules: &Rules) -> bool {
        self.terms.iter().all(|&(cell, weight)| weight == 1 && sees_all(cell, self.cells, rules))
    }

    /// Calls `keep` with each open cell that loses candidates, and those that it keeps. Gives the
    /// digits that the open cells must hold between them, or nothing if the sum cannot be made.
    ///
    /// - Open cells that all differ try each combination of digits, by placing singles within it.
    /// - Otherwise, up to four open cells try every filling in which peers differ.
    /// - More cells than that are only held between the least and the greatest total of the others.
    pub fn narrow(
        &self,
        marks: &Options,
        rules: &Rules,
        keep: &mut dyn FnMut(u8, DigitSet),
    ) -> Option<DigitSet> {
        let mut on_stack = [Open::default(); MOST_ON_STACK];
        let mut on_heap = Vec::new();
        if self.terms.len() > MOST_ON_STACK {
            on_heap.resize(self.terms.len(), Open::default());
        }
        let (open, mut count) =
            (if on_heap.is_empty() { &mut on_stack[..] } else { &mut on_heap }, 0);
        let mut rest = self.total;
        for &(cell, weight) in &self.terms {
            if marks[cell].is_empty() {
                return None;
            }
            // Which cells are open is hard to predict, so no branch asks.
            let is_open = marks[cell].has_several();
            open[count] = Open { cell, weight, marks: marks[cell], kept: DigitSet::EMPTY };
            count += usize::from(is_open);
            rest -= weight * i32::from(marks[cell].first()) * i32::from(!is_open);
        }
        let open = &mut open[..count];
        let Some(&Open { weight, .. }) = open.first() else {
            return (rest == 0).then_some(DigitSet::EMPTY);
        };
        let counts_once = weight.abs() == 1 && open.iter().all(|cell| cell.weight == weight);
        let mut required = DigitSet::EMPTY;
        if let [first, second] = open
            && are_plain(first, second)
        {
            try_pairs(first, second, rest, rules);
            // Two combinations of two digits with the same total share neither.
            let digits = first.kept | second.kept;
            required = digits.only_if(counts_once & digits.has_two() & all_differ(open, rules));
        } else if counts_once && all_differ(open, rules) {
            required = try_combinations(open, digit_sets(rules.size, count, rest * weight));
        } else if count <= MOST_TRIED {
            try_fillings(open, rest, rules);
        } else if self.parts.is_empty() {
            hold_in_bounds(open, rest);
        } else {
            self.hold_parts_in_bounds(open, rest);
        }
        if open.iter().any(|cell| cell.kept.is_empty()) {
            return None;
        }
        for cell in open.iter().filter(|cell| cell.kept != cell.marks) {
            keep(cell.cell, cell.kept);
        }
        Some(required)
    }

    fn hold_parts_in_bounds(&self, open: &mut [Open], rest: i32) {
        let cells: CellSet = open.iter().map(|it| it.cell).collect();
        let parts = self.terms.iter().zip(&self.parts).filter(|(term, _)| cells.contains(term.0));
        let parts = parts.map(|(_, &part)| usize::from(part));
        let (mut taken, mut above, mut below) =
            (vec![Taken::default(); self.terms.len()], rest, -rest);
        for (cell, part) in open.iter().zip(parts.clone()) {
            let (least, most) = taken[part].add(cell.marks, cell.weight);
            (above, below) = (above - least, below + most);
        }
        for (cell, part) in open.iter_mut().zip(parts).filter(|_| above >= 0 && below >= 0) {
            cell.kept = cell.marks & taken[part].allowed(cell.marks, cell.weight, above, below);
        }
    }
}

/// Whether one of the cells is a peer of all the others.
#[inline]
fn sees_all(cell: u8, mut cells: CellSet, rules: &Rules) -> bool {
    cells.remove(cell);
    (cells - rules.peers[usize::from(cell)]).is_empty()
}
