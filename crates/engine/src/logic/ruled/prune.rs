//! Leaves out the moves that a result does not need.

use std::collections::VecDeque;

use super::context::Context;
use super::reasons::Reason;
use crate::deduce::Sheet;
use crate::grid::{Candidate, CellSet};

/// The moves that the last one needs in order to place its digit, and that one.
pub(super) fn for_digit(facts: &Context, start: Sheet, moves: &[Reason]) -> Vec<Reason> {
    needed(facts, start, moves, Ending::AllMade)
}

/// Given moves that lead from the candidate to a clash, keeps only those that are needed.
pub(super) fn for_clash(
    facts: &Context,
    mut start: Sheet,
    candidate: Candidate,
    moves: &[Reason],
) -> Vec<Reason> {
    match start.place(facts, candidate) {
        Ok(()) => needed(facts, start, moves, Ending::Clash),
        Err(_) => Vec::new(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    AllMade,
    /// Some move changed nothing.
    Stalled,
    Clash,
}

/// Goes backwards, and drops each move without which those kept so far still reach the goal. Later
/// moves tend to be harder, so it is those that go where there is a choice.
fn needed(facts: &Context, mut sheet: Sheet, moves: &[Reason], goal: Ending) -> Vec<Reason> {
    let mut made = Vec::with_capacity(moves.len());
    for next in moves {
        let before = sheet;
        let outcome = next.apply(facts, &mut sheet);
        if !outcome.is_ok_and(|changed| changed.is_empty()) {
            made.push((before, next, outcome.unwrap_or_default()));
        }
        if outcome.is_err() {
            break;
        }
    }
    let (mut kept, mut read) = (VecDeque::new(), CellSet::EMPTY);
    for (before, earlier, changed) in made.into_iter().rev() {
        // A placement can clash in any cell, so on the way to a clash every move may matter.
        let may_matter = goal == Ending::Clash || changed.meets(read);
        if kept.is_empty() || may_matter && replay(facts, before, &kept) != goal {
            kept.push_front(earlier);
            read |= earlier.reads(facts).0;
        }
    }
    kept.into_iter().cloned().collect()
}

/// Each of these moves is needed, so there is no use in going on after one that does nothing.
fn replay(facts: &Context, mut sheet: Sheet, moves: &VecDeque<&Reason>) -> Ending {
    for next in moves {
        match next.apply(facts, &mut sheet) {
            Ok(changed) if changed.is_empty() => return Ending::Stalled,
            Ok(_) => {}
            Err(_) => return Ending::Clash,
        }
    }
    Ending::AllMade
}
