//! Proofs by chains, their length, and the choice among them.

use crate::cells::CellIndex;
use crate::logic::board::Block;
use crate::logic::deduction::Deduction;
use crate::logic::{Rating, Technique};

pub(super) struct Proof<C: CellIndex> {
    pub deduction: Deduction<C>,
    /// Its nodes, with those of any chains inside it.
    pub length: u32,
    /// The candidates that it counts on being absent are all inside these.
    pub relies_on: Vec<Block<C>>,
}

/// Lower is better: the rating, then the length, then the kind of proof.
pub(super) type Merit = (Rating, u32, u8);

/// A tenth for each threshold in 4, 6, 8, 12, 16, 24 and so on that the length, less two, exceeds.
#[inline]
pub(super) fn rating(base: Rating, length: u32) -> Rating {
    let over = length.saturating_sub(3).max(3);
    let doublings = over.ilog2();
    Rating(base.0 + (2 * doublings + (over >> (doublings - 1) & 1) - 3) as u16)
}

pub(super) fn base(technique: Technique) -> Rating {
    *technique.ratings().start()
}

/// The best proof so far: one in all, or for a nested search one for each candidate.
pub(super) struct Proofs<C: CellIndex> {
    best: Vec<Option<(Merit, Proof<C>)>>,
}

impl<C: CellIndex> Proofs<C> {
    pub fn one() -> Self {
        Self { best: vec![None] }
    }

    pub fn for_each_of(candidates: usize) -> Self {
        Self { best: (0..candidates).map(|_| None).collect() }
    }

    pub fn is_one(&self) -> bool {
        self.best.len() == 1
    }

    /// Whether a proof about this candidate with this merit would be kept.
    #[inline]
    pub fn wants(&self, candidate: u16, merit: Merit) -> bool {
        self.best[self.index(candidate)].as_ref().is_none_or(|(best, _)| merit < *best)
    }

    pub fn keep(&mut self, candidate: u16, merit: Merit, proof: Proof<C>) {
        let index = self.index(candidate);
        self.best[index] = Some((merit, proof));
    }

    #[inline]
    fn index(&self, candidate: u16) -> usize {
        usize::from(candidate).min(self.best.len() - 1)
    }

    /// Best first.
    pub fn into_sorted(self) -> impl Iterator<Item = Proof<C>> {
        let mut all: Vec<(Merit, Proof<C>)> = self.best.into_iter().flatten().collect();
        all.sort_by_key(|(merit, _)| *merit);
        all.into_iter().map(|(_, proof)| proof)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_length_bonus_steps_at_each_threshold() {
        let thresholds = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512];
        for length in 2..700 {
            assert_eq!(
                usize::from(rating(Rating(0), length).0),
                thresholds.iter().filter(|&&step| length - 2 > step).count(),
                "{length}"
            );
        }
    }
}
