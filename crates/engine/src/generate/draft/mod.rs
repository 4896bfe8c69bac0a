//! Completing a draft: keeping its clues and rules, and adding as little as makes it the puzzle that
//! is asked for.
//!
//! An *attempt* takes a random solution of the draft, gives it more shapes and givens than it needs,
//! and takes away all that it can do without. Of several attempts, the one that adds least is kept.
//!
//! The fast solver is only asked questions whose answer does not depend on how it searches. If it gives
//! up on one, the search fails, so its speed never decides which puzzle is made.

mod attempt;
mod proof;
mod solution;
mod start;
#[cfg(test)]
mod tests;
mod text;

pub(super) use start::Start;
pub(super) use text::parse;

use super::ledger::{Ledger, Nearest};
use super::ruled::Maker;
use super::search::Exclusion;
use super::{GenerateError, Generator, Request, Watcher};
use crate::grid::Grid;
use crate::solve::Puzzle;

/// How many attempts are compared, counting from the first that meets the request.
const COMPARED: usize = 8;
/// After this many tries, the best puzzle so far is taken.
const PATIENCE: u64 = 30_000;
/// So many repeats in a row mean that few new puzzles are left, if any.
const MOST_REPEATS: u32 = 50;

impl Request {
    /// Puzzles that keep the clues and rules of this grid, and add as few givens as make them unique
    /// and meet the other options. With a [`variant`](Self::variant), they add its shapes instead,
    /// and givens only where those will not do. This also sets the size.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Geometry, Grid, Level, Request, Variant};
    ///
    /// let rules = Geometry::default().with_constraints(Variant::Thermo, "thermo r1c1-r5c5")?;
    /// let request = Request::new(1).draft(Grid::empty(&rules)).level(Level::Medium);
    /// assert_eq!(request.generator()?.puzzle(0)?.clues().geometry(), &rules);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draft(self, draft: Grid) -> Self {
        Self { size: draft.geometry().size(), draft: Some(draft), ..self }
    }
}

impl Generator {
    /// A draft with few solutions has few completions, so its set skips repeats.
    pub(super) fn completion(
        &self,
        index: u64,
        watcher: Option<&Watcher>,
    ) -> Result<Puzzle, GenerateError> {
        let (plan, ordinal) = self.mix.place(index);
        let (plan, excluded) = (&self.plans[plan], self.excluded.as_deref());
        let start = plan.draft.as_ref().expect("every part of a mix has the draft");
        let maker = |stream| Maker::new(Ledger::new(plan, index, watcher), stream);
        if start.has_plenty()? {
            return complete(maker(ordinal), start, excluded);
        }
        let nth = plan.distinct.nth(ordinal, MOST_REPEATS, |stream| {
            let puzzle = complete(maker(stream), start, None)?;
            Ok(Some(puzzle).filter(|puzzle| !excluded.is_some_and(|excluded| excluded(puzzle))))
        });
        nth.map_err(|error| match error {
            GenerateError::Exhausted { distinct } => GenerateError::Impossible(match distinct {
                0 => "every completion of the draft that was found is excluded".into(),
                1 => "only 1 completion of the draft was found".into(),
                _ => format!("only {distinct} different completions of the draft were found"),
            }),
            error => error,
        })
    }
}

fn complete(
    mut maker: Maker,
    start: &Start,
    excluded: Option<&Exclusion>,
) -> Result<Puzzle, GenerateError> {
    if let Some(puzzle) = &start.finished {
        return Ok(puzzle.clone());
    }
    let amount = |puzzle: &Puzzle| {
        (puzzle.clues().clue_count(), puzzle.clues().geometry().rule_list().len())
    };
    let (mut best, mut compared) = (None::<Puzzle>, 0);
    loop {
        let most_clues = best.as_ref().map_or(usize::MAX, |best| amount(best).0);
        match attempt::attempt(&mut maker, start, most_clues)? {
            Some(puzzle) if excluded.is_some_and(|excluded| excluded(&puzzle)) => {
                maker.ledger.note(0, || Nearest::Excluded);
            }
            Some(puzzle) if best.as_ref().is_none_or(|best| amount(&puzzle) < amount(best)) => {
                best = Some(puzzle);
            }
            _ => {}
        }
        let Some(puzzle) = &best else { continue };
        compared += 1;
        // Shapes are meant to replace givens, so with shapes the search goes on while a given could be saved.
        let has_fewest = puzzle.clues().clue_count() <= start.fewest_clues;
        let is_enough = match start.adds_shapes {
            true => has_fewest && compared >= COMPARED,
            false => has_fewest || compared >= COMPARED,
        };
        if is_enough || maker.ledger.tries() >= PATIENCE {
            return Ok(puzzle.clone());
        }
    }
}
