//! The advanced waves, for when singles and locked candidates run out: subsets, then trials.

use super::small_trials::SmallCover;
use super::subsets::SolutionCells;
use super::trials::Cover;
use super::wave::WaveKind;
use crate::cells::CellIndex;
use crate::grid::{Candidate, Grid, Layout, Marks};
use crate::simd::Backend;

/// Nested trials are not tried with more candidates than this, since their work grows as the cube.
const NESTING_LIMIT: usize = 400;

/// The tables that serve one solve from wave to wave. Each wave adds what it removes to `removed`.
pub(super) struct AdvancedWaves<'a, C: CellIndex> {
    backend: Backend,
    layout: &'a Layout<C>,
    solution: &'a Grid,
    solution_cells: SolutionCells<C>,
    cover: Option<Cover<C>>,
}

impl<'a, C: CellIndex> AdvancedWaves<'a, C> {
    pub fn new(backend: Backend, layout: &'a Layout<C>, solution: &'a Grid) -> Self {
        Self {
            backend,
            layout,
            solution,
            solution_cells: SolutionCells::new(layout, solution),
            cover: None,
        }
    }

    /// The kind and the depth of the next wave. `removed` starts empty.
    pub fn next(&mut self, marks: &Marks<C>, removed: &mut Vec<Candidate<C>>) -> (WaveKind, u32) {
        self.subsets(marks, removed);
        if !removed.is_empty() {
            (WaveKind::Subset, 0)
        } else if let Some(rounds) = self.trials(marks, removed) {
            (WaveKind::Trial, rounds)
        } else if let Some(passes) = self.nested_trials(marks, removed) {
            (WaveKind::NestedTrial, passes)
        } else {
            (WaveKind::Beyond, 0)
        }
    }

    pub fn subsets(&self, marks: &Marks<C>, removed: &mut Vec<Candidate<C>>) {
        self.solution_cells.subsets(self.backend, marks, removed);
    }

    /// Gives the rounds of the quickest trials that fail.
    fn trials(&mut self, marks: &Marks<C>, removed: &mut Vec<Candidate<C>>) -> Option<u32> {
        let if_small = self.backend.run_plain(
            #[inline(always)]
            || {
                // By reference, since moving it would copy kilobytes.
                let cover = &SmallCover::new(self.layout, self.solution, marks);
                Some(cover.as_ref()?.quickest_failures(removed))
            },
        );
        if_small.unwrap_or_else(|| {
            let cover = self.cover(marks);
            let (rounds, failures) = cover.quickest_failures()?;
            removed.extend(failures.into_iter().map(|index| cover.candidate(index)));
            Some(rounds)
        })
    }

    /// Makes every trial that fails within so many rounds, and not only the quickest. A trial that
    /// fails still does when candidates have gone, so fewer waves lead to the same end.
    pub fn all_trials(&mut self, marks: &Marks<C>, rounds: u32, removed: &mut Vec<Candidate<C>>) {
        let cover = self.cover(marks);
        let failures = cover.failures_within(rounds);
        removed.extend(failures.into_iter().map(|index| cover.candidate(index)));
    }

    fn nested_trials(&mut self, marks: &Marks<C>, removed: &mut Vec<Candidate<C>>) -> Option<u32> {
        let cover = Some(self.cover(marks)).filter(|c| c.candidate_count() <= NESTING_LIMIT)?;
        let (passes, failures) = cover.quickest_nested_failures()?;
        removed.extend(failures.into_iter().map(|index| cover.candidate(index)));
        Some(passes)
    }

    fn cover(&mut self, marks: &Marks<C>) -> &mut Cover<C> {
        let cover = self.cover.get_or_insert_with(|| Cover::new(self.layout, self.solution, marks));
        cover.narrow(marks);
        cover
    }
}
