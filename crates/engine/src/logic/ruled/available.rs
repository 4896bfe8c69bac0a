//! Every move that changes a sheet as it stands.

use super::chains;
use super::context::Context;
use super::reasons::{Reason, has_refutation};
use super::rungs::{RUNGS, patterns};
use super::trials::{Trials, nested};
use super::words::Teller;
use crate::deduce::{Move, Sheet};
use crate::logic::candidates::Candidates;
use crate::logic::chains::{Budget, OutOfBudget};
use crate::logic::{Logic, Position, Step, ladder};
use crate::rules::Rules;
use crate::solve::Puzzle;

/// Adds the steps in the order of the rungs. Chains through rules are tried only if there is no other,
/// and contradictions only if there are none of those.
pub(in crate::logic) fn available(
    logic: Logic,
    puzzle: &Puzzle,
    rules: &Rules,
    position: &Position,
    budget: &mut Budget,
    steps: &mut Vec<Step>,
) -> Result<(), OutOfBudget> {
    let facts = Context::new(puzzle.clues().geometry(), rules);
    let teller = Teller::new(&facts, puzzle, logic);
    let sheet = Sheet::new(&position.entries, &position.marks_at_width());
    let tell = |next: Reason| teller.next_step(&mut { sheet }, &mut &[next][..]);

    let mut moves = Vec::new();
    for rung in RUNGS {
        rung.list(&facts, &sheet, facts.all_cells(), &mut moves);
    }
    steps.extend(moves.into_iter().filter(|next| is_useful(&facts, sheet, next)).map(tell));

    let narrator = teller.narrator();
    let board = Candidates::new(facts.layout, &sheet.open_marks());
    for rung in patterns() {
        let found = ladder::Rung::ALL[rung].instances(&board, budget)?;
        steps.extend(found.iter().map(|found| narrator.located_step(found, &board)));
    }

    if steps.is_empty() {
        steps.extend(chains::search(&facts, &sheet, budget)?.into_iter().rev().map(tell));
    }
    if steps.is_empty() {
        steps.extend(Trials::shallowest(&facts, &sheet, budget)?.into_iter().map(tell));
    }
    Ok(())
}

/// A contradiction that has others inside it, whatever easier moves there are.
pub(in crate::logic) fn nested_step(
    logic: Logic,
    puzzle: &Puzzle,
    rules: &Rules,
    position: &Position,
) -> Option<Step> {
    let facts = Context::new(puzzle.clues().geometry(), rules);
    let mut sheet = Sheet::new(&position.entries, &position.marks_at_width());
    let is_nested =
        |found: &Reason| matches!(found, Reason::Refute(_, moves) if has_refutation(moves));
    let found = nested(&facts, &sheet, &mut Budget(logic.budget), is_nested).ok()??;
    Some(Teller::new(&facts, puzzle, logic).next_step(&mut sheet, &mut &[found][..]))
}

fn is_useful(facts: &Context, sheet: Sheet, next: &Reason) -> bool {
    // A digit that is confined to one cell is listed as a hidden single.
    if let Reason::Move(Move::Confined { unit, digit }) = *next
        && !sheet.places(facts.unit(unit).set, digit).has_several()
    {
        return false;
    }
    !next.effect(facts, &sheet).is_empty()
}
