//! Variants with clues: give a solved grid its rules, and take clues away while it stays easy enough.

use super::fill::fill_under_rules;
use super::maker::{Maker, SOLVE_COST};
use crate::cells::CellSet;
use crate::generate::families::{Method, Wish};
use crate::generate::fill::fill;
use crate::generate::ledger::{Ledger, Nearest};
use crate::grade::{Bands, Grade, Height, Level};
use crate::grid::Grid;
use crate::rules::{Rule, implied_by};
use crate::solve::{Branching, Puzzle, State, Tally};

/// The nodes in which the clues alone must show a second solution.
const NODES_TO_NEED_RULES: u64 = 10_000;

/// A solved grid with its rules.
struct Drawn {
    solution: Grid,
    rules: Vec<Rule>,
    /// Whether rules may be removed one by one, if removing clues leaves the puzzle too easy.
    may_thin: bool,
}

/// How hard one attempt lets its puzzle become.
#[derive(Clone, Copy)]
pub(super) struct Ceiling {
    height: Height,
    effort: u32,
    /// Digging stops once the effort is this high.
    pub enough: u32,
}

impl Maker<'_> {
    pub(super) fn dug(&mut self) -> Option<Puzzle> {
        let Drawn { solution, mut rules, may_thin } = self.draw()?;
        let mut clues = self.plan.pattern.unwrap_or(CellSet::first(solution.digits().len()));
        let undug = self.draft(&solution, clues, rules.clone());
        self.bands = Bands::new(undug.geometry().rules()?);
        let (plan, ceiling) = (self.plan, self.ceiling());
        let mut grade = self.grade_under(ceiling, &solution, undug.clone())?;
        let orbits = if plan.pattern.is_some() {
            Vec::new()
        } else {
            plan.shuffled_orbits(clues, true, &mut self.random)
        };
        let is_enough = |grade: Grade, clues: CellSet| {
            !plan.target.minimal
                && grade.effort >= ceiling.enough
                && clues.len() as u32 <= plan.target.clues.high
        };
        for orbit in orbits {
            let fewer = clues - plan.cells_of(&[orbit]);
            if !is_enough(grade, clues)
                && fewer.len() as u32 >= plan.target.clues.low
                && let Some(harder) =
                    self.grade_under(ceiling, &solution, undug.restricted_to(fewer))
            {
                (clues, grade) = (fewer, harder);
            }
        }
        let mut spare = if may_thin { rules.clone() } else { Vec::new() };
        self.random.shuffle(&mut spare);
        for rule in spare {
            let fewer = Vec::from_iter(rules.iter().filter(|&other| *other != rule).cloned());
            if (grade.level < *self.levels.start() || grade.effort < self.efforts().low)
                && let thinner = self.draft(&solution, clues, fewer.clone())
                && let Some(harder) = self.grade_under(ceiling, &solution, thinner)
            {
                (rules, grade) = (fewer, harder);
            }
        }
        if rules.is_empty() || !has_other_solution(&solution, clues) {
            self.ledger.note(Ledger::NO_PUZZLE, || Nearest::NeedsNoRules);
            return None;
        }
        self.accept(self.draft(&solution, clues, rules), &solution, grade)
    }

    /// Each attempt stops at its own effort, so that a set spreads over its level's band.
    pub(super) fn ceiling(&mut self) -> Ceiling {
        let efforts = self.efforts();
        let height = match self.level {
            _ if self.plan.target.effort.high < u32::MAX && self.plan.target.level.is_none() => {
                Height::ALL
            }
            Level::Easy => Height::EASY,
            Level::Medium | Level::Hard => Height::NO_GUESS,
            Level::Expert => Height::SHORT_TRIALS,
            Level::Extreme => Height::ALL,
        };
        let low = if self.level == Level::Easy {
            efforts.low.max(efforts.high.min(Grade::CEILING) * 3 / 4)
        } else {
            efforts.low
        };
        let spread = (efforts.high - low).min(low / 2);
        Ceiling {
            height,
            effort: efforts.high,
            enough: low + self.random.below(spread as usize + 1) as u32,
        }
    }

    /// The grade of a draft, if it is solved under the ceiling.
    pub(super) fn grade_under(
        &mut self,
        ceiling: Ceiling,
        solution: &Grid,
        draft: Grid,
    ) -> Option<Grade> {
        let mut solve = self.start_solve(&draft, solution);
        let is_solved = solve.run(ceiling.height.min(Height::NO_GUESS), ceiling.effort)
            || ceiling.height > Height::NO_GUESS
                && solve.effort() <= ceiling.effort
                && self.finish_by_trials(&mut solve, &draft, ceiling.height, ceiling.effort);
        is_solved.then(|| solve.grade())
    }

    fn draw(&mut self) -> Option<Drawn> {
        self.spend(SOLVE_COST);
        let (plan, level, random) = (self.plan, self.level, &mut self.random);
        let (mut rules, mut may_thin) = (Vec::new(), false);
        let solution = match implied_by(plan.variant, plan.size) {
            Some(fixed) => {
                rules.clone_from(&fixed);
                let full =
                    fill_under_rules(&self.base.with_rules(plan.variant, fixed).ok()?, random)?;
                Grid::from_valid(self.base.clone(), full.digits())
            }
            None => fill(&self.base, random)?,
        };
        if let Some(Method::Fitted(fit)) = plan.variant.families()[0].method() {
            let placed = fit(Wish { solution: &solution, level, symmetry: plan.symmetry, random });
            if placed.rules.is_empty() {
                return None;
            }
            (rules, may_thin) = (placed.rules, placed.may_thin);
            rules.extend(placed.says_all.iter().map(|kind| Rule::new(kind, [])));
        }
        Some(Drawn { solution, rules, may_thin })
    }
}

/// Whether the clues alone, without the rules, are shown to have a second solution.
fn has_other_solution(solution: &Grid, clues: CellSet) -> bool {
    let mut tally = Tally::new(2, NODES_TO_NEED_RULES);
    State::new(&solution.restricted_to(clues)).search_near(solution.digits(), &mut tally);
    tally.solutions == 2
}
