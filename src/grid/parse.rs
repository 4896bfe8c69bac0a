//! Grids from text.

use std::str::FromStr;

use super::{Geometry, Grid, Variant};
use crate::cells::symbol_byte;

/// The characters that people use for an empty cell.
const BLANKS: &[u8] = b".0_*xX-";

const NOT_A_DIGIT: u8 = u8::MAX;

const DIGITS: [u8; 256] = {
    let mut table = [NOT_A_DIGIT; 256];
    let mut i = 0;
    while i <= 16 {
        table[symbol_byte(i as u8) as usize] = i as u8;
        table[symbol_byte(i as u8).to_ascii_lowercase() as usize] = i as u8;
        i += 1;
    }
    i = 0;
    while i < BLANKS.len() {
        table[BLANKS[i] as usize] = 0;
        i += 1;
    }
    table
};

/// The digit that a character stands for, with 0 for a blank.
#[inline]
pub(crate) fn digit_of(symbol: char) -> Option<u8> {
    DIGITS.get(symbol as usize).copied().filter(|&digit| digit != NOT_A_DIGIT)
}

/// Whether the text is all decimal digits and dots, as nearly every grid is. The compiler can test
/// that many bytes at a time, which it cannot do with a table.
#[inline]
pub(crate) fn is_plain(text: &str) -> bool {
    text.bytes().fold(0, |odd, byte| odd | u8::from(!byte.is_ascii_digit() & (byte != b'.'))) == 0
}

/// Why text is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// There are too many or too few cells.
    #[error("{found} cell{}, where a {size}x{size} grid has {}", if *found == 1 { "" } else { "s" }, size * size)]
    #[non_exhaustive]
    Length {
        /// How many cells there are.
        found: usize,
        /// The size that was asked for, or else the nearest one.
        size: usize,
    },
    /// A character is neither a digit of this size nor a blank.
    #[error("{symbol:?} at position {position} is not a digit or a blank of a {size}x{size} grid")]
    #[non_exhaustive]
    Symbol {
        /// The character.
        symbol: char,
        /// Its place in the text, from 1.
        position: usize,
        /// The size of the grid.
        size: usize,
    },
}

impl Grid {
    /// Reads one symbol for each cell: `1`-`9` then `A`-`G`, and any of `. 0 _ * x -` for a blank.
    /// `text.parse()` does the same for a classic grid, whose length tells its size.
    pub fn parse(text: &str, geometry: &Geometry) -> Result<Self, ParseGridError> {
        let size = geometry.size();
        let mut digits: Box<[u8]> = text.as_bytes().into();
        if is_plain(text) {
            digits.iter_mut().for_each(|byte| *byte = byte.saturating_sub(b'0'));
        } else {
            digits.iter_mut().for_each(|byte| *byte = DIGITS[usize::from(*byte)]);
        }
        let highest = digits.iter().fold(0, |highest, &digit| digit.max(highest));
        if digits.len() == size * size && usize::from(highest) <= size {
            return Ok(Self::from_valid(geometry.clone(), digits));
        }
        let foreign = |c: char| {
            digit_of(c).is_none_or(|digit| digits.len() == size * size && usize::from(digit) > size)
        };
        Err(match text.chars().enumerate().find(|&(_, c)| foreign(c)) {
            Some((index, symbol)) => ParseGridError::Symbol { symbol, position: index + 1, size },
            None => ParseGridError::Length { found: digits.len(), size },
        })
    }
}

impl Geometry {
    /// The classic or X geometry with this many cells, give or take a slip, or else 9x9.
    #[inline]
    pub(crate) fn nearest(cells: usize, variant: Variant) -> Self {
        let size =
            [9, 4, 6, 8, 12, 16].into_iter().find(|size| cells.abs_diff(size * size) <= size / 3);
        Self::new(size.unwrap_or(9), variant).unwrap_or_default()
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        Self::parse(text, &Geometry::nearest(text.len(), Variant::Classic))
    }
}
