//! Proofs by chains, their length, and the choice among them.

use crate::cells::CellIndex;
use crate::logic::candidates::Block;
use crate::logic::deduction::Deduction;
use crate::logic::{Rating, Technique};
use crate::sorting::Sort;

pub(super) struct Proof<C: CellIndex> {
    pub deduction: Deduction<C>,
    /// Its nodes, with those of any chains inside it.
    pub length: u32,
    /// The candidates that it counts on being absent are all inside these.
    pub relies_on: Vec<Block<C>>,
}

/// Lower is better: the rating, then the length, then the kind of proof.
pub(super) type Merit = (Rating, u32, u8);

/// Longer chains are rated higher. Take two from the length, and add a tenth for each of 4, 6, 8, 12,
/// 16, 24 and so on that it still exceeds.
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
    merits: Vec<Merit>,
    best: Vec<Option<Box<Proof<C>>>>,
    /// Whether the proofs need their statements. Those inside another chain do not.
    pub are_told: bool,
}

impl<C: CellIndex> Proofs<C> {
    pub fn one() -> Self {
        Self::for_each_of(1)
    }

    pub fn for_each_of(candidates: usize) -> Self {
        Self {
            merits: vec![(Rating(u16::MAX), u32::MAX, u8::MAX); candidates],
            best: (0..candidates).map(|_| None).collect(),
            are_told: true,
        }
    }

    pub fn untold_for_each_of(candidates: usize) -> Self {
        Self { are_told: false, ..Self::for_each_of(candidates) }
    }

    pub fn is_one(&self) -> bool {
        self.best.len() == 1
    }

    /// Whether a proof about this candidate with this merit would be kept.
    #[inline]
    pub fn wants(&self, candidate: u16, merit: Merit) -> bool {
        merit < self.merits[self.index(candidate)]
    }

    pub fn keep(&mut self, candidate: u16, merit: Merit, proof: Proof<C>) {
        let index = self.index(candidate);
        (self.merits[index], self.best[index]) = (merit, Some(Box::new(proof)));
    }

    #[inline]
    fn index(&self, candidate: u16) -> usize {
        usize::from(candidate).min(self.best.len() - 1)
    }

    /// Best first.
    pub fn into_sorted(self) -> impl Iterator<Item = Proof<C>> {
        let all = self.merits.into_iter().zip(self.best);
        let mut all = Vec::from_iter(all.filter_map(|(merit, proof)| Some((merit, proof?))));
        all.order_by_key(|(merit, _)| *merit);
        all.into_iter().map(|(_, proof)| *proof)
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
