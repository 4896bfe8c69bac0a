//! Many assumptions at once, each with the outcome that [`assume`](super::assume) gives it.
//!
//! Each candidate holds one bit for each trial, so singles and relations are found for all trials
//! together. A sum or a machine is worked out once for all the trials that agree on its cells.

use super::{Facts, Sheet};
use crate::cells::{Candidate, CellSet, DigitSet, Options};
use crate::rules::{Derived, Room, Side, Sum};

/// Trials by their position in a batch. Like cells, they are numbered by a `u8`.
type Trials = CellSet;
const BATCH: usize = 256;
const NONE: Trials = Trials::EMPTY;

/// Narrows some cells by their marks, as [`Sum::narrow`] does.
type Narrow<'a> = &'a mut dyn FnMut(&Options, &mut dyn FnMut(u8, DigitSet)) -> Option<DigitSet>;

/// The candidates whose assumption clashes within so many waves. Sums by the rule of 45 are used if
/// they have at most `innies` empty cells, which must not exceed 2. `start` must have no single and
/// no relation left to apply.
pub(crate) fn failures(
    facts: &Facts,
    start: &Sheet,
    candidates: &[Candidate],
    waves: usize,
    innies: usize,
) -> Vec<Candidate> {
    // Trying the candidates one by one keeps the rest of this file out of the WebAssembly download.
    if cfg!(target_family = "wasm") {
        let mut failures = candidates.to_vec();
        failures.retain(|&it| super::assume(facts, start, it, waves, innies).is_err());
        return failures;
    }
    let mut failures = Vec::new();
    for candidates in candidates.chunks(BATCH) {
        let mut batch = Batch::assume(facts, start, candidates);
        for _ in 0..waves {
            if !batch.wave(innies) {
                break;
            }
        }
        let failed = Trials::first(candidates.len()) - batch.live;
        failures.extend(failed.iter().map(|trial| candidates[usize::from(trial)]));
    }
    failures
}

/// Some trials for each candidate.
struct Table {
    trials: Vec<Trials>,
    size: usize,
}

impl std::ops::Index<Candidate> for Table {
    type Output = Trials;
    #[inline]
    fn index(&self, (cell, digit): Candidate) -> &Trials {
        &self.trials[usize::from(cell) * self.size + usize::from(digit) - 1]
    }
}

impl std::ops::IndexMut<Candidate> for Table {
    #[inline]
    fn index_mut(&mut self, (cell, digit): Candidate) -> &mut Trials {
        &mut self.trials[usize::from(cell) * self.size + usize::from(digit) - 1]
    }
}

/// Trials that run side by side. Its tables are valid only for the cells that are empty in `start`.
struct Batch<'a> {
    facts: &'a Facts<'a>,
    start: &'a Sheet,
    /// The trials that have not clashed.
    live: Trials,
    /// For each candidate, the trials in which it was possible before this wave, and those in which
    /// it still is.
    seen: Table,
    possible: Table,
    /// For each candidate, the trials in which it has been a single.
    placed: Table,
    /// For each cell, the trials in which it is empty, and those in which the last wave changed it.
    empty: Vec<Trials>,
    changed: Vec<Trials>,
    /// The marks that a sum or a machine is shown.
    marks: Options,
}

impl<'a> Batch<'a> {
    fn assume(facts: &'a Facts, start: &'a Sheet, candidates: &[Candidate]) -> Self {
        let (cells, size) = (facts.base.cell_count(), facts.base.size);
        let table = |trials| Table { trials: vec![trials; cells * size], size };
        let live = Trials::first(candidates.len());
        let mut batch = Self {
            facts,
            start,
            live,
            seen: table(live),
            possible: table(live),
            placed: table(NONE),
            empty: vec![live; cells],
            changed: vec![NONE; cells],
            marks: start.marks,
        };
        for (trial, &candidate) in candidates.iter().enumerate() {
            batch.placed[candidate].insert(trial as u8);
        }
        batch.settle();
        batch
    }

    /// Makes one wave in every trial, and tells whether it changed any that has not clashed.
    fn wave(&mut self, innies: usize) -> bool {
        let facts = self.facts;
        self.find_singles();
        self.apply_relations();
        for sum in facts.own_sums {
            self.apply_sum(sum, self.live);
        }
        let mut room = Room::default();
        for machine in facts.machines {
            let narrow: Narrow = &mut |marks, keep| machine.narrow(marks, &mut room, keep);
            self.apply(machine.cells, self.live, narrow);
        }
        if innies > 0 {
            for derived in facts.derived(usize::MAX) {
                self.apply_sum(&derived.sum, self.with_few_innies(derived, innies));
            }
        }
        self.settle()
    }

    fn find_singles(&mut self) {
        let (start, seen) = (self.start, &self.seen);
        let mut find_lone = |rivals: &[Candidate]| {
            let (mut once, mut twice) = (NONE, NONE);
            for &rival in rivals {
                twice |= once & seen[rival];
                once |= seen[rival];
            }
            self.live &= once;
            for &rival in rivals {
                self.placed[rival] |= seen[rival] - twice;
            }
        };
        let mut rivals = Vec::with_capacity(16);
        for cell in start.empty.iter() {
            rivals.clear();
            rivals.extend(start.marks[cell].iter().map(|digit| (cell, digit)));
            find_lone(&rivals);
        }
        for (_, unit) in self.facts.units() {
            let cells = unit.set & start.empty;
            for digit in start.digits_in(cells).iter() {
                rivals.clear();
                rivals.extend(start.places(cells, digit).iter().map(|cell| (cell, digit)));
                find_lone(&rivals);
            }
        }
    }

    fn apply_relations(&mut self) {
        let Sheet { marks, empty, .. } = self.start;
        for relation in self.facts.relations {
            let [first, second] = relation.cells;
            if !empty.contains(first) || !empty.contains(second) {
                continue;
            }
            for (side, (cell, other)) in [(first, second), (second, first)].into_iter().enumerate()
            {
                for digit in marks[cell].iter() {
                    let partners = relation.partners(side, DigitSet::of(digit)) & marks[other];
                    self.possible[(cell, digit)] &=
                        partners.iter().fold(NONE, |any, it| any | self.seen[(other, it)]);
                }
            }
        }
    }

    /// The trials in which it has at most so many empty cells, all on one side of its border.
    fn with_few_innies(&self, derived: &Derived, most: usize) -> Trials {
        let (mut more_than, mut on_side) = ([NONE; 3], [NONE; 2]);
        for cell in (derived.sum.cells & self.start.empty).iter() {
            let empty = self.empty[usize::from(cell)];
            let [any, several, many] = more_than;
            more_than = [any | empty, several | (any & empty), many | (several & empty)];
            on_side[usize::from(derived.side == Side::Both && derived.stretch.contains(cell))] |=
                empty;
        }
        self.live - more_than[most] - (on_side[0] & on_side[1])
    }

    fn apply_sum(&mut self, sum: &Sum, trials: Trials) {
        let rules = self.facts.rules;
        self.apply(sum.cells, trials, &mut |marks, keep| sum.narrow(marks, rules, keep));
    }

    /// Narrows the cells in those of the trials that have changed one of them.
    fn apply(&mut self, cells: CellSet, trials: Trials, narrow: Narrow) {
        let (start, cells) = (self.start, cells & self.start.empty);
        let mut due =
            trials & cells.iter().fold(NONE, |any, it| any | self.changed[usize::from(it)]);
        while let Some(trial) = due.iter().next() {
            let mut alike = due;
            for cell in cells.iter() {
                let mut marks = DigitSet::EMPTY;
                for digit in start.marks[cell].iter() {
                    let seen = &self.seen[(cell, digit)];
                    let is_marked = seen.contains(trial);
                    marks |= DigitSet::of(digit * u8::from(is_marked));
                    alike &= [due - *seen, *seen][usize::from(is_marked)];
                }
                self.marks[cell] = marks;
            }
            let keep = &mut |cell, digits| {
                for digit in (self.marks[cell] - digits).iter() {
                    self.possible[(cell, digit)] -= alike;
                }
            };
            if narrow(&self.marks, keep).is_none() {
                self.live -= alike;
            }
            due -= alike;
        }
    }

    /// Makes the placements and ends a wave. Tells whether it changed a trial that goes on.
    fn settle(&mut self) -> bool {
        let start = self.start;
        for cell in start.empty.iter() {
            let mut filled = NONE;
            for digit in start.marks[cell].iter() {
                let trials = self.placed[(cell, digit)] & self.empty[usize::from(cell)];
                if !trials.is_empty() {
                    filled |= trials;
                    for other in (start.marks[cell] - DigitSet::of(digit)).iter() {
                        self.possible[(cell, other)] -= trials;
                    }
                    for peer in (self.facts.peers(cell) & start.empty).iter() {
                        self.possible[(peer, digit)] -= trials;
                    }
                }
            }
            self.empty[usize::from(cell)] -= filled;
            self.changed[usize::from(cell)] = filled;
        }
        let mut moving = NONE;
        for cell in start.empty.iter() {
            let (mut has_any, changed) = (NONE, &mut self.changed[usize::from(cell)]);
            for candidate in start.marks[cell].iter().map(|digit| (cell, digit)) {
                has_any |= self.possible[candidate];
                *changed |= self.seen[candidate] - self.possible[candidate];
                self.seen[candidate] = self.possible[candidate];
            }
            self.live &= has_any;
            moving |= *changed;
        }
        moving.meets(self.live)
    }
}
