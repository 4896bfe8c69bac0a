//! Counting solutions: two plain solvers to read and to test against, and the fast ones.

mod backtrack;
mod branching;
mod broken;
mod candidates;
mod clash;
mod diagnosis;
mod dig;
mod dig_all;
#[cfg(test)]
mod draft_tests;
mod general;
mod guessing;
mod lanes;
mod learning;
mod list;
mod minimal;
mod packed;
mod parts;
mod places;
mod probe;
mod propagate;
mod puzzle;
mod ruled;
mod score;
mod spare;
mod stalled;
mod tally;
#[cfg(test)]
mod tests;

pub(crate) use branching::Branching;
pub(crate) use broken::broken_cells;
pub use diagnosis::Diagnosis;
pub(crate) use dig::{Dig, Orbit, proof_budget};
pub(crate) use dig_all::dig_all;
pub(crate) use general::State;
pub(crate) use guessing::{Order, guesses};
pub use list::Solutions;
pub use packed::PackedPuzzle;
pub use parts::Parts;
pub(crate) use places::Places;
#[cfg(feature = "completion")]
pub(crate) use probe::GaveUp;
pub(crate) use probe::Probe;
pub use puzzle::{Puzzle, PuzzleError};
pub use score::Score;
pub use spare::Spare;
pub(crate) use tally::Tally;

use crate::grid::Grid;
use crate::named_enum;
use crate::simd::Backend;

named_enum! {
    /// A way to count solutions. All give the same answers.
    #[derive(Default)]
    pub enum Solver ("solver") {
        /// The vectorised counter that the generator uses. On large boards, one that learns clauses.
        #[default]
        Fast = "fast",
        /// Norvig's: propagate singles, and branch on the cell with the fewest candidates.
        Propagate = "propagate",
        /// The textbook one: first empty cell, digits ascending.
        Backtrack = "backtrack",
    }
}

named_enum! {
    /// What a search found out about a grid.
    pub enum Status ("status") {
        /// Exactly one solution.
        Unique = "unique",
        /// More than one solution.
        Multiple = "multiple",
        /// No solution, though no two clues conflict.
        NoSolution = "none",
        /// Two clues conflict.
        Clash = "clash",
        /// The budget ran out first.
        GaveUp = "gave-up",
    }
}

impl Status {
    fn meaning(self) -> &'static str {
        match self {
            Self::Unique => "the puzzle has one solution",
            Self::Multiple => "the puzzle has several solutions",
            Self::NoSolution => "the puzzle has no solution",
            Self::Clash => "two clues conflict",
            Self::GaveUp => "the solver gave up before it had an answer",
        }
    }
}

/// How to count solutions.
///
/// ```
/// # use ninefold_engine as ninefold;
/// use ninefold::{Search, Status};
///
/// let outcome = Search::new().limit(1000).run("1234............".parse()?);
/// assert_eq!((outcome.status(), outcome.solutions()), (Status::Multiple, 12));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    solver: Solver,
    /// The code of a plain solver. A program that never chooses one is then linked without them.
    plain: Option<fn(&Grid, &mut Tally)>,
    limit: u64,
    budget: Option<u64>,
    counts_only: bool,
}

impl Default for Search {
    fn default() -> Self {
        Self { solver: Solver::Fast, plain: None, limit: 2, budget: None, counts_only: false }
    }
}

impl Search {
    /// The fast solver, counting to two.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the solver.
    #[must_use]
    pub fn solver(self, solver: Solver) -> Self {
        let plain: Option<fn(&Grid, &mut Tally)> = match solver {
            Solver::Fast => None,
            Solver::Propagate => Some(propagate::count),
            Solver::Backtrack => Some(backtrack::count),
        };
        Self { solver, plain, ..self }
    }

    /// Counts solutions up to this number.
    #[must_use]
    pub fn limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// Gives up after this many nodes. The default is a few seconds' work for each solver.
    #[must_use]
    pub fn budget(self, nodes: u64) -> Self {
        Self { budget: Some(nodes), ..self }
    }

    /// Lets the search leave out the solution, so that an outcome may be unique and have no puzzle.
    #[doc(hidden)]
    pub fn counts_only(self, counts_only: bool) -> Self {
        Self { counts_only, ..self }
    }

    /// Searches one grid.
    pub fn run(&self, grid: Grid) -> Outcome {
        self.run_all(vec![grid]).remove(0)
    }

    /// Searches each grid. The fast solver works on up to 32 at once, so this is several times
    /// faster than calling [`run`](Self::run) for each.
    pub fn run_all(&self, grids: Vec<Grid>) -> Vec<Outcome> {
        self.run_all_on(Backend::best(), grids)
    }

    fn run_all_on(&self, backend: Backend, grids: Vec<Grid>) -> Vec<Outcome> {
        // Telling one solution from several takes a count of two, whatever the limit.
        let tally = |grid: &Grid| Tally::new(self.limit.max(2), self.budget_for(grid));
        let mut tallies: Vec<Tally> = grids.iter().map(tally).collect();
        if self.counts_only {
            for (grid, tally) in grids.iter().zip(&mut tallies) {
                tally.keeps_first = !self.uses_lanes(grid);
            }
        }
        self.count_all(backend, &grids, &mut tallies);
        grids
            .into_iter()
            .zip(tallies)
            .map(|(grid, tally)| Outcome::new(grid, tally, self.limit))
            .collect()
    }

    fn count_all(&self, backend: Backend, grids: &[Grid], tallies: &mut [Tally]) {
        if self.solver == Solver::Fast {
            stalled::count(backend, grids, tallies);
        }
        for (grid, tally) in grids.iter().zip(tallies).filter(|(grid, _)| !self.uses_lanes(grid)) {
            match (self.plain, grid.geometry().rules(), grid.geometry().large()) {
                (Some(count), ..) => count(grid, tally),
                (_, Some(rules), _) => ruled::count(grid, rules, tally),
                (_, _, Some(layout)) => learning::count(layout, grid, tally),
                // The generator sets budgets, and counts on where the general solver gives up.
                _ if self.budget.is_some() => general::count(grid, tally),
                _ => stalled::count_general(grid, tally),
            }
        }
    }

    #[inline]
    fn uses_lanes(&self, grid: &Grid) -> bool {
        self.solver == Solver::Fast && grid.geometry().is_classic_9x9()
    }

    pub(crate) fn budget_for(&self, grid: &Grid) -> u64 {
        let is_large = grid.geometry().large().is_some();
        self.budget.unwrap_or(match self.solver {
            Solver::Fast if grid.geometry().is_classic_9x9() => 5_000_000,
            Solver::Fast if grid.geometry().rules().is_some() => 500_000,
            Solver::Fast if is_large => 500_000,
            Solver::Fast => 2_000_000,
            Solver::Propagate if is_large => 100_000,
            Solver::Propagate => 500_000,
            Solver::Backtrack if is_large => 5_000_000,
            Solver::Backtrack => 20_000_000,
        })
    }
}

/// A grid, and what a [`Search`] found out about it.
#[derive(Clone, Debug)]
pub struct Outcome {
    verdict: Result<Puzzle, (Grid, Status)>,
    solutions: u64,
    is_exact: bool,
    nodes: u64,
}

impl Outcome {
    #[inline]
    fn new(grid: Grid, tally: Tally, limit: u64) -> Self {
        let is_exact = !tally.gave_up && tally.solutions < tally.limit();
        let verdict = match (tally.solutions, tally.first) {
            _ if tally.gave_up => Err((grid, Status::GaveUp)),
            (1, Some(digits)) => {
                let solution = Grid::from_valid(grid.geometry().clone(), digits);
                Ok(Puzzle::proved(grid, solution))
            }
            (1, None) => Err((grid, Status::Unique)),
            (0, _) if grid.clash().is_some() => Err((grid, Status::Clash)),
            (0, _) => Err((grid, Status::NoSolution)),
            _ => Err((grid, Status::Multiple)),
        };
        Self { verdict, solutions: tally.solutions.min(limit), is_exact, nodes: tally.nodes }
    }

    /// The grid that was searched.
    #[inline]
    pub fn grid(&self) -> &Grid {
        self.verdict.as_ref().map_or_else(|(grid, _)| grid, Puzzle::clues)
    }

    /// Whether it has one solution, several or none.
    #[inline]
    pub fn status(&self) -> Status {
        self.verdict.as_ref().map_or_else(|&(_, status)| status, |_| Status::Unique)
    }

    /// The puzzle with its solution, where there is exactly one.
    #[inline]
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.verdict.as_ref().ok()
    }

    /// The puzzle, or why the grid is not one.
    pub fn into_puzzle(self) -> Result<Puzzle, PuzzleError> {
        self.verdict.map_err(|(_, status)| PuzzleError::Improper(status))
    }

    /// The number of solutions, up to the limit. After giving up, those found so far.
    pub fn solutions(&self) -> u64 {
        self.solutions
    }

    /// Whether the count came to its end. If the limit or the budget stopped it, there may be more
    /// solutions.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The guesses that the search made. The fast solver's count may change between releases.
    /// Under constraints or on a large board, a guess that takes much work counts as several.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

impl From<Puzzle> for Outcome {
    fn from(puzzle: Puzzle) -> Self {
        Self { verdict: Ok(puzzle), solutions: 1, is_exact: true, nodes: 0 }
    }
}
