//! Trials: assume a candidate, and follow singles until something contradicts.
//!
//! A *slot* is a cell, or one digit of one unit: it must be filled by exactly one of its
//! candidates. In each *round*, the placed candidates remove their rivals, and every slot left with
//! one candidate places it. A trial fails when a slot has no candidate, or two placed.
//!
//! Trials run 128 at a time. Each candidate and each slot holds one bit for each trial.

use crate::cells::{CellIndex, Table};
use crate::grid::{Candidate, Grid, Layout, Marks, bits};

/// One bit for each trial.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
pub(super) struct Trials([u64; 2]);

pub(super) const BATCH: usize = 128;

impl Trials {
    pub const NONE: Self = Self([0; 2]);
    pub const ALL: Self = Self([u64::MAX; 2]);

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    #[inline(always)]
    pub fn only(trial: usize) -> Self {
        static EACH: [Trials; BATCH] = {
            let (mut each, mut trial) = ([Trials::NONE; BATCH], 0);
            while trial < BATCH {
                each[trial].0[trial / 64] = 1 << (trial % 64);
                trial += 1;
            }
            each
        };
        EACH[trial]
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        bits(self.0[0]).chain(bits(self.0[1]).map(|bit| bit + 64))
    }
}

#[derive(Clone, Copy)]
struct Entry<C: CellIndex> {
    possible: Trials,
    placed: Trials,
    /// Its cell, region, column and row, then any diagonals, or the lines of further grids.
    slots: C::CellAndUnits<u16>,
    further_slots: u8,
    candidate: Candidate<C>,
    is_wrong: bool,
}

impl<C: CellIndex> Entry<C> {
    /// Places the candidate in these trials. Gives those in which it was not placed yet, and those
    /// of them in which a rival was.
    #[inline(always)]
    fn place(&mut self, trials: Trials, filled: &mut [Trials]) -> (Trials, Trials) {
        let (new, mut rivals) = (trials.without(self.placed), Trials::NONE);
        self.placed = self.placed.or(new);
        self.for_slots(|slot| {
            rivals = rivals.or(filled[slot]);
            filled[slot] = filled[slot].or(new);
        });
        (new, rivals.and(new))
    }

    #[inline(always)]
    fn for_slots(&self, mut visit: impl FnMut(usize)) {
        self.slots.as_ref()[..4].iter().for_each(|&slot| visit(usize::from(slot)));
        if self.further_slots != 0 {
            self.slots.as_ref()[4..4 + usize::from(self.further_slots)]
                .iter()
                .for_each(|&slot| visit(usize::from(slot)));
        }
    }
}

/// The trials in which a slot has a candidate left, and those in which it has several.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Count {
    once: Trials,
    twice: Trials,
}

/// The candidates of one solve, and the slots that they compete for.
pub(super) struct Cover<C: CellIndex> {
    entries: Vec<Entry<C>>,
    /// The entries that are not in the solution. A true candidate never fails, so only these are tried.
    suspects: Vec<usize>,
    /// For each slot, the trials that have filled it.
    filled: Vec<Trials>,
    counts: Vec<Count>,
    /// The slots that the solve has yet to fill.
    open: Vec<u16>,
    /// The trials that have put two candidates in one slot.
    clashed: Trials,
}

impl<C: CellIndex> Cover<C> {
    pub fn new(layout: &Layout<C>, solution: &Grid, marks: &Marks<C>) -> Self {
        // The open slots of the units are those of the empty cells' true candidates.
        let mut numbers = C::PerUnit::filled(C::PerDigit::filled(0u16));
        let (mut entries, mut count) = (Vec::with_capacity(3 * layout.cell_count()), 0);
        let empty = || layout.cells().filter(|&cell| !marks[cell].is_empty());
        for cell in empty() {
            for &(unit, _) in layout.unit_positions(cell) {
                numbers[usize::from(unit)][usize::from(solution.digit(cell) - 1)] = count;
                count += 1;
            }
        }
        for cell in empty() {
            let unit_positions = layout.unit_positions(cell);
            let units: C::CellAndUnits<usize> = Table::from_fn(|slot| {
                unit_positions.get(slot.wrapping_sub(1)).map_or(0, |entry| usize::from(entry.0))
            });
            for digit in marks[cell].iter() {
                let in_unit = |slot: usize| numbers[units[slot]][usize::from(digit - 1)];
                entries.push(Entry {
                    possible: Trials::NONE,
                    placed: Trials::NONE,
                    slots: Table::from_fn(|slot| if slot == 0 { count } else { in_unit(slot) }),
                    further_slots: unit_positions.len() as u8 - 3,
                    candidate: (cell, digit),
                    is_wrong: digit != solution.digit(cell),
                });
            }
            count += 1;
        }
        let slots = usize::from(count);
        Self {
            suspects: Vec::with_capacity(entries.len()),
            entries,
            filled: vec![Trials::NONE; slots],
            counts: vec![Count::default(); slots],
            open: Vec::with_capacity(slots),
            clashed: Trials::NONE,
        }
    }

    /// Keeps the candidates that are still marked.
    pub fn narrow(&mut self, marks: &Marks<C>) {
        // Writing each item and then deciding whether it stays costs no mispredicted branch.
        // A puzzle has a clue, so `right` has room for that spare write.
        let (mut kept, mut wrong, mut right) = (0, 0, C::PerCell::filled(0));
        self.suspects.resize(self.entries.len(), 0);
        for index in 0..self.entries.len() {
            let entry = self.entries[index];
            let stays = marks[entry.candidate.0].contains(entry.candidate.1);
            (self.entries[kept], self.suspects[wrong], right[kept - wrong]) =
                (entry, kept, kept as u16);
            wrong += usize::from(stays & entry.is_wrong);
            kept += usize::from(stays);
        }
        self.entries.truncate(kept);
        self.suspects.truncate(wrong);
        // Every open slot has exactly one true candidate.
        self.open.clear();
        for &index in &right.as_ref()[..kept - wrong] {
            let entry = &self.entries[usize::from(index)];
            entry.for_slots(|slot| self.open.push(slot as u16));
        }
    }

    pub fn candidate_count(&self) -> usize {
        self.entries.len()
    }

    pub fn candidate(&self, index: usize) -> Candidate<C> {
        self.entries[index].candidate
    }

    /// The candidates whose trials fail in the fewest rounds, and that number of rounds.
    pub fn quickest_failures(&mut self) -> Option<(u32, Vec<usize>)> {
        let (mut best, suspects) = (Quickest::default(), std::mem::take(&mut self.suspects));
        for batch in suspects.chunks(BATCH) {
            let live = self.assume(batch, |_| true);
            for rounds in 1..=best.limit() {
                let (failed, moving) = self.round();
                best.offer(rounds, failed.and(live).iter().map(|trial| batch[trial]));
                if failed.and(live) != Trials::NONE || moving.and(live) == Trials::NONE {
                    break;
                }
            }
        }
        self.suspects = suspects;
        best.0
    }

    /// The candidates whose trials fail within so many rounds.
    pub fn failures_within(&mut self, rounds: u32) -> Vec<usize> {
        let (mut failures, suspects) = (Vec::new(), std::mem::take(&mut self.suspects));
        for batch in suspects.chunks(BATCH) {
            let live = self.assume(batch, |_| true);
            self.follow(batch, live, rounds, &mut failures);
        }
        self.suspects = suspects;
        failures
    }

    /// Nested trials. Under each suspect, a *pass* removes every candidate whose own trial fails.
    /// Gives the suspects that are refuted in the fewest passes, and that number of passes.
    pub fn quickest_nested_failures(&mut self) -> Option<(u32, Vec<usize>)> {
        let mut open: Vec<(usize, Vec<bool>)> =
            self.suspects.iter().map(|&s| (s, vec![true; self.entries.len()])).collect();
        for passes in 1.. {
            let mut refuted = Vec::new();
            open.retain_mut(|(suspect, possible)| {
                let survivors: Vec<usize> = (0..possible.len()).filter(|&i| possible[i]).collect();
                let failures = self.failures(&survivors, *suspect, possible);
                failures.iter().for_each(|&failure| possible[failure] = false);
                if !self.failures(&[*suspect], *suspect, possible).is_empty() {
                    refuted.push(*suspect);
                }
                !failures.is_empty()
            });
            if !refuted.is_empty() {
                return Some((passes, refuted));
            } else if open.is_empty() {
                break;
            }
        }
        None
    }

    /// The candidates whose trials ever fail, given one more assumption and what is still possible.
    fn failures(&mut self, tried: &[usize], assumed: usize, possible: &[bool]) -> Vec<usize> {
        let mut failures = Vec::new();
        for batch in tried.chunks(BATCH) {
            let live = self.assume(batch, |candidate| possible[candidate]);
            self.place(assumed, Trials::ALL);
            self.follow(batch, live, u32::MAX, &mut failures);
        }
        failures
    }

    /// Adds the candidates of the batch whose trials fail within so many rounds.
    fn follow(
        &mut self,
        batch: &[usize],
        mut live: Trials,
        rounds: u32,
        failures: &mut Vec<usize>,
    ) {
        for _ in 0..rounds {
            let (failed, moving) = self.round();
            failures.extend(failed.and(live).iter().map(|trial| batch[trial]));
            live = live.and(moving).without(failed);
            if live == Trials::NONE {
                break;
            }
        }
    }

    /// Starts one trial for each candidate of the batch, and gives those trials.
    fn assume(&mut self, batch: &[usize], possible: impl Fn(usize) -> bool) -> Trials {
        for (candidate, entry) in self.entries.iter_mut().enumerate() {
            entry.possible = if possible(candidate) { Trials::ALL } else { Trials::NONE };
            entry.placed = Trials::NONE;
        }
        self.filled.fill(Trials::NONE);
        self.clashed = Trials::NONE;
        let mut live = Trials::NONE;
        for (trial, &candidate) in batch.iter().enumerate() {
            self.place(candidate, Trials::only(trial));
            live = live.or(Trials::only(trial));
        }
        live
    }

    fn place(&mut self, candidate: usize, trials: Trials) {
        let clashed = self.entries[candidate].place(trials, &mut self.filled).1;
        self.clashed = self.clashed.or(clashed);
    }

    /// Gives the trials that have failed, and those that placed something new.
    fn round(&mut self) -> (Trials, Trials) {
        let counts = self.counts.as_mut_slice();
        let filled = &mut self.filled[..counts.len()];
        counts.fill(Count::default());
        for entry in &mut self.entries {
            let mut beaten = Trials::NONE;
            entry.for_slots(|slot| beaten = beaten.or(filled[slot]));
            let possible = entry.possible.without(beaten.without(entry.placed));
            entry.possible = possible;
            entry.for_slots(|slot| {
                let Count { once, twice } = counts[slot];
                counts[slot] =
                    Count { once: once.or(possible), twice: twice.or(once.and(possible)) };
            });
        }
        let fillable = self
            .open
            .iter()
            .fold(Trials::ALL, |all, &slot| all.and(counts[usize::from(slot)].once));
        let failed = self.clashed.or(Trials::ALL.without(fillable));
        let (mut moving, mut clashed) = (Trials::NONE, self.clashed);
        for entry in &mut self.entries {
            let mut contested = Trials::ALL;
            entry.for_slots(|slot| contested = contested.and(counts[slot].twice));
            let (new, clashing) = entry.place(entry.possible.without(contested), filled);
            (moving, clashed) = (moving.or(new), clashed.or(clashing));
        }
        self.clashed = clashed;
        (failed, moving)
    }
}

/// The failures with the fewest rounds so far.
#[derive(Default)]
struct Quickest(Option<(u32, Vec<usize>)>);

impl Quickest {
    fn limit(&self) -> u32 {
        self.0.as_ref().map_or(u32::MAX, |&(rounds, _)| rounds)
    }

    fn offer(&mut self, rounds: u32, failures: impl Iterator<Item = usize>) {
        for failure in failures {
            match &mut self.0 {
                Some((best, all)) if *best == rounds => all.push(failure),
                _ => self.0 = Some((rounds, vec![failure])),
            }
        }
    }
}
