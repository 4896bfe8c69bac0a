//! Grids and their geometry.

mod box_shape;
mod constraints;
mod digits;
mod draw;
mod error;
mod geometry;
mod how_to_play;
mod missing;
mod parse;
mod rules_text;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(test)]
mod tests;

use std::fmt;

pub use box_shape::BoxShape;
pub use digits::DigitsError;
pub use draw::LEGEND;
pub(crate) use draw::{numbered_frame, pencilled};
pub use error::GeometryError;
pub use geometry::Geometry;
pub(crate) use geometry::{AnyLayout, by_width};
pub use how_to_play::digits_in;
pub(crate) use missing::MissingDigits;
pub use parse::{ParseGridError, digit_in, is_plain};
pub use rules_text::TASK_WORDS;
#[cfg(feature = "typescript")]
pub(crate) use serialize::SavedGeometry;

use crate::cells::symbol_byte;
pub(crate) use crate::cells::{
    Candidate, CellIndex, CellSet, DigitSet, Layout, MAX_CELLS, Marks, Options, Patch, PerCell,
    bits, numbered, symbol,
};
pub use crate::cells::{Cell, Unit, UnitKind, Variant};
use crate::rules::Primitives;

/// Digits and blanks on a geometry. It may have any number of solutions: see
/// [`Puzzle`](crate::Puzzle) for a grid that has exactly one.
///
/// `{}` prints one symbol for each cell, with dots for blanks, and `{:#}` draws the grid, with any
/// constraints and a legend for them. It serialises as
/// `{"geometry":{"size":4,"variant":"classic"},"digits":"1..4....2..3...."}`.
///
/// ```
/// # use ninefold_engine as ninefold;
/// let grid: ninefold::Grid = "1..4....2..3....".parse()?;
/// assert_eq!((grid.geometry().size(), grid.clue_count()), (4, 4));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    geometry: Geometry,
    digits: Box<[u8]>,
}

impl Grid {
    /// `digits` has one entry for each cell, none above the size.
    #[inline]
    #[doc(hidden)]
    pub fn from_valid(geometry: Geometry, digits: impl Into<Box<[u8]>>) -> Self {
        Self { geometry, digits: digits.into() }
    }

    /// The geometry.
    #[inline]
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// The digit of each cell in reading order, with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The digit in a cell, or `None` where it is blank or outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.geometry
            .board()
            .position(cell)
            .map(|cell| self.digit(cell))
            .filter(|&digit| digit != 0)
    }

    /// How many cells hold a digit.
    pub fn clue_count(&self) -> usize {
        self.digits.iter().map(|&digit| u16::from(digit != 0)).sum::<u16>().into()
    }

    /// Every pair of peers that hold the same digit, once each, in reading order.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let grid: ninefold::Grid = "1..1....2..3....".parse()?;
    /// let [a, b] = grid.conflicts()[0];
    /// assert_eq!(format!("{a} and {b}"), "r1c1 and r1c4");
    /// # Ok::<(), ninefold::ParseGridError>(())
    /// ```
    pub fn conflicts(&self) -> Vec<[Cell; 2]> {
        by_width!(self.geometry, layout => self.conflicts_on(layout))
    }

    fn conflicts_on<C: CellIndex>(&self, layout: &Layout<C>) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        for cell in self.clue_cells_on(layout).iter() {
            for &peer in layout.peers(cell) {
                if peer > cell && self.digit(peer) == self.digit(cell) {
                    pairs.push([layout.locate(cell), layout.locate(peer)]);
                }
            }
        }
        pairs
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        self.geometry.layout()
    }

    #[inline(always)]
    #[doc(hidden)]
    pub fn digit(&self, cell: impl Into<usize>) -> u8 {
        self.digits[cell.into()]
    }

    #[inline]
    pub(crate) fn set(&mut self, cell: impl Into<usize>, digit: u8) {
        self.digits[cell.into()] = digit;
    }

    /// A classic 9x9 grid with zeros for blanks, as players and apps take it.
    #[doc(hidden)]
    pub fn classic_digits(&self) -> Option<String> {
        let digits = self.digits.iter().map(|&digit| char::from(b'0' + digit));
        self.geometry.is_classic_9x9().then(|| digits.collect())
    }

    pub(crate) fn clue_cells(&self) -> CellSet {
        self.clue_cells_on(self.layout())
    }

    pub(crate) fn clue_cells_on<C: CellIndex>(&self, layout: &Layout<C>) -> CellSet<C> {
        layout.cells().filter(|&cell| self.digit(cell) != 0).collect()
    }

    /// The same grid, blank outside these cells.
    pub(crate) fn restricted_to<C: CellIndex>(&self, cells: CellSet<C>) -> Self {
        let mut digits = vec![0; self.digits.len()];
        for cell in cells.iter() {
            digits[cell.index()] = self.digit(cell);
        }
        Self::from_valid(self.geometry.clone(), digits)
    }

    /// What its peers and any mask leave possible in each empty cell. A filled cell has none.
    #[doc(hidden)]
    pub fn marks(&self) -> Marks {
        let Some(rules) = self.geometry.rules() else {
            return MissingDigits::new(self.layout(), self).marks(self);
        };
        let mut marks = Marks::default();
        for cell in self.geometry.base().cells().filter(|&cell| self.digit(cell) == 0) {
            let seen = rules.peers[usize::from(cell)].iter().map(|peer| self.digit(peer));
            marks[cell] = DigitSet::up_to(rules.size) - seen.collect();
        }
        for primitives in rules.primitives() {
            match primitives {
                Primitives::Masks(masks) => masks.iter().for_each(|it| marks[it.cell] &= it.digits),
                // Groups are covered by the peers above. What the other primitives rule out is left
                // to a solving step.
                Primitives::Groups(_)
                | Primitives::Relations(_)
                | Primitives::Sums(_)
                | Primitives::Machines(_) => {}
            }
        }
        marks
    }

    /// The same on a board of any size.
    pub(crate) fn wide_marks(&self) -> Box<[DigitSet<u16>]> {
        let count = self.digits.len();
        match self.geometry.large() {
            Some(layout) => MissingDigits::new(layout, self).marks(self).0[..count].into(),
            None => self.marks().0[..count].iter().map(|marks| DigitSet(marks.0.into())).collect(),
        }
    }

    /// The indices of the first two peers that hold the same digit.
    pub(crate) fn clash(&self) -> Option<(usize, usize)> {
        by_width!(self.geometry, layout => self.clash_on(layout))
    }

    fn clash_on<C: CellIndex>(&self, layout: &Layout<C>) -> Option<(usize, usize)> {
        layout.cells().filter(|&cell| self.digit(cell) != 0).find_map(|cell| {
            let twin =
                layout.peers(cell).iter().find(|&&peer| self.digit(peer) == self.digit(cell));
            twin.map(|&peer| (cell.index(), peer.index()))
        })
    }
}

impl Grid {
    /// As `to_string`, which would also link the code that draws a grid.
    #[doc(hidden)]
    pub fn line(&self) -> String {
        let symbols = self.digits.iter().map(|&digit| symbol_byte(digit));
        String::from_utf8(symbols.collect()).unwrap_or_default()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return f.write_str(&draw::digits(self));
        } else if self.digits.len() > MAX_CELLS {
            return f.write_str(&self.line());
        }
        let mut line = [0; MAX_CELLS];
        for (slot, &digit) in line.iter_mut().zip(&self.digits) {
            *slot = symbol_byte(digit);
        }
        f.write_str(std::str::from_utf8(&line[..self.digits.len()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({:?}, {})", self.geometry, self.line())
    }
}
