//! The values of one column, in one type.

use std::sync::Arc;

use arrow_array::{ArrayRef, BooleanArray, Float64Array, Int64Array, LargeStringArray};
use ninefold::{Kind, Value};

pub enum Column {
    Integers(Vec<Option<i64>>),
    Decimals(Vec<Option<f64>>),
    Booleans(Vec<Option<bool>>),
    Texts(Vec<Option<String>>),
}

impl Column {
    /// A file's column may hold anything after its first rows. It is text unless every value fits.
    pub fn new<'a>(kind: &Kind, values: impl Iterator<Item = &'a Value> + Clone) -> Self {
        let integers = || all(values.clone(), integer).map(Self::Integers);
        let decimals = || all(values.clone(), decimal).map(Self::Decimals);
        let booleans = || all(values.clone(), |v| v.to_string().parse().ok()).map(Self::Booleans);
        let typed = match kind {
            Kind::Text => None,
            Kind::Decimal => decimals(),
            Kind::Boolean => booleans(),
            _ => integers().or_else(decimals).or_else(booleans),
        };
        typed.unwrap_or_else(|| Self::Texts(values.map(text).collect()))
    }

    pub fn into_arrow(self) -> ArrayRef {
        match self {
            Self::Integers(values) => Arc::new(Int64Array::from(values)),
            Self::Decimals(values) => Arc::new(Float64Array::from(values)),
            Self::Booleans(values) => Arc::new(BooleanArray::from(values)),
            Self::Texts(values) => Arc::new(LargeStringArray::from(values)),
        }
    }
}

pub fn text(value: &Value) -> Option<String> {
    (*value != Value::Empty).then(|| value.to_string())
}

/// Nothing, if some value cannot be converted.
fn all<'a, T>(
    values: impl Iterator<Item = &'a Value>,
    convert: impl Fn(&Value) -> Option<T>,
) -> Option<Vec<Option<T>>> {
    values
        .map(|value| if *value == Value::Empty { Some(None) } else { convert(value).map(Some) })
        .collect()
}

/// The value as an integer, if it is spelled exactly as one. `007` is a label, and stays text.
fn integer(value: &Value) -> Option<i64> {
    if let Value::Count(count) = value {
        return (*count).try_into().ok();
    }
    let text = value.to_string();
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}

/// A whole number counts only if it loses no digit.
fn decimal(value: &Value) -> Option<f64> {
    let text = value.to_string();
    let is_whole = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    text.parse().ok().filter(|number: &f64| !is_whole || number.to_string() == text)
}
