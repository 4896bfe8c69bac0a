//! What the searches of all variants with constraints share: the aim, the costs and the last test.

use crate::cells::Family;
use crate::generate::ledger::{COUNTS_PER_TRY, Ledger, Nearest};
use crate::generate::plan::Plan;
use crate::generate::span::Span;
use crate::grade::{Bands, Grade, Height, Level, Solve};
use crate::grid::{CellSet, Geometry, Grid};
use crate::random::Random;
use crate::rules::Rule;
use crate::solve::{Puzzle, Search, Status};

/// What one 9x9 solve costs, in tries, without trials and with them.
pub(super) const SOLVE_COST: u64 = 5;
pub(in crate::generate) const TRIALS_COST: u64 = 150;

/// The search for one puzzle.
pub(in crate::generate) struct Maker<'a> {
    pub plan: &'a Plan,
    /// A jigsaw gets new regions with each grid.
    pub base: Geometry,
    pub random: Random,
    /// The level to aim at.
    pub level: Level,
    /// The levels that will do.
    pub levels: std::ops::RangeInclusive<Level>,
    pub bands: Bands,
    pub ledger: Ledger<'a>,
}

impl<'a> Maker<'a> {
    pub fn new(ledger: Ledger<'a>, stream: u64) -> Self {
        let plan = ledger.plan;
        let (size, mut random, target) = (plan.size, plan.key.stream(stream), &plan.target);
        let bands = Bands::typical(size, plan.has(Family::Cages));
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
        let base = plan.geometry.clone().unwrap_or_default();
        Self { plan, base, random, level, levels, bands, ledger }
    }

    /// Work on a smaller grid costs less, and at least one try.
    pub fn spend(&mut self, tries: u64) {
        let tries = (tries * (self.plan.size as u64).pow(4)).div_ceil(9u64.pow(4));
        self.ledger.charge(tries * COUNTS_PER_TRY);
    }

    /// The efforts that are aimed at.
    pub fn efforts(&self) -> Span {
        match self.plan.target.effort {
            Span::ANY => Span::new(self.bands.of(self.level)),
            asked => asked,
        }
    }

    /// The clues of a solution in these cells, under these rules.
    pub fn draft(&self, solution: &Grid, clues: CellSet, rules: Vec<Rule>) -> Grid {
        let geometry =
            self.base.with_rules(self.plan.variant, rules).expect("the solution keeps its rules");
        Grid::from_valid(geometry, solution.restricted_to(clues).digits())
    }

    pub fn start_solve<'s>(&mut self, draft: &'s Grid, solution: &'s Grid) -> Solve<'s> {
        self.spend(SOLVE_COST);
        Solve::new(draft, draft.geometry().rules().expect("a draft has rules"), solution)
    }

    /// Goes on with trials, up to this height.
    pub fn finish_by_trials(
        &mut self,
        solve: &mut Solve,
        draft: &Grid,
        height: Height,
        most_effort: u32,
    ) -> bool {
        /// A grid with several solutions defeats every trial, and the solver finds that out sooner.
        const NODES: u64 = 2_000;
        self.spend(TRIALS_COST);
        if Search::new().budget(NODES).run(draft.clone()).status() == Status::Multiple {
            false
        } else if self.plan.is_designed && self.plan.target.effort == Span::ANY {
            self.run_few_trials(solve, height, most_effort)
        } else {
            solve.run(height, most_effort)
        }
    }

    /// The puzzle, if a draft that was solved with this grade meets the request.
    pub fn accept(&mut self, draft: Grid, solution: &Grid, grade: Grade) -> Option<Puzzle> {
        let (target, clues) = (&self.plan.target, draft.clue_count());
        let solution = Grid::from_valid(draft.geometry().clone(), solution.digits());
        let puzzle = Puzzle::proved(draft, solution);
        // The solve used every sum. `Puzzle::grade` ignores unneeded ones, so it may grade a design lower.
        let is_near = self.levels.contains(&grade.level) && target.effort.miss(grade.effort) == 0;
        let has_sums = self.plan.has(Family::Cages) || self.plan.has(Family::LittleKillers);
        let grade =
            if self.plan.is_designed && is_near && has_sums { puzzle.grade() } else { grade };
        let level = grade.level.clamp(*self.levels.start(), *self.levels.end());
        let distance = 10_000 * u64::from(target.clues.miss(clues as u32))
            + 1_000 * (level as u64).abs_diff(grade.level as u64)
            + target.effort.relative_miss(grade.effort);
        if distance == 0 && self.plan.is_designed && !self.needs_its_rules(puzzle.clues()) {
            self.ledger.note(1, || Nearest::NeedsNoRules);
            return None;
        }
        let can_spare = distance == 0 && target.minimal && !self.is_minimal(&puzzle);
        if distance == 0 && !can_spare {
            return Some(puzzle);
        }
        // Distance 0 is reserved for a puzzle that fits but is excluded.
        self.ledger.note(distance + 1, || Nearest::Graded { clues, grade, can_spare });
        None
    }

    /// The solver gets no limit, since its nodes are no part of the recipe.
    fn is_minimal(&mut self, puzzle: &Puzzle) -> bool {
        self.spend(SOLVE_COST * puzzle.clues().clue_count() as u64);
        puzzle.is_minimal_by(&Search::new().budget(u64::MAX)) == Some(true)
    }
}
