//! Local search for puzzles that take many guesses, which no draw comes near.
//!
//! A pool holds the nearest puzzles so far. Each child loses one of its parent's clues, takes what it
//! then needs from the same solution, and is dug again. A full count of guesses is slow, so most
//! children are ruled out by a count in one or two random orders.

use std::collections::HashSet;
use std::ops::ControlFlow::{self, Continue};

use super::ledger::COUNTS_PER_TRY;
use super::search::{End, Missed, PuzzleSearch};
use crate::grid::{CellSet, Grid};
use crate::solve::{Dig, Order, Puzzle, dig_all, guesses};
use crate::sorting::Sort;

/// The fresh draws that a search starts from, and the children of each generation after them.
const DRAWS: usize = 256;
const CHILDREN: usize = 64;
/// So many are left after each quick count. The last are judged in full.
const SURVIVORS: [usize; 2] = [32, POOL];
const POOL: usize = 8;
/// Generations without getting nearer, before a search starts again.
const PATIENCE: u32 = 60;

impl PuzzleSearch<'_> {
    /// Searches until it stalls.
    pub(super) fn harden(&mut self) -> ControlFlow<End> {
        let (mut pool, mut seen): (Vec<(u64, Puzzle)>, HashSet<Grid>) = Default::default();
        let (mut nearest, mut stalled) = (u64::MAX, 0);
        while stalled < PATIENCE {
            let mut children = self.breed(&pool)?;
            children.retain(|child| seen.insert(child.clues().clone()));
            for child in self.screen(children)? {
                let Missed { miss, puzzle } = self.judge(child)?;
                pool.push((miss.distance, puzzle));
            }
            pool.order_by_key(|&(distance, _)| distance);
            pool.truncate(POOL);
            stalled += 1;
            if pool[0].0 < nearest {
                (nearest, stalled) = (pool[0].0, 0);
            }
        }
        Continue(())
    }

    fn breed(&mut self, pool: &[(u64, Puzzle)]) -> ControlFlow<End, Vec<Puzzle>> {
        let plan = self.plan;
        let amount = if pool.is_empty() && plan.is_classic_9x9() { DRAWS } else { CHILDREN };
        self.spend(amount as u64 * COUNTS_PER_TRY)?;
        let random = &mut self.random;
        let mut dig = || {
            if pool.is_empty() {
                return plan.draw(random);
            }
            // The lesser of two draws favours the nearer parents.
            let (_, parent) = &pool[random.below(pool.len()).min(random.below(pool.len()))];
            let cells = parent.clues().clue_cells();
            let (given, blank) = (
                plan.shuffled_orbits(cells, true, random),
                plan.shuffled_orbits(cells, false, random),
            );
            let order = [&given[..1], &blank, &given[1..]].concat();
            let all = CellSet::first(plan.size * plan.size);
            Dig::new(parent.solution().clone(), all, &plan.orbits, order, plan.lowest_floor())
        };
        Continue(dig_all((0..amount).map(|_| dig()).collect()))
    }

    /// The children whose guesses in a few random orders come nearest. Fresh orders keep the search
    /// from learning the ten that define the figure.
    fn screen(&mut self, children: Vec<Puzzle>) -> ControlFlow<End, Vec<Puzzle>> {
        let mut children: Vec<(u32, Puzzle)> =
            children.into_iter().map(|child| (0, child)).collect();
        for (counts, survivors) in (1..).zip(SURVIVORS) {
            let Some((_, first)) = children.first() else { break };
            let order = Order::draw(first.clues().layout(), &mut self.random);
            let found = guesses(children.iter().map(|(_, child)| (child.clues(), &order)))
                .unwrap_or_default();
            for ((sum, _), guesses) in children.iter_mut().zip(&found) {
                *sum += guesses;
            }
            self.spend(found.iter().map(|&guesses| 1 + u64::from(guesses) / 2).sum())?;
            let highest = self.plan.target.guesses.high;
            children.order_by_key(|(sum, _)| highest.abs_diff(sum * 10 / counts));
            children.truncate(survivors);
        }
        Continue(children.into_iter().map(|(_, child)| child).collect())
    }
}
