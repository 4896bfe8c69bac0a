//! A weighted sum, and the candidates that it rules out.
//!
//! The grade counts on exactly what [`Sum::narrow`] removes, so that is part of the recipe.

use std::ops::RangeInclusive;

use super::{Rules, Taken, digit_sets};
use crate::cells::{CellSet, DigitSet, Layout, Options};
use crate::sorting::Sort;

/// Where digits may repeat, every filling is tried for up to this many open cells.
const MOST_TRIED: usize = 4;
/// A longer sum is rare, and works on the heap.
const MOST_ON_STACK: usize = 32;

/// Cells, each times a weight, that add up to a total.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    /// Each cell once, in reading order, and no weight of 0.
    pub terms: Vec<(u8, i32)>,
    pub total: i32,
    pub cells: CellSet,
    pub rule: usize,
    /// For each term, a number that it shares with others that it is known to differ from. It is
    /// empty for the sums whose grades were released without that knowledge.
    pub(super) parts: Vec<u8>,
}

/// A cell of a sum that still has several candidates.
#[derive(Clone, Copy, Default)]
struct Open {
    cell: u8,
    weight: i32,
    marks: DigitSet,
    /// Those of the marks that are found to be possible.
    kept: DigitSet,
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
        let (mut on_stack, mut on_heap) = ([Open::default(); MOST_ON_STACK], Vec::new());
        if self.terms.len() > MOST_ON_STACK {
            on_heap.resize(self.terms.len(), Open::default());
        }
        let (open, mut count) =
            (if on_heap.is_empty() { &mut on_stack[..] } else { &mut on_heap }, 0);
        let (mut rest, mut open_cells) = (self.total, CellSet::EMPTY);
        for &(cell, weight) in &self.terms {
            if marks[cell].has_several() {
                open[count] = Open { cell, weight, marks: marks[cell], kept: DigitSet::EMPTY };
                open_cells.insert(cell);
                count += 1;
            } else if marks[cell].is_empty() {
                return None;
            } else {
                rest -= weight * i32::from(marks[cell].first());
            }
        }
        let open = &mut open[..count];
        let Some(&Open { weight, .. }) = open.first() else {
            return (rest == 0).then_some(DigitSet::EMPTY);
        };
        let counts_once = weight.abs() == 1 && open.iter().all(|cell| cell.weight == weight);
        let mut required = DigitSet::EMPTY;
        if counts_once && open.iter().all(|it| sees_all(it.cell, open_cells, rules)) {
            required = try_combinations(open, digit_sets(rules.size, count, rest * weight));
        } else if count <= MOST_TRIED {
            try_fillings(open, rest, rules);
        } else if self.parts.is_empty() {
            hold_in_bounds(open, rest);
        } else {
            self.hold_parts_in_bounds(open, open_cells, rest);
        }
        if open.iter().any(|cell| cell.kept.is_empty()) {
            return None;
        }
        for cell in open.iter().filter(|cell| cell.kept != cell.marks) {
            keep(cell.cell, cell.kept);
        }
        Some(required)
    }

    fn hold_parts_in_bounds(&self, open: &mut [Open], cells: CellSet, rest: i32) {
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

/// The least and the greatest that a term can add.
#[inline]
fn ends(weight: i32, marks: DigitSet) -> (i32, i32) {
    let [low, high] = [marks.first(), marks.last()].map(|digit| weight * i32::from(digit));
    (low.min(high), low.max(high))
}

/// Gives the digits that all the combinations that fit have.
fn try_combinations(open: &mut [Open], combinations: &[DigitSet]) -> DigitSet {
    let anywhere = open.iter().fold(DigitSet::EMPTY, |all, cell| all | cell.marks);
    let mut required = anywhere;
    for &combination in combinations.iter().filter(|&&digits| (digits - anywhere).is_empty()) {
        let mut within = [DigitSet::EMPTY; 16];
        let within = &mut within[..open.len()];
        // A combination is worth a try only if it could change the result.
        let mut at_stake = required - combination;
        for (marks, cell) in within.iter_mut().zip(&*open) {
            *marks = cell.marks & combination;
            at_stake |= *marks - cell.kept;
        }
        if !at_stake.is_empty() && place_singles(within, combination) {
            required &= combination;
            for (cell, &marks) in open.iter_mut().zip(&*within) {
                cell.kept |= marks;
            }
        }
    }
    required
}

/// Narrows cells that must hold exactly these digits. False on a contradiction.
#[inline]
fn place_singles(cells: &mut [DigitSet], digits: DigitSet) -> bool {
    loop {
        let [mut once, mut twice, mut placed] = [DigitSet::EMPTY; 3];
        for &marks in &*cells {
            if !marks.has_several() {
                if marks.is_empty() || placed.meets(marks) {
                    return false;
                }
                placed |= marks;
            }
            twice |= once & marks;
            once |= marks;
        }
        let hidden = once - twice - placed;
        if once != digits || (hidden.is_empty() && !placed.meets(twice)) {
            return once == digits;
        }
        for marks in cells.iter_mut().filter(|marks| marks.has_several()) {
            if (*marks & hidden).has_several() {
                return false;
            }
            *marks = if marks.meets(hidden) { *marks & hidden } else { *marks - placed };
        }
    }
}

/// Fills the first cell in each way, and the others behind it. Tells whether any filling works.
fn try_fillings(open: &mut [Open], rest: i32, rules: &Rules) -> bool {
    let Some((first, others)) = open.split_first_mut() else { return rest == 0 };
    let (low, high) = others.iter().fold((0, 0), |(low, high), cell| {
        let (least, most) = ends(cell.weight, cell.marks);
        (low + least, high + most)
    });
    let peers = &rules.peers[usize::from(first.cell)];
    let before: [DigitSet; MOST_TRIED] =
        std::array::from_fn(|i| others.get(i).map_or(DigitSet::EMPTY, |cell| cell.marks));
    let mut works = false;
    for digit in within(first, rest - high, rest - low).iter() {
        for (cell, &marks) in others.iter_mut().zip(&before) {
            cell.marks =
                if peers.contains(cell.cell) { marks - DigitSet::of(digit) } else { marks };
        }
        if others.iter().all(|cell| !cell.marks.is_empty())
            && try_fillings(others, rest - first.weight * i32::from(digit), rules)
        {
            first.kept |= DigitSet::of(digit);
            works = true;
        }
    }
    for (cell, marks) in others.iter_mut().zip(before) {
        cell.marks = marks;
    }
    works
}

fn hold_in_bounds(open: &mut [Open], rest: i32) {
    let all_ends = open.iter().map(|cell| ends(cell.weight, cell.marks));
    let (low, high) =
        all_ends.fold((0, 0), |(low, high), (least, most)| (low + least, high + most));
    for cell in open {
        let (least, most) = ends(cell.weight, cell.marks);
        cell.kept = within(cell, rest - (high - most), rest - (low - least));
    }
}

/// The marks with which a term adds from `low` to `high`.
#[inline]
fn within(cell: &Open, low: i32, high: i32) -> DigitSet {
    let (low, high) = if cell.weight < 0 { (-high, -low) } else { (low, high) };
    let (first, last) = match cell.weight.abs() {
        1 => (low, high),
        weight => ((low + weight - 1).div_euclid(weight), high.div_euclid(weight)),
    };
    let up_to = |digit: i32| DigitSet::up_to(digit.clamp(0, 16) as usize);
    cell.marks & (up_to(last) - up_to(first - 1))
}
