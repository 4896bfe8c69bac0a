//! Making puzzles with constraints.
//!
//! The grade's own solve steers every search, and proves uniqueness by finishing. The fast solver is
//! only asked questions whose answer does not depend on how it searches, so it can be retuned freely.

mod cages;
mod dig;
mod fill;
mod killer;
mod marks;
mod paths;
mod sukaku;
mod swaps;
#[cfg(test)]
mod tests;

use super::ledger::{COUNTS_PER_TRY, Ledger, Nearest};
use super::plan::Plan;
use super::quest::Exclusion;
use super::span::Span;
use super::{GenerateError, Request};
use crate::grade::{Bands, Grade, Height, Level, Solve};
use crate::grid::{CellSet, Geometry, Grid, Variant};
use crate::random::Random;
use crate::rules::Rule;
use crate::solve::{Puzzle, Search};

/// What one 9x9 solve costs, in tries, without trials and with them.
const SOLVE_COST: u64 = 5;
const TRIALS_COST: u64 = 150;

/// Why no puzzle with constraints can meet the request, if that is known.
pub(super) fn check(request: &Request) -> Result<(), String> {
    let (size, variant) = (request.size, request.variant);
    let sizes: &[usize] = match variant {
        Variant::Custom => {
            return Err("custom is for puzzles that are read: choose a variant to generate".into());
        }
        Variant::Windoku => &[9],
        Variant::Killer | Variant::GreaterThan | Variant::Kropki => &[4, 6, 8, 9],
        _ => &[6, 8, 9],
    };
    let has_no_clues = matches!(variant, Variant::Killer | Variant::Sukaku);
    if !sizes.contains(&size) {
        let sizes: Vec<String> = sizes.iter().map(usize::to_string).collect();
        Err(format!(
            "{variant} is not generated at {size}x{size}: the sizes are {}",
            sizes.join(", ")
        ))
    } else if request.se != Span::ANY || request.technique.is_some() {
        Err(format!("the Sudoku Explainer scale and its techniques do not rate {variant} puzzles"))
    } else if has_no_clues && (request.clues.low > 0 || request.pattern.is_some()) {
        Err(format!("a {variant} has no clues"))
    } else {
        Ok(())
    }
}

/// The puzzle of one stream.
pub(super) fn make(
    ledger: Ledger,
    stream: u64,
    excluded: Option<&Exclusion>,
) -> Result<Puzzle, GenerateError> {
    let mut maker = Maker::new(ledger, stream);
    while !maker.ledger.is_spent() {
        let made = match maker.plan.variant {
            Variant::Killer => maker.killer(),
            Variant::Sukaku => maker.sukaku(),
            _ => maker.dug(),
        };
        match made {
            Some(puzzle) if excluded.is_some_and(|excluded| excluded(&puzzle)) => {
                maker.ledger.note(0, || Nearest::Excluded);
            }
            Some(puzzle) => return Ok(puzzle),
            None => {}
        }
    }
    Err(maker.ledger.failure())
}

/// The search for one puzzle.
struct Maker<'a> {
    plan: &'a Plan,
    base: Geometry,
    random: Random,
    /// The level to aim at.
    level: Level,
    /// The levels that will do.
    levels: std::ops::RangeInclusive<Level>,
    bands: Bands,
    ledger: Ledger<'a>,
}

impl<'a> Maker<'a> {
    fn new(ledger: Ledger<'a>, stream: u64) -> Self {
        let plan = ledger.plan;
        let (size, mut random, target) = (plan.size, plan.key.stream(stream), &plan.target);
        let bands = Bands::typical(size, plan.variant == Variant::Killer);
        let (level, levels) = match target.level {
            Some(level) => (level, level..=level),
            None if target.effort != Span::ANY => {
                let aim =
                    target.effort.high.min(target.effort.low.max(*bands.of(Level::Hard).start()));
                (bands.level(aim), Level::Easy..=Level::Extreme)
            }
            // Unless more is asked for, a puzzle is one that people solve without guessing.
            None if target.clues != Span::ANY || plan.pattern.is_some() || target.minimal => {
                (Level::Hard, Level::Easy..=Level::Hard)
            }
            None => {
                (random.pick([Level::Medium, Level::Hard].into_iter()), Level::Easy..=Level::Hard)
            }
        };
        let base = plan.geometry.clone().expect("constraints are generated on boxes");
        Self { plan, base, random, level, levels, bands, ledger }
    }

    /// Work on a smaller grid costs less, and at least one try.
    fn spend(&mut self, tries: u64) {
        let tries = (tries * (self.plan.size as u64).pow(4)).div_ceil(9u64.pow(4));
        self.ledger.charge(tries * COUNTS_PER_TRY);
    }

    /// The efforts that are aimed at.
    fn efforts(&self) -> Span {
        match self.plan.target.effort {
            Span::ANY => Span::new(self.bands.of(self.level)),
            asked => asked,
        }
    }

    /// The clues of a solution in these cells, under these rules.
    fn draft(&self, solution: &Grid, clues: CellSet, rules: Vec<Rule>) -> Grid {
        let geometry =
            self.base.with_rules(self.plan.variant, rules).expect("the solution keeps its rules");
        Grid::from_valid(geometry, solution.restricted_to(clues).digits())
    }

    fn start_solve<'s>(&mut self, draft: &'s Grid, solution: &'s Grid) -> Solve<'s> {
        self.spend(SOLVE_COST);
        Solve::new(draft, draft.geometry().rules().expect("a draft has rules"), solution)
    }

    /// Goes on with trials, up to this height.
    fn finish_by_trials(
        &mut self,
        solve: &mut Solve,
        draft: &Grid,
        height: Height,
        most_effort: u32,
    ) -> bool {
        /// A grid with several solutions defeats every trial, and the solver finds that out sooner.
        const NODES: u64 = 2_000;
        self.spend(TRIALS_COST);
        let status = Search::new().budget(NODES).run(draft.clone()).status();
        status != crate::solve::Status::Multiple && solve.run(height, most_effort)
    }

    /// The puzzle, if a draft that was solved with this grade meets the request.
    fn accept(&mut self, draft: Grid, solution: &Grid, grade: Grade) -> Option<Puzzle> {
        let (target, clues) = (&self.plan.target, draft.clue_count());
        let level = grade.level.clamp(*self.levels.start(), *self.levels.end());
        let distance = 10_000 * u64::from(target.clues.miss(clues as u32))
            + 1_000 * (level as u64).abs_diff(grade.level as u64)
            + target.effort.relative_miss(grade.effort);
        let solution = Grid::from_valid(draft.geometry().clone(), solution.digits());
        let puzzle = Puzzle::proved(draft, solution);
        let can_spare = distance == 0 && target.minimal && !self.is_minimal(&puzzle);
        if distance == 0 && !can_spare {
            return Some(puzzle);
        }
        // Nearer than this is only a puzzle that is excluded.
        self.ledger.note(distance + 1, || Nearest::Graded { clues, grade, can_spare });
        None
    }

    /// The solver gets no limit, since its nodes are no part of the recipe.
    fn is_minimal(&mut self, puzzle: &Puzzle) -> bool {
        self.spend(SOLVE_COST * puzzle.clues().clue_count() as u64);
        puzzle.is_minimal_by(&Search::new().budget(u64::MAX)) == Some(true)
    }
}
