//! Lists in sentences.

use crate::grid::{CellIndex, DigitSet, symbol};

/// "a", "a and b", "a, b and c".
pub(in crate::logic) fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub(super) fn digit_list<C: CellIndex>(digits: DigitSet<C>, conjunction: &str) -> String {
    list(digits.iter().map(|digit| symbol(digit).to_string()).collect(), conjunction)
}
