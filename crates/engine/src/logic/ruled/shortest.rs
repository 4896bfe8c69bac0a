//! The shortest way to a digit, for a hint.
//!
//! The solve's own way shows how many rungs it takes. All the moves of those rungs are then made in
//! waves, and each single that turns up is traced back to the moves that it needs.

use super::context::Context;
use super::reasons::Reason;
use super::rungs::{RUNGS, Rung, SINGLE_RUNGS};
use super::words::Teller;
use super::{find_next_digit, prune};
use crate::deduce::{Move, Sheet};
use crate::logic::chains::Budget;
use crate::logic::{Logic, Position, Rating, Step, Unsolved};
use crate::rules::Rules;
use crate::solve::Puzzle;
use crate::sorting::Sort;

/// After the first single, so many more waves are made, and so many singles are traced in all.
const FURTHER_WAVES: usize = 2;
const MOST_TRACED: usize = 40;
/// So many of the shortest proofs are tried with other first moves.
const MOST_IMPROVED: usize = 4;

/// The steps of the shortest way to a digit. If no digit is reached, the steps so far and the error.
pub(in crate::logic) fn shortest_way(
    logic: Logic,
    puzzle: &Puzzle,
    rules: &Rules,
    board: &Position,
) -> (Vec<Step>, Result<(), Unsolved>) {
    let facts = &Context::new(puzzle.clues().geometry(), rules);
    let (mut sheet, mut moves) = (Sheet::new(&board.entries, &board.marks_at_width()), Vec::new());
    let found = find_next_digit(facts, sheet, &mut moves, &mut Budget(logic.budget));
    if let Ok(Some(height)) = found {
        moves = shortest(facts, sheet, &moves, height);
    }
    let (teller, mut rest) = (Teller::new(facts, puzzle, logic), &moves[..]);
    let steps = Vec::from_iter(std::iter::from_fn(|| {
        (!rest.is_empty()).then(|| teller.next_step(&mut sheet, &mut rest))
    }));
    let reached = steps.iter().map(|step| step.rating).max().unwrap_or(Rating(0));
    let unsolved = Unsolved { reached, out_of_budget: found.is_err() };
    (steps, found.ok().flatten().map(drop).ok_or(unsolved))
}

fn shortest(facts: &Context, start: Sheet, own_way: &[Reason], height: usize) -> Vec<Reason> {
    let own_way = prune::for_digit(facts, start, own_way);
    if length(&own_way) == 1 {
        return own_way;
    }
    let is_whole = |it: &Reason| matches!(it, Reason::Fillings(_) | Reason::MustHold(_));
    // Any removal may leave a single of either kind. Whole fillings are slow, and seldom make a way shorter.
    let mut rungs = RUNGS[..height.max(SINGLE_RUNGS)].to_vec();
    rungs.retain(|rung| {
        !matches!(rung, Rung::Fillings | Rung::MustHold) || own_way.iter().any(is_whole)
    });
    // What lies beyond the rungs is too slow to look for again, so the waves start after it.
    let is_beyond =
        |it: &Reason| matches!(it, Reason::Pattern(_) | Reason::Chains(_) | Reason::Refute(..));
    let beyond = own_way.iter().rposition(is_beyond).map_or(0, |last| last + 1);
    let mut proofs = by_waves(facts, start, own_way[..beyond].to_vec(), &rungs);
    proofs.insert(0, own_way);
    proofs.order_by_key(|proof| length(proof));
    let firsts = if beyond == 0 { useful(facts, &start, &rungs).1 } else { Vec::new() };
    let improved =
        proofs.into_iter().take(MOST_IMPROVED).map(|proof| improved(facts, start, proof, &firsts));
    improved.min_by_key(|proof| length(proof)).expect("the solve's own way is one")
}

/// The proofs of the first singles that turn up after these moves.
fn by_waves(
    facts: &Context,
    start: Sheet,
    mut made: Vec<Reason>,
    rungs: &[Rung],
) -> Vec<Vec<Reason>> {
    let (mut sheet, mut traced, mut proofs) = (start, Vec::new(), Vec::new());
    let (mut applied, mut waves_left) = (0, FURTHER_WAVES);
    loop {
        made[applied..].iter().for_each(|it| _ = it.apply(facts, &mut sheet));
        let (singles, others) = useful(facts, &sheet, rungs);
        for single in singles {
            if traced.len() < MOST_TRACED && !traced.contains(&single.reads(facts)) {
                traced.push(single.reads(facts));
                proofs.push(prune::for_digit(facts, start, &[&made[..], &[single]].concat()));
            }
        }
        if others.is_empty() || waves_left == 0 || proofs.iter().any(|proof| length(proof) == 1) {
            return proofs;
        }
        (applied, waves_left) = (made.len(), waves_left - usize::from(!proofs.is_empty()));
        made.extend(others);
    }
}

/// The moves of these rungs that place a digit, and those that only remove candidates.
fn useful(facts: &Context, sheet: &Sheet, rungs: &[Rung]) -> (Vec<Reason>, Vec<Reason>) {
    let (mut moves, mut singles, mut others) = (Vec::new(), Vec::new(), Vec::new());
    rungs.iter().for_each(|rung| rung.list(facts, sheet, facts.all_cells(), &mut moves));
    for next in moves {
        let mut after = *sheet;
        if next.apply(facts, &mut after).is_ok_and(|changed| !changed.is_empty()) {
            if after.empty == sheet.empty { &mut others } else { &mut singles }.push(next);
        }
    }
    (singles, others)
}

/// In steps. A rule that leaves a cell one candidate places it in the same step.
fn length(proof: &[Reason]) -> usize {
    let is_merged =
        matches!(proof, [.., rule, Reason::Move(Move::NakedSingle(_))] if rule.is_of_rule());
    proof.len() - usize::from(is_merged)
}

/// Tries each of `firsts` in front of the proof, since one move may do the work of several.
fn improved(
    facts: &Context,
    start: Sheet,
    mut proof: Vec<Reason>,
    firsts: &[Reason],
) -> Vec<Reason> {
    for first in firsts {
        let changed = first.effect(facts, &start);
        if length(&proof) > 2 && proof.iter().any(|it| it.reads(facts).0.meets(changed)) {
            let other =
                prune::for_digit(facts, start, &[std::slice::from_ref(first), &proof].concat());
            if length(&other) < length(&proof) {
                proof = other;
            }
        }
    }
    proof
}
