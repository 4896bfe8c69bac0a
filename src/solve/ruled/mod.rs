//! The fast solver for a grid with rules. It knows only their primitives.

use super::tally::Tally;
use crate::grid::{CellSet, DigitSet, Grid, Layout, Marks, PerCell};
use crate::rules::{Rules, Sum};

const MOST_DERIVED_CELLS: usize = 5;

struct Solver<'a> {
    base: &'a Layout,
    rules: &'a Rules,
    units: Vec<Vec<u8>>,
    sums: Vec<Sum>,
    conflicts: PerCell<u32>,
}

pub(super) fn count(grid: &Grid, rules: &Rules, tally: &mut Tally) {
    let base = grid.geometry().base();
    let mut marks = Marks::default();
    for cell in base.cells() {
        let digit = grid.digit(cell);
        marks[cell] = if digit == 0 { base.digits() } else { DigitSet::of(digit) };
    }
    for mask in &rules.masks {
        marks[mask.cell] &= mask.digits;
    }
    let units = base.units.iter().map(|unit| unit.set).chain(rules.units().map(|unit| unit.cells));
    let derived = rules.derive(base, MOST_DERIVED_CELLS).into_iter().map(|derived| derived.sum);
    let mut solver = Solver {
        base,
        rules,
        units: units.map(|cells| cells.iter().collect()).collect(),
        sums: rules.sums.iter().cloned().chain(derived).collect(),
        conflicts: PerCell::default(),
    };
    if solver.propagate(&mut marks, CellSet::first(base.cell_count())) {
        solver.search(marks, tally);
    }
}

impl Solver<'_> {
    /// Tells whether to go on.
    fn search(&mut self, mut marks: Marks, tally: &mut Tally) -> bool {
        loop {
            let open = self.base.cells().filter(|&cell| marks[cell].has_several());
            let score =
                |&cell: &u8| (u64::from(self.conflicts[cell]) + 1) * 720 / marks[cell].len() as u64;
            let Some(cell) = open.max_by_key(score) else {
                return tally
                    .add_solution(|| self.base.cells().map(|cell| marks[cell].first()).collect());
            };
            let mut guess = marks;
            guess[cell] = DigitSet::of(marks[cell].first());
            marks[cell] -= guess[cell];
            if !tally.add_node() {
                return false;
            }
            if !self.propagate(&mut guess, CellSet::of(cell)) {
                self.conflicts[cell] += 1;
            } else if !self.search(guess, tally) {
                return false;
            }
            if !self.propagate(&mut marks, CellSet::of(cell)) {
                return true;
            }
        }
    }

    /// False on a contradiction.
    fn propagate(&self, marks: &mut Marks, mut changed: CellSet) -> bool {
        let rules = self.rules;
        while !changed.is_empty() {
            let before = *marks;
            for cell in changed.iter() {
                let digits = marks[cell];
                if digits.is_empty() {
                    return false;
                } else if !digits.has_several() {
                    rules.peers[usize::from(cell)].iter().for_each(|peer| marks[peer] -= digits);
                }
            }
            for cells in &self.units {
                let (once, twice) = marks.once_and_twice(cells);
                if once != self.base.digits() {
                    return false;
                }
                for &cell in cells {
                    if marks[cell].meets(once - twice) {
                        marks[cell] &= once - twice;
                    }
                }
            }
            for relation in &rules.relations {
                if relation.cells.iter().any(|&cell| changed.contains(cell)) {
                    let [first, second] = relation.cells;
                    [marks[first], marks[second]] = relation.narrow(marks);
                }
            }
            for sum in self.sums.iter().filter(|sum| sum.cells.meets(changed)) {
                let seen = *marks;
                if sum.narrow(&seen, rules, |cell, kept| marks[cell] = kept).is_none() {
                    return false;
                }
            }
            changed = self.base.cells().filter(|&cell| marks[cell] != before[cell]).collect();
        }
        true
    }
}
