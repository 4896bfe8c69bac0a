//! A rule as plain data, for programs.

use super::number::Number;
use super::{Rule, spell};
use crate::cells::Cell;

/// One of a puzzle's rules beyond its rows, columns and regions.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Constraint {
    /// Its position among the constraints, from 0. A step or a stroke gives this as its `rule`.
    pub index: usize,
    /// The name that its text begins with, such as `cage`.
    pub kind: &'static str,
    /// A sum, a clue or a difference. It is there even where the text leaves out the usual one.
    pub number: Option<u32>,
    /// The digits of `marks` or `quad`, in rising order. Other kinds have none.
    pub digits: Vec<u8>,
    /// In the order of its text. A rule of the whole grid has none.
    pub cells: Vec<Cell>,
    /// The rule as `constraints` writes it.
    pub text: String,
}

impl Constraint {
    pub(crate) fn new(index: usize, rule: &Rule, size: usize) -> Self {
        let number = match rule.kind.number {
            Number::None | Number::Digits | Number::ListedDigits => None,
            Number::Optional | Number::Required => rule.number,
            Number::Usually(_) => Some(rule.value()),
        };
        Self {
            index,
            kind: rule.kind.name,
            number,
            digits: rule.kind.number.digits(rule.value()),
            cells: rule.cells.iter().map(|&cell| Cell::at(cell.into(), size)).collect(),
            text: spell(std::slice::from_ref(rule), size),
        }
    }
}
