//! Relations that one step follows together, such as all those of a thermometer.

use crate::deduce::{Clash, Facts, Sheet};
use crate::grid::{CellSet, DigitSet};
use crate::rules::Relation;
use crate::sorting::Sort;

pub(super) struct Bundle {
    /// The rule, or the first of several that are of one kind.
    pub rule: usize,
    pub reach: Reach,
    pub cells: CellSet,
    /// Each relation by its position, with the side whose candidates limit the other's.
    arcs: Vec<(usize, usize)>,
}

#[derive(PartialEq)]
pub(super) enum Reach {
    /// All the relations of one rule.
    Whole,
    /// What a rule on the whole grid says about the neighbours of this cell.
    Around(u8),
    /// What a rule that treats each of its cells alike says about this one.
    Of(u8),
    /// Rules of one pair each, that together make these cells rise.
    Rising(Vec<u8>),
}

impl Bundle {
    fn new(facts: &Facts, reach: Reach, arcs: Vec<(usize, usize)>) -> Self {
        let cells = arcs.iter().flat_map(|&(index, _)| facts.relations[index].cells).collect();
        Self { rule: facts.relations[arcs[0].0].rule, reach, cells, arcs }
    }

    /// Leaves the candidates that have a partner in each relation.
    pub fn narrow(&self, facts: &Facts, sheet: &mut Sheet) -> Result<(), Clash> {
        let left =
            |sheet: &Sheet| self.cells.iter().map(|cell| sheet.marks[cell].len()).sum::<usize>();
        let mut before = usize::MAX;
        while left(sheet) < before {
            before = left(sheet);
            for &(index, side) in &self.arcs {
                let relation = &facts.relations[index];
                let partners = relation.partners(side, sheet.marks[relation.cells[side]]);
                sheet.keep(relation.cells[1 - side], partners)?;
            }
        }
        Ok(())
    }
}

/// Every relation is in some bundle, in each direction.
pub(super) fn all(facts: &Facts) -> Vec<Bundle> {
    let positions: Vec<usize> = (0..facts.relations.len()).collect();
    let rule_of = |index: usize| facts.relations[index].rule;
    let (mut bundles, mut signs) = (Vec::new(), Vec::new());
    for own in positions.chunk_by(|&a, &b| rule_of(a) == rule_of(b)) {
        if facts.rules.list[rule_of(own[0])].cells.is_empty() {
            let from = |&(index, side): &(usize, usize)| facts.relations[index].cells[side];
            let mut arcs = both_ways(own);
            arcs.order_by_key(from);
            for around in arcs.chunk_by(|a, b| from(a) == from(b)) {
                bundles.push(Bundle::new(facts, Reach::Around(from(&around[0])), around.into()));
            }
        } else if facts.rules.list[rule_of(own[0])].kind.cells.is_each {
            let first = |index: usize| facts.relations[index].cells[0];
            for of_cell in own.chunk_by(|&a, &b| first(a) == first(b)) {
                bundles.push(Bundle::new(facts, Reach::Of(first(of_cell[0])), both_ways(of_cell)));
            }
        } else if own.len() == 1 && is_rising(&facts.relations[own[0]], facts.base.size) {
            signs.push(own[0]);
        } else {
            bundles.push(Bundle::new(facts, Reach::Whole, both_ways(own)));
        }
    }
    for run in rising_runs(facts, &signs) {
        let higher = run.iter().map(|&index| facts.relations[index].cells[1]);
        let cells = [facts.relations[run[0]].cells[0]].into_iter().chain(higher).collect();
        bundles.push(Bundle::new(facts, Reach::Rising(cells), both_ways(&run)));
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
fn rising_runs(facts: &Facts, signs: &[usize]) -> Vec<Vec<usize>> {
    // For each cell, the longest run that leads away from it: upwards, and downwards.
    let [up, down] = [0, 1].map(|side| {
        let mut longest = vec![Vec::new(); facts.base.size * facts.base.size];
        for _ in 1..facts.base.size {
            for &sign in signs {
                let cells = facts.relations[sign].cells.map(usize::from);
                let (near, far) = (cells[side], cells[1 - side]);
                if longest[far].len() >= longest[near].len() {
                    longest[near] = [&[sign], &longest[far][..]].concat();
                }
            }
        }
        longest
    });
    let through = |&sign: &usize| {
        let [lower, higher] = facts.relations[sign].cells.map(usize::from);
        down[lower].iter().rev().chain([&sign]).chain(&up[higher]).copied().collect()
    };
    let mut runs: Vec<Vec<usize>> = signs.iter().map(through).collect();
    runs.order();
    runs.dedup();
    runs
}
