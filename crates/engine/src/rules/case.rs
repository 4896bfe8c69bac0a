//! What a kind of rule is given, to say why its machine removes candidates.

use super::{Rule, State};
use crate::cells::{Cell, DigitSet, Options, symbol};
use crate::prose::list;
use crate::sorting::Sort;

/// A step lists up to this many ways to make a sum, and places of a digit.
const MOST_WAYS: usize = 4;
pub(super) const MOST_PLACES: usize = 4;

pub(crate) struct Case<'a> {
    pub rule: &'a Rule,
    pub size: usize,
    /// The candidates that are left after the step.
    pub marks: &'a Options,
    /// The starts of the machine that are still possible.
    pub starts: Vec<State>,
}

impl Case<'_> {
    /// "r1c1, r1c2 or r1c3".
    pub fn cells(&self, cells: impl IntoIterator<Item = u8>, conjunction: &str) -> String {
        let name = |cell: u8| Cell::at(cell.into(), self.size).to_string();
        list(cells.into_iter().map(name).collect(), conjunction)
    }

    /// The rule's cells that may hold the digit.
    pub fn places(&self, digit: u8) -> Vec<u8> {
        self.rule.cells.iter().copied().filter(|&cell| self.marks[cell].contains(digit)).collect()
    }
}

/// "2, 3 or 5".
pub(super) fn digits(digits: impl IntoIterator<Item = u8>, conjunction: &str) -> String {
    list(digits.into_iter().map(|digit| symbol(digit).into()).collect(), conjunction)
}

/// "4+8 or 2+3+7", if there are few.
pub(super) fn ways(sets: impl Iterator<Item = DigitSet>) -> Option<String> {
    let mut ways: Vec<Vec<u8>> = sets.map(|set| set.iter().collect()).collect();
    ways.order();
    ways.dedup();
    let spell = |way: &Vec<u8>| Vec::from_iter(way.iter().map(u8::to_string)).join("+");
    (ways.len() <= MOST_WAYS).then(|| list(ways.iter().map(spell).collect(), "or"))
}
