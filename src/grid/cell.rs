//! Cells and digits as people name them.

use std::fmt;

/// The symbol of each digit, with the blank first.
pub(crate) const SYMBOLS: &[u8; 17] = b".123456789ABCDEFG";

/// The character that stands for a digit.
pub(crate) fn symbol(digit: u8) -> char {
    char::from(SYMBOLS[usize::from(digit)])
}

/// A place in a grid, counted from 0 at the top left. It prints counted from 1, as `r4c7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0.
    pub row: usize,
    /// The column, from 0.
    pub column: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}
