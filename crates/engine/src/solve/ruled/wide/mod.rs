//! The search that takes over when guessing on one board stalls. It works on 256 boards at once.
//!
//! A *plane* has one bit for each board, and a board's place in the planes is its *lane*. There is a
//! plane for each candidate, so one `&` removes a candidate from all the boards that must lose it:
//!
//! ```text
//!                  lane 0  lane 1  lane 2  …
//! r1c1 may be 1      1       0       1
//! r1c1 may be 2      0       1       1
//! …
//! ```
//!
//! Every rule is compiled to a fixed list of such operations, with no branches. That affords filters
//! which are too costly for one board: locked candidates, the law of leftovers, and sums that know
//! exactly which of their cells differ.
//!
//! The boards that are still to be searched wait on a stack. A *round* takes the top 256, sweeps twice
//! through the operations, and splits each board that is left in two. A board costs about a tenth of
//! what a guess costs in `tree.rs`. Learning clauses saved fewer guesses than that on setters' puzzles.

mod circuits;
mod compile;
mod guesses;
mod lanes;
mod leftovers;
mod program;
mod stack;
mod sweep;
#[cfg(test)]
pub(super) mod tests;

use guesses::Guesses;
use lanes::Lanes;
pub(super) use program::Program;
use stack::Stack;
use sweep::{Boards, Round};

use crate::grid::PerCell;
use crate::simd::Backend;
use crate::solve::Tally;

/// The progress is looked at after this many rounds, and again whenever their number has doubled.
const FIRST_LOOK: u64 = 24;
/// The search starts again if at its present pace the rest would take this many times its rounds so far.
const MOST_PATIENCE: f64 = 100.0;

/// Counts solutions from none, and gives the one that reaches the tally's limit. `blame` has the cells
/// in which contradictions have been met so far.
pub(super) fn search(
    backend: Backend,
    program: &Program,
    blame: &PerCell<f32>,
    tally: &mut Tally,
) -> Option<Box<[u8]>> {
    let (mut boards, mut guesses) = (Boards::new(program, blame), Guesses::new(program));
    let mut next_look = FIRST_LOOK;
    loop {
        (tally.solutions, tally.first) = (0, None);
        let (mut stack, mut done_before) = (Stack::new(program), 0.0);
        for round in 1.. {
            if stack.is_empty() || !tally.charge(tally.nodes + program.nodes_per_round()) {
                return None;
            }
            if let Some(last) = play_round(backend, &mut boards, &mut stack, &mut guesses, tally) {
                return Some(last);
            }
            if round == next_look / 2 {
                done_before = stack.done;
            } else if round == next_look {
                next_look *= 2;
                // Start again if progress is too slow. The first guesses were made before much was
                // known, and can make the search a hundred times longer.
                let pace = 2.0 * (stack.done - std::mem::replace(&mut done_before, stack.done));
                if MOST_PATIENCE * pace < 1.0 - stack.done
                    && stack.done < 0.5
                    && tally.solutions < 2
                {
                    break;
                }
            }
        }
    }
}

/// Gives the solution that reaches the tally's limit.
fn play_round(
    backend: Backend,
    boards: &mut Boards,
    stack: &mut Stack,
    guesses: &mut Guesses,
    tally: &mut Tally,
) -> Option<Box<[u8]>> {
    let shares = stack.pop_into(&mut boards.planes);
    boards.alive = Lanes::first(shares.len());
    backend.run(Round(boards));
    let chosen = guesses.choose(boards);
    for (lane, share) in shares.into_iter().enumerate() {
        if !boards.alive.contains(lane) {
            stack.done += share;
            continue;
        }
        stack.push_from(&boards.planes, lane, share);
        if boards.full.contains(lane) {
            if !tally.add_solution(|| stack.digits_of_top()) {
                return Some(stack.digits_of_top());
            }
            stack.finish_top();
        } else if let Some(guess) = chosen[lane] {
            stack.split_top(guess);
        }
    }
    None
}
