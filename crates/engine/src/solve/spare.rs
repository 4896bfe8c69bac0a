//! The clues and rules that the others already imply.

use std::collections::VecDeque;

use super::Search;
use super::parts::{Part, Parts};
use super::probe::{GaveUp, Probe};
use crate::grid::Grid;

/// With fewer solutions than this, counting them is the quicker proof.
const FEW_SOLUTIONS: u64 = 200;
/// With more, each filling of a rule's cells is searched, up to this many.
const MOST_FILLINGS: usize = 2_000;

/// What a grid can do without, from [`Search::spare`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spare {
    /// Each of these could be removed alone. Removing one may make another needed.
    pub parts: Parts,
    /// For these the search gave up, so they may be spare or needed.
    pub unsettled: Parts,
}

impl Search {
    /// Each clue and each rule whose removal would leave the solutions just as they are. So a puzzle
    /// would still have one solution without it. A grid with no solution has none.
    ///
    /// All its searches together get four times the budget.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Geometry, Grid, Search, Variant};
    ///
    /// let rules = "thermo r1c1 r1c2 r1c3; less r1c1 r1c3";
    /// let draft = Grid::empty(&Geometry::default().with_constraints(Variant::Custom, rules)?);
    /// assert_eq!(Search::new().spare(&draft).parts.to_string(), "less r1c1 r1c3");
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    pub fn spare(&self, grid: &Grid) -> Spare {
        let (mut probe, mut spare) = (Probe::of(self, grid), Spare::default());
        let solutions = probe.count(grid, FEW_SOLUTIONS).map(|tally| tally.solutions);
        if solutions == Ok(0) {
            return spare;
        }
        for part in Part::all_of(grid) {
            match solutions.and_then(|solutions| is_spare(part, grid, solutions, &mut probe)) {
                Ok(true) => spare.parts.add(part, grid),
                Ok(false) => {}
                Err(GaveUp) => spare.unsettled.add(part, grid),
            }
        }
        spare
    }
}

fn is_spare(part: Part, grid: &Grid, solutions: u64, probe: &mut Probe) -> Result<bool, GaveUp> {
    let (without, cells) = without(part, grid);
    // Removing a dot puts its pair under `all-white` or the like, so solutions can be lost too.
    let rules = grid.geometry().rule_list();
    let may_forbid = cells.len() == 2 && rules.iter().any(|rule| rule.cells.is_empty());
    if may_forbid && strays(grid, &without, &cells, probe)? {
        return Ok(false);
    }
    match solutions {
        ..FEW_SOLUTIONS => Ok(probe.count(&without, solutions + 1)?.solutions == solutions),
        _ => Ok(!strays(&without, grid, &cells, probe)?),
    }
}

/// The grid without the part, and the cells of which that speaks.
fn without(part: Part, grid: &Grid) -> (Grid, Vec<usize>) {
    let mut without = grid.clone();
    let cells = match part {
        Part::Clue(cell) => {
            without.set(cell, 0);
            vec![cell]
        }
        Part::Rule(index) => {
            let (geometry, mut rules) = (grid.geometry(), grid.geometry().rule_list().to_vec());
            let rule = rules.remove(index);
            let fewer = geometry.with_rules(geometry.variant(), rules).expect("each was read");
            without = Grid::from_valid(fewer, grid.digits());
            match rule.cells.is_empty() {
                true => (0..grid.digits().len()).collect(),
                false => rule.cells.into_iter().map(usize::from).collect(),
            }
        }
    };
    (without, cells)
}

/// Whether some solution of `grid` is not a solution of `other`. The two grids differ only in a
/// clue or a rule on `cells`.
fn strays(grid: &Grid, other: &Grid, cells: &[usize], probe: &mut Probe) -> Result<bool, GaveUp> {
    let mut waiting = VecDeque::from([grid.clone()]);
    for _ in 0..MOST_FILLINGS {
        let Some(mut branch) = waiting.pop_front() else { return Ok(false) };
        let Some(solution) = probe.solution(&branch)? else { continue };
        if !is_solution_of(other, &solution) {
            return Ok(true);
        }
        // Every other filling of the cells agrees with this one up to some cell, and differs there.
        for &cell in cells {
            if waiting.len() >= MOST_FILLINGS {
                break;
            }
            for digit in branch.wide_marks()[cell].iter().filter(|&digit| digit != solution[cell]) {
                let mut next = branch.clone();
                next.set(cell, digit);
                waiting.push_back(next);
            }
            branch.set(cell, solution[cell]);
        }
    }
    Err(GaveUp)
}

/// The digits fill the same board.
fn is_solution_of(grid: &Grid, digits: &[u8]) -> bool {
    grid.digits().iter().zip(digits).all(|(&clue, &digit)| clue == 0 || clue == digit)
        && grid.geometry().rules().is_none_or(|rules| rules.hold_for(digits))
}
