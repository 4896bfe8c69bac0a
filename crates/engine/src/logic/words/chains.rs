//! Chains, told so that each result follows from just what stands before it.
//!
//! A short straight chain is a sentence. Any other is written as forums do, a branch to a line:
//!
//! ```text
//! If r1c8 is 7:
//!   r1c8=7 -> r1c3<>7 -> r3c3=7 (last place in box 1)
//!   r1c8=7 & r3c3=7 -> r5c5=7 (last place in row 5)
//! ```

use super::narrator::Narrator;
use crate::cells::{CellIndex, UnitSet};
use crate::grid::symbol;
use crate::logic::Mark;
use crate::logic::deduction::{Because, Slot, Statement};
use crate::messages::Messages;
use crate::say;
use crate::sorting::Sort;

/// A sentence with more statements than this is hard to follow.
const MOST_IN_SENTENCE: usize = 6;

impl<C: CellIndex> Narrator<'_, C> {
    pub(super) fn chain(&self, chain: &[Statement<C>]) -> String {
        let assumed = self.claim(&chain[0]);
        let is_straight = chain
            .iter()
            .enumerate()
            .skip(1)
            .all(|(index, statement)| statement.parents == [index - 1]);
        if chain.len() == 1 {
            say!(self.messages, "if-alone", assumed = assumed)
        } else if is_straight && chain.len() <= MOST_IN_SENTENCE {
            let results = chain[1..].iter().map(|result| self.claim(result) + &self.cause(result));
            in_a_sentence(self.messages, assumed, results.collect())
        } else {
            let start = say!(self.messages, "if-branches", assumed = assumed);
            format!("{start}\n  {}", self.branches(chain).join("\n  "))
        }
    }

    pub(super) fn summary(&self, chain: &[Statement<C>]) -> String {
        if chain.len() <= MOST_IN_SENTENCE {
            return self.chain(chain);
        }
        let ends = ends(chain).into_iter().map(|end| self.claim(&chain[end]));
        let ends = ends.reduce(|earlier, next| {
            say!(self.messages, "and-also", earlier = earlier, next = next)
        });
        let (assumed, count) = (self.claim(&chain[0]), chain.len() - 1);
        say!(
            self.messages,
            "if-net",
            assumed = assumed,
            count = count,
            ends = ends.unwrap_or_default()
        )
    }

    fn branches(&self, chain: &[Statement<C>]) -> Vec<String> {
        let (mut lines, mut last): (Vec<String>, _) = (Vec::new(), None);
        let mut is_told = vec![false; chain.len()];
        is_told[0] = true;
        // A statement waits on the stack until all that it follows from is told.
        let mut waiting = Vec::from_iter(ends(chain).into_iter().rev());
        while let Some(&index) = waiting.last() {
            let premises = premises(chain, index);
            if let Some(&untold) = premises.iter().find(|&&premise| !is_told[premise]) {
                waiting.push(untold);
                continue;
            }
            waiting.pop();
            if std::mem::replace(&mut is_told[index], true) {
                continue;
            }
            let result =
                format!(" -> {}{}", self.notation(&chain[index]), self.cause(&chain[index]));
            match lines.last_mut() {
                Some(line) if premises == last.as_slice() => *line += &result,
                _ => {
                    let cited = Vec::from_iter(
                        premises.iter().map(|&premise| self.notation(&chain[premise])),
                    );
                    lines.push(cited.join(" & ") + &result);
                }
            }
            last = Some(index);
        }
        lines
    }

    fn claim(&self, statement: &Statement<C>) -> String {
        let Mark { cell, digit } = self.mark(statement.candidate);
        let key = if statement.holds { "cells-are" } else { "cells-are-not" };
        say!(self.messages, key, cells = cell, digits = symbol(digit))
    }

    fn notation(&self, statement: &Statement<C>) -> String {
        let Mark { cell, digit } = self.mark(statement.candidate);
        format!("{cell}{}{}", if statement.holds { "=" } else { "<>" }, symbol(digit))
    }

    fn cause(&self, statement: &Statement<C>) -> String {
        let cause = match statement.because {
            Because::Assumed | Because::Rival => return String::new(),
            Because::Last(Slot::Cell(_)) => say!(self.messages, "last-candidate"),
            Because::Last(Slot::Unit(unit, _)) => {
                say!(self.messages, "last-place", unit = self.units(C::Units::only(unit.into())))
            }
            Because::Technique(technique) => {
                let name = technique.title_by(self.messages, self.layout.size);
                say!(self.messages, "by-technique", technique = name)
            }
        };
        format!(" ({cause})")
    }
}

/// "If a, then b, so c."
pub(in crate::logic) fn in_a_sentence(
    messages: &Messages,
    assumed: String,
    results: Vec<String>,
) -> String {
    let results = results
        .into_iter()
        .reduce(|earlier, next| say!(messages, "so", earlier = earlier, next = next));
    say!(messages, "if-then", assumed = assumed, results = results.unwrap_or_default())
}

/// What a chain is meant to show: its last statement, after any earlier one that this denies.
fn ends<C: CellIndex>(chain: &[Statement<C>]) -> Vec<usize> {
    let last = chain.len() - 1;
    let denied = chain.iter().position(|statement| {
        statement.candidate == chain[last].candidate && statement.holds != chain[last].holds
    });
    denied.filter(|&denied| denied > 0).into_iter().chain([last]).collect()
}

/// What a statement follows from. Where that is several denials, the digits that caused them stand
/// in their place, which is far shorter.
fn premises<C: CellIndex>(chain: &[Statement<C>], index: usize) -> Vec<usize> {
    let parents = &chain[index].parents;
    let cause = |&parent: &usize| match chain[parent].because {
        Because::Rival if parents.len() > 1 => chain[parent].parents[0],
        _ => parent,
    };
    let mut premises = Vec::from_iter(parents.iter().map(cause));
    premises.order();
    premises.dedup();
    premises
}
