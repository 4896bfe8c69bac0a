//! Rules beyond rows, columns and regions.
//!
//! Each kind of rule is one small file in `kinds/`. It compiles to four *primitives*, and the solver,
//! the grade and the steps know only those:
//!
//! | Primitive | Meaning |
//! |---|---|
//! | [`Mask`] | A cell takes only these digits. |
//! | [`Group`] | No digit repeats in these cells. One as large as the grid is a unit. |
//! | [`Relation`] | Each digit of one cell allows only some digits in another. |
//! | [`Sum`] | Some cells, each times a weight, add up to a total. |

mod clarity;
mod compile;
mod derived;
mod digit_sets;
mod disguise;
pub(crate) mod kinds;
pub(crate) mod phrases;
mod relation;
mod rule;
mod shape;
mod sketch;
mod sum;
#[cfg(test)]
mod tests;
mod text;
mod variants;

#[cfg(any(feature = "print", feature = "read"))]
pub(crate) use clarity::are_side_by_side;
use compile::Compiler;
pub(crate) use derived::{Derived, Side};
pub(crate) use digit_sets::digit_sets;
pub(crate) use disguise::{Renaming, disguised, in_order, moved, pieces};
pub(crate) use relation::Relation;
pub(crate) use rule::{Kind, Rule};
pub(crate) use shape::step;
pub use shape::{LineStyle, Shape, Sign};
use sketch::Pen;
pub(crate) use sketch::Sketch;
pub(crate) use sum::Sum;
pub use text::ConstraintError;
#[cfg(feature = "read")]
pub(crate) use text::{MOST_RULES, row_and_column, starts_with_rule, states_rule};
pub(crate) use text::{parse, spell};
pub(crate) use variants::{are_implied, implied_by, name_for};

use crate::cells::{CellSet, DigitSet, Layout};

/// The rules of one puzzle, and their primitives. In each primitive, `rule` is a position in `list`.
#[derive(Debug)]
pub(crate) struct Rules {
    pub size: usize,
    pub list: Vec<Rule>,
    pub masks: Vec<Mask>,
    pub groups: Vec<Group>,
    pub relations: Vec<Relation>,
    pub sums: Vec<Sum>,
    /// For each cell, those that share a unit or a group with it.
    pub peers: Vec<CellSet>,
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
    pub rule: usize,
}

impl Rules {
    /// `base` has the rows, columns and regions. Each rule has as many cells as its kind allows.
    pub fn new(base: &Layout, list: Vec<Rule>) -> Result<Self, ConstraintError> {
        Compiler::run(base, list)
    }

    /// The groups that hold every digit.
    pub fn units(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.cells.len() == self.size)
    }

    /// Whether a full grid keeps every rule. Its rows, columns and regions are not looked at.
    #[cfg(test)]
    pub fn hold_for(&self, digits: &[u8]) -> bool {
        let digit = |cell: u8| digits[usize::from(cell)];
        let is_distinct =
            |cells: CellSet| cells.iter().map(digit).collect::<DigitSet>().len() == cells.len();
        self.masks.iter().all(|mask| mask.digits.contains(digit(mask.cell)))
            && self.groups.iter().all(|group| is_distinct(group.cells))
            && self.relations.iter().all(|relation| relation.holds(relation.cells.map(digit)))
            && self.sums.iter().all(|sum| sum.holds(digit))
    }
}
