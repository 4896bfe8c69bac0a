//! Decisions, backjumps and restarts, in an order that meets each solution once.
//!
//! After a solution, the last decision is flipped: its opposite takes its place. No backjump or
//! restart undoes a flipped decision, since that would forget which solutions have been met. When its
//! side is exhausted too, the decision before it is flipped. So counting needs no clause for each
//! solution, and the millionth costs no more than the second.

use super::activity::Activity;
use super::analysis::Analysis;
use super::clauses::Clauses;
use super::groups::Groups;
use super::literal::{Literal, Variable};
use super::schedule::Schedule;
use super::trail::{Conflict, Reason, Trail};
use crate::solve::Tally;

/// The work of following one literal, where that of looking at one watch is 1.
const WORK_PER_LITERAL: u64 = 8;
/// This much work is charged as a node, so that a budget bounds the time.
const WORK_PER_NODE: u64 = 1000;

pub(super) struct Enumeration<'a> {
    trail: Trail<'a>,
    clauses: Clauses,
    activity: Activity,
    analysis: Analysis,
    /// How many literals of the trail have had their consequences set.
    followed: usize,
    /// The work of following literals and of reading off solutions.
    trail_work: u64,
    /// The levels whose decisions are flipped, ascending.
    flipped: Vec<usize>,
    /// Whether each variable was placed when it last had a value. Decisions repeat that.
    was_placed: Vec<bool>,
    schedule: Schedule,
}

impl<'a> Enumeration<'a> {
    pub fn new(groups: &'a Groups, schedule: Schedule) -> Self {
        let variables = groups.variable_count();
        // Until there are conflicts to go by, the members of small groups come first.
        let score = |variable: Variable| {
            let sizes =
                groups.memberships(variable).iter().map(|at| groups.members(at.group).len());
            sizes.map(|size| 0.1 / size as f64).sum()
        };
        Self {
            trail: Trail::new(groups),
            clauses: Clauses::new(variables),
            activity: Activity::new((0..variables as Variable).map(score).collect()),
            analysis: Analysis::new(variables),
            followed: 0,
            trail_work: 0,
            flipped: Vec::new(),
            was_placed: vec![true; variables],
            schedule,
        }
    }

    /// The placed variables of the next solution, unless there is none or the budget runs out.
    pub fn next_solution<'s>(
        &'s mut self,
        tally: &mut Tally,
    ) -> Option<impl Iterator<Item = Variable> + use<'s>> {
        if self.trail.is_full() {
            self.flip_last_decision()?;
        }
        loop {
            if !tally.charge(self.work() / WORK_PER_NODE) {
                return None;
            }
            match self.propagate() {
                Err(_) if self.trail.level() == self.floor() => self.flip_last_decision()?,
                Err(conflict) => self.learn_and_backjump(conflict),
                Ok(()) if self.trail.is_full() => break,
                Ok(()) => {
                    if !tally.add_node() {
                        return None;
                    }
                    self.restart_and_reduce_if_due();
                    self.decide();
                }
            }
        }
        self.trail_work += self.trail.literals.len() as u64;
        let placed = self.trail.literals.iter().filter(|literal| literal.is_placed());
        Some(placed.map(|literal| literal.variable()))
    }

    fn work(&self) -> u64 {
        self.trail_work + self.analysis.work * WORK_PER_LITERAL + self.clauses.work
    }

    /// The lowest level that a backjump or a restart may return to.
    fn floor(&self) -> usize {
        self.flipped.last().copied().unwrap_or(0)
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        while let Some(&literal) = self.trail.literals.get(self.followed) {
            self.followed += 1;
            self.trail_work += WORK_PER_LITERAL;
            self.trail.follow_groups(literal)?;
            self.clauses.follow(!literal, &mut self.trail)?;
        }
        Ok(())
    }

    fn decide(&mut self) {
        let variable = std::iter::from_fn(|| self.activity.pop())
            .find(|&variable| self.trail.is_open(variable))
            .expect("every open variable is in the heap");
        let placed = Literal::placed(variable);
        self.trail.decide(if self.was_placed[usize::from(variable)] { placed } else { !placed });
    }

    fn learn_and_backjump(&mut self, conflict: Conflict) {
        self.analysis.learn(conflict, &self.trail, &mut self.clauses, &mut self.activity);
        self.activity.decay();
        self.schedule.note_conflict();
        let level = self.analysis.levels.last().copied().unwrap_or(0);
        self.undo_above(level.max(self.floor()));
        let (clause, glue) = (&self.analysis.clause, self.analysis.levels.len() as u16 + 1);
        let reason = match clause.len() {
            1 => Reason::None,
            _ => Reason::Clause(self.clauses.add(clause, glue)),
        };
        self.trail.set(clause[0], reason);
    }

    /// Turns to the other side of the last decision that is not yet flipped, if there is one.
    fn flip_last_decision(&mut self) -> Option<()> {
        let mut level = self.trail.level();
        while self.flipped.pop_if(|flipped| *flipped == level).is_some() {
            level -= 1;
        }
        let below = level.checked_sub(1)?;
        let decision = self.trail.above(below)[0];
        self.undo_above(below);
        self.trail.decide(!decision);
        self.flipped.push(level);
        Some(())
    }

    fn restart_and_reduce_if_due(&mut self) {
        if self.schedule.take_restart() {
            self.undo_above(self.floor());
        }
        if self.schedule.take_reduction(self.clauses.count()) {
            self.clauses.reduce(&mut self.trail);
        }
    }

    fn undo_above(&mut self, level: usize) {
        for literal in self.trail.above(level) {
            self.was_placed[literal.variable_index()] = literal.is_placed();
            self.activity.insert(literal.variable());
        }
        self.trail.undo_above(level);
        self.followed = self.trail.literals.len();
    }
}
