//! True candidates: the digits that each cell has in some solution.

use super::Search;
use super::probe::{GaveUp, Probe};
use crate::grid::{DigitSet, Grid};

type Digits = DigitSet<u16>;

impl Search {
    /// For each cell in reading order, the digits that it has in some solution, in rising order. A
    /// clue has its own digit. If there is no solution, no cell has any.
    ///
    /// It is `None` if the budget runs out. All its searches together get four times the budget.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// let draft = "1234341221......".parse()?;
    /// let candidates = ninefold::Search::new().candidates(&draft).unwrap();
    /// assert_eq!(candidates[12..], [vec![4], vec![3], vec![2], vec![1]]);
    /// # Ok::<(), ninefold::ParseGridError>(())
    /// ```
    pub fn candidates(&self, grid: &Grid) -> Option<Vec<Vec<u8>>> {
        let seen = true_candidates(grid, &mut Probe::of(self, grid)).ok()?;
        Some(seen.into_iter().map(|digits| digits.iter().collect()).collect())
    }
}

/// Each candidate that no solution so far has shown is given as a clue, and searched.
fn true_candidates(grid: &Grid, probe: &mut Probe) -> Result<Vec<Digits>, GaveUp> {
    let (mut grid, cells) = (grid.clone(), grid.digits().len());
    let mut survey = Survey { seen: vec![Digits::EMPTY; cells], open: grid.wide_marks() };
    let tally = probe.count(&grid, 2)?;
    if let Some(solution) = &tally.first {
        survey.add(solution);
    }
    if tally.solutions < 2 {
        return Ok(survey.seen);
    }
    for cell in 0..cells {
        while let Some(digit) = survey.open[cell].iter().next() {
            let mut trial = grid.clone();
            trial.set(cell, digit);
            match probe.solution(&trial)? {
                Some(solution) => survey.add(&solution),
                None => survey.open[cell] -= Digits::of(digit),
            }
        }
        // A digit that is forced makes every later search shorter.
        if !survey.seen[cell].has_several() {
            grid.set(cell, survey.seen[cell].first());
        }
    }
    Ok(survey.seen)
}

struct Survey {
    /// For each cell, its digits in the solutions so far.
    seen: Vec<Digits>,
    /// Those that are neither seen nor ruled out.
    open: Box<[Digits]>,
}

impl Survey {
    fn add(&mut self, solution: &[u8]) {
        for (cell, &digit) in solution.iter().enumerate() {
            self.seen[cell] |= Digits::of(digit);
            self.open[cell] -= Digits::of(digit);
        }
    }
}
