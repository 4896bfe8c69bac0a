//! The literals that hold, in the order in which they were set, each with its level and its reason.

use super::groups::Groups;
use super::literal::{Literal, Variable};
use crate::cells::bits;

/// Why a literal holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    /// It is a decision, or a learned clause of just this literal.
    None,
    /// This other member of one of its groups is placed.
    Rival(Variable),
    /// The rest of this group is removed.
    Group(u16),
    /// The rest of this clause is false.
    Clause(u32),
}

/// A literal that is false, though there is a reason why it must hold.
pub(super) struct Conflict {
    pub literal: Literal,
    pub reason: Reason,
}

pub(super) struct Trail<'a> {
    pub groups: &'a Groups,
    pub literals: Vec<Literal>,
    /// Where the decision of each level from 1 stands among the literals.
    level_starts: Vec<usize>,
    /// Whether each literal holds. Neither of an open variable's two does.
    holds: Vec<bool>,
    origins: Vec<(u16, Reason)>,
    /// For each group, the positions of the members that are not removed, as bits.
    remaining: Vec<u32>,
}

impl<'a> Trail<'a> {
    pub fn new(groups: &'a Groups) -> Self {
        let variables = groups.variable_count();
        Self {
            groups,
            literals: Vec::with_capacity(variables),
            level_starts: Vec::new(),
            holds: vec![false; 2 * variables],
            origins: vec![(0, Reason::None); variables],
            remaining: (0..groups.count()).map(|at| (1 << groups.members(at).len()) - 1).collect(),
        }
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    #[inline]
    pub fn is_open(&self, variable: Variable) -> bool {
        !self.holds(Literal::placed(variable)) && !self.holds(Literal::removed(variable))
    }

    pub fn is_full(&self) -> bool {
        self.literals.len() == self.origins.len()
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    #[inline]
    pub fn level_of(&self, literal: Literal) -> usize {
        self.origins[literal.variable_index()].0.into()
    }

    #[inline]
    pub fn reason_of(&self, literal: Literal) -> Reason {
        self.origins[literal.variable_index()].1
    }

    pub fn replace_reason(&mut self, literal: Literal, reason: Reason) {
        self.origins[literal.variable_index()].1 = reason;
    }

    /// The literals of the levels above this one, starting with a decision.
    pub fn above(&self, level: usize) -> &[Literal] {
        self.level_starts.get(level).map_or(&[], |&start| &self.literals[start..])
    }

    pub fn decide(&mut self, literal: Literal) {
        self.level_starts.push(self.literals.len());
        self.set(literal, Reason::None);
    }

    /// The literal's variable is open.
    #[inline]
    pub fn set(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal.index()] = true;
        self.origins[literal.variable_index()] = (self.level() as u16, reason);
        self.literals.push(literal);
        self.toggle_remaining(literal);
    }

    /// Sets a literal, unless it already holds or cannot.
    #[inline]
    pub fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.holds(!literal) {
            return Err(Conflict { literal, reason });
        }
        if !self.holds(literal) {
            self.set(literal, reason);
        }
        Ok(())
    }

    pub fn undo_above(&mut self, level: usize) {
        let kept = self.literals.len() - self.above(level).len();
        for position in kept..self.literals.len() {
            let literal = self.literals[position];
            self.holds[literal.index()] = false;
            self.toggle_remaining(literal);
        }
        self.literals.truncate(kept);
        self.level_starts.truncate(level);
    }

    #[inline]
    fn toggle_remaining(&mut self, literal: Literal) {
        if !literal.is_placed() {
            for member in self.groups.memberships(literal.variable()) {
                self.remaining[usize::from(member.group)] ^= 1 << member.position;
            }
        }
    }

    /// Sets what a literal implies in its groups. A placed variable removes its rivals, and a
    /// removed one may leave a single.
    #[inline]
    pub fn follow_groups(&mut self, literal: Literal) -> Result<(), Conflict> {
        let (groups, variable) = (self.groups, literal.variable());
        for member in groups.memberships(variable) {
            let remaining = self.remaining[usize::from(member.group)];
            if literal.is_placed() {
                let members = groups.members(member.group);
                for position in bits(remaining & !(1 << member.position)) {
                    self.imply(Literal::removed(members[position]), Reason::Rival(variable))?;
                }
            } else if remaining == 0 {
                return Err(Conflict { literal: !literal, reason: Reason::Group(member.group) });
            } else if remaining & (remaining - 1) == 0 {
                let single = groups.members(member.group)[remaining.trailing_zeros() as usize];
                self.imply(Literal::placed(single), Reason::Group(member.group))?;
            }
        }
        Ok(())
    }
}
