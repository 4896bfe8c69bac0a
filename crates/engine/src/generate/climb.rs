//! Local search for rare targets: change a few clues, keep one solution, and move if it is no
//! farther from the target. A climb that stalls starts again from fresh draws.

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

use super::ledger::{COUNTS_PER_TRY, Ledger, Nearest};
use super::search::{End, Missed, PuzzleSearch};
use crate::grid::{CellSet, DigitSet, Grid, Marks};
use crate::solve::{Dig, Outcome, Puzzle, Search, Status, dig_all, proof_budget};
use crate::sorting::Sort;

/// Steps without getting nearer, before a climb is abandoned.
const PATIENCE: u32 = 400;
/// The most changed grids whose solutions are counted in one step.
const NEIGHBOURS: usize = 128;
/// The most of them that are dug and graded.
const SUCCESSORS: usize = 8;
/// A pattern's filling with more solutions than this is as bad as any other.
const MOST_SOLUTIONS: u64 = 4_000;
/// The distance that a second solution adds. It is larger than any miss of a puzzle.
const EXTRA_SOLUTION: u64 = 1 << 32;

/// A point that a climb has reached. Only a pattern's clues can have several solutions.
struct Point {
    distance: u64,
    clues: Grid,
    puzzle: Option<Puzzle>,
}

impl From<Missed> for Point {
    fn from(Missed { miss, puzzle }: Missed) -> Self {
        Self { distance: miss.distance, clues: puzzle.clues().clone(), puzzle: Some(puzzle) }
    }
}

/// The point with the least distance. The first wins a tie.
fn nearest(all: impl Iterator<Item = ControlFlow<End, Point>>) -> ControlFlow<End, Option<Point>> {
    let mut best: Option<Point> = None;
    for next in all {
        let next = next?;
        if best.as_ref().is_none_or(|best| next.distance < best.distance) {
            best = Some(next);
        }
    }
    Continue(best)
}

impl PuzzleSearch<'_> {
    pub(super) fn climb_until_end(&mut self) -> End {
        let Break(end) = self.climb_for_ever();
        end
    }

    fn climb_for_ever(&mut self) -> ControlFlow<End, Infallible> {
        while self.plan.pattern.is_none() && self.plan.target.is_hard_to_search() {
            self.harden()?;
        }
        loop {
            let Some(mut here) = self.start()? else { continue };
            let mut stalled = 0;
            while stalled < PATIENCE {
                let next = match (self.plan.pattern, &here.puzzle) {
                    (None, Some(puzzle)) => self.move_clues(puzzle)?,
                    _ => self.change_digits(&here)?,
                };
                stalled += 1;
                if let Some(next) = next.filter(|next| next.distance <= here.distance) {
                    if next.distance < here.distance {
                        stalled = 0;
                    }
                    here = next;
                }
            }
        }
    }

    /// The best of some fresh draws.
    fn start(&mut self) -> ControlFlow<End, Option<Point>> {
        let (plan, amount) = (self.plan, if self.plan.size <= 9 { 16 } else { 1 });
        if let Some(pattern) = plan.pattern {
            self.spend(amount * COUNTS_PER_TRY)?;
            let grids = (0..amount)
                .map(|_| plan.solution(&mut self.random).restricted_to(pattern))
                .collect();
            return self.best_filling(grids, MOST_SOLUTIONS);
        }
        let drawn = dig_all((0..amount).map(|_| plan.draw(&mut self.random)).collect());
        nearest(drawn.into_iter().map(|puzzle| {
            let drawn = self.judge(puzzle)?;
            self.after_draw(drawn).map_continue(Point::from)
        }))
    }

    /// Drops one orbit of clues, adds another with any digits, and digs what is then unique. At
    /// times it first gives back a spare orbit, which opens moves that are otherwise closed.
    fn move_clues(&mut self, puzzle: &Puzzle) -> ControlFlow<End, Option<Point>> {
        let plan = self.plan;
        let cells = puzzle.clues().clue_cells();
        let mut blank = plan.shuffled_orbits(cells, false, &mut self.random);
        let spare = if self.random.below(4) == 0 { blank.pop() } else { None };
        let dropped = plan.shuffled_orbits(cells, true, &mut self.random)[0];
        let base = puzzle
            .solution()
            .restricted_to((cells | plan.cells_of(spare.as_slice())) - plan.cells_of(&[dropped]));

        let mut grids = Vec::new();
        let most = if plan.size <= 9 { NEIGHBOURS } else { NEIGHBOURS / 8 };
        let marks = base.marks();
        for &orbit in [dropped].iter().chain(&blank) {
            if grids.len() < most {
                self.add_fillings(&base, &marks, &plan.orbits[usize::from(orbit)], 16, &mut grids);
            }
        }
        grids.retain(|grid| grid != puzzle.clues());
        let mut unique: Vec<Puzzle> = self
            .count(grids, 2)?
            .into_iter()
            .filter_map(|outcome| outcome.into_puzzle().ok())
            .collect();
        self.random.shuffle(&mut unique);
        let digs = unique.iter().take(SUCCESSORS).map(|next| {
            let clues = next.clues().clue_cells();
            let order = plan.shuffled_orbits(clues, true, &mut self.random);
            Dig::new(next.solution().clone(), clues, &plan.orbits, order, plan.lowest_floor())
        });
        nearest(dig_all(digs.collect()).into_iter().map(|next| self.point_of(next)))
    }

    /// Gives two clues of a pattern other digits.
    fn change_digits(&mut self, here: &Point) -> ControlFlow<End, Option<Point>> {
        let cells = here.clues.clue_cells();
        let first = self.random.pick(cells.iter());
        let changed = [first, self.random.pick((cells - CellSet::of(first)).iter())];
        let base = here.clues.restricted_to(cells - changed.into_iter().collect());
        let mut grids = Vec::new();
        self.add_fillings(&base, &base.marks(), &changed, NEIGHBOURS / 2, &mut grids);
        grids.retain(|grid| *grid != here.clues);
        self.random.shuffle(&mut grids);
        self.best_filling(grids, (here.distance / EXTRA_SOLUTION + 2).min(MOST_SOLUTIONS))
    }

    fn best_filling(&mut self, grids: Vec<Grid>, limit: u64) -> ControlFlow<End, Option<Point>> {
        let mut outcomes = self.count(grids, limit)?;
        outcomes.retain(|outcome| matches!(outcome.status(), Status::Unique | Status::Multiple));
        outcomes.order_by_key(Outcome::solutions);
        if let Some(fewest) = outcomes.first().map(Outcome::solutions) {
            self.ledger.note(Ledger::NO_PUZZLE + fewest, || Nearest::Ambiguous(fewest));
        }
        nearest(outcomes.into_iter().take(SUCCESSORS).map(|outcome| match outcome.puzzle() {
            Some(puzzle) => self.point_of(puzzle.clone()),
            None => Continue(Point {
                distance: (outcome.solutions() - 1) * EXTRA_SOLUTION,
                clues: outcome.grid().clone(),
                puzzle: None,
            }),
        }))
    }

    fn point_of(&mut self, puzzle: Puzzle) -> ControlFlow<End, Point> {
        self.judge(puzzle).map_continue(Point::from)
    }

    /// Adds the grid with each way to fill the cells from their candidates, or with `most` ways
    /// drawn at random where there are more.
    fn add_fillings(
        &mut self,
        base: &Grid,
        marks: &Marks,
        cells: &[u8],
        most: usize,
        grids: &mut Vec<Grid>,
    ) {
        let choices: Vec<DigitSet> = cells.iter().map(|&cell| marks[cell]).collect();
        let ways = choices.iter().fold(1usize, |ways, digits| (ways * digits.len()).min(most + 1));
        for way in 0..ways.min(most) {
            let (mut grid, mut rest) = (base.clone(), way);
            for (&cell, digits) in cells.iter().zip(&choices) {
                let position =
                    if ways > most { self.random.below(digits.len()) } else { rest % digits.len() };
                rest /= digits.len();
                grid.set(
                    cell,
                    digits.iter().nth(position).expect("the position is below the count"),
                );
            }
            grids.push(grid);
        }
    }

    /// Only the count may steer the search, never which solution was found or, on classic 9x9, how
    /// many nodes it took.
    fn count(&mut self, grids: Vec<Grid>, limit: u64) -> ControlFlow<End, Vec<Outcome>> {
        let nodes = if self.plan.is_classic_9x9() {
            u64::MAX
        } else {
            proof_budget(self.plan.size).max(1_000) + 2 * limit
        };
        let outcomes = Search::new().limit(limit).budget(nodes).run_all(grids);
        let solutions: u64 = outcomes.iter().map(Outcome::solutions).sum();
        self.spend(1 + outcomes.len() as u64 + solutions / 16)?;
        Continue(outcomes)
    }
}
