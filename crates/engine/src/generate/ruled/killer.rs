//! Killers: cut the grid into cages, and cut a few anew until the solve has the right effort.

use super::cages::{Cages, Sizes};
use super::maker::Maker;
use super::swaps::{Swap, swaps};
use crate::cells::CellSet;
use crate::generate::Symmetry;
use crate::generate::fill::fill;
use crate::grade::{Height, Level};
use crate::grid::Grid;
use crate::rules::{Rule, Sketch, kinds};
use crate::solve::Puzzle;

/// Changes to one grid's cages for each 81 cells or part of them, before another grid is drawn.
const PATIENCE: usize = 80;

/// The sizes of cages for each level, after those of published killers.
pub(super) fn sizes(level: Level, size: usize) -> Sizes {
    let sizes: Sizes = match level {
        Level::Easy => &[70, 30],
        Level::Medium => &[62, 30, 8],
        Level::Hard => &[48, 32, 16, 4],
        Level::Expert | Level::Extreme => &[43, 33, 18, 6],
    };
    &sizes[..sizes.len().min(size - 2)]
}

/// What cages are cut on.
pub(super) struct Ground {
    pub solution: Grid,
    pub clues: CellSet,
    /// The rules beside the cages.
    pub others: Vec<Rule>,
    /// The swaps that the clues and the other rules allow, so the cages must rule them out.
    pub swaps: Vec<Swap>,
}

/// What came of some cages.
enum Verdict {
    Found(Puzzle),
    /// These cells must change before the cages are worth solving.
    Flawed(CellSet),
    /// A solve with this effort left only these few cells, which nearly always have a second solution.
    NearlySolved(u32, CellSet),
    /// The cages missed the request. It holds how near they came, and the cells among which to cut anew.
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
        self.cut_cages(&Ground {
            swaps: swaps(&solution),
            solution,
            clues: CellSet::EMPTY,
            others: Vec::new(),
        })
    }

    pub(super) fn cut_cages(&mut self, ground: &Ground) -> Option<Puzzle> {
        let solution = &ground.solution;
        // Clues leave less of each cage to find, so the cages are those of a higher level.
        let raised = self.level as usize
            + 8 * ground.clues.len() / solution.digits().len()
                * usize::from(self.level > Level::Easy);
        let sizes = sizes(Level::ALL[raised.min(Level::Extreme as usize)], self.plan.size);
        let mut cages = Cages::new(solution, self.plan.symmetry, sizes, &mut self.random);
        // A change that leads away from the nearest cages so far is taken back.
        let mut nearest =
            (Nearness::Stuck(0), CellSet::first(solution.digits().len()), cages.clone());
        for _ in 0..PATIENCE * solution.digits().len().div_ceil(81) {
            let trouble = match self.judge(&cages, ground) {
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

    fn judge(&mut self, cages: &Cages, ground: &Ground) -> Verdict {
        let Ground { solution, swaps, clues, others } = ground;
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
        let rules =
            if others.is_empty() { cages.rules() } else { [others, &cages.rules()[..]].concat() };
        if self.plan.is_designed
            && let Some(cells) = eyesore(&rules, *clues, self.plan.size)
        {
            return Verdict::Flawed(cells);
        }
        let (draft, most) = (self.draft(solution, *clues, rules), self.efforts().high);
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
        let Some(puzzle) = self.accept(draft, solution, grade) else { return missed };
        // A design may have clues or other rules, and then `Puzzle::grade` may leave out some cages.
        if !self.plan.is_designed {
            puzzle.note_grade(grade);
        }
        Verdict::Found(puzzle)
    }

    /// Long trials take long to find, so a killer gets them only if its effort is asked for.
    fn trials(&self) -> Height {
        if self.plan.target.effort.low > 0 { Height::ALL } else { Height::SHORT_TRIALS }
    }
}

/// The cells of a cage that cannot be drawn beside the other shapes, or else of one that is all clues.
/// Where many cells are clues, such cages cannot be avoided.
fn eyesore(rules: &[Rule], clues: CellSet, size: usize) -> Option<CellSet> {
    let cages = rules
        .iter()
        .enumerate()
        .filter(|(_, rule)| rule.kind == &kinds::CAGE && rule.number.is_some());
    let mut cages =
        cages.map(|(position, cage)| (position, CellSet::from_iter(cage.cells.iter().copied())));
    let drawn =
        rules.iter().any(|rule| rule.kind == &kinds::QUAD).then(|| Sketch::of(rules, size).rules);
    let found = cages.find(|(position, cells)| {
        drawn.as_ref().is_some_and(|drawn| !drawn.contains(position))
            || 3 * clues.len() <= size * size && (*cells - clues).is_empty()
    });
    found.map(|(_, cells)| cells)
}
