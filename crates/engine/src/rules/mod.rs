//! Rules beyond rows, columns and regions.
//!
//! Each kind of rule is one small file in `kinds/`. It compiles to five *primitives*, and the solver,
//! the grade and the steps know only those:
//!
//! | Primitive | Meaning |
//! |---|---|
//! | [`Mask`] | A cell takes only these digits. |
//! | [`Group`] | No digit repeats in these cells. One as large as the grid is a unit. |
//! | [`Relation`] | Each digit of one cell allows only some digits in another. |
//! | [`Sum`] | Some cells, each times a weight, add up to a total. |
//! | [`Machine`] | The digits along some cells lead a small state machine to its end. |

mod case;
mod clarity;
mod compile;
mod constraint;
mod derived;
mod digit_sets;
mod disguise;
#[doc(hidden)]
pub mod kinds;
mod listing;
mod machine;
mod number;
mod open_cells;
mod pen;
#[doc(hidden)]
pub mod phrases;
mod relation;
mod renaming;
mod rule;
mod shape;
mod sketch;
mod sum;
mod taken;
#[cfg(test)]
mod tests;
mod text;
mod variants;

pub(crate) use case::Case;
pub use clarity::are_side_by_side;
use compile::Compiler;
pub use constraint::{Constraint, RuleKind};
pub(crate) use derived::{Derived, Side};
pub(crate) use digit_sets::digit_sets;
pub(crate) use disguise::{disguised, in_order, moved, pieces};
pub(crate) use listing::listing;
pub(crate) use machine::{Machine, Room, State};
pub use number::{listed_digits, of_listed_digits};
pub(crate) use open_cells::MOST_TRIED;
use pen::Pen;
pub(crate) use relation::Relation;
pub(crate) use renaming::Renaming;
pub use rule::{FPuzzles, Kind, Look, Rule};
pub use shape::{Frame, LineStyle, Shape, Sign, step};
pub use sketch::Sketch;
pub(crate) use sum::Sum;
pub(crate) use taken::Taken;
pub use text::{
    ConstraintError, MOST_RULES, parse, row_and_column, spell, starts_with_rule, states_rule,
};
pub use variants::{are_implied, implied_by, name_for};

use crate::cells::{CellSet, DigitSet, Layout};

/// The rules of one puzzle, and their primitives. In each primitive, `rule` is a position in `list`.
#[derive(Debug)]
pub(crate) struct Rules {
    pub size: usize,
    pub list: Vec<Rule>,
    masks: Vec<Mask>,
    groups: Vec<Group>,
    relations: Vec<Relation>,
    sums: Vec<Sum>,
    machines: Vec<Machine>,
    /// For each cell, those that share a unit or a group with it.
    pub peers: Vec<CellSet>,
}

/// All of a puzzle's primitives of one sort. Code that must obey the rules matches on this with no
/// wildcard, so that it does not compile until it handles a new sort.
#[derive(Clone, Copy)]
pub(crate) enum Primitives<'a> {
    Masks(&'a [Mask]),
    Groups(&'a [Group]),
    Relations(&'a [Relation]),
    Sums(&'a [Sum]),
    Machines(&'a [Machine]),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mask {
    pub cell: u8,
    pub digits: DigitSet,
    pub rule: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    pub cells: CellSet,
    /// Whether its digits are a run. The rule's relations say so too, pair by pair.
    pub is_run: bool,
    pub rule: usize,
}

impl Rules {
    /// `base` has the rows, columns and regions. Each rule has as many cells as its kind allows.
    pub fn new(base: &Layout, list: Vec<Rule>) -> Result<Self, ConstraintError> {
        Compiler::run(base, list, &|_| true)
    }

    /// The same list, of which only the rules at these positions bind. A dot that does not bind still
    /// frees its pair from `all-white`, so every solution of all the rules is one of these too.
    pub fn enforcing_only(&self, base: &Layout, positions: &[usize]) -> Self {
        Compiler::run(base, self.list.clone(), &|position| positions.contains(&position))
            .expect("all of them were compiled")
    }

    #[inline]
    pub fn primitives(&self) -> [Primitives<'_>; 5] {
        use Primitives::{Groups, Machines, Masks, Relations, Sums};
        let Self { masks, groups, relations, sums, machines, size: _, list: _, peers: _ } = self;
        [Masks(masks), Groups(groups), Relations(relations), Sums(sums), Machines(machines)]
    }

    /// What makes cells peers, beyond their units.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// The sums whose cells all differ, and count once each.
    pub fn cages(&self) -> impl Iterator<Item = &Sum> {
        self.sums.iter().filter(|sum| sum.is_cage(self))
    }

    /// The groups that hold every digit.
    pub fn units(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.cells.len() == self.size)
    }

    /// Whether a full grid keeps every rule. Its rows, columns and regions are not looked at.
    pub fn hold_for(&self, digits: &[u8]) -> bool {
        let digit = |cell: u8| digits[usize::from(cell)];
        let is_distinct =
            |cells: CellSet| cells.iter().map(digit).collect::<DigitSet>().len() == cells.len();
        self.primitives().into_iter().all(|primitives| match primitives {
            Primitives::Masks(all) => all.iter().all(|it| it.digits.contains(digit(it.cell))),
            Primitives::Groups(all) => all.iter().all(|group| is_distinct(group.cells)),
            Primitives::Relations(all) => all.iter().all(|it| it.holds(it.cells.map(digit))),
            Primitives::Sums(all) => all.iter().all(|sum| sum.holds(digit)),
            Primitives::Machines(all) => {
                all.iter().all(|it| it.can_hold(&|cell| DigitSet::of(digit(cell))))
            }
        })
    }
}
