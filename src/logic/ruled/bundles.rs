//! Relations that one step follows together, such as all those of a thermometer.

use super::sheet::{Clash, Sheet};
use crate::grid::{CellSet, DigitSet};
use crate::rules::{Relation, Rules};
use crate::sorting::Sort;

pub(super) struct Bundle {
    /// The rule, or the first of several that are of one kind.
    pub rule: usize,
    pub shape: Shape,
    pub cells: CellSet,
    /// Each relation by its position, with the side whose candidates limit the other's.
    arcs: Vec<(usize, usize)>,
}

#[derive(PartialEq)]
pub(super) enum Shape {
    /// All the relations of one rule.
    Whole,
    /// What a rule on the whole grid says about the neighbours of this cell.
    Around(u8),
    /// Rules of one pair each, that together make these cells rise.
    Rising(Vec<u8>),
}

impl Bundle {
    fn new(rules: &Rules, shape: Shape, arcs: Vec<(usize, usize)>) -> Self {
        let cells = arcs.iter().flat_map(|&(index, _)| rules.relations[index].cells).collect();
        Self { rule: rules.relations[arcs[0].0].rule, shape, cells, arcs }
    }

    /// Leaves the candidates that have a partner in each relation.
    pub fn narrow(&self, rules: &Rules, sheet: &mut Sheet) -> Result<CellSet, Clash> {
        let mut changed = CellSet::EMPTY;
        loop {
            let mut in_this_pass = CellSet::EMPTY;
            for &(index, side) in &self.arcs {
                let relation = &rules.relations[index];
                let partners = relation.partners(side, sheet.marks[relation.cells[side]]);
                in_this_pass |= sheet.keep(relation.cells[1 - side], partners)?;
            }
            if in_this_pass.is_empty() {
                return Ok(changed);
            }
            changed |= in_this_pass;
        }
    }
}

/// Every relation is in some bundle, in each direction.
pub(super) fn all(rules: &Rules) -> Vec<Bundle> {
    let positions: Vec<usize> = (0..rules.relations.len()).collect();
    let rule_of = |index: usize| rules.relations[index].rule;
    let (mut bundles, mut signs) = (Vec::new(), Vec::new());
    for own in positions.chunk_by(|&a, &b| rule_of(a) == rule_of(b)) {
        if rules.list[rule_of(own[0])].cells.is_empty() {
            let from = |&(index, side): &(usize, usize)| rules.relations[index].cells[side];
            let mut arcs = both_ways(own);
            arcs.order_by_key(from);
            for around in arcs.chunk_by(|a, b| from(a) == from(b)) {
                bundles.push(Bundle::new(rules, Shape::Around(from(&around[0])), around.into()));
            }
        } else if own.len() == 1 && is_rising(&rules.relations[own[0]], rules.size) {
            signs.push(own[0]);
        } else {
            bundles.push(Bundle::new(rules, Shape::Whole, both_ways(own)));
        }
    }
    for run in rising_runs(rules, &signs) {
        let higher = run.iter().map(|&index| rules.relations[index].cells[1]);
        let cells = [rules.relations[run[0]].cells[0]].into_iter().chain(higher).collect();
        bundles.push(Bundle::new(rules, Shape::Rising(cells), both_ways(&run)));
    }
    bundles
}

fn both_ways(relations: &[usize]) -> Vec<(usize, usize)> {
    relations.iter().flat_map(|&index| [(index, 0), (index, 1)]).collect()
}

/// Whether it says just that the first cell is less than the second.
fn is_rising(relation: &Relation, size: usize) -> bool {
    let digits = DigitSet::up_to(size);
    let above = |digit: u8| digits - DigitSet::up_to(digit.into());
    digits.iter().all(|digit| relation.partners(0, DigitSet::of(digit)) == above(digit))
}

/// For each of these rising relations, a longest run of them that goes through it.
fn rising_runs(rules: &Rules, signs: &[usize]) -> Vec<Vec<usize>> {
    // For each cell, the longest run that leads away from it: upwards, and downwards.
    let [up, down] = [0, 1].map(|side| {
        let mut longest = vec![Vec::new(); rules.size * rules.size];
        for _ in 1..rules.size {
            for &sign in signs {
                let cells = rules.relations[sign].cells.map(usize::from);
                let (near, far) = (cells[side], cells[1 - side]);
                if longest[far].len() >= longest[near].len() {
                    longest[near] = [&[sign], &longest[far][..]].concat();
                }
            }
        }
        longest
    });
    let through = |&sign: &usize| {
        let [lower, higher] = rules.relations[sign].cells.map(usize::from);
        down[lower].iter().rev().chain([&sign]).chain(&up[higher]).copied().collect()
    };
    let mut runs: Vec<Vec<usize>> = signs.iter().map(through).collect();
    runs.order();
    runs.dedup();
    runs
}
