//! Trials: assume a candidate, and follow singles until something contradicts.
//!
//! A *slot* is a cell, or one digit of one unit: it must be filled by exactly one of its
//! candidates. In each *round*, the placed candidates remove their rivals, and every slot left with
//! one candidate places it. A trial fails when a slot has no candidate, or two placed.
//!
//! Trials run 128 at a time. Each candidate and each slot holds one bit for each trial.

use crate::grid::{Candidate, Layout, MAX_CELLS, Marks, bits};

/// One bit for each trial.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(16))]
struct Trials([u64; 2]);

const BATCH: usize = 128;

impl Trials {
    const NONE: Self = Self([0; 2]);
    const ALL: Self = Self([u64::MAX; 2]);

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    fn insert(&mut self, trial: usize) {
        self.0[trial / 64] |= 1 << (trial % 64);
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        bits(self.0[0]).chain(bits(self.0[1]).map(|bit| bit + 64))
    }
}

#[derive(Clone, Copy)]
struct Entry {
    possible: Trials,
    placed: Trials,
    /// Its cell, region, column and row, then any diagonals.
    slots: [u16; 6],
    diagonals: u8,
}

impl Entry {
    #[inline(always)]
    fn for_slots(&self, mut visit: impl FnMut(usize)) {
        self.slots[..4].iter().for_each(|&slot| visit(usize::from(slot)));
        if self.diagonals != 0 {
            self.slots[4..4 + usize::from(self.diagonals)]
                .iter()
                .for_each(|&slot| visit(usize::from(slot)));
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    filled: Trials,
    once: Trials,
    twice: Trials,
}

/// The candidates of one position, and the slots that they compete for.
pub(super) struct Cover {
    pub candidates: Vec<Candidate>,
    entries: Vec<Entry>,
    slots: Vec<Slot>,
}

impl Cover {
    pub fn new(layout: &Layout, marks: &Marks) -> Self {
        let mut numbers = [[0u16; 16]; crate::grid::MAX_UNITS];
        let mut count: u16 = 0;
        for (unit, numbers) in layout.units.iter().zip(&mut numbers) {
            let open = marks.union(&unit.cells);
            for (digit, number) in (1..).zip(&mut numbers[..layout.size]) {
                *number = count;
                count += u16::from(open.contains(digit));
            }
        }
        let (mut candidates, mut entries) =
            (Vec::with_capacity(MAX_CELLS), Vec::with_capacity(MAX_CELLS));
        for cell in layout.cells().filter(|&cell| !marks[cell].is_empty()) {
            let mut units = [0; 5];
            let degree = units
                .iter_mut()
                .zip(bits(layout.units_of[cell]))
                .map(|(slot, unit)| *slot = unit)
                .count();
            for digit in marks[cell].iter() {
                let [a, b, c, d, e] = units.map(|unit| numbers[unit][usize::from(digit - 1)]);
                let slots = [count, a, b, c, d, e];
                candidates.push((cell, digit));
                entries.push(Entry {
                    possible: Trials::NONE,
                    placed: Trials::NONE,
                    slots,
                    diagonals: degree as u8 - 3,
                });
            }
            count += 1;
        }
        Self { candidates, entries, slots: vec![Slot::default(); usize::from(count)] }
    }

    /// Of the suspects, those whose trials fail in the fewest rounds, and that number of rounds.
    pub fn quickest_failures(&mut self, suspects: &[usize]) -> Option<(u32, Vec<usize>)> {
        let mut best = Quickest::default();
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
        best.0
    }

    /// Nested trials. Under each suspect, a *pass* removes every candidate whose own trial fails.
    /// Gives the suspects that are refuted in the fewest passes, and that number of passes.
    pub fn quickest_nested_failures(&mut self, suspects: &[usize]) -> Option<(u32, Vec<usize>)> {
        let mut open: Vec<(usize, Vec<bool>)> =
            suspects.iter().map(|&s| (s, vec![true; self.entries.len()])).collect();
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
            let mut live = self.assume(batch, |candidate| possible[candidate]);
            self.entries[assumed].placed = Trials::ALL;
            while live != Trials::NONE {
                let (failed, moving) = self.round();
                failures.extend(failed.and(live).iter().map(|trial| batch[trial]));
                live = live.and(moving).without(failed);
            }
        }
        failures
    }

    /// Starts one trial for each candidate of the batch, and gives those trials.
    fn assume(&mut self, batch: &[usize], possible: impl Fn(usize) -> bool) -> Trials {
        for (candidate, entry) in self.entries.iter_mut().enumerate() {
            entry.possible = if possible(candidate) { Trials::ALL } else { Trials::NONE };
            entry.placed = Trials::NONE;
        }
        let mut live = Trials::NONE;
        for (trial, &candidate) in batch.iter().enumerate() {
            self.entries[candidate].placed.insert(trial);
            live.insert(trial);
        }
        live
    }

    /// Gives the trials that have failed, and those that placed something new.
    fn round(&mut self) -> (Trials, Trials) {
        let slots = self.slots.as_mut_slice();
        slots.fill(Slot::default());
        let (mut failed, mut moving) = (Trials::NONE, Trials::NONE);
        for entry in &self.entries {
            let mut rivals = Trials::NONE;
            entry.for_slots(|slot| {
                rivals = rivals.or(slots[slot].filled);
                slots[slot].filled = slots[slot].filled.or(entry.placed);
            });
            failed = failed.or(rivals.and(entry.placed));
        }
        for entry in &mut self.entries {
            let mut beaten = Trials::NONE;
            entry.for_slots(|slot| beaten = beaten.or(slots[slot].filled));
            let possible = entry.possible.without(beaten.without(entry.placed));
            entry.possible = possible;
            entry.for_slots(|slot| {
                let slot = &mut slots[slot];
                slot.twice = slot.twice.or(slot.once.and(possible));
                slot.once = slot.once.or(possible);
            });
        }
        for entry in &mut self.entries {
            let mut contested = Trials::ALL;
            entry.for_slots(|slot| contested = contested.and(slots[slot].twice));
            let single = entry.possible.without(contested);
            moving = moving.or(single.without(entry.placed));
            entry.placed = entry.placed.or(single);
        }
        let fillable = slots.iter().fold(Trials::ALL, |all, slot| all.and(slot.once));
        (failed.or(Trials::ALL.without(fillable)), moving)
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
