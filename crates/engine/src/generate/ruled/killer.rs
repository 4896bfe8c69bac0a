//! Killers: cut the grid into cages, and cut a few anew until the solve has the right effort.

use super::cages::{Cages, Sizes};
use super::maker::Maker;
use super::swaps::{Swap, swaps};
use crate::cells::CellSet;
use crate::generate::Symmetry;
use crate::generate::fill::fill;
use crate::grade::{Height, Level};
use crate::grid::Grid;
use crate::solve::Puzzle;

/// Changes to one grid's cages, before another grid is drawn.
const PATIENCE: usize = 80;

/// The sizes of cages for each level, after those of published killers.
fn sizes(level: Level, size: usize) -> Sizes {
    let sizes: Sizes = match level {
        Level::Easy => &[70, 30],
        Level::Medium => &[62, 30, 8],
        Level::Hard => &[48, 32, 16, 4],
        Level::Expert | Level::Extreme => &[43, 33, 18, 6],
    };
    &sizes[..sizes.len().min(size - 2)]
}

/// What came of some cages.
enum Verdict {
    Found(Puzzle),
    /// These cells must change before the cages are worth solving.
    Flawed(CellSet),
    /// A solve with this effort left only these few cells, which nearly always have a second solution.
    NearlySolved(u32, CellSet),
    /// They came this near, and the next change belongs among these cells.
    Missed(Nearness, CellSet),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// The solve filled only so many cells within the effort that is allowed.
    Stuck(usize),
    /// It finished, but with only this effort.
    TooEasy(u32),
}

impl Maker<'_> {
    pub(super) fn killer(&mut self) -> Option<Puzzle> {
        self.spend(1);
        let solution = fill(&self.base, &mut self.random)?;
        let sizes = sizes(self.level, self.plan.size);
        let swaps = swaps(&solution);
        let mut cages = Cages::new(&solution, self.plan.symmetry, sizes, &mut self.random);
        // A change that leads away from the nearest cages so far is taken back.
        let mut nearest =
            (Nearness::Stuck(0), CellSet::first(solution.digits().len()), cages.clone());
        for _ in 0..PATIENCE {
            let trouble = match self.judge(&cages, &solution, &swaps) {
                Verdict::Found(puzzle) => return Some(puzzle),
                Verdict::Flawed(cells) => cells,
                Verdict::NearlySolved(effort, cells) if Nearness::TooEasy(effort) >= nearest.0 => {
                    cells
                }
                Verdict::Missed(nearness, cells) if nearness >= nearest.0 => {
                    nearest = (nearness, cells, cages.clone());
                    cells
                }
                _ => {
                    cages = nearest.2.clone();
                    nearest.1
                }
            };
            cages.recut_at(self.random.pick(trouble.iter()), sizes, &mut self.random);
        }
        None
    }

    fn judge(&mut self, cages: &Cages, solution: &Grid, swaps: &[Swap]) -> Verdict {
        // The centre, and under the fuller symmetries the cells on an axis, have few partners.
        let most_alone = match self.plan.symmetry {
            Symmetry::Quarter | Symmetry::Full => 5,
            Symmetry::Diagonal => 3,
            _ => 1,
        };
        self.spend(1);
        let (alone, cells) = (cages.alone(), solution.digits().len());
        if alone.len() > most_alone {
            return Verdict::Flawed(alone);
        } else if let Some(swap) = swaps.iter().find(|swap| cages.survive(swap)) {
            return Verdict::Flawed(swap.iter().map(|&(cell, _)| cell).collect());
        }
        let (draft, most) =
            (self.draft(solution, CellSet::EMPTY, cages.rules()), self.efforts().high);
        let mut solve = self.start_solve(&draft, solution);
        if !solve.run(if self.level == Level::Easy { Height::EASY } else { Height::NO_GUESS }, most)
        {
            // Steer by the state before the trials. The solver may skip them, and its speed must not
            // change the puzzle.
            let (effort, stuck) = (solve.effort(), solve.empty());
            if effort > most {
                return Verdict::Missed(Nearness::Stuck(0), CellSet::first(cells));
            } else if stuck.len() <= cells / 4 {
                return Verdict::NearlySolved(effort, stuck);
            } else if self.level < Level::Expert
                || !self.finish_by_trials(&mut solve, &draft, self.trials(), most)
            {
                return Verdict::Missed(Nearness::Stuck(cells - stuck.len()), stuck);
            }
        }
        let grade = solve.grade();
        let missed = Verdict::Missed(Nearness::TooEasy(grade.effort), CellSet::first(cells));
        self.accept(draft, solution, grade).map_or(missed, Verdict::Found)
    }

    /// Long trials take long to find, so a killer gets them only if its effort is asked for.
    fn trials(&self) -> Height {
        if self.plan.target.effort.low > 0 { Height::ALL } else { Height::SHORT_TRIALS }
    }
}
