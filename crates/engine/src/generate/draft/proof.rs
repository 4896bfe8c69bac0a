//! Proving that some clues have one solution, in a way that does not depend on the fast solver.

use super::Start;
use crate::generate::large::GRADE_COST;
use crate::generate::ledger::COUNTS_PER_TRY;
use crate::generate::ruled::{Maker, TRIALS_COST};
use crate::generate::target::Target;
use crate::grade::{Bands, Grade, Height, Level, Reach};
use crate::grid::MissingDigits;
use crate::rules::Rules;
use crate::solve::{Puzzle, Search, Status, proof_budget};

/// Trials cannot solve a grid with several solutions, so the solver first looks for a second one, for
/// this many nodes.
const NODES_BEFORE_TRIALS: u64 = 20_000;

/// Whether a proof may assume a digit and follow it to a contradiction.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trials {
    Without,
    With,
}

/// The passes of the dig, in order. A first pass without trials is quick, and leaves fewer clues to
/// test with them.
pub(super) fn passes(target: &Target, start: &Start) -> &'static [Trials] {
    let geometry = start.grid.geometry();
    let is_large = geometry.large().is_some();
    match target.level {
        _ if !is_large && !start.adds_shapes && !geometry.has_rules() => &[Trials::With],
        Some(Level::Easy | Level::Medium | Level::Hard) => &[Trials::Without],
        // On a large board, trials take too long unless they are asked for.
        None if is_large && target.effort.low == 0 && !target.is_rated() => &[Trials::Without],
        _ => &[Trials::Without, Trials::With],
    }
}

/// The moves of a solve under rules, short of trials.
pub(super) fn height_without_trials(target: &Target) -> Height {
    if target.level == Some(Level::Easy) { Height::EASY } else { Height::NO_GUESS }
}

/// The puzzle, if its clues are shown to have one solution and not to be too hard. The solution
/// must be known to be unique when the `lifted` cells are given too.
pub(super) fn within_reach(
    maker: &mut Maker,
    difficulty: &Target,
    puzzle: Puzzle,
    lifted: &[usize],
    trials: Trials,
) -> Option<Puzzle> {
    let (geometry, cost) = (puzzle.clues().geometry(), maker.plan.cost());
    let grade = if let Some(rules) = geometry.rules() {
        Some(grade_under_rules(maker, &puzzle, rules, trials)?)
    } else if let Some(layout) = geometry.large() {
        let (reach, solves) = match (trials, difficulty.level) {
            (Trials::Without, Some(Level::Easy)) => (Reach::Singles, 1),
            (Trials::Without, _) => (Reach::Subsets, 4),
            (Trials::With, Some(Level::Expert)) => (Reach::Trials(3), 30),
            (Trials::With, _) => (Reach::Trials(12), 300),
        };
        maker.ledger.charge((solves + GRADE_COST) * cost);
        let (clues, lifted) = (puzzle.clues(), Vec::from_iter(lifted.iter().map(|&it| it as u16)));
        let missing = MissingDigits::new(layout, clues);
        reach.fills(&lifted, clues, &missing, puzzle.solution()).then_some(None)?
    } else {
        maker.ledger.charge(2 * cost.max(COUNTS_PER_TRY / 4));
        // The general solver's nodes are part of the recipe, and the vector kernel's are not.
        let nodes =
            if geometry.is_classic_9x9() { u64::MAX } else { proof_budget(geometry.size()) };
        let status = Search::new().budget(nodes).run(puzzle.clues().clone()).status();
        (status == Status::Unique).then_some(None)?
    };
    if !difficulty.can_be_too_hard() {
        return Some(puzzle);
    }
    let miss =
        difficulty.graded_miss(&puzzle, grade.or_else(|| difficulty.grade_if_needed(&puzzle)));
    maker.ledger.charge(miss.tries * COUNTS_PER_TRY);
    (!miss.wants_clues).then_some(puzzle)
}

/// The grade with all the rules, if the solve finishes. Unlike `Puzzle::grade`, it does not try
/// leaving out unneeded cages, which would take too long for each clue.
fn grade_under_rules(
    maker: &mut Maker,
    puzzle: &Puzzle,
    rules: &Rules,
    trials: Trials,
) -> Option<Grade> {
    let (target, clues) = (&maker.plan.target, puzzle.clues());
    let mut solve = maker.start_solve(clues, puzzle.solution());
    if solve.run(height_without_trials(target), Grade::CEILING) {
        return Some(solve.grade());
    } else if trials == Trials::Without {
        return None;
    }
    maker.spend(TRIALS_COST);
    let most = *Bands::new(rules).of(target.level.unwrap_or(Level::Extreme)).end();
    let status = Search::new().budget(NODES_BEFORE_TRIALS).run(clues.clone()).status();
    let is_solved =
        status != Status::Multiple && solve.run(Height::ALL, most.min(target.effort.high));
    is_solved.then(|| solve.grade())
}
