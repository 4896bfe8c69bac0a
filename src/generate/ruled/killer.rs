//! Killers: cut the grid into cages, recut where the solve sticks, and merge while it is too easy.

use super::Maker;
use super::cages::{Cages, Sizes};
use crate::cells::CellSet;
use crate::generate::{Symmetry, fill::fill};
use crate::grade::{Height, Level};
use crate::solve::Puzzle;

/// Changes to one grid's cages, before another grid is drawn.
const PATIENCE: usize = 30;
const LARGEST_CAGE: usize = 7;

/// The sizes of cages for each level, after those of published killers.
fn sizes(level: Level, size: usize) -> Sizes {
    let sizes: Sizes = match level {
        Level::Easy => &[70, 30],
        Level::Medium => &[62, 30, 8],
        Level::Hard => &[45, 30, 17, 8],
        Level::Expert => &[35, 30, 22, 10, 3],
        Level::Extreme => &[25, 30, 28, 13, 4],
    };
    &sizes[..sizes.len().min(size - 2)]
}

impl Maker<'_> {
    pub(super) fn killer(&mut self) -> Option<Puzzle> {
        self.tries += 1;
        let solution = fill(&self.base, &mut self.random)?;
        let (size, efforts) = (self.plan.size, self.efforts());
        let sizes = sizes(self.level, size);
        // The centre, and under the fuller symmetries the cells on an axis, have few partners.
        let most_alone =
            if matches!(self.symmetry(), Symmetry::Quarter | Symmetry::Full) { 5 } else { 1 };
        let mut cages = Cages::new(&solution, self.symmetry(), sizes, &mut self.random);
        for _ in 0..PATIENCE {
            let alone = Vec::from_iter(cages.all().filter(|cage| !cage.has_several()));
            if alone.len() > most_alone {
                let cell = self.random.pick(alone.iter().flat_map(|cage| cage.iter()));
                cages.recut_at(cell, sizes, &mut self.random);
                continue;
            }
            let draft = self.draft(&solution, CellSet::EMPTY, cages.rules());
            let mut solve = self.start_solve(&draft, &solution);
            let height = match self.level {
                Level::Easy => Height::EASY,
                Level::Medium | Level::Hard => Height::USUAL,
                _ => Height::NO_GUESS,
            };
            let mut is_solved = solve.run(height, efforts.high);
            // Trials that fail must not steer, since the solver may have spared them.
            let (stuck, is_too_hard) = (solve.empty(), solve.effort() > efforts.high);
            if !is_solved && !is_too_hard && self.level >= Level::Expert {
                is_solved = self.finish_by_trials(&mut solve, &draft, Height::ALL, efforts.high);
            }
            if !is_solved {
                let cells = if stuck.is_empty() { CellSet::first(size * size) } else { stuck };
                cages.recut_at(self.random.pick(cells.iter()), sizes, &mut self.random);
                continue;
            }
            let grade = solve.grade();
            if let Some(puzzle) = self.accept(draft, &solution, grade) {
                return Some(puzzle);
            }
            for _ in 0..2 {
                let cell = self.random.below(size * size) as u8;
                cages.merge_at(cell, LARGEST_CAGE.min(size - 1), &mut self.random);
            }
        }
        None
    }
}
