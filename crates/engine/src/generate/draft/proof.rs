//! Proving that some clues have one solution, in a way that does not depend on the fast solver.

use super::Start;
use crate::generate::ledger::COUNTS_PER_TRY;
use crate::generate::ruled::Maker;
use crate::generate::target::Target;
use crate::grade::{Bands, Grade, Height, Level, Reach};
use crate::grid::{Grid, MissingDigits};
use crate::solve::{Search, Status, proof_budget};

/// A grid with several solutions defeats every trial, and within these nodes the solver shows that sooner.
const NODES_BEFORE_TRIALS: u64 = 20_000;
const TRIALS_COST: u64 = 150;

/// Whether a proof may assume a digit and follow it to a contradiction.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trials {
    Without,
    With,
}

/// One dig for each. Digging first without trials leaves fewer of them, and is far quicker.
pub(super) fn passes(target: &Target, start: &Start) -> &'static [Trials] {
    let geometry = start.grid.geometry();
    // As when they are generated, shapes and large boards get trials only if those are asked for.
    let spares_trials = start.adds_shapes || geometry.large().is_some();
    match target.level {
        _ if !spares_trials && !geometry.has_rules() => &[Trials::With],
        Some(Level::Easy | Level::Medium | Level::Hard) => &[Trials::Without],
        None if spares_trials && target.effort.low == 0 && !target.is_rated() => &[Trials::Without],
        _ => &[Trials::Without, Trials::With],
    }
}

/// The moves of a solve under rules, short of trials.
pub(super) fn height_without_trials(target: &Target) -> Height {
    if target.level == Some(Level::Easy) { Height::EASY } else { Height::NO_GUESS }
}

/// Whether the clues are shown to have one solution. They had, with the cells of `lifted` given too.
pub(super) fn proves(
    maker: &mut Maker,
    (clues, solution): (&Grid, &Grid),
    lifted: &[usize],
    trials: Trials,
) -> bool {
    let (plan, geometry) = (maker.plan, clues.geometry());
    let level = plan.target.level;
    if let Some(rules) = geometry.rules() {
        let mut solve = maker.start_solve(clues, solution);
        if solve.run(height_without_trials(&plan.target), Grade::CEILING) {
            return true;
        } else if trials == Trials::Without {
            return false;
        }
        maker.spend(TRIALS_COST);
        let most = *Bands::new(rules).of(level.unwrap_or(Level::Extreme)).end();
        Search::new().budget(NODES_BEFORE_TRIALS).run(clues.clone()).status() != Status::Multiple
            && solve.run(Height::ALL, most.min(plan.target.effort.high))
    } else if let Some(layout) = geometry.large() {
        let (reach, solves) = match (trials, level) {
            (Trials::Without, Some(Level::Easy)) => (Reach::Singles, 1),
            (Trials::Without, _) => (Reach::Subsets, 4),
            (Trials::With, Some(Level::Expert)) => (Reach::Trials(3), 30),
            (Trials::With, _) => (Reach::Trials(12), 300),
        };
        maker.ledger.charge(solves * plan.cost());
        let lifted = Vec::from_iter(lifted.iter().map(|&cell| cell as u16));
        reach.fills(&lifted, clues, &MissingDigits::new(layout, clues), solution)
    } else {
        maker.ledger.charge(plan.cost().max(COUNTS_PER_TRY / 4));
        // The general solver's nodes are part of the recipe, and the vector kernel's are not.
        let nodes = if geometry.is_classic_9x9() { u64::MAX } else { proof_budget(plan.size) };
        Search::new().budget(nodes).run(clues.clone()).status() == Status::Unique
    }
}
