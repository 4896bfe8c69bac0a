//! The trials of `trials.rs` for the common case: no diagonals, and few enough candidates that all
//! trials fit one batch and each slot's number fits a byte.
//!
//! Every open slot has one true candidate. So the four slots of the `k`-th empty cell's answer get the
//! numbers `4k` to `4k + 3`, and only the wrong candidates, the *suspects*, need a list of theirs.

use super::trials::{BATCH, Trials};
use crate::cells::{CellIndex, Table};
use crate::grid::{Candidate, DigitSet, Grid, Layout, Marks};
use crate::simd::unrolled;

const MOST_CELLS: usize = 64;
/// A cell, and a digit in its region, its column and its row.
const KINDS: usize = 4;
const MOST_SLOTS: usize = MOST_CELLS * KINDS;

pub(super) struct SmallCover<C> {
    cells: usize,
    suspects: usize,
    /// The candidate and the slots of each suspect. Trial `i` assumes suspect `i`.
    candidates: [Candidate<C>; BATCH],
    slots: [[u8; KINDS]; BATCH],
}

/// The trials in which a candidate is still possible, and those in which it is placed.
#[derive(Clone, Copy, Default)]
struct Standing {
    possible: Trials,
    placed: Trials,
}

impl Standing {
    #[inline(always)]
    fn strike(&mut self, filled: [Trials; KINDS]) -> Trials {
        let beaten = filled[0].or(filled[1]).or(filled[2]).or(filled[3]);
        self.possible = Trials::ALL.without(beaten.without(self.placed));
        self.possible
    }

    /// Places it where some slot has no other candidate, and gives the trials in which that is new.
    #[inline(always)]
    fn place(&mut self, twice: [Trials; KINDS]) -> Trials {
        let contested = twice[0].and(twice[1]).and(twice[2]).and(twice[3]);
        let new = self.possible.without(contested).without(self.placed);
        self.placed = self.placed.or(new);
        new
    }
}

/// How all the trials stand.
struct Progress {
    answers: [Standing; MOST_CELLS],
    suspects: [Standing; BATCH],
    /// For each slot, the trials that have filled it, that leave it a candidate, and that leave several.
    filled: [Trials; MOST_SLOTS],
    once: [Trials; MOST_SLOTS],
    twice: [Trials; MOST_SLOTS],
}

#[inline(always)]
fn at(table: &[Trials; MOST_SLOTS], slots: [u8; KINDS]) -> [Trials; KINDS] {
    let [a, b, c, d] = slots;
    [table[usize::from(a)], table[usize::from(b)], table[usize::from(c)], table[usize::from(d)]]
}

#[inline(always)]
fn units_of<C: CellIndex>(layout: &Layout<C>, cell: C) -> [usize; KINDS - 1] {
    let positions = layout.unit_positions(cell);
    [positions[0].0.into(), positions[1].0.into(), positions[2].0.into()]
}

impl<C: CellIndex> SmallCover<C> {
    /// `None` if the board has further units, such as diagonals, or if the position is too large.
    #[inline(always)]
    pub fn new(layout: &Layout<C>, solution: &Grid, marks: &Marks<C>) -> Option<Self> {
        if layout.units.len() != (KINDS - 1) * layout.size {
            return None;
        }
        // Writing each cell and then deciding whether it stays costs no mispredicted branch.
        // A puzzle has a clue, so there is room for that spare write.
        let (mut empty, mut cells) = (C::PerCell::filled(C::default()), 0);
        for cell in layout.cells() {
            *empty.at_mut(cells) = cell;
            cells += usize::from(!marks[cell].is_empty());
        }
        if cells > MOST_CELLS {
            return None;
        }
        let empty = &empty.as_ref()[..cells];
        let mut numbers = C::PerUnit::filled(C::PerDigit::filled(0u8));
        for (k, &cell) in empty.iter().enumerate() {
            let (units, digit) = (units_of(layout, cell), usize::from(solution.digit(cell) - 1));
            unrolled!(for kind in [0, 1, 2] {
                *numbers.at_mut(units[kind]).at_mut(digit) = (k * KINDS + 1 + kind) as u8;
            });
        }
        let (candidates, slots) = ([(C::default(), 0); BATCH], [[0; KINDS]; BATCH]);
        let mut cover = Self { cells, suspects: 0, candidates, slots };
        for (k, &cell) in empty.iter().enumerate() {
            let units = units_of(layout, cell);
            for digit in (marks[cell] - DigitSet::of(solution.digit(cell))).iter() {
                let slots = cover.slots.get_mut(cover.suspects)?;
                slots[0] = (k * KINDS) as u8;
                unrolled!(for kind in [0, 1, 2] {
                    slots[1 + kind] = *numbers.at(units[kind]).at(usize::from(digit - 1));
                });
                cover.candidates[cover.suspects] = (cell, digit);
                cover.suspects += 1;
            }
        }
        Some(cover)
    }

    /// Adds the candidates whose trials fail in the fewest rounds, and gives that number of rounds.
    #[inline(always)]
    pub fn quickest_failures(&self, failures: &mut Vec<Candidate<C>>) -> Option<u32> {
        let mut progress = Progress {
            answers: [Standing::default(); MOST_CELLS],
            suspects: [Standing::default(); BATCH],
            filled: [Trials::NONE; MOST_SLOTS],
            once: [Trials::NONE; MOST_SLOTS],
            twice: [Trials::NONE; MOST_SLOTS],
        };
        let mut live = Trials::NONE;
        for (trial, &slots) in self.slots[..self.suspects].iter().enumerate() {
            progress.suspects[trial].placed = Trials::only(trial);
            progress.fill(slots, Trials::only(trial));
            live = live.or(Trials::only(trial));
        }
        for rounds in 1.. {
            let failed = self.strike(&mut progress).and(live);
            if failed != Trials::NONE {
                failures.extend(failed.iter().map(|trial| self.candidates[trial]));
                return Some(rounds);
            } else if self.place(&mut progress).and(live) == Trials::NONE {
                break;
            }
        }
        None
    }

    /// The placed candidates remove their rivals. Gives the trials that have failed.
    #[inline(always)]
    fn strike(&self, progress: &mut Progress) -> Trials {
        let Progress { answers, suspects, filled, once, twice } = progress;
        for (k, answer) in answers[..self.cells].iter_mut().enumerate() {
            let possible = answer.strike(filled.as_chunks().0[k]);
            unrolled!(for kind in [0, 1, 2, 3] {
                (once[k * KINDS + kind], twice[k * KINDS + kind]) = (possible, Trials::NONE);
            });
        }
        for (suspect, &slots) in suspects.iter_mut().zip(&self.slots[..self.suspects]) {
            let possible = suspect.strike(at(filled, slots));
            unrolled!(for kind in [0, 1, 2, 3] {
                let slot = usize::from(slots[kind]);
                twice[slot] = twice[slot].or(once[slot].and(possible));
                once[slot] = once[slot].or(possible);
            });
        }
        // A filled slot keeps only its placed candidates, so two there are a clash.
        let mut sound = Trials::ALL;
        for slot in 0..self.cells * KINDS {
            sound = sound.and(once[slot].without(twice[slot].and(filled[slot])));
        }
        Trials::ALL.without(sound)
    }

    /// Places the singles, and gives the trials that had any.
    #[inline(always)]
    fn place(&self, progress: &mut Progress) -> Trials {
        let (Progress { answers, filled, twice, .. }, mut moving) = (&mut *progress, Trials::NONE);
        let own_slots = filled.as_chunks_mut::<KINDS>().0.iter_mut().zip(twice.as_chunks().0);
        for (answer, (filled, &twice)) in answers[..self.cells].iter_mut().zip(own_slots) {
            let new = answer.place(twice);
            unrolled!(for kind in [0, 1, 2, 3] {
                filled[kind] = filled[kind].or(new);
            });
            moving = moving.or(new);
        }
        for (trial, &slots) in self.slots[..self.suspects].iter().enumerate() {
            let new = progress.suspects[trial].place(at(&progress.twice, slots));
            progress.fill(slots, new);
            moving = moving.or(new);
        }
        moving
    }
}

impl Progress {
    #[inline(always)]
    fn fill(&mut self, slots: [u8; KINDS], trials: Trials) {
        unrolled!(for kind in [0, 1, 2, 3] {
            let slot = usize::from(slots[kind]);
            self.filled[slot] = self.filled[slot].or(trials);
        });
    }
}
