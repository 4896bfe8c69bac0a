//! What one cell of a table holds, and the type of a column.

mod extras;
#[cfg(any(feature = "read", feature = "write"))]
mod formula;
mod kind;
#[cfg(feature = "parquet")]
mod parquet;
mod text;

use std::borrow::Cow;
use std::fmt;

pub(crate) use extras::Extras;
#[cfg(any(feature = "read", feature = "write"))]
pub(crate) use formula::is_guarded;
pub use kind::Kind;
#[cfg(feature = "read")]
pub(crate) use kind::is_long_number;
#[cfg(any(feature = "read", feature = "write"))]
pub(crate) use kind::is_numeral;
pub use text::Text;

use engine::{Grid, Guesses, Rating};

#[cfg(feature = "parquet")]
pub use self::parquet::{ParquetType, ParquetValue};
#[cfg(feature = "parquet")]
pub(crate) use self::parquet::{Scalar, Slot};

/// One cell of a table. It prints as it stands in CSV, before any quoting.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Nothing.
    Empty,
    /// A count.
    Count(u64),
    /// A truth value.
    Boolean(bool),
    /// A rating.
    Rating(Rating),
    /// A mean number of guesses.
    Guesses(Guesses),
    /// A puzzle or a solution.
    Grid(Grid),
    /// Text of ninefold's own, which is safe anywhere.
    Name(Cow<'static, str>),
    /// Text that came from the input, or quotes it.
    Text(Text),
    /// A number, a truth value, a list or an object from the input, as JSON spells it.
    Json(Text),
    /// Anything but a string from a Parquet file.
    #[cfg(feature = "parquet")]
    Parquet(ParquetValue),
}

impl Value {
    /// The grid, if it is one.
    pub fn as_grid(&self) -> Option<&Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    /// The narrowest type of a column that holds this value.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Empty => Kind::Empty,
            Self::Boolean(_) => Kind::Boolean,
            Self::Count(count) => i64::try_from(*count).map_or(Kind::Text, kind::of_integer),
            Self::Rating(_) | Self::Guesses(_) => Kind::Decimal,
            Self::Grid(_) | Self::Name(_) | Self::Text(_) => Kind::Text,
            Self::Json(json) => kind::of_json(json),
            #[cfg(feature = "parquet")]
            Self::Parquet(value) => Kind::Parquet(value.of.clone()),
        }
    }

    /// Whether ninefold wrote its text, which then needs no escaping anywhere.
    #[cfg(feature = "write")]
    pub(crate) fn is_own(&self) -> bool {
        matches!(
            self,
            Self::Empty
                | Self::Boolean(_)
                | Self::Count(_)
                | Self::Rating(_)
                | Self::Guesses(_)
                | Self::Grid(_)
                | Self::Name(_)
        )
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Count(count) => count.fmt(f),
            Self::Boolean(truth) => truth.fmt(f),
            Self::Rating(rating) => rating.fmt(f),
            Self::Guesses(guesses) => guesses.fmt(f),
            Self::Grid(grid) => grid.fmt(f),
            Self::Name(text) => f.write_str(text),
            Self::Text(text) | Self::Json(text) => f.write_str(text),
            #[cfg(feature = "parquet")]
            Self::Parquet(value) => value.fmt(f),
        }
    }
}
