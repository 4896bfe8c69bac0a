//! From a conflict to a clause that keeps the search from meeting it again.

use super::activity::Activity;
use super::clauses::Clauses;
use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};
use crate::sorting::Sort;

/// How many reasons deep to look for a proof that a literal is redundant.
const DEEPEST_PROOF: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// It is part of the conflict, or follows from literals that are.
    Covered,
    /// It was not found to follow from them.
    Independent,
}

/// The last clause that was learned, and room to work out the next.
pub(super) struct Analysis {
    /// All are false. The first alone has the conflict's level, and the second has the next highest.
    pub clause: Vec<Literal>,
    /// The levels in the clause but that of the conflict, ascending.
    pub levels: Vec<usize>,
    /// How many reasons have been followed.
    pub work: u64,
    marks: Vec<Mark>,
    marked: Vec<Literal>,
}

/// Whether a test passes for all the false literals that imply a literal for this reason.
#[inline]
fn all_causes(
    (literal, reason): (Literal, Reason),
    trail: &Trail,
    clauses: &Clauses,
    mut test: impl FnMut(Literal) -> bool,
) -> bool {
    let mut test = |other: Literal| other.variable() == literal.variable() || test(other);
    match reason {
        Reason::None => true,
        Reason::Rival(rival) => test(Literal::removed(rival)),
        Reason::Group(group) => {
            trail.groups.members(group).iter().all(|&member| test(Literal::placed(member)))
        }
        Reason::Clause(clause) => clauses.literals(clause).iter().all(|&other| test(other)),
    }
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        let marks = vec![Mark::Unseen; variables];
        Self { clause: Vec::new(), levels: Vec::new(), work: 0, marks, marked: Vec::new() }
    }

    /// Learns the clause of a conflict above level 0.
    pub fn learn(
        &mut self,
        conflict: Conflict,
        trail: &Trail,
        clauses: &mut Clauses,
        activity: &mut Activity,
    ) {
        let implication_point = self.resolve(conflict, trail, clauses);
        for literal in &self.marked {
            activity.bump(literal.variable());
        }
        self.note_levels(trail);
        let mut clause = std::mem::take(&mut self.clause);
        clause.retain(|&literal| !self.follows_from_the_rest(literal, trail, clauses, 0));
        clause.order_by_key(|&literal| std::cmp::Reverse(trail.level_of(literal)));
        self.clause = clause;
        self.note_levels(trail);
        self.clause.insert(0, !implication_point);
        self.work += self.marked.len() as u64;
        for literal in self.marked.drain(..) {
            self.marks[literal.variable_index()] = Mark::Unseen;
        }
    }

    /// Replaces the conflict's literals of the present level by their causes, latest first, until one
    /// is left: the first unique implication point. The literals of lower levels go into the clause.
    fn resolve(&mut self, conflict: Conflict, trail: &Trail, clauses: &mut Clauses) -> Literal {
        self.clause.clear();
        let mut unresolved = self.cover(conflict.literal, trail);
        let mut step = (conflict.literal, conflict.reason);
        let mut earlier = trail.literals.iter().rev();
        loop {
            if let Reason::Clause(clause) = step.1 {
                clauses.note_use(clause);
            }
            all_causes(step, trail, clauses, |cause| {
                unresolved += self.cover(cause, trail);
                true
            });
            let &latest = earlier
                .find(|literal| self.marks[literal.variable_index()] == Mark::Covered)
                .expect("a conflict has a literal of the present level");
            unresolved -= 1;
            if unresolved == 0 {
                return latest;
            }
            step = (latest, trail.reason_of(latest));
        }
    }

    /// Takes a false literal into the conflict. Gives 1 if it is new and of the present level.
    #[inline]
    fn cover(&mut self, literal: Literal, trail: &Trail) -> usize {
        let level = trail.level_of(literal);
        if level == 0 || self.marks[literal.variable_index()] != Mark::Unseen {
            return 0;
        }
        self.mark(literal, Mark::Covered);
        if level < trail.level() {
            self.clause.push(literal);
        }
        usize::from(level == trail.level())
    }

    fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable_index()] = mark;
        self.marked.push(literal);
    }

    fn note_levels(&mut self, trail: &Trail) {
        self.levels.clear();
        self.levels.extend(self.clause.iter().map(|&literal| trail.level_of(literal)));
        self.levels.order_quickly();
        self.levels.dedup();
    }

    /// Whether the clause's other literals, being false, make this one false too.
    fn follows_from_the_rest(
        &mut self,
        literal: Literal,
        trail: &Trail,
        clauses: &Clauses,
        depth: usize,
    ) -> bool {
        let reason = trail.reason_of(literal);
        reason != Reason::None
            && depth < DEEPEST_PROOF
            && all_causes((literal, reason), trail, clauses, |cause| {
                let level = trail.level_of(cause);
                match self.marks[cause.variable_index()] {
                    Mark::Unseen if level == 0 => true,
                    Mark::Unseen => {
                        // A literal of any other level goes back to a decision outside the clause.
                        let follows = self.levels.binary_search(&level).is_ok()
                            && self.follows_from_the_rest(cause, trail, clauses, depth + 1);
                        self.mark(cause, if follows { Mark::Covered } else { Mark::Independent });
                        follows
                    }
                    mark => mark == Mark::Covered,
                }
            })
    }
}
