//! What is found of a grid that may have any number of solutions.

use ninefold::{Constraint, Mark, Step};
use serde::Serialize;
use ts_rs::TS;

/// How many solutions were found.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Count {
    #[ts(type = r#""unique" | "multiple" | "none" | "clash" | "gave-up""#)]
    pub status: &'static str,
    pub solutions: u64,
    /// If not, the limit or the budget stopped the count, and there may be more.
    pub is_exact: bool,
}

/// Some of a grid's clues and rules.
#[derive(Serialize, TS)]
pub struct Parts {
    clues: Vec<Mark>,
    rules: Vec<Constraint>,
    /// As constraints are written, with a clue as `marks 5 r1c2`.
    text: String,
}

impl From<ninefold::Parts> for Parts {
    fn from(parts: ninefold::Parts) -> Self {
        let clues = parts.clues.iter().map(|&(cell, digit)| Mark { cell, digit }).collect();
        Self { clues, text: parts.to_string(), rules: parts.rules }
    }
}

/// The clues and rules that could each be removed alone.
#[derive(Serialize, TS)]
pub struct Spare {
    #[serde(flatten)]
    pub parts: Parts,
    /// For these the search gave up, so they may be spare or needed.
    pub unsettled: Parts,
}

/// The steps that a draft allows.
#[derive(Serialize, TS)]
pub struct Explained {
    pub steps: Vec<Step>,
    /// The digits after the last step.
    pub entries: String,
    /// Why logic stops there.
    pub text: String,
}
