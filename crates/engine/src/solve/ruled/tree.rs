//! Guessing on one board, two ways at a time.

use super::conflicts::{Conflicts, Guess};
use super::domains::{Candidates, Domains};
use super::network::{Network, Stop};
use crate::grid::Layout;
use crate::solve::Tally;

/// Why a search has stopped.
pub(super) enum Halt {
    /// It is complete or out of budget, or this solution has reached the tally's limit.
    Ended(Option<Box<[u8]>>),
    Paused,
}

pub(super) struct Tree<'a> {
    base: &'a Layout,
    board: Domains<'a>,
    network: Network<'a>,
    pub conflicts: Conflicts,
    /// The guesses whose opposites are still to be tried, each with the candidates before it.
    untried: Vec<(Guess, Candidates)>,
    /// Whether the board may still lead to a new solution.
    may_hold: bool,
}

impl<'a> Tree<'a> {
    /// The network has run on the board.
    pub fn new(
        base: &'a Layout,
        board: Domains<'a>,
        network: Network<'a>,
        conflicts: Conflicts,
    ) -> Self {
        Self { base, board, network, conflicts, untried: Vec::new(), may_hold: true }
    }

    /// Goes on until the tally has so many nodes.
    pub fn search(&mut self, nodes: u64, tally: &mut Tally) -> Halt {
        while !tally.gave_up {
            if !self.may_hold {
                let Some((guess, before)) = self.untried.last() else { break };
                self.board.restore(before);
                self.may_hold = self.assume(guess.opposite(), tally);
                self.untried.pop();
            } else if let Some(guess) = self.conflicts.best_guess(&self.board.now, self.base) {
                if tally.nodes >= nodes {
                    return Halt::Paused;
                }
                self.untried.push((guess, self.board.now.clone()));
                self.may_hold = tally.add_node() && self.assume(guess, tally);
            } else if tally.add_solution(|| self.digits()) {
                self.may_hold = false;
            } else {
                return Halt::Ended(Some(self.digits()));
            }
        }
        Halt::Ended(None)
    }

    /// Tells whether the filters then ran to the end.
    fn assume(&mut self, guess: Guess, tally: &mut Tally) -> bool {
        let open = self.board.now.open;
        if self.board.keep(guess.cell, guess.digits).is_err() {
            return false;
        }
        let result = self.network.propagate(&mut self.board, tally);
        if let Err(Stop::Contradiction(cells)) = result {
            self.conflicts.blame(cells & open);
        }
        result.is_ok()
    }

    fn digits(&self) -> Box<[u8]> {
        self.base.cells().map(|cell| self.board.marks(cell).first()).collect()
    }
}
