//! Guessing, two ways at a time.

use super::conflicts::{Conflicts, Guess};
use super::domains::{Candidates, Contradiction, Domains};
use super::filter::Filter;
use super::network::{Network, Stop};
use crate::grid::{DigitSet, Grid, Layout};
use crate::rules::{Derived, Primitives, Rules};
use crate::solve::Tally;

/// The short search has this many nodes, and derives sums of so many cells from so many units.
const SHORT_NODES: u64 = 64;
const SHORT_SUM_CELLS: usize = 3;
const SHORT_SUM_UNITS: usize = 2;
/// Longer derived sums cost more time than they save, even on the hardest killers.
const MOST_SUM_CELLS: usize = 5;

/// Counts the solutions of a grid. A node is a guess, or as much work as a heavy guess takes.
pub(in crate::solve) fn count(grid: &Grid, rules: &Rules, tally: &mut Tally) {
    last_solution(grid, rules, tally);
}

/// The first two solutions that it finds. They tend to differ in few cells.
pub(in crate::solve) fn two_solutions(
    grid: &Grid,
    rules: &Rules,
    budget: u64,
) -> Option<[Box<[u8]>; 2]> {
    let mut tally = Tally::new(2, budget);
    let second = last_solution(grid, rules, &mut tally)?;
    Some([tally.first?, second])
}

/// Counts solutions, and gives the one that reaches the tally's limit.
///
/// For most killers, deriving and setting up sums takes longer than the search. So a short search
/// with a few sums comes first, and only if that fails does it start again with many.
fn last_solution(grid: &Grid, rules: &Rules, tally: &mut Tally) -> Option<Box<[u8]>> {
    let base = grid.geometry().base();
    if rules.cages().next().is_some() {
        let mut short = tally.with_budget_up_to(SHORT_NODES);
        let derived = rules.derive_within(base, SHORT_SUM_CELLS, SHORT_SUM_UNITS);
        let last = search_with(derived, grid, rules, &mut short);
        if !short.gave_up {
            *tally = short;
            return last;
        }
        tally.charge(short.nodes);
    }
    search_with(rules.derive(base, MOST_SUM_CELLS), grid, rules, tally)
}

fn search_with(
    derived: Vec<Derived>,
    grid: &Grid,
    rules: &Rules,
    tally: &mut Tally,
) -> Option<Box<[u8]>> {
    let base = grid.geometry().base();
    let mut board = start(grid, rules).ok()?;
    let mut network = Network::new(Filter::all(base, rules, derived), &mut board);
    network.propagate(&mut board, tally).ok()?;
    let conflicts = Conflicts::new(rules, network.sums(), board.now.open);
    let mut tree = Tree { base, board, network, conflicts, tally };
    tree.search().then(|| digits(&tree.board, base))
}

/// The board with the clues and the masks.
fn start<'a>(grid: &Grid, rules: &'a Rules) -> Result<Domains<'a>, Contradiction> {
    let mut board = Domains::new(rules.size, &rules.peers);
    let clues = grid.geometry().base().cells().filter(|&cell| grid.digit(cell) != 0);
    board.keep_each(clues.map(|cell| (cell, DigitSet::of(grid.digit(cell)))))?;
    for primitives in rules.primitives() {
        if let Primitives::Masks(masks) = primitives {
            board.keep_each(masks.iter().map(|mask| (mask.cell, mask.digits)))?;
        }
    }
    Ok(board)
}

fn digits(board: &Domains, base: &Layout) -> Box<[u8]> {
    base.cells().map(|cell| board.marks(cell).first()).collect()
}

struct Tree<'a> {
    base: &'a Layout,
    board: Domains<'a>,
    network: Network<'a>,
    conflicts: Conflicts,
    tally: &'a mut Tally,
}

impl Tree<'_> {
    /// Tells whether it stopped at the tally's limit, with that solution on the board.
    fn search(&mut self) -> bool {
        // The guesses whose opposites are still to be tried, each with the candidates before it.
        let mut untried: Vec<(Guess, Candidates)> = Vec::new();
        let mut may_hold = true;
        while !self.tally.gave_up {
            if !may_hold {
                let Some((guess, before)) = untried.last() else { break };
                self.board.restore(before);
                may_hold = self.assume(guess.opposite());
                untried.pop();
            } else if let Some(guess) = self.conflicts.best_guess(&self.board.now, self.base) {
                untried.push((guess, self.board.now.clone()));
                may_hold = self.tally.add_node() && self.assume(guess);
            } else if self.tally.add_solution(|| digits(&self.board, self.base)) {
                may_hold = false;
            } else {
                return true;
            }
        }
        false
    }

    /// Tells whether the filters then ran to the end.
    fn assume(&mut self, guess: Guess) -> bool {
        let open = self.board.now.open;
        if self.board.keep(guess.cell, guess.digits).is_err() {
            return false;
        }
        let result = self.network.propagate(&mut self.board, self.tally);
        if let Err(Stop::Contradiction(cells)) = result {
            self.conflicts.blame(cells & open);
        }
        result.is_ok()
    }
}
