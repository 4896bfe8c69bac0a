//! Grids from numbers.

use super::{Cell, Geometry, Grid};

/// Why numbers are not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DigitsError {
    /// There are too many or too few numbers.
    #[error("{found} cell{}, where the grid has {expected}", if *found == 1 { "" } else { "s" })]
    #[non_exhaustive]
    Length {
        /// How many numbers there are.
        found: usize,
        /// How many cells the grid has.
        expected: usize,
    },
    /// A number is above the grid's highest digit.
    #[error("{cell} holds {digit}, but the digits are 1 to {size}, with 0 for a blank")]
    #[non_exhaustive]
    Digit {
        /// The first cell with such a number.
        cell: Cell,
        /// The number.
        digit: u8,
        /// The size of the grid, which is its highest digit.
        size: usize,
    },
}

impl Grid {
    /// A grid with every cell blank.
    pub fn empty(geometry: &Geometry) -> Self {
        Self::from_valid(geometry.clone(), vec![0; geometry.board().cell_count()])
    }

    /// A grid from the digit of each cell in reading order, with 0 for a blank. This is the
    /// reverse of [`Grid::digits`]. The digits may [conflict](Grid::conflicts).
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Geometry, Grid, Variant};
    ///
    /// let rows = [[1, 0, 0, 4], [0, 0, 0, 0], [2, 0, 0, 3], [0, 3, 0, 2]];
    /// let grid = Grid::from_digits(rows.as_flattened(), &Geometry::new(4, Variant::Classic)?)?;
    /// assert_eq!(grid.to_string(), "1..4....2..3.3.2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_digits(digits: &[u8], geometry: &Geometry) -> Result<Self, DigitsError> {
        let (size, expected) = (geometry.size(), geometry.board().cell_count());
        if digits.len() != expected {
            return Err(DigitsError::Length { found: digits.len(), expected });
        }
        if let Some(index) = digits.iter().position(|&digit| usize::from(digit) > size) {
            let cell = geometry.board().locate(index);
            return Err(DigitsError::Digit { cell, digit: digits[index], size });
        }
        Ok(Self::from_valid(geometry.clone(), digits))
    }
}
