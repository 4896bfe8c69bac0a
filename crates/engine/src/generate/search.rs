//! The search for one puzzle: draw, ease what is too hard, and climb where that is not enough.

use std::ops::ControlFlow::{self, Break, Continue};

use super::GenerateError;
use super::ledger::{COUNTS_PER_TRY, Ledger, Nearest};
use super::plan::Plan;
use super::target::Miss;
use crate::random::Random;
use crate::solve::Puzzle;

/// Tells which puzzles to pass over.
pub(super) type Exclusion = dyn Fn(&Puzzle) -> bool + Send + Sync;

/// Why a search ends: it has its puzzle, or its budget is spent.
pub(super) enum End {
    Found(Puzzle),
    Spent,
}

/// A puzzle that does not meet the request, and how far it is from doing so.
pub(super) struct Missed {
    pub miss: Miss,
    pub puzzle: Puzzle,
}

/// Its steps give a [`ControlFlow`], so that `?` leaves the search as soon as it ends.
pub(super) struct PuzzleSearch<'a> {
    pub plan: &'a Plan,
    pub random: Random,
    excluded: Option<&'a Exclusion>,
    pub ledger: Ledger<'a>,
    draws: u32,
}

impl<'a> PuzzleSearch<'a> {
    pub fn new(ledger: Ledger<'a>, stream: u64, excluded: Option<&'a Exclusion>) -> Self {
        let plan = ledger.plan;
        Self { plan, random: plan.key.stream(stream), excluded, ledger, draws: 0 }
    }

    /// How many draws are judged as they are, before clues are given back to those that are too hard. Classic
    /// 9x9 draws are cheap, and one that fits without easing is better, since it is minimal.
    fn draws_before_easing(&self) -> u32 {
        match &self.plan.target {
            // Easing adds clues that can be spared, so it never gives a minimal puzzle.
            target if target.minimal => u32::MAX,
            target if !self.plan.is_classic_9x9() || target.effort.high < u32::MAX => 0,
            target if target.is_rated() && target.ratings().high >= 15 => u32::MAX,
            target if !target.can_be_too_hard() => u32::MAX,
            _ => 24,
        }
    }

    /// How many draws can be made before the first is judged, without changing the result. Easing
    /// and climbing take from the same random stream, so drawing ahead stops where they would
    /// begin. A search that has just begun is likely to end soon, and draws little ahead.
    pub fn most_ahead(&self) -> usize {
        let end = self.draws_before_climbing().min(self.draws_before_easing().saturating_add(1));
        let ahead = end.saturating_sub(self.draws).clamp(1, 1 + self.draws / 4);
        if self.plan.is_classic_9x9() { ahead as usize } else { 1 }
    }

    /// Whether the next step is a fresh draw, and not yet a climb.
    pub fn is_drawing(&self) -> bool {
        self.plan.pattern.is_none() && self.draws < self.draws_before_climbing()
    }

    fn draws_before_climbing(&self) -> u32 {
        match self.plan.size {
            _ if self.plan.target.is_hard_to_search() => 1,
            ..=9 => 64,
            _ => 8,
        }
    }

    /// Pays for so many solution counts before they are made.
    pub fn spend(&mut self, counts: u64) -> ControlFlow<End> {
        let spent = self.ledger.is_spent();
        self.ledger.charge(counts * self.plan.cost());
        if spent { Break(End::Spent) } else { Continue(()) }
    }

    /// Pays for the rating that a measurement took.
    pub fn charge_for(&mut self, miss: Miss) {
        self.ledger.charge(miss.tries * COUNTS_PER_TRY);
    }

    /// Measures a puzzle. The search ends if it will do.
    pub fn judge(&mut self, puzzle: Puzzle) -> ControlFlow<End, Missed> {
        self.spend(COUNTS_PER_TRY)?;
        let mut miss = self.plan.target.miss(&puzzle);
        self.charge_for(miss);
        if miss.distance > 0 {
            self.ledger.note(miss.distance, || Nearest::Puzzle(puzzle.clone()));
        } else if self.excluded.is_some_and(|excluded| excluded(&puzzle)) {
            miss.distance = 1;
            self.ledger.note(miss.distance, || Nearest::Excluded);
        } else {
            return Break(End::Found(puzzle));
        }
        Continue(Missed { miss, puzzle })
    }

    /// Counts a fresh draw that missed, and eases it if that is due. Gives the nearer of the two.
    pub fn after_draw(&mut self, drawn: Missed) -> ControlFlow<End, Missed> {
        self.draws = self.draws.saturating_add(1);
        if drawn.miss.wants_clues && self.draws > self.draws_before_easing() {
            self.ease(drawn)
        } else {
            Continue(drawn)
        }
    }

    /// Gives clues back in random order, and bisects for the point where the puzzle is no longer
    /// too hard. That keeps as few as will do.
    fn ease(&mut self, drawn: Missed) -> ControlFlow<End, Missed> {
        let clues = drawn.puzzle.clues().clue_cells();
        let order = self.plan.shuffled_orbits(clues, false, &mut self.random);
        let eased =
            |amount: usize| drawn.puzzle.with_more_clues(self.plan.cells_of(&order[..amount]));
        let (mut too_few, mut enough, mut last_fit) = (0, order.len(), None);
        while enough - too_few > 1 {
            let middle = (too_few + enough) / 2;
            let puzzle = eased(middle);
            if self.plan.target.miss(&puzzle).wants_clues {
                too_few = middle;
            } else {
                (enough, last_fit) = (middle, Some(puzzle));
            }
        }
        let eased = last_fit.unwrap_or_else(|| eased(enough));
        self.spend(4 * COUNTS_PER_TRY)?;
        let eased = self.judge(eased)?;
        Continue(if eased.miss.distance < drawn.miss.distance { eased } else { drawn })
    }

    /// What the caller gets from a search that has ended.
    pub fn result(&mut self, end: End) -> Result<Puzzle, GenerateError> {
        match end {
            End::Found(puzzle) => Ok(puzzle),
            End::Spent => Err(self.ledger.failure()),
        }
    }
}
