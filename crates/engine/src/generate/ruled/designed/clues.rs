//! Giving a design its clues, and then taking away the clues and shapes that it can do without.

use super::layout::{Design, count};
use crate::cells::CellSet;
use crate::generate::ruled::maker::Maker;
use crate::generate::span::Span;
use crate::grade::{Bands, Grade, Height, Level};
use crate::grid::{Geometry, Grid};
use crate::solve::Puzzle;

/// The clues that an easy 9x9 keeps.
const EASY_CLUES: usize = 34;
/// With that many clues, a puzzle may not need all its rules. So an easy puzzle keeps one clue
/// fewer each time the search has spent this many tries.
const TRIES_PER_EASY_CLUE: u64 = 1_000;
/// The clues that any 9x9 starts with, before it gets those that its solve needs.
const FIRST_CLUES: usize = 8;

/// How hard one attempt lets its puzzle become.
#[derive(Clone, Copy)]
struct Limit {
    height: Height,
    effort: u32,
}

/// A design with clues that is solved within its limit.
struct Draft {
    design: Design,
    geometry: Geometry,
    clues: CellSet,
    grade: Grade,
}

impl Maker<'_> {
    pub(super) fn give_clues(&mut self, design: &Design) -> Option<Puzzle> {
        let geometry = self.geometry_of(design)?;
        self.bands = Bands::new(geometry.rules()?);
        let limit = self.limit();
        let without_trials = Limit { height: limit.height.min(Height::NO_GUESS), ..limit };
        let fewest = self.fewest_clues(design.solution.digits().len());
        let mut draft = self.first_draft(design, geometry, fewest, without_trials)?;
        self.take_clues(&mut draft, fewest, without_trials, |_, _| false);
        if self.level > Level::Easy {
            self.take_figures(&mut draft, without_trials, |_, _| false);
        }
        if limit.height > Height::NO_GUESS {
            self.take_clues(&mut draft, fewest, limit, Self::is_hard_enough);
            self.take_figures(&mut draft, limit, Self::is_hard_enough);
        }
        let Draft { design, geometry, clues, grade } = draft;
        self.accept(clued(&geometry, &design.solution, clues), &design.solution, grade)
    }

    /// Unless the request says otherwise, an easy puzzle keeps spare clues.
    fn fewest_clues(&self, cells: usize) -> usize {
        let target = &self.plan.target;
        let is_free = target.clues == Span::ANY && self.efforts_are_free() && !target.minimal;
        if self.level == Level::Easy && is_free {
            let given_up = self.ledger.tries() / TRIES_PER_EASY_CLUE;
            (EASY_CLUES as u64).saturating_sub(given_up) as usize * cells / 81
        } else {
            target.clues.low as usize
        }
    }

    fn efforts_are_free(&self) -> bool {
        self.plan.target.effort == Span::ANY
    }

    fn is_hard_enough(&self, draft: &Draft) -> bool {
        let (target, grade) = (&self.plan.target, draft.grade);
        grade.level >= *self.levels.start()
            && grade.effort >= target.effort.low
            && draft.clues.len() as u32 <= target.clues.high
            && !target.minimal
    }

    /// Each attempt has its own effort, so that a set spreads over its level's band.
    fn limit(&mut self) -> Limit {
        let Span { low, high } = self.efforts();
        let (height, effort) = match self.level {
            _ if !self.efforts_are_free() && self.plan.target.level.is_none() => {
                (Height::ALL, high)
            }
            // The effort is capped at that of an easy classic puzzle.
            Level::Easy if self.efforts_are_free() && self.plan.target.clues == Span::ANY => {
                (Height::EASY, high.min(*Level::Easy.band(self.plan.size).end()))
            }
            Level::Easy => (Height::EASY, high),
            Level::Medium => {
                (Height::NO_GUESS, high - self.random.below((high - low) as usize / 2 + 1) as u32)
            }
            Level::Hard => (Height::NO_GUESS, high),
            Level::Expert if self.efforts_are_free() => (Height::SHORT_TRIALS, high),
            Level::Expert | Level::Extreme => (Height::ALL, high),
        };
        Limit { height, effort }
    }

    fn geometry_of(&self, design: &Design) -> Option<Geometry> {
        self.base.with_rules(self.plan.variant, design.rules()).ok()
    }

    /// Gives a clue wherever the solve is stuck, and then more until it is quick enough.
    fn first_draft(
        &mut self,
        design: &Design,
        geometry: Geometry,
        fewest: usize,
        limit: Limit,
    ) -> Option<Draft> {
        let (plan, solution, blank) = (self.plan, &design.solution, design.blank());
        let order = plan.shuffled_orbits(CellSet::EMPTY, false, &mut self.random);
        let mut spare = Vec::from_iter(order.iter().map(|&orbit| plan.cells_of(&[orbit])));
        spare.retain(|orbit| !orbit.meets(blank) && plan.pattern.is_none());
        let mut clues = plan.pattern.unwrap_or_default();
        while clues.len() < fewest.max(FIRST_CLUES * solution.digits().len() / 81)
            && plan.pattern.is_none()
        {
            clues |= spare.pop()?;
        }
        let start = clued(&geometry, solution, clues);
        let mut solve = self.start_solve(&start, solution);
        while !solve.run(limit.height, Grade::CEILING) {
            let orbit = spare.remove(spare.iter().position(|orbit| orbit.meets(solve.empty()))?);
            clues |= orbit;
            solve.give(orbit);
        }
        loop {
            if let Some(grade) = self.grade_within(limit, &geometry, solution, clues) {
                return Some(Draft { design: design.clone(), geometry, clues, grade });
            }
            clues |= spare.pop()? | spare.pop().unwrap_or_default();
        }
    }

    fn take_clues(
        &mut self,
        draft: &mut Draft,
        fewest: usize,
        limit: Limit,
        is_done: fn(&Self, &Draft) -> bool,
    ) {
        let plan = self.plan;
        for orbit in plan.shuffled_orbits(draft.clues, true, &mut self.random) {
            let clues = draft.clues - plan.cells_of(&[orbit]);
            if clues.len() >= fewest
                && plan.pattern.is_none()
                && !is_done(self, draft)
                && let Some(grade) =
                    self.grade_within(limit, &draft.geometry, &draft.design.solution, clues)
            {
                (draft.clues, draft.grade) = (clues, grade);
            }
        }
    }

    /// Each family keeps at least half of the shapes that it was meant to have.
    fn take_figures(
        &mut self,
        draft: &mut Draft,
        limit: Limit,
        is_done: fn(&Self, &Draft) -> bool,
    ) {
        self.random.shuffle(&mut draft.design.figures);
        for position in (0..draft.design.figures.len()).rev() {
            let mut design = draft.design.clone();
            let motif = design.figures.remove(position).motif;
            if 2 * count(&design.figures, motif.family) >= self.wanted(motif)
                && !is_done(self, draft)
                && let Some(geometry) = self.geometry_of(&design)
                && let Some(grade) =
                    self.grade_within(limit, &geometry, &design.solution, draft.clues)
            {
                *draft = Draft { design, geometry, grade, clues: draft.clues };
            }
        }
    }

    /// The grade, if the clues are solved within the limit and are of no higher level than is asked.
    fn grade_within(
        &mut self,
        limit: Limit,
        geometry: &Geometry,
        solution: &Grid,
        clues: CellSet,
    ) -> Option<Grade> {
        let draft = clued(geometry, solution, clues);
        let mut solve = self.start_solve(&draft, solution);
        let is_solved = solve.run(limit.height.min(Height::NO_GUESS), limit.effort)
            || limit.height > Height::NO_GUESS
                && solve.effort() <= limit.effort
                && self.finish_by_trials(&mut solve, &draft, limit.height, limit.effort);
        Some(solve.grade()).filter(|grade| is_solved && grade.level <= *self.levels.end())
    }
}

fn clued(geometry: &Geometry, solution: &Grid, clues: CellSet) -> Grid {
    Grid::from_valid(geometry.clone(), solution.restricted_to(clues).digits())
}
