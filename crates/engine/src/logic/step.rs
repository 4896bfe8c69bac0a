//! Steps as users get them: in their own orientation, with their sentences.

use super::{Rating, Technique};
use crate::grid::Cell;

/// A digit in a cell. It serialises as `{"row":4,"column":7,"digit":5}`, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    /// The cell.
    pub cell: Cell,
    /// The digit, from 1.
    pub digit: u8,
}

/// One statement of a chain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Link {
    /// The candidate that it is about.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub mark: Mark,
    /// Whether the cell holds the digit, or cannot.
    pub holds: bool,
    /// The earlier links of the chain that it follows from. The assumption has none.
    pub follows: Vec<usize>,
}

/// One deduction, with its proof. It prints as its text, and serialises as `ninefold explain`
/// writes it in JSON Lines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Step {
    /// The technique.
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub technique: Technique,
    /// Its rating.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub rating: Rating,
    /// The argument and the result, in plain sentences. The first sentence tells the pattern. A
    /// chain has a line for each branch.
    pub text: String,
    /// The digits that it places. Each also leaves the candidates of its cell's peers.
    pub place: Vec<Mark>,
    /// The candidates that it removes.
    pub remove: Vec<Mark>,
    /// The cells that prove it.
    pub cells: Vec<Cell>,
    /// The chains that prove it, one for each assumption.
    pub chains: Vec<Vec<Link>>,
    /// The cells of the row, column or box that its argument is about, if it is about one. For the rule
    /// of 45 they are those that are added up. The hardest step of a hint always has an area.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub area: Vec<Cell>,
    /// For a single, the digits on the board that rule out the other choices.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub blockers: Vec<Mark>,
    /// The position among the puzzle's constraints of the one that it argues from, if there is one.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub rule: Option<usize>,
    /// Whether the text only sums up a long proof. [`Logic::whole_proofs`](crate::Logic::whole_proofs)
    /// spells it out.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "std::ops::Not::not"))]
    pub is_summary: bool,
}

impl std::fmt::Display for Step {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}
