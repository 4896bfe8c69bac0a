//! The filters that a puzzle's units and primitives call for.

use std::borrow::Cow;

use super::domains::{Contradiction, Domains};
use super::open::Open;
use super::sum::SumFilter;
use super::{cage, group};
use crate::grid::{CellSet, DigitSet, Layout};
use crate::rules::{Derived, Group, Machine, Primitives, Relation, Room, Rules, Sum};
use crate::sorting::Sort;

pub(super) enum Filter<'a> {
    Group(Cow<'a, [u8]>),
    /// The relations of one cell, each with the side that the cell is on.
    Relations(u8, Vec<(&'a Relation, usize)>),
    /// Cells that hold one of these runs of digits.
    Run(Vec<u8>, Vec<DigitSet>),
    Sum(SumFilter),
    Machine(&'a Machine),
}

/// Room for any filter to work in.
#[derive(Default)]
pub(super) struct Workspace {
    pub open: Open,
    pub room: Room,
}

impl<'a> Filter<'a> {
    /// The cheap ones come first.
    pub fn all(base: &'a Layout, rules: &'a Rules, derived: &[Derived]) -> Vec<Self> {
        let mut filters = Vec::with_capacity(base.units.len() + rules.list.len() + derived.len());
        filters.extend(base.units.iter().map(|unit| Self::Group(Cow::Borrowed(&unit.cells))));
        let (mut groups, mut relations, mut sums, mut machines): (&[_], &[_], &[_], &[_]) =
            Default::default();
        for primitives in rules.primitives() {
            match primitives {
                // They hold from the start.
                Primitives::Masks(_) => {}
                Primitives::Groups(all) => groups = all,
                Primitives::Relations(all) => relations = all,
                Primitives::Sums(all) => sums = all,
                Primitives::Machines(all) => machines = all,
            }
        }
        let (runs, groups) = (groups.iter().filter(|group| group.is_run), groups.iter());
        let groups = groups.filter(|group| needs_filter(group, sums, rules.size));
        filters.extend(groups.map(|group| Self::Group(group.cells.iter().collect())));
        // The filter of a run says all that its pairs do.
        let in_runs = Vec::from_iter(runs.clone().map(|run| run.rule));
        let relations = relations.iter().filter(|it| in_runs.binary_search(&it.rule).is_err());
        filters.extend(Self::of_relations(relations, base.cell_count()));
        filters.extend(runs.filter_map(|run| Self::of_run(run.cells, rules.size)));

        let mut sums =
            Vec::from_iter(sums.iter().chain(derived.iter().map(|derived| &derived.sum)));
        sums.order_by_key(|sum| sum.terms.len());
        filters.extend(sums.into_iter().map(|sum| Self::Sum(SumFilter::new(sum, base, rules))));
        filters.extend(machines.iter().map(Self::Machine));
        filters
    }

    /// A run of every digit is only a group.
    fn of_run(cells: CellSet, size: usize) -> Option<Self> {
        let runs = (0..=size - cells.len())
            .map(|low| DigitSet::up_to(low + cells.len()) - DigitSet::up_to(low));
        (cells.len() < size).then(|| Self::Run(cells.iter().collect(), runs.collect()))
    }

    fn of_relations(
        relations: impl Iterator<Item = &'a Relation>,
        cells: usize,
    ) -> impl Iterator<Item = Self> {
        let mut relations = relations.peekable();
        let cells = relations.peek().map_or(0, |_| cells);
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
            Self::Run(cells, _) => cells.iter().copied().collect(),
            Self::Sum(filter) => filter.cells,
            Self::Machine(machine) => machine.cells,
        }
    }

    /// Runs the filter. Gives true if its own changes are no reason to run it again.
    #[inline]
    pub fn narrow(
        &self,
        board: &mut Domains,
        space: &mut Workspace,
    ) -> Result<bool, Contradiction> {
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
            Self::Run(cells, runs) => cage::narrow(cells, runs, board).map(|()| false),
            Self::Sum(filter) => filter.narrow(board, &mut space.open),
            Self::Machine(machine) => {
                board.steps += machine.edge_count() as u64 / 2;
                let (marks, mut kept) = (board.now.marks, Ok(()));
                let required = machine.narrow(&marks, &mut space.room, &mut |cell, digits| {
                    kept = kept.and_then(|()| board.keep(cell, digits));
                });
                kept?;
                board.require(required.ok_or(Contradiction)?, &machine.order)?;
                Ok(false)
            }
        }
    }
}

/// Whether a group gets a filter. Placing singles already enforces every group. A filter finds
/// nothing more in a pair, or in a cage or a run, which has a filter of its own.
fn needs_filter(group: &Group, sums: &[Sum], size: usize) -> bool {
    let is_run = group.is_run && group.cells.len() < size;
    sums.binary_search_by_key(&group.rule, |sum| sum.rule).is_err()
        && !is_run
        && group.cells.len() > 2
}
