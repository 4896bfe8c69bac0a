//! Learned clauses. Each watches its first two literals, and is looked at only when one turns false.

use std::ops::Range;

use super::literal::Literal;
use super::trail::{Conflict, Reason, Trail};
use crate::sorting::Sort;

struct Clause {
    /// Its place among the literals of all clauses.
    span: Range<u32>,
    /// How many levels its literals had when it was learned. The fewer, the more useful it is.
    glue: u16,
    /// Whether it has helped to explain a conflict since the last reduction.
    used: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. While it holds, the clause need not be read.
    blocker: Literal,
}

pub(super) struct Clauses {
    list: Vec<Clause>,
    literals: Vec<Literal>,
    /// For each literal, the clauses that watch it.
    watches: Vec<Vec<Watch>>,
    /// How many watches and literals have been looked at.
    pub work: u64,
}

impl Clause {
    #[inline]
    fn range(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); 2 * variables];
        Self { list: Vec::new(), literals: Vec::new(), watches, work: 0 }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    #[inline]
    pub fn literals(&self, clause: u32) -> &[Literal] {
        &self.literals[self.list[clause as usize].range()]
    }

    pub fn note_use(&mut self, clause: u32) {
        self.list[clause as usize].used = true;
    }

    /// Adds a clause of two literals or more, and gives its number.
    pub fn add(&mut self, literals: &[Literal], glue: u16) -> u32 {
        let (clause, start) = (self.list.len() as u32, self.literals.len() as u32);
        self.literals.extend_from_slice(literals);
        self.list.push(Clause { span: start..self.literals.len() as u32, glue, used: false });
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// Visits the clauses that watch a literal that has turned false. Each watches another instead,
    /// or implies the only one that it has left.
    #[inline]
    pub fn follow(&mut self, falsified: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let mut result = Ok(());
        self.work += watches.len() as u64;
        watches.retain_mut(|watch| {
            if trail.holds(watch.blocker) || result.is_err() {
                return true;
            }
            let literals = &mut self.literals[self.list[watch.clause as usize].range()];
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            watch.blocker = literals[0];
            if trail.holds(literals[0]) {
                return true;
            }
            let spare = literals[2..].iter().position(|&literal| !trail.holds(!literal));
            self.work += spare.unwrap_or(literals.len()) as u64;
            match spare {
                Some(spare) => {
                    literals.swap(1, 2 + spare);
                    self.watches[literals[1].index()].push(*watch);
                }
                None => result = trail.imply(literals[0], Reason::Clause(watch.clause)),
            }
            spare.is_none()
        });
        self.watches[falsified.index()] = watches;
        result
    }

    /// Forgets the less useful half, except those that are the reason for a literal on the trail.
    pub fn reduce(&mut self, trail: &mut Trail) {
        let mut ranked = Vec::from_iter(0..self.list.len());
        ranked.order_by_key(|&number| {
            let clause = &self.list[number];
            (clause.glue > 3 && !clause.used, clause.glue, clause.span.len())
        });
        let mut is_useful = vec![false; ranked.len()];
        for &number in &ranked[..ranked.len() / 2] {
            is_useful[number] = true;
        }
        let (list, literals) = (std::mem::take(&mut self.list), std::mem::take(&mut self.literals));
        self.watches.iter_mut().for_each(Vec::clear);
        for (number, clause) in list.iter().enumerate() {
            let literals = &literals[clause.range()];
            let is_reason = trail.holds(literals[0])
                && trail.reason_of(literals[0]) == Reason::Clause(number as u32);
            if is_reason || is_useful[number] {
                let renumbered = self.add(literals, clause.glue);
                if is_reason {
                    trail.replace_reason(literals[0], Reason::Clause(renumbered));
                }
            }
        }
    }
}
