//! The shortest way to a digit, for a hint on a puzzle without constraints.
//!
//! The solve's own way shows how hard a step it takes. All steps up to that rating are then made in waves.
//! Each is kept with the earlier ones that it needs, so each single that turns up has its proof at hand.

use super::candidates::Candidates;
use super::chains::{Budget, Method, OutOfBudget};
use super::deduction::Deduction;
use super::ladder::{Ladder, Rung};
use super::leftovers::Leftovers;
use super::{Logic, Rating, Step, Unsolved};
use crate::canon::Oriented;
use crate::grid::{Candidate, CellIndex, Layout, Marks};
use crate::solve::Puzzle;
use crate::sorting::Sort;

/// The waves get the budget divided by this. If that runs out, the shortest way found so far is taken.
const SHARE_OF_WAVES: u64 = 10;

/// A step, with the earlier removals that it counts on.
struct Found<C: CellIndex> {
    deduction: Deduction<C>,
    needs: Vec<Candidate<C>>,
    /// The numbers of all the steps that lead to it, in order, and then its own.
    proof: Vec<usize>,
}

/// Steps from one board on, in an order in which they can be made.
struct Pool<'a, C: CellIndex> {
    start: &'a Candidates<'a, C>,
    found: Vec<Found<C>>,
}

impl Logic {
    /// The steps of the shortest way to a digit. If no digit is reached, the steps so far and the error.
    pub(super) fn shortest_way<C: CellIndex>(
        &self,
        puzzle: &Puzzle,
        layout: &Layout<C>,
        marks: &Marks<C>,
    ) -> (Vec<Step>, Result<(), Unsolved>) {
        let oriented = Oriented::of(puzzle, layout);
        let start = &Candidates::new(oriented.layout(), &oriented.marks(marks));
        let (leftovers, mut own) =
            (Leftovers::all(start.layout), Pool { start, found: Vec::new() });
        let ended = own.climb(&leftovers, &mut Budget(self.budget));
        let reached = own.found.iter().map(|it| it.deduction.rating).max().unwrap_or(Rating(0));
        let mut way = Vec::from_iter(own.found.iter().map(|it| it.deduction.clone()));
        if matches!(ended, Ok(true)) && way.len() > 1 {
            let mut waves = Pool { start, found: Vec::new() };
            _ = waves.spread(&leftovers, reached, &mut Budget(self.budget / SHARE_OF_WAVES));
            let ways = waves.ways().chain(own.ways());
            way = ways.min_by_key(|way| burden(way)).expect("the solve's own way is one");
        }
        let (narrator, mut board) = (self.narrator(&oriented, layout), start.clone());
        let tell = |mut deduction: Deduction<C>| {
            deduction.remove.retain(|&(cell, digit)| board.marks[cell].contains(digit));
            let step = narrator.located_step(&deduction, &board);
            deduction.remove.iter().for_each(|&candidate| board.remove(candidate));
            step
        };
        let unsolved = Unsolved { reached, out_of_budget: ended.is_err() };
        (
            way.into_iter().map(tell).collect(),
            if matches!(ended, Ok(true)) { Ok(()) } else { Err(unsolved) },
        )
    }
}

/// Fewer steps are better, and then easier ones.
fn burden<C: CellIndex>(way: &[Deduction<C>]) -> (usize, usize) {
    (way.len(), way.iter().map(|step| usize::from(step.rating.0)).sum())
}

impl<C: CellIndex> Pool<'_, C> {
    /// Makes the easiest step, again and again, and tells whether one has placed a digit.
    fn climb(
        &mut self,
        leftovers: &[Leftovers<C>],
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let (mut board, mut ladder) = (self.start.clone(), Ladder::up_to(Rating(u16::MAX)));
        loop {
            let next = ladder.next_step(&mut board, budget)?;
            let easier = leftovers.iter().find_map(|it| it.deduction(&board));
            let Some(step) = next.into_iter().chain(easier).min_by_key(|it| it.rating) else {
                return Ok(false);
            };
            let (is_placed, removed) = (step.place.is_some(), step.remove.clone());
            self.add(step, &board);
            if is_placed {
                return Ok(true);
            }
            removed.into_iter().for_each(|candidate| board.remove(candidate));
        }
    }

    /// Makes waves of all the steps up to this rating, until no later digit could have a shorter way.
    fn spread(
        &mut self,
        leftovers: &[Leftovers<C>],
        cap: Rating,
        budget: &mut Budget,
    ) -> Result<(), OutOfBudget> {
        let is_used = |rung: &&Rung<C>| {
            rung.easiest() <= cap && !matches!(rung, Rung::Chains(Method::Dynamic(2..)))
        };
        let mut board = self.start.clone();
        for waves in 1.. {
            let (first, seen) = (self.found.len(), board.clone());
            let mut add = |step: Deduction<C>| {
                if step.rating <= cap {
                    step.remove.iter().for_each(|&candidate| board.remove(candidate));
                    self.add(step, &seen);
                }
            };
            for rung in Rung::<C>::ALL.iter().filter(is_used) {
                rung.instances(&seen, budget)?.into_iter().for_each(&mut add);
            }
            leftovers.iter().filter_map(|it| it.deduction(&seen)).for_each(add);
            let is_short =
                |it: &Found<C>| it.deduction.place.is_some() && it.proof.len() <= waves + 1;
            if self.found.iter().any(is_short)
                || self.found[first..].iter().all(|it| it.deduction.remove.is_empty())
            {
                break;
            }
        }
        Ok(())
    }

    fn add(&mut self, deduction: Deduction<C>, board: &Candidates<C>) {
        let blocks = deduction.premises(board).into_iter();
        let gone = blocks.flat_map(|block| self.start.within(block));
        let mut needs =
            Vec::from_iter(gone.filter(|&(cell, digit)| !board.marks[cell].contains(digit)));
        needs.order();
        needs.dedup();
        let (mut proof, mut open) = (Vec::new(), needs.clone());
        while let Some(&next) = open.first() {
            let removers = self.found.iter().filter(|it| it.deduction.remove.contains(&next));
            let cost = |it: &&Found<C>| {
                let new = it.proof.iter().filter(|step| !proof.contains(*step)).count();
                (
                    new + open.iter().filter(|&&own| !self.removes(&it.proof, own)).count(),
                    it.deduction.rating,
                )
            };
            proof.extend(&removers.min_by_key(cost).expect("a step has removed it").proof);
            open.retain(|&candidate| !self.removes(&proof, candidate));
        }
        proof.order();
        proof.dedup();
        proof.push(self.found.len());
        self.found.push(Found { deduction, needs, proof });
    }

    fn removes(&self, steps: &[usize], candidate: Candidate<C>) -> bool {
        steps.iter().any(|&step| self.found[step].deduction.remove.contains(&candidate))
    }

    /// For each step that places a digit, its proof without the steps whose work others do too.
    fn ways(&self) -> impl Iterator<Item = Vec<Deduction<C>>> {
        let holds = |steps: &[usize]| {
            let is_met = |at: usize| {
                self.found[steps[at]].needs.iter().all(|&it| self.removes(&steps[..at], it))
            };
            (0..steps.len()).all(is_met)
        };
        self.found.iter().filter(|it| it.deduction.place.is_some()).map(move |last| {
            let mut steps = last.proof.clone();
            for at in (0..steps.len() - 1).rev() {
                let fewer = [&steps[..at], &steps[at + 1..]].concat();
                if holds(&fewer) {
                    steps = fewer;
                }
            }
            steps.into_iter().map(|step| self.found[step].deduction.clone()).collect()
        })
    }
}
