//! The generator for any mix of rules, whose puzzles look set by a person.
//!
//! | Word | Meaning |
//! |---|---|
//! | Motif | What the shapes of one family are like, such as thermometers |
//! | Figure | A shape with its images under the symmetry |
//! | Design | A solution with its figures and its other rules |
//!
//! A design is laid out first, with no two shapes in one place. It is then made a puzzle by clues, by
//! a killer's cages or by a sukaku's marks. The puzzle is kept only if it needs each of its variants.

#[cfg(feature = "completion")]
mod around;
mod clues;
mod layout;
mod motifs;
mod needs;
mod space;
#[cfg(test)]
mod tests;
mod trials;

use layout::Design;

use super::cages::Cages;
use super::killer::{self, Ground};
use super::maker::Maker;
use super::swaps::{Swap, swaps};
use crate::cells::{CellSet, Family};
use crate::grid::{Grid, Variant};
use crate::rules::{Rule, Sketch};
use crate::solve::Puzzle;

/// A design gets so many sets of clues before another is laid out.
const TRIES_PER_DESIGN: usize = 2;

impl Maker<'_> {
    pub(super) fn designed(&mut self) -> Option<Puzzle> {
        let (plan, design) = (self.plan, self.lay_out()?);
        let mut rules = design.rules();
        if plan.has(Family::Cages) && plan.has(Family::Marks) {
            let sizes = killer::sizes(self.level, plan.size);
            rules.extend(
                Cages::new(&design.solution, plan.symmetry, sizes, &mut self.random).rules(),
            );
        }
        if !Sketch::of(&rules, plan.size).undrawn.is_empty() {
            None
        } else if plan.has(Family::Marks) {
            self.mark(&design.solution, &rules)
        } else if plan.has(Family::Cages) {
            let ground = self.ground(design, rules)?;
            self.cut_cages(&ground)
        } else {
            (0..TRIES_PER_DESIGN).find_map(|_| self.give_clues(&design))
        }
    }

    /// What a designed killer's cages are cut on. It gets only the clues that the request asks for.
    fn ground(&mut self, design: Design, others: Vec<Rule>) -> Option<Ground> {
        let (plan, blank) = (self.plan, design.blank());
        let (mut clues, asked) = (plan.pattern.unwrap_or_default(), plan.target.clues);
        for orbit in plan.shuffled_orbits(CellSet::EMPTY, false, &mut self.random) {
            let more = clues | plan.cells_of(&[orbit]);
            if (clues.len() as u32) < asked.low
                && more.len() as u32 <= asked.high
                && !more.meets(blank)
            {
                clues = more;
            }
        }
        let (solution, geometry) =
            (design.solution, self.base.with_rules(Variant::Custom, others.clone()).ok()?);
        let is_allowed = |swap: &Swap| {
            let mut digits = solution.digits().to_vec();
            for &(cell, change) in swap {
                digits[usize::from(cell)] = solution.digit(cell).wrapping_add_signed(change);
            }
            // On a jigsaw, not every swap gives another solution.
            swap.iter().all(|&(cell, _)| !clues.contains(cell))
                && !digits.contains(&0)
                && geometry.rules().is_some_and(|rules| rules.hold_for(&digits))
                && Grid::from_valid(self.base.clone(), digits).clash().is_none()
        };
        let swaps = Vec::from_iter(swaps(&solution).into_iter().filter(is_allowed));
        (asked.miss(clues.len() as u32) == 0).then_some(Ground { solution, clues, others, swaps })
    }
}
