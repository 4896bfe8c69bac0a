//! The efforts of each level, for puzzles with constraints.

use std::ops::RangeInclusive;

use crate::cells::CellSet;
use crate::grade::{Grade, Level};
use crate::rules::{Primitives, Rules};

/// The efforts at which medium, hard, expert and extreme begin on a 9x9 grid with no sum and no relation.
const PLAIN: [u64; 4] = [400, 750, 2_000, 5_000];
/// The same where every cell is in a cage. Even an easy killer takes long.
const KILLER: [u64; 4] = [1_800, 4_500, 6_500, 9_000];

/// The efforts at which medium, hard, expert and extreme begin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bands([u32; 4]);

/// An amount for a 9x9 grid, in proportion to the number of candidates on a grid of this size.
pub(super) fn scaled(amount: u64, size: usize) -> u64 {
    amount * (size as u64).pow(3) / 729
}

impl Bands {
    /// The bands of a puzzle. They lie between [`PLAIN`] and [`KILLER`], by the share of cells that
    /// are in a cage. A cell under any other sum, a relation or a machine counts for an eighth.
    pub fn new(rules: &Rules) -> Self {
        let (mut caged, mut bound) = (CellSet::EMPTY, CellSet::EMPTY);
        for primitives in rules.primitives() {
            match primitives {
                Primitives::Masks(_) | Primitives::Groups(_) => {}
                Primitives::Relations(all) => bound |= all.iter().flat_map(|it| it.cells).collect(),
                Primitives::Machines(all) => all.iter().for_each(|machine| bound |= machine.cells),
                Primitives::Sums(sums) => {
                    for sum in sums.iter().filter(|sum| sum.cells.has_several()) {
                        *(if sum.is_cage(rules) { &mut caged } else { &mut bound }) |= sum.cells;
                    }
                }
            }
        }
        Self::between(rules.size, 8 * caged.len() + (bound - caged).len())
    }

    /// For a grid that is all in cages, or else for one with no sum and no relation.
    pub fn typical(size: usize, is_killer: bool) -> Self {
        Self::between(size, if is_killer { 8 * size * size } else { 0 })
    }

    fn between(size: usize, eighths: usize) -> Self {
        Self(std::array::from_fn(|level| {
            let extra = (KILLER[level] - PLAIN[level]) * eighths as u64 / (8 * size * size) as u64;
            scaled(PLAIN[level] + extra, size) as u32
        }))
    }

    pub fn of(self, level: Level) -> RangeInclusive<u32> {
        let start = (level as usize).checked_sub(1).map_or(0, |below| self.0[below]);
        start..=self.0.get(level as usize).map_or(Grade::CEILING, |next| next - 1)
    }

    pub fn level(self, effort: u32) -> Level {
        Level::ALL[self.0.iter().filter(|&&start| effort >= start).count()]
    }
}
