//! Cells and digits as people name them.

use std::fmt;

/// A dot for a blank, then `1` to `9` and letters from `A`.
#[inline]
pub(crate) const fn symbol_byte(digit: u8) -> u8 {
    match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        _ => b'A' - 10 + digit,
    }
}

/// The steps down and to the right that lead to a cell's eight neighbours, clockwise from above.
/// The even ones are straight.
pub(crate) const DIRECTIONS: [[isize; 2]; 8] =
    [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];

/// The character that stands for a digit.
#[doc(hidden)]
pub fn symbol(digit: u8) -> char {
    symbol_byte(digit).into()
}

/// The cells that share a side with this one, in reading order.
pub(crate) fn neighbours(cell: u8, size: usize) -> impl Iterator<Item = u8> + Clone {
    let (cell, column) = (usize::from(cell), usize::from(cell) % size);
    let around = [
        cell.checked_sub(size),
        (column > 0).then(|| cell - 1),
        (column + 1 < size).then_some(cell + 1),
        (cell + size < size * size).then_some(cell + size),
    ];
    around.into_iter().flatten().map(|cell| cell as u8)
}

/// A place in a grid, counted from 0 at the top left. It prints and serialises counted from 1, as
/// `r4c7` and `{"row":4,"column":7}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "WrittenCell", into = "WrittenCell"))]
pub struct Cell {
    /// The row, from 0.
    pub row: usize,
    /// The column, from 0.
    pub column: usize,
}

impl Cell {
    /// The cell with this index in reading order, where a row has `width` cells.
    #[inline]
    #[doc(hidden)]
    pub fn at(index: usize, width: usize) -> Self {
        Self { row: index / width, column: index % width }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row.saturating_add(1), self.column.saturating_add(1))
    }
}

/// Rows and columns count from 1.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Cell", expecting = "a row and a column")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct WrittenCell {
    pub row: std::num::NonZeroUsize,
    pub column: std::num::NonZeroUsize,
}

#[cfg(feature = "serde")]
impl From<Cell> for WrittenCell {
    fn from(Cell { row, column }: Cell) -> Self {
        let from_one = |line| std::num::NonZeroUsize::MIN.saturating_add(line);
        Self { row: from_one(row), column: from_one(column) }
    }
}

#[cfg(feature = "serde")]
impl From<WrittenCell> for Cell {
    fn from(WrittenCell { row, column }: WrittenCell) -> Self {
        Self { row: row.get() - 1, column: column.get() - 1 }
    }
}
