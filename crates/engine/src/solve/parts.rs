//! Some of a grid's clues and rules.

use std::fmt;

use crate::grid::{Cell, Grid, symbol};
use crate::rules::Constraint;

/// Some of a grid's clues and rules. They print as constraints are written, with a clue as
/// `marks 5 r1c2`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parts {
    /// Each with its digit, in reading order.
    pub clues: Vec<(Cell, u8)>,
    /// In the order of the grid's constraints.
    pub rules: Vec<Constraint>,
}

/// A clue by the position of its cell, or a rule by its position among the constraints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Clue(usize),
    Rule(usize),
}

impl Part {
    pub fn all_of(grid: &Grid) -> Vec<Self> {
        let mut all = Vec::new();
        for cell in 0..grid.digits().len() {
            if grid.digit(cell) != 0 {
                all.push(Self::Clue(cell));
            }
        }
        for rule in 0..grid.geometry().rule_list().len() {
            all.push(Self::Rule(rule));
        }
        all
    }
}

impl Parts {
    /// Whether there is no clue and no rule.
    pub fn is_empty(&self) -> bool {
        self.clues.is_empty() && self.rules.is_empty()
    }

    pub(super) fn add(&mut self, part: Part, grid: &Grid) {
        let geometry = grid.geometry();
        match part {
            Part::Clue(cell) => self.clues.push((geometry.board().locate(cell), grid.digit(cell))),
            Part::Rule(index) => {
                let rule = &geometry.rule_list()[index];
                self.rules.push(Constraint::new(index, rule, geometry.size()));
            }
        }
    }

    /// For a sentence: `5 in r1c2, cage 4 r7c2 r7c3`.
    pub(super) fn in_words(&self) -> String {
        let mut words = Vec::new();
        for &(cell, digit) in &self.clues {
            words.push(format!("{} in {cell}", symbol(digit)));
        }
        for rule in &self.rules {
            words.push(rule.text.clone());
        }
        words.join(", ")
    }
}

impl fmt::Display for Parts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clue = |&(cell, digit): &(Cell, u8)| format!("marks {} {cell}", symbol(digit));
        let rules = self.rules.iter().map(|rule| rule.text.clone());
        f.write_str(&Vec::from_iter(self.clues.iter().map(clue).chain(rules)).join("; "))
    }
}
