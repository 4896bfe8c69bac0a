//! The search for one puzzle: draw, ease what is too hard, and climb where that is not enough.

use super::GenerateError;
use super::ledger::{COUNTS_PER_TRY, Ledger, Nearest};
use super::plan::Plan;
use super::target::Miss;
use crate::grade::Grade;
use crate::random::Random;
use crate::solve::{Puzzle, dig_all};

/// So many digs keep the lanes busy.
const FULL_BATCH: usize = 96;
const MOST_AHEAD: usize = 6;

/// Tells which puzzles to pass over.
pub(super) type Exclusion = dyn Fn(&Puzzle) -> bool + Send + Sync;

/// Why a search ends: it has its puzzle, or its budget is spent.
pub(super) enum End {
    Found(Puzzle),
    Spent,
}

pub(super) struct Quest<'a> {
    pub plan: &'a Plan,
    pub random: Random,
    excluded: Option<&'a Exclusion>,
    pub ledger: Ledger<'a>,
    draws: u32,
}

/// The puzzle of each quest. The first draws of all quests are dug together, which fills the lanes.
pub(super) fn pursue_all(mut quests: Vec<Quest>) -> Vec<Result<Puzzle, GenerateError>> {
    let mut ends: Vec<Option<End>> = quests.iter().map(|_| None).collect();
    let mut drawing: Vec<usize> =
        (0..quests.len()).filter(|&i| quests[i].plan.pattern.is_none()).collect();
    while !drawing.is_empty() {
        // When few quests are left, each draws ahead so that the lanes stay full.
        let ahead = (FULL_BATCH / drawing.len()).clamp(1, MOST_AHEAD);
        let each_draw = |&i: &usize| std::iter::repeat_n(i, ahead.min(quests[i].most_ahead()));
        let owners: Vec<usize> = drawing.iter().flat_map(each_draw).collect();
        let drawn =
            dig_all(owners.iter().map(|&i| quests[i].plan.draw(&mut quests[i].random)).collect());
        let needed: Vec<bool> =
            owners.iter().zip(&drawn).map(|(&i, p)| quests[i].plan.target.needs_grade(p)).collect();
        let to_grade = drawn.iter().zip(&needed).filter_map(|(p, needed)| needed.then_some(p));
        let mut grades = Puzzle::grade_all(to_grade).into_iter();
        for ((&i, puzzle), needed) in owners.iter().zip(drawn).zip(needed) {
            let grade = if needed { grades.next() } else { None };
            if ends[i].is_none() {
                ends[i] = quests[i].consider_draw(puzzle, grade).err();
            }
        }
        drawing
            .retain(|&i| ends[i].is_none() && quests[i].draws < quests[i].draws_before_climbing());
    }
    super::until_error(quests.iter_mut().zip(ends).map(|(quest, end)| {
        match end.unwrap_or_else(|| quest.climb_until_end()) {
            End::Found(puzzle) => Ok(puzzle),
            End::Spent => Err(quest.ledger.failure()),
        }
    }))
}

impl<'a> Quest<'a> {
    pub fn new(ledger: Ledger<'a>, stream: u64, excluded: Option<&'a Exclusion>) -> Self {
        let plan = ledger.plan;
        Self { plan, random: plan.key.stream(stream), excluded, ledger, draws: 0 }
    }

    /// Classic 9x9 draws are cheap, and a minimal puzzle of the right level is the better find.
    fn draws_before_easing(&self) -> u32 {
        match &self.plan.target {
            // A clue that is given back can always be spared.
            target if target.minimal => u32::MAX,
            target if !self.plan.is_classic_9x9() || target.effort.high < u32::MAX => 0,
            target if target.is_rated() && target.ratings().high >= 15 => u32::MAX,
            target if !target.can_be_too_hard() => u32::MAX,
            _ => 24,
        }
    }

    /// How many draws can be made before the first is judged, with the same result. Easing and
    /// climbing use the stream too, so no draw may pass them. A search that has just begun is likely
    /// to end soon, and draws little ahead.
    fn most_ahead(&self) -> usize {
        let end = self.draws_before_climbing().min(self.draws_before_easing().saturating_add(1));
        let ahead = end.saturating_sub(self.draws).clamp(1, 1 + self.draws / 4);
        if self.plan.is_classic_9x9() { ahead as usize } else { 1 }
    }

    fn draws_before_climbing(&self) -> u32 {
        match self.plan.size {
            _ if self.plan.target.is_hard_to_search() => 1,
            ..=9 => 64,
            _ => 8,
        }
    }

    /// Pays for so many solution counts before they are made.
    pub fn spend(&mut self, counts: u64) -> Result<(), End> {
        let spent = self.ledger.is_spent();
        self.ledger.charge(counts * self.plan.cost());
        if spent { Err(End::Spent) } else { Ok(()) }
    }

    /// Pays for the rating that a measurement took.
    pub fn charge_for(&mut self, miss: Miss) {
        self.ledger.charge(miss.tries * COUNTS_PER_TRY);
    }

    /// Measures a puzzle and hands it back, unless it ends the search.
    pub fn judge(&mut self, puzzle: Puzzle, grade: Option<Grade>) -> Result<(Miss, Puzzle), End> {
        self.spend(COUNTS_PER_TRY)?;
        let mut miss = self.plan.target.miss(&puzzle, grade);
        self.charge_for(miss);
        if miss.distance > 0 {
            self.ledger.note(miss.distance, || Nearest::Puzzle(puzzle.clone()));
        } else if self.excluded.is_some_and(|excluded| excluded(&puzzle)) {
            miss.distance = 1;
            self.ledger.note(miss.distance, || Nearest::Excluded);
        } else {
            return Err(End::Found(puzzle));
        }
        Ok((miss, puzzle))
    }

    /// Gives the nearer of the puzzle and its eased form.
    pub fn consider_draw(
        &mut self,
        puzzle: Puzzle,
        grade: Option<Grade>,
    ) -> Result<(Miss, Puzzle), End> {
        let drawn = self.judge(puzzle, grade)?;
        self.draws = self.draws.saturating_add(1);
        if drawn.0.wants_clues && self.draws > self.draws_before_easing() {
            self.ease(drawn)
        } else {
            Ok(drawn)
        }
    }

    /// Gives clues back in random order, and bisects for the point where the puzzle is no longer
    /// too hard. That keeps as few as will do.
    fn ease(&mut self, drawn: (Miss, Puzzle)) -> Result<(Miss, Puzzle), End> {
        let clues = drawn.1.clues().clue_cells();
        let order = self.plan.shuffled_orbits(clues, false, &mut self.random);
        let eased = |amount: usize| drawn.1.with_more_clues(self.plan.cells_of(&order[..amount]));
        let (mut too_few, mut enough) = (0, order.len());
        while enough - too_few > 1 {
            let middle = (too_few + enough) / 2;
            *(if self.plan.target.miss(&eased(middle), None).wants_clues {
                &mut too_few
            } else {
                &mut enough
            }) = middle;
        }
        let eased = eased(enough);
        self.spend(4 * COUNTS_PER_TRY)?;
        let eased = self.judge(eased, None)?;
        Ok(if eased.0.distance < drawn.0.distance { eased } else { drawn })
    }
}
