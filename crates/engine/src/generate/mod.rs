//! Making puzzles to order. Puzzle `i` is a pure function of the request and `i`.
//!
//! | Word | Meaning |
//! |---|---|
//! | Dig | Remove clues from a full grid while one solution remains |
//! | Draw | A fresh random grid, dug once |
//! | Orbit | Cells that a symmetry maps onto each other, so all are clues or all are blank |
//! | Miss | How far a puzzle is from the request |
//! | Ease | Give clues back to a puzzle that is too hard |
//! | Climb | Change a few clues at a time, and keep each change that misses by no more |

mod batch;
mod climb;
mod distinct;
#[cfg(feature = "completion")]
mod draft;
mod error;
mod families;
mod feasible;
mod fill;
mod harden;
mod large;
mod ledger;
mod mix;
mod mixable;
mod overlaps;
mod pattern;
mod plan;
mod reach;
mod recipe;
mod regions;
mod request;
mod ruled;
mod search;
#[cfg(feature = "serde")]
mod serial;
mod settings;
mod span;
mod symmetry;
mod target;

use std::ops::Range;

use batch::{find_all, until_error};
pub use error::GenerateError;
pub use fill::fill;
use ledger::Ledger;
pub use ledger::{Seeking, Watcher};
use mix::Mix;
pub use pattern::{ParsePatternError, Pattern};
use plan::Plan;
pub use recipe::RECIPE_VERSION;
pub use regions::RegionStyle;
pub use request::Request;
use search::{Exclusion, PuzzleSearch};
pub use symmetry::Symmetry;

use crate::solve::Puzzle;

const MOST_AT_ONCE: u64 = 1024;

/// Makes the puzzle at any index of a [`Request`]. Threads may share one.
pub struct Generator {
    /// One for each part of the mix.
    plans: Vec<Plan>,
    mix: Mix,
    excluded: Option<Box<Exclusion>>,
}

impl Request {
    /// Prepares to generate, or tells why no puzzle can meet the request.
    pub fn generator(&self) -> Result<Generator, GenerateError> {
        Generator::new(self)
    }
}

impl Generator {
    fn new(request: &Request) -> Result<Self, GenerateError> {
        let mix = Mix::new(request).map_err(GenerateError::Impossible)?;
        let plan = |&(level, effort)| {
            let part = Request { effort, ..request.clone() };
            let plan = Plan::new(&part, level)?;
            reach::check(&part, level).map(|()| plan)
        };
        let plans = mix.parts.iter().map(plan).collect::<Result<_, _>>()?;
        Ok(Self { plans, mix, excluded: None })
    }

    /// Passes over every puzzle for which `excluded` is true. The search at that index goes on to another, so
    /// a mix keeps its counts, and the other indices keep their puzzles. The later puzzles move up only in a
    /// set that skips repeats: one of 4x4 grids, or of a draft with few solutions.
    #[must_use]
    pub fn excluding(mut self, excluded: impl Fn(&Puzzle) -> bool + Send + Sync + 'static) -> Self {
        self.plans.iter_mut().for_each(|plan| plan.distinct = distinct::Distinct::default());
        let earlier = self.excluded.take();
        self.excluded = Some(Box::new(move |puzzle| {
            earlier.as_ref().is_some_and(|earlier| earlier(puzzle)) || excluded(puzzle)
        }));
        self
    }

    /// The puzzle at one index. The earlier ones are not made first, except in a set that skips
    /// repeats: one of 4x4 grids, or of a draft with few solutions.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, GenerateError> {
        self.make(&[index], None).remove(0)
    }

    /// The puzzles at these indices, up to and including the first error. They are made many at a
    /// time, which is several times faster than one by one.
    pub fn puzzles(
        &self,
        indices: Range<u64>,
    ) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
        in_batches(indices, |_| MOST_AT_ONCE, |batch| self.make(batch, None))
    }

    #[doc(hidden)]
    pub fn puzzles_watched<'a>(
        &'a self,
        indices: Range<u64>,
        watcher: Option<&'a Watcher<'a>>,
    ) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
        in_batches(indices, |_| MOST_AT_ONCE, move |batch| self.make(batch, watcher))
    }

    /// The puzzles from index 0 on. It ends only after an error.
    pub fn iter(&self) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
        // Batches grow with what has been taken, so a caller who wants a few slow puzzles does not
        // wait for spare ones.
        let size = |taken: u64| (taken / 4).clamp(1, MOST_AT_ONCE);
        in_batches(0..u64::MAX, size, |batch| self.make(batch, None))
    }

    fn make(
        &self,
        indices: &[u64],
        watcher: Option<&Watcher>,
    ) -> Vec<Result<Puzzle, GenerateError>> {
        let (indices, first) = (indices.iter().copied(), &self.plans[0]);
        #[cfg(feature = "completion")]
        if first.draft.is_some() {
            return until_error(indices.map(|index| self.completion(index, watcher)));
        }
        if first.size == distinct::SIZE {
            return until_error(indices.map(|index| self.distinct_puzzle(index, watcher)));
        }
        let excluded = self.excluded.as_deref();
        let searches = indices.map(|index| {
            let (plan, stream) = self.mix.place(index);
            (Ledger::new(&self.plans[plan], index, watcher), stream)
        });
        if first.is_large() || first.variant.has_constraints() {
            let make = if first.is_large() { large::make } else { ruled::make };
            return until_error(searches.map(|(ledger, stream)| make(ledger, stream, excluded)));
        }
        find_all(
            searches.map(|(ledger, stream)| PuzzleSearch::new(ledger, stream, excluded)).collect(),
        )
    }

    fn distinct_puzzle(
        &self,
        index: u64,
        watcher: Option<&Watcher>,
    ) -> Result<Puzzle, GenerateError> {
        let (plan, ordinal) = self.mix.place(index);
        let plan = &self.plans[plan];
        let nth = plan.distinct.nth(ordinal, distinct::MOST_REPEATS, |stream| {
            let ledger = Ledger::new(plan, index, watcher);
            let puzzle = if plan.variant.has_constraints() {
                ruled::make(ledger, stream, None)?
            } else {
                find_all(vec![PuzzleSearch::new(ledger, stream, None)]).remove(0)?
            };
            Ok(Some(puzzle)
                .filter(|puzzle| !self.excluded.as_ref().is_some_and(|excluded| excluded(puzzle))))
        });
        nth.map_err(|error| match error {
            GenerateError::Exhausted { distinct: 0 } => GenerateError::Impossible(
                "there are few 4x4 puzzles, and all that this request gives are excluded".into(),
            ),
            error => error,
        })
    }
}

/// Makes batches until one has an error. `size` gives the length of the batch that starts at an index.
fn in_batches(
    mut rest: Range<u64>,
    size: fn(u64) -> u64,
    make: impl Fn(&[u64]) -> Vec<Result<Puzzle, GenerateError>>,
) -> impl Iterator<Item = Result<Puzzle, GenerateError>> {
    let batches = std::iter::from_fn(move || {
        let end = rest.end.min(rest.start.saturating_add(size(rest.start)));
        let batch = (!rest.is_empty()).then(|| make(&Vec::from_iter(rest.start..end)))?;
        rest.start = if batch.iter().any(Result::is_err) { rest.end } else { end };
        Some(batch)
    });
    batches.flatten()
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Generator").field("plans", &self.plans).finish_non_exhaustive()
    }
}
