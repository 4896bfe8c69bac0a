//! What a kind of rule is given, to say why its machine removes candidates.

use super::{Rule, State};
use crate::cells::{Cell, DigitSet, Options};
use crate::messages::{Messages, Value};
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
    pub messages: &'a Messages,
}

impl Case<'_> {
    pub fn cells(&self, cells: impl IntoIterator<Item = u8>) -> Value {
        Value::list(cells.into_iter().map(|cell| Cell::at(cell.into(), self.size)))
    }

    /// The rule's cells that may hold the digit.
    pub fn places(&self, digit: u8) -> Vec<u8> {
        self.rule.cells.iter().copied().filter(|&cell| self.marks[cell].contains(digit)).collect()
    }
}

/// Such as 4+8 and 2+3+7, if there are few.
pub(super) fn ways(sets: impl Iterator<Item = DigitSet>) -> Option<Value> {
    let mut ways: Vec<Vec<u8>> = sets.map(|set| set.iter().collect()).collect();
    ways.order();
    ways.dedup();
    let spell = |way: &Vec<u8>| Vec::from_iter(way.iter().map(u8::to_string)).join("+");
    (ways.len() <= MOST_WAYS).then(|| Value::list(ways.iter().map(spell)))
}
