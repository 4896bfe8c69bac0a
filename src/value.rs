//! What one cell of a table holds, and the type of a column.

use std::borrow::Cow;
use std::fmt;

use crate::grid::Grid;
use crate::logic::Rating;

/// One cell of a table. It prints as it stands in CSV, before any quoting.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing.
    Empty,
    /// A count.
    Count(u64),
    /// A rating.
    Rating(Rating),
    /// A puzzle or a solution.
    Grid(Grid),
    /// Text of ninefold's own, which is safe anywhere.
    Name(Cow<'static, str>),
    /// Text that came from the input, or quotes it.
    Text(String),
    /// A number, a truth value, a list or an object from the input, as JSON spells it.
    Json(String),
}

/// The type of a column, for formats that have types.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    /// Text. Grids are text too.
    #[default]
    Text,
    /// Whole numbers that fit 64 bits.
    Integer,
    /// Floating-point numbers.
    Decimal,
}

impl Kind {
    /// The type of a column that holds values of both types.
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        if self == other { self } else { Self::Text }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Count(count) => count.fmt(f),
            Self::Rating(rating) => rating.fmt(f),
            Self::Grid(grid) => grid.fmt(f),
            Self::Name(text) => f.write_str(text),
            Self::Text(text) | Self::Json(text) => f.write_str(text),
        }
    }
}
