//! Steps for puzzles with constraints. They know the five primitives, and each kind's wording.
//!
//! A sum or a relation nearly always has some candidate to remove, and most removals lead nowhere.
//! So the solve goes a digit at a time: it makes the easiest move until one places a digit, and
//! then tells only the moves that this digit needs. The others come up again if a later digit does.

mod available;
mod bounds;
mod bundles;
mod chains;
mod clusters;
mod context;
mod polarity;
mod prune;
mod reasons;
mod rungs;
mod shortest;
#[cfg(test)]
pub(super) mod tests;
mod trials;
mod words;

use std::cmp::Reverse;

use crate::deduce::{Move, Sheet};
pub(super) use available::{available, nested_step};
use context::Context;
use reasons::Reason;
use rungs::{Pending, RUNGS};
pub(super) use shortest::shortest_way;
use trials::Trials;
use words::Teller;

use super::chains::{Budget, OutOfBudget};
use super::{Logic, Rating, Step, Unsolved};
use crate::grid::{CellSet, Grid, Marks};
use crate::rules::Rules;
use crate::solve::Puzzle;

/// What one look for all the classic patterns takes from the budget, for each empty cell.
const PATTERN_WORK: u64 = 10;

/// Makes steps from these entries and marks until the grid is full or `visit` returns false.
pub(super) fn walk(
    logic: Logic,
    puzzle: &Puzzle,
    rules: &Rules,
    (entries, marks): (&Grid, &Marks),
    budget: &mut Budget,
    visit: &mut dyn FnMut(Step) -> bool,
) -> Result<(), Unsolved> {
    let mut facts = Context::new(puzzle.clues().geometry(), rules);
    facts.true_candidates = logic.true_candidates;
    let teller = Teller::new(&facts, puzzle, logic);
    let (mut sheet, mut reached) = (Sheet::new(entries, marks), Rating(0));
    while !sheet.empty.is_empty() {
        let mut moves = Vec::new();
        let found = find_next_digit(&facts, sheet, &mut moves, budget);
        if matches!(found, Ok(Some(_))) {
            moves = prune::for_digit(&facts, sheet, &moves);
        }
        let mut rest = &moves[..];
        while !rest.is_empty() {
            let step = teller.next_step(&mut sheet, &mut rest);
            reached = reached.max(step.rating);
            if !visit(step) {
                return Ok(());
            }
        }
        if !matches!(found, Ok(Some(_))) {
            return Err(Unsolved { reached, out_of_budget: found.is_err() });
        }
    }
    Ok(())
}

/// Adds the easiest move, again and again, until one places a digit. Gives how many rungs that took,
/// or nothing if no move applies first.
fn find_next_digit(
    facts: &Context,
    mut sheet: Sheet,
    moves: &mut Vec<Reason>,
    budget: &mut Budget,
) -> Result<Option<usize>, OutOfBudget> {
    let (mut pending, mut trials) = (Pending::new(facts.all_cells()), Trials::default());
    let (empty, mut chains, mut height) = (sheet.empty, Vec::new(), 0);
    while sheet.empty == empty {
        let (rung, mut found) = easiest_move(facts, &sheet, &mut pending).unzip();
        height = height.max(rung.map_or(RUNGS.len(), |rung| rung + 1));
        if found.is_none() {
            let left = facts.all_cells().iter().map(|cell| sheet.marks[cell].len().max(1));
            if facts.true_candidates.is_some_and(|count| count == left.sum::<usize>()) {
                return Ok(None);
            }
            budget.spend(PATTERN_WORK * facts.work * empty.len() as u64)?;
            found = rungs::first_pattern(facts, &sheet);
        }
        if found.is_none() {
            found = next_useful(facts, &sheet, &mut chains);
        }
        if found.is_none() {
            chains = chains::search(facts, &sheet, budget)?;
            found = next_useful(facts, &sheet, &mut chains);
        }
        if found.is_none() {
            found = trials.next(facts, &sheet, budget)?;
        }
        let Some(found) = found else { return Ok(None) };
        let Ok(changed) = found.apply(facts, &mut sheet) else { return Ok(None) };
        pending.add(changed);
        // A cell that a rule has just settled is the digit that a person would write next.
        let settled = (changed & sheet.empty).iter().find(|&cell| !sheet.marks[cell].has_several());
        let is_rule = found.is_of_rule();
        moves.push(found);
        if let Some(cell) = settled.filter(|_| is_rule && sheet.empty == empty) {
            moves.push(Reason::Move(Move::NakedSingle(cell)));
            break;
        }
    }
    Ok(Some(height))
}

/// Takes moves off the end of the list, until one changes the sheet.
fn next_useful(facts: &Context, sheet: &Sheet, moves: &mut Vec<Reason>) -> Option<Reason> {
    std::iter::from_fn(|| moves.pop()).find(|it| !it.effect(facts, sheet).is_empty())
}

/// The first rung that has any moves, and the one of them that comes nearest to placing a digit.
fn easiest_move(facts: &Context, sheet: &Sheet, pending: &mut Pending) -> Option<(usize, Reason)> {
    let mut moves = Vec::new();
    for (index, rung) in RUNGS.iter().enumerate() {
        rung.list(facts, sheet, pending.take(index), &mut moves);
        let (mut best, mut useful) = (None, CellSet::EMPTY);
        for candidate in moves.drain(..) {
            let mut after = *sheet;
            let changed = candidate.apply(facts, &mut after).unwrap_or_default();
            if after.empty != sheet.empty {
                return Some((index, candidate));
            }
            let left = changed.iter().map(|cell| after.marks[cell].len());
            let Some(fewest_left) = left.min() else { continue };
            useful |= candidate.reads(facts).0;
            let rank = (fewest_left, Reverse(sheet.lost_in(&after, changed).count()));
            if best.as_ref().is_none_or(|(best_rank, _)| rank < *best_rank) {
                best = Some((rank, candidate));
            }
        }
        if let Some((_, best)) = best {
            pending.put_back(index, useful);
            return Some((index, best));
        }
    }
    None
}
