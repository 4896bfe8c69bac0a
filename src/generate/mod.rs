//! Making puzzles to order. Puzzle `i` is a pure function of the request and `i`.

mod climb;
mod distinct;
mod feasible;
mod fill;
mod harden;
mod large;
mod pattern;
mod plan;
mod quest;
mod regions;
mod request;
mod ruled;
#[cfg(feature = "serde")]
mod serial;
mod settings;
mod span;
mod symmetry;
mod target;

use std::ops::Range;

#[cfg(test)]
pub(crate) use fill::fill;
pub use pattern::{ParsePatternError, Pattern};
use plan::Plan;
use quest::{Exclusion, Quest};
pub use regions::RegionStyle;
pub use request::Request;
pub use settings::{Setting, SettingError};
pub use symmetry::Symmetry;

use crate::grid::GeometryError;
use crate::solve::Puzzle;

/// The version of the method that turns a request into puzzles, and a puzzle into its grade.
pub const RECIPE_VERSION: u32 = 1;

const MOST_AT_ONCE: u64 = 1024;

/// Why a puzzle was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size and variant make no grid.
    #[error(transparent)]
    Geometry(#[from] GeometryError),
    /// No puzzle can meet the request, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// The search ran out of budget.
    #[error("no puzzle met the request within a budget of {budget}: the nearest {nearest}")]
    #[non_exhaustive]
    BudgetSpent {
        /// The budget, in tries.
        budget: u64,
        /// What the nearest puzzle was like, in words.
        nearest: String,
    },
    /// A set of 4x4 puzzles cannot go on without repeating itself.
    #[error("there are few 4x4 puzzles, and this request gives at most {distinct} different ones")]
    #[non_exhaustive]
    Exhausted {
        /// The most different puzzles that the request gives.
        distinct: u64,
    },
}

/// Makes the puzzle at any index of a [`Request`]. Threads may share one.
pub struct Generator {
    /// One for each level that is asked for.
    plans: Vec<Plan>,
    /// Runs of so many puzzles from one plan, which repeat.
    runs: Vec<(usize, u64)>,
    excluded: Option<Box<Exclusion>>,
}

impl Generator {
    fn new(request: &Request) -> Result<Self, GenerateError> {
        let mut generator = Self { plans: Vec::new(), runs: Vec::new(), excluded: None };
        let mix = request.mix.iter().map(|&(level, count)| (Some(level), count));
        let mix: Vec<_> = if request.mix.is_empty() {
            vec![(None, 1)]
        } else {
            mix.filter(|&(_, count)| count > 0).collect()
        };
        if mix
            .iter()
            .try_fold(0u64, |total, &(_, count)| total.checked_add(count))
            .is_none_or(|total| total == 0)
        {
            return Err(GenerateError::Impossible(
                "the level counts must add up to at least 1 and fit 64 bits".into(),
            ));
        }
        for (level, count) in mix {
            let plan = generator.plans.iter().position(|plan| plan.target.level == level);
            generator.runs.push((plan.unwrap_or(generator.plans.len()), count));
            if plan.is_none() {
                generator.plans.push(Plan::new(request, level)?);
            }
        }
        Ok(generator)
    }

    /// Passes over every puzzle for which `excluded` is true. The search at that index goes on to
    /// another, so a level mix keeps its counts, and the other indices keep their puzzles. Only in
    /// a 4x4 set, which skips repeats in the same way, do the later puzzles move up.
    #[must_use]
    pub fn excluding(mut self, excluded: impl Fn(&Puzzle) -> bool + Send + Sync + 'static) -> Self {
        self.plans.iter_mut().for_each(|plan| plan.distinct = distinct::Distinct::default());
        let earlier = self.excluded.take();
        self.excluded = Some(Box::new(move |puzzle| {
            earlier.as_ref().is_some_and(|earlier| earlier(puzzle)) || excluded(puzzle)
        }));
        self
    }

    /// The puzzle at one index, reached at no cost.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, GenerateError> {
        self.make([index]).remove(0)
    }

    /// The puzzles at these indices, up to and including the first error. They are made many at a
    /// time, which is several times faster than one by one.
    pub fn puzzles(
        &self,
        indices: Range<u64>,
    ) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
        self.in_batches(indices, |_| MOST_AT_ONCE)
    }

    /// The puzzles from index 0 on. It ends only after an error.
    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
        // Batches grow with what has been taken, so that a few dear puzzles cost no spare ones.
        self.in_batches(0..u64::MAX, |taken| (taken / 4).clamp(1, MOST_AT_ONCE))
    }

    /// `size` gives the length of the batch that starts at an index.
    fn in_batches(
        &self,
        mut rest: Range<u64>,
        size: fn(u64) -> u64,
    ) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
        let batches = std::iter::from_fn(move || {
            let end = rest.end.min(rest.start.saturating_add(size(rest.start)));
            let batch = (!rest.is_empty()).then(|| self.make(rest.start..end))?;
            rest.start = if batch.iter().any(Result::is_err) { rest.end } else { end };
            Some(batch)
        });
        batches.flatten()
    }

    fn make(&self, indices: impl IntoIterator<Item = u64>) -> Vec<Result<Puzzle, GenerateError>> {
        if self.plans[0].size == distinct::SIZE {
            return until_error(indices.into_iter().map(|index| self.distinct_puzzle(index)));
        }
        let is_large = self.plans[0].large_orbits.is_some();
        if is_large || self.plans[0].variant.has_constraints() {
            let make = if is_large { large::make } else { ruled::make };
            return until_error(indices.into_iter().map(|index| {
                let (plan, ordinal) = self.place(index);
                make(&self.plans[plan], ordinal, self.excluded.as_deref())
            }));
        }
        let quest = |index: u64| {
            let (plan, ordinal) = self.place(index);
            Quest::new(&self.plans[plan], ordinal, self.excluded.as_deref())
        };
        quest::pursue_all(indices.into_iter().map(quest).collect())
    }

    fn distinct_puzzle(&self, index: u64) -> Result<Puzzle, GenerateError> {
        let (plan, ordinal) = self.place(index);
        let plan = &self.plans[plan];
        plan.distinct.nth(ordinal, |stream| {
            let puzzle = if plan.variant.has_constraints() {
                ruled::make(plan, stream, None)?
            } else {
                quest::pursue_all(vec![Quest::new(plan, stream, None)]).remove(0)?
            };
            Ok(Some(puzzle)
                .filter(|puzzle| !self.excluded.as_ref().is_some_and(|excluded| excluded(puzzle))))
        })
    }

    /// The plan of an index, and how many earlier indices have that plan.
    fn place(&self, index: u64) -> (usize, u64) {
        let share = |runs: &[(usize, u64)], plan: usize| {
            runs.iter().filter(|run| run.0 == plan).map(|run| run.1).sum::<u64>()
        };
        let round: u64 = self.runs.iter().map(|run| run.1).sum();
        let (mut run, mut offset) = (0, index % round);
        while offset >= self.runs[run].1 {
            offset -= self.runs[run].1;
            run += 1;
        }
        let plan = self.runs[run].0;
        (plan, index / round * share(&self.runs, plan) + share(&self.runs[..run], plan) + offset)
    }
}

/// Collects up to and including the first error.
fn until_error<T, E>(results: impl Iterator<Item = Result<T, E>>) -> Vec<Result<T, E>> {
    let mut kept = Vec::with_capacity(results.size_hint().0);
    for result in results {
        kept.push(result);
        if kept.last().is_some_and(Result::is_err) {
            break;
        }
    }
    kept
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Generator").field("plans", &self.plans).finish_non_exhaustive()
    }
}
