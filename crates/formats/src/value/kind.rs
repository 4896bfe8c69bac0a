//! The type of a column.

#[cfg(feature = "parquet")]
use super::ParquetType;

/// The type of a column, for formats that have types. Any column may also hold
/// [`Value::Empty`](super::Value::Empty).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Kind {
    /// Text. Grids are text too, and so is a column that fits no other type.
    #[default]
    Text,
    /// Only nulls.
    Empty,
    /// Text from a format without types, such as CSV, all of which spells numbers. JSON Lines
    /// writes it as numbers, and Parquet as strings.
    Numerals,
    /// Whole numbers that fit 64 bits with a sign.
    Integer,
    /// The same, where some may be too large for a floating-point number to hold exactly.
    LargeInteger,
    /// Floating-point numbers.
    Decimal,
    /// True and false.
    Boolean,
    /// A type that a Parquet file states, other than a string.
    #[cfg(feature = "parquet")]
    Parquet(ParquetType),
}

impl Kind {
    /// The narrowest type of a column that holds values of both types, and loses no digit.
    ///
    /// ```
    /// use ninefold::Kind;
    ///
    /// assert_eq!(Kind::Integer.merge(Kind::Decimal), Kind::Decimal);
    /// assert_eq!(Kind::Integer.merge(Kind::Boolean), Kind::Text);
    /// ```
    #[must_use]
    pub fn merge(self, other: Self) -> Self {
        if self == other {
            return self;
        }
        match (self.general(), other.general()) {
            (_, Self::Empty) => self,
            (Self::Empty, _) => other,
            (a, b) if a == b => a,
            (Self::Integer, wider @ (Self::LargeInteger | Self::Decimal))
            | (wider @ (Self::LargeInteger | Self::Decimal), Self::Integer) => wider,
            (Self::Numerals, Self::Integer | Self::LargeInteger | Self::Decimal)
            | (Self::Integer | Self::LargeInteger | Self::Decimal, Self::Numerals) => {
                Self::Numerals
            }
            _ => Self::Text,
        }
    }

    /// Whether every later row of the same source is sure to fit this type.
    #[cfg(feature = "sets")]
    pub(crate) fn is_settled(&self) -> bool {
        match self {
            Self::Text => true,
            #[cfg(feature = "parquet")]
            Self::Parquet(_) => true,
            _ => false,
        }
    }

    /// The same type, or for a Parquet type the nearest of the others.
    fn general(&self) -> Self {
        match self {
            #[cfg(feature = "parquet")]
            Self::Parquet(stated) => of_parquet(stated),
            other => other.clone(),
        }
    }
}

/// The nearest type that other formats have too.
#[cfg(feature = "parquet")]
fn of_parquet(stated: &ParquetType) -> Kind {
    use parquet::basic::ConvertedType::{
        INT_8, INT_16, INT_32, INT_64, NONE, UINT_8, UINT_16, UINT_32,
    };
    use parquet::basic::{LogicalType, Type as Physical};

    let Some(leaf) = stated.scalar_descriptor() else { return Kind::Text };
    match (leaf.physical_type(), leaf.converted_type(), leaf.logical_type_ref()) {
        (_, _, Some(LogicalType::Unknown)) => Kind::Empty,
        (Physical::BOOLEAN, ..) => Kind::Boolean,
        (Physical::FLOAT | Physical::DOUBLE, ..) => Kind::Decimal,
        (_, INT_8 | INT_16 | INT_32 | UINT_8 | UINT_16 | UINT_32, _)
        | (Physical::INT32, NONE, None) => Kind::Integer,
        (_, INT_64, _) | (Physical::INT64, NONE, None) => Kind::LargeInteger,
        _ => Kind::Text,
    }
}

pub(super) fn of_integer(number: i64) -> Kind {
    if number.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS {
        Kind::Integer
    } else {
        Kind::LargeInteger
    }
}

pub(super) fn of_json(json: &str) -> Kind {
    if json == "true" || json == "false" {
        Kind::Boolean
    } else if let Ok(number) = json.parse() {
        of_integer(number)
    } else if json.parse::<f64>().is_ok() && !is_long_number(json) {
        Kind::Decimal
    } else {
        Kind::Text
    }
}

/// Whether a floating-point number would lose digits of this JSON number.
pub(crate) fn is_long_number(number: &str) -> bool {
    const MOST_DIGITS: usize = 17;
    let significand = number.split(['e', 'E']).next().unwrap_or(number);
    let is_whole = !number.contains(['.', 'e', 'E']);
    let significant = significand.trim_matches(['-', '0', '.']);
    let digits = if is_whole { number } else { significant };
    digits.bytes().filter(u8::is_ascii_digit).count() > MOST_DIGITS
}

/// Whether any reader of JSON would take the text as a number and lose nothing.
#[cfg(any(feature = "read", feature = "write"))]
pub(crate) fn is_numeral(text: &str) -> bool {
    text.len() < 16
        && text.parse::<serde_json::Number>().is_ok_and(|number| number.to_string() == text)
}
