//! Grids from text.

use std::str::FromStr;

use super::{Geometry, Grid, Variant};
use crate::cells::{Board, symbol_byte};

/// The characters that people use for an empty cell.
const BLANKS: &[u8] = b".0_*xX-";

const NOT_A_DIGIT: u8 = u8::MAX;

const DIGITS: [u8; 256] = {
    let mut table = [NOT_A_DIGIT; 256];
    let mut i = 0;
    while i <= 25 {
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

/// The digit up to `size` that a character stands for, with 0 for a blank.
#[inline]
#[doc(hidden)]
pub fn digit_in(symbol: char, size: usize) -> Option<u8> {
    DIGITS.get(symbol as usize).copied().filter(|&digit| usize::from(digit) <= size)
}

/// Whether the text is all decimal digits and dots, as nearly every grid is. The compiler can test
/// that many bytes at a time, which it cannot do with a table.
#[inline]
#[doc(hidden)]
pub fn is_plain(text: &str) -> bool {
    text.bytes().fold(0, |odd, byte| odd | u8::from(!byte.is_ascii_digit() & (byte != b'.'))) == 0
}

/// Why text is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// There are too many or too few cells.
    #[error("{found} cell{}, where a {} has {expected}", if *found == 1 { "" } else { "s" }, board_name(*size, *expected))]
    #[non_exhaustive]
    Length {
        /// How many cells there are.
        found: usize,
        /// The size that was asked for, or else the nearest one.
        size: usize,
        /// How many cells its board has.
        expected: usize,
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

fn board_name(size: usize, cells: usize) -> String {
    let overlapping = Board::overlapping_with(cells).filter(|board| board.size == size);
    overlapping.map_or_else(|| format!("{size}x{size} grid"), Board::name)
}

impl Grid {
    /// Reads one symbol for each cell: `1`-`9` then `A`-`P`, and any of `. 0 _ * x -` for a blank.
    /// `text.parse()` does the same for the board that its length tells. A butterfly has as many
    /// cells as a 12x12, so it needs its geometry.
    pub fn parse(text: &str, geometry: &Geometry) -> Result<Self, ParseGridError> {
        let (size, expected) = (geometry.size(), geometry.board().cell_count());
        let mut digits: Box<[u8]> = text.as_bytes().into();
        if is_plain(text) {
            digits.iter_mut().for_each(|byte| *byte = byte.saturating_sub(b'0'));
        } else {
            digits.iter_mut().for_each(|byte| *byte = DIGITS[usize::from(*byte)]);
        }
        let highest = digits.iter().fold(0, |highest, &digit| digit.max(highest));
        if digits.len() == expected && usize::from(highest) <= size {
            return Ok(Self::from_valid(geometry.clone(), digits));
        }
        // With the wrong length the size is in doubt, so a higher digit may be no fault.
        let highest = if digits.len() == expected {
            size
        } else {
            digits.len().isqrt().clamp(16, 25).max(size)
        };
        let foreign = |c: char| digit_in(c, highest).is_none();
        Err(match text.chars().enumerate().find(|&(_, c)| foreign(c)) {
            Some((index, symbol)) => ParseGridError::Symbol { symbol, position: index + 1, size },
            None => ParseGridError::Length { found: digits.len(), size, expected },
        })
    }
}

impl Geometry {
    /// The board with this many cells, give or take a slip, or else 9x9.
    #[inline]
    #[doc(hidden)]
    pub fn nearest(cells: usize) -> Self {
        let is_near = |size: &usize| cells.abs_diff(size * size) <= size / 3;
        let overlapping = || {
            let is_near = |it: &&Board| cells.abs_diff(it.cell_count()) <= it.cell_count() / 40;
            Board::all_overlapping().iter().find(is_near).map(|board| (9, board.variant))
        };
        let square = [9, 4, 6, 8, 12, 16, 25].into_iter().find(is_near);
        let board = square.map(|size| (size, Variant::Classic)).or_else(overlapping);
        board.and_then(|(size, variant)| Self::new(size, variant).ok()).unwrap_or_default()
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        Self::parse(text, &Geometry::nearest(text.len()))
    }
}
