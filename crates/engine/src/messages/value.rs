//! What a message is filled in with. Hundreds of calls make values, so inlining them would slow the build.

use crate::cells::{Cell, symbol};

/// A text, a number or a list.
#[derive(Clone, Debug)]
pub struct Value {
    pub(super) items: Vec<String>,
    /// What decides between singular and plural.
    pub(super) count: usize,
}

impl Value {
    /// A list. The message that uses it decides whether "and" or "or" joins the items.
    #[inline(never)]
    pub fn list(items: impl IntoIterator<Item = impl ToString>) -> Self {
        Vec::from_iter(items.into_iter().map(|item| item.to_string())).into()
    }

    pub(crate) fn digits(digits: impl IntoIterator<Item = u8>) -> Self {
        Self::list(digits.into_iter().map(symbol))
    }

    /// For words that name several things, as "rows 1 to 4" does.
    pub(crate) fn counting(self, count: usize) -> Self {
        Self { count, ..self }
    }
}

impl From<Vec<String>> for Value {
    #[inline(never)]
    fn from(items: Vec<String>) -> Self {
        Self { count: items.len(), items }
    }
}

impl From<String> for Value {
    #[inline(never)]
    fn from(text: String) -> Self {
        vec![text].into()
    }
}

impl From<&str> for Value {
    #[inline(never)]
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<char> for Value {
    #[inline(never)]
    fn from(symbol: char) -> Self {
        symbol.to_string().into()
    }
}

impl From<Cell> for Value {
    #[inline(never)]
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

impl From<usize> for Value {
    #[inline(never)]
    fn from(number: usize) -> Self {
        Self::from(number.to_string()).counting(number)
    }
}

impl From<i32> for Value {
    #[inline(never)]
    fn from(number: i32) -> Self {
        Self::from(number.to_string()).counting(number.unsigned_abs() as usize)
    }
}
