//! The order of the searches: each starts faster than the next, and gives way to it if it stalls.

use super::conflicts::Conflicts;
use super::domains::{Contradiction, Domains};
use super::filter::Filter;
use super::network::Network;
use super::tree::{Halt, Tree};
use super::wide::{self, Program};
use crate::grid::{DigitSet, Grid};
use crate::rules::{Derived, Primitives, Rules};
use crate::simd::Backend;
use crate::solve::Tally;

/// The short search has this many nodes, and derives sums of so many cells from so many units.
const SHORT_NODES: u64 = 64;
const SHORT_SUM_CELLS: usize = 3;
const SHORT_SUM_UNITS: usize = 2;
/// Longer derived sums cost more time than they save, even on the hardest killers.
const MOST_SUM_CELLS: usize = 5;
/// After this many nodes, the rules are compiled for the wide search.
const NODES_BEFORE_COMPILING: u64 = 250;
/// The wide search takes about this many rounds at least, so one board gets as much time first.
const FEWEST_ROUNDS: u64 = 25;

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
    let filters = Filter::all(base, rules, &derived);
    let mut network = Network::new(&filters, &mut board);
    network.propagate(&mut board, tally).ok()?;
    let conflicts = Conflicts::new(rules, network.sums(), board.now.open);
    let marks = board.now.marks;
    let mut tree = Tree::new(base, board, network, conflicts);
    if let Halt::Ended(last) = tree.search(NODES_BEFORE_COMPILING, tally) {
        return last;
    }
    // The wide search counts again from zero, so it is used only if enough budget is left.
    let least_nodes = |program: &Program| FEWEST_ROUNDS * program.nodes_per_round();
    let program = Program::new(&filters, base, rules, &marks).ok();
    let program = program.filter(|program| 4 * least_nodes(program) < tally.nodes_left());
    match tree.search(program.as_ref().map_or(u64::MAX, least_nodes), tally) {
        Halt::Ended(last) => last,
        Halt::Paused => wide::search(Backend::best(), &program?, &tree.conflicts.counts, tally),
    }
}

/// The board with the clues and the masks.
pub(super) fn start<'a>(grid: &Grid, rules: &'a Rules) -> Result<Domains<'a>, Contradiction> {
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
