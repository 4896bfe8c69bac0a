//! A rule as plain data, for programs.

use super::number::Number;
use super::rule::Cells;
use super::{Kind, Rule, kinds, spell};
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

/// What one kind of constraint takes, for an editor that offers them all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RuleKind {
    /// Such as `cage`.
    pub name: &'static str,
    /// What stands before its cells: `none`, an `optional` or a `required` number, one that has a
    /// `usual` value, or `digits`.
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""none" | "optional" | "required" | "usual" | "digits""#)
    )]
    pub number: &'static str,
    /// The number that is meant where there is none.
    pub usual: Option<u32>,
    /// The fewest cells.
    pub fewest: usize,
    /// The most cells, if there is a limit.
    pub most: Option<usize>,
    /// How they lie: the whole `grid`, a `set`, a `pair`, a `path`, or a `whole-line` from its clue.
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""grid" | "set" | "pair" | "path" | "whole-line""#)
    )]
    pub layout: &'static str,
    /// Whether a cell may come twice.
    pub may_repeat: bool,
}

impl RuleKind {
    fn of(kind: &Kind) -> Self {
        let (number, usual) = match kind.number {
            Number::None => ("none", None),
            Number::Optional => ("optional", None),
            Number::Required => ("required", None),
            Number::Usually(usual) => ("usual", Some(usual)),
            Number::Digits | Number::ListedDigits => ("digits", None),
        };
        let Cells { fewest, most, may_repeat, .. } = kind.cells;
        let layout = match most {
            0 => "grid",
            2 => "pair",
            _ if kind.cells.is_whole_line => "whole-line",
            _ if kind.cells.is_path => "path",
            _ => "set",
        };
        let most = Some(most).filter(|&most| most < usize::MAX);
        Self { name: kind.name, number, usual, fewest, most, layout, may_repeat }
    }
}

impl Constraint {
    /// Every kind that there is.
    pub fn kinds() -> Vec<RuleKind> {
        kinds::ALL.iter().map(|kind| RuleKind::of(kind)).collect()
    }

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
