//! The filters that a puzzle's units and primitives call for.

use std::borrow::Cow;

use super::domains::{Contradiction, Domains};
use super::group;
use super::open::Open;
use super::sum::SumFilter;
use crate::grid::{CellSet, Layout};
use crate::rules::{Derived, Group, Primitives, Relation, Rules, Sum};
use crate::sorting::Sort;

pub(super) enum Filter<'a> {
    Group(Cow<'a, [u8]>),
    /// The relations of one cell, each with the side that the cell is on.
    Relations(u8, Vec<(&'a Relation, usize)>),
    Sum(SumFilter<'a>),
}

impl<'a> Filter<'a> {
    /// The cheap ones come first.
    pub fn all(base: &'a Layout, rules: &'a Rules, derived: Vec<Derived>) -> Vec<Self> {
        let mut filters = Vec::with_capacity(base.units.len() + rules.list.len() + derived.len());
        filters.extend(base.units.iter().map(|unit| Self::Group(Cow::Borrowed(&unit.cells))));
        let (mut groups, mut relations, mut sums): (&[_], &[_], &[_]) = (&[], &[], &[]);
        for primitives in rules.primitives() {
            match primitives {
                // They hold from the start.
                Primitives::Masks(_) => {}
                Primitives::Groups(all) => groups = all,
                Primitives::Relations(all) => relations = all,
                Primitives::Sums(all) => sums = all,
            }
        }
        let groups = groups.iter().filter(|group| needs_filter(group, sums));
        filters.extend(groups.map(|group| Self::Group(group.cells.iter().collect())));
        filters.extend(Self::of_relations(relations, base.cell_count()));

        let derived = derived.into_iter().map(|derived| Cow::Owned(derived.sum));
        let mut sums: Vec<_> = sums.iter().map(Cow::Borrowed).chain(derived).collect();
        sums.order_by_key(|sum| sum.terms.len());
        filters.extend(sums.into_iter().map(|sum| Self::Sum(SumFilter::new(sum, rules))));
        filters
    }

    fn of_relations(relations: &'a [Relation], cells: usize) -> impl Iterator<Item = Self> {
        let cells = if relations.is_empty() { 0 } else { cells };
        let mut of_cell = vec![Vec::new(); cells];
        for relation in relations {
            for (side, &cell) in relation.cells.iter().enumerate() {
                of_cell[usize::from(cell)].push((relation, side));
            }
        }
        let related = of_cell.into_iter().enumerate().filter(|(_, list)| !list.is_empty());
        related.map(|(cell, list)| Self::Relations(cell as u8, list))
    }

    /// The cells after a change to which it must run.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Group(cells) => cells.iter().copied().collect(),
            Self::Relations(cell, _) => CellSet::of(*cell),
            Self::Sum(filter) => filter.sum.cells,
        }
    }

    /// Tells whether its own changes need not make it run again.
    #[inline]
    pub fn narrow(&self, board: &mut Domains, open: &mut Open) -> Result<bool, Contradiction> {
        match self {
            Self::Group(cells) => group::narrow(cells, board).map(|()| false),
            Self::Relations(cell, list) => {
                let marks = board.marks(*cell);
                board.steps += (list.len() * (1 + marks.len() / 4)) as u64;
                board.keep_each(list.iter().map(|&(relation, side)| {
                    (relation.cells[1 - side], relation.partners(side, marks))
                }))?;
                Ok(true)
            }
            Self::Sum(filter) => filter.narrow(board, open),
        }
    }
}

/// Placing singles keeps every group. A filter adds nothing to a pair, or to a cage with a sum.
fn needs_filter(group: &Group, sums: &[Sum]) -> bool {
    sums.binary_search_by_key(&group.rule, |sum| sum.rule).is_err() && group.cells.len() > 2
}
