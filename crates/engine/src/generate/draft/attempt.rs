//! One attempt at completing a draft.

use super::proof::{Trials, height_without_trials, passes, within_reach};
use super::solution::random_solution;
use super::start::{Start, with_rules};
use crate::generate::GenerateError;
use crate::generate::ledger::{COUNTS_PER_TRY, Nearest};
use crate::generate::ruled::Maker;
use crate::generate::span::Span;
use crate::generate::target::Target;
use crate::grade::{Grade, Level};
use crate::grid::{CellSet, Grid};
use crate::rules::Rule;
use crate::solve::Puzzle;

/// What a random solution costs, in tries.
const SOLUTION_COST: u64 = 100;

/// A puzzle that meets the request with no more clues than `most_clues`, if this attempt finds one.
pub(super) fn attempt(
    maker: &mut Maker,
    start: &Start,
    most_clues: usize,
) -> Result<Option<Puzzle>, GenerateError> {
    maker.spend(if start.grid.geometry().has_rules() { SOLUTION_COST } else { 1 });
    let solution = random_solution(&start.grid, &mut start.probe(), &mut maker.random);
    let solution = solution.map_err(Start::gave_up)?;
    let figures =
        if start.adds_shapes { maker.figures_around(&start.grid, &solution) } else { Vec::new() };
    let target = &maker.plan.target;
    let mut difficulty = target.of_any_clues();
    // Unless a level or an effort is asked for, the puzzle must need no guess, as for a generated variant.
    if start.adds_shapes && target.level.is_none() && target.effort == Span::ANY {
        difficulty.level = Some(Level::Hard);
    }
    let passes = passes(&difficulty, start);
    let mut attempt = Attempt { maker, start, difficulty, solution, figures, orbits: Vec::new() };
    let Some(mut puzzle) = attempt.give_enough()? else { return Ok(None) };
    for &trials in passes {
        attempt.take_givens(&mut puzzle, trials)?;
    }
    if puzzle.clues().clue_count() > most_clues {
        return Ok(None);
    }
    for &trials in passes {
        attempt.take_figures(&mut puzzle, trials)?;
    }
    let miss = target.miss(&puzzle);
    maker.ledger.charge(miss.tries * COUNTS_PER_TRY);
    if miss.distance > 0 {
        maker.ledger.note(miss.distance, || Nearest::Puzzle(puzzle.clone()));
    }
    Ok((miss.distance == 0).then_some(puzzle))
}

struct Attempt<'a, 'm> {
    maker: &'a mut Maker<'m>,
    start: &'a Start,
    /// The target, but for its clues.
    difficulty: Target,
    /// It has the draft's rules.
    solution: Grid,
    /// The shapes that are added so far, each with its images under the symmetry.
    figures: Vec<Vec<Rule>>,
    /// The givens that are added so far.
    orbits: Vec<&'a [usize]>,
}

impl<'a> Attempt<'a, '_> {
    fn solution_with_figures(&self) -> Grid {
        with_rules(&self.solution, self.figures.concat()).expect("the solution keeps its shapes")
    }

    /// Adds givens until there is a puzzle that is not too hard.
    fn give_enough(&mut self) -> Result<Option<Puzzle>, GenerateError> {
        let (start, solution) = (self.start, self.solution_with_figures());
        let mut spare = Vec::from_iter(start.orbits.iter().map(Vec::as_slice));
        self.maker.random.shuffle(&mut spare);
        match solution.geometry().has_rules() {
            true => self.give_where_stuck(&solution, &mut spare),
            false => self.orbits.append(&mut spare),
        }
        loop {
            let clues = start.clues_of(&solution, &self.orbits);
            let blanks =
                Vec::from_iter((0..clues.digits().len()).filter(|&it| clues.digit(it) == 0));
            let trials = *passes(&self.difficulty, start).last().expect("there is a pass");
            if clues.clue_count() >= start.fewest_clues
                && let Some(puzzle) = self.puzzle(clues, &solution, &blanks, trials)?
            {
                return Ok(Some(puzzle));
            }
            let Some(orbit) = spare.pop() else { return Ok(None) };
            self.orbits.push(orbit);
        }
    }

    /// Adds givens wherever the solve is stuck. Under rules, testing whether a given can go is
    /// slow, so the dig starts from these few and not from a full grid.
    fn give_where_stuck(&mut self, solution: &Grid, spare: &mut Vec<&'a [usize]>) {
        let cells = |orbit: &[usize]| CellSet::from_iter(orbit.iter().map(|&cell| cell as u8));
        let clues = self.start.clues_of(solution, &[]);
        let mut solve = self.maker.start_solve(&clues, solution);
        while !solve.run(height_without_trials(&self.difficulty), Grade::CEILING) {
            // A digit tells most in the cell that has the most candidates.
            let openness = |at: &usize| solve.candidates_in(cells(spare[*at])) / spare[*at].len();
            let Some(at) = (0..spare.len()).max_by_key(openness) else { return };
            let orbit = spare.remove(at);
            solve.give(cells(orbit));
            self.orbits.push(orbit);
        }
    }

    fn take_givens(&mut self, puzzle: &mut Puzzle, trials: Trials) -> Result<(), GenerateError> {
        self.maker.random.shuffle(&mut self.orbits);
        for at in (0..self.orbits.len()).rev() {
            let (orbit, mut clues) = (self.orbits[at], puzzle.clues().clone());
            orbit.iter().for_each(|&cell| clues.set(cell, 0));
            if clues.clue_count() >= self.start.fewest_clues
                && let Some(fewer) = self.puzzle(clues, puzzle.solution(), orbit, trials)?
            {
                *puzzle = fewer;
                self.orbits.remove(at);
            }
        }
        Ok(())
    }

    fn take_figures(&mut self, puzzle: &mut Puzzle, trials: Trials) -> Result<(), GenerateError> {
        self.maker.random.shuffle(&mut self.figures);
        for at in (0..self.figures.len()).rev() {
            let figure = self.figures.remove(at);
            let solution = self.solution_with_figures();
            let clues = self.start.clues_of(&solution, &self.orbits);
            match self.puzzle(clues, &solution, &[], trials)? {
                Some(fewer) => *puzzle = fewer,
                None => self.figures.insert(at, figure),
            }
        }
        Ok(())
    }

    /// The puzzle, if the clues have one solution and are not too hard.
    fn puzzle(
        &mut self,
        clues: Grid,
        solution: &Grid,
        lifted: &[usize],
        trials: Trials,
    ) -> Result<Option<Puzzle>, GenerateError> {
        if self.maker.ledger.is_spent() {
            return Err(self.maker.ledger.failure());
        }
        let puzzle = Puzzle::proved(clues, solution.clone());
        Ok(within_reach(self.maker, &self.difficulty, puzzle, lifted, trials))
    }
}
