//! Sukaku: start from the solution, and add wrong candidates while the puzzle stays easy enough.

use super::maker::Maker;
use crate::cells::{CellSet, DigitSet};
use crate::generate::fill::fill;
use crate::grade::Level;
use crate::grid::Grid;
use crate::rules::{Rule, kinds};
use crate::solve::Puzzle;

/// Rounds in which each cell is offered one more candidate.
const ROUNDS: usize = 12;
/// A cell with one candidate is a clue in all but name, so it gets this many offers in a round.
const OFFERS_TO_LONE: usize = 4;

impl Maker<'_> {
    pub(super) fn sukaku(&mut self) -> Option<Puzzle> {
        self.spend(1);
        let solution = fill(&self.base, &mut self.random)?;
        self.mark(&solution, &[])
    }

    /// Makes a sukaku of the solution, which has the rules in `others` as well as its marks.
    pub(super) fn mark(&mut self, solution: &Grid, others: &[Rule]) -> Option<Puzzle> {
        let draft = |maker: &Self, marks: &[DigitSet]| {
            maker.draft(solution, CellSet::EMPTY, [others, &rules(marks)].concat())
        };
        let (plan, mut ceiling, layout) = (self.plan, self.ceiling(), solution.layout());
        if plan.parts.len() > 1 && self.level <= Level::Medium {
            // With few wrong candidates, the other rules would not be needed.
            ceiling.enough = u32::MAX;
        }
        let mut marks: Vec<DigitSet> =
            solution.digits().iter().map(|&digit| DigitSet::of(digit)).collect();
        let mut grade = self.grade_under(ceiling, solution, draft(self, &marks))?;
        for round in 0..ROUNDS {
            for orbit in plan.shuffled_orbits(CellSet::EMPTY, false, &mut self.random) {
                let cells = &plan.orbits[usize::from(orbit)];
                let count = marks[usize::from(cells[0])].len();
                if count + 2 > plan.size || count > 1 && round > 0 && grade.effort >= ceiling.enough
                {
                    continue;
                }
                for _ in 0..if count == 1 { OFFERS_TO_LONE } else { 1 } {
                    let mut more = marks.clone();
                    for own in cells.iter().map(|&cell| usize::from(cell)) {
                        more[own] |=
                            DigitSet::of(self.random.pick((layout.digits() - marks[own]).iter()));
                    }
                    if let Some(harder) = self.grade_under(ceiling, solution, draft(self, &more)) {
                        (marks, grade) = (more, harder);
                        break;
                    }
                }
            }
        }
        self.accept(draft(self, &marks), solution, grade)
    }
}

fn rules(marks: &[DigitSet]) -> Vec<Rule> {
    (0..=u8::MAX)
        .zip(marks)
        .map(|(cell, digits)| Rule::numbered(&kinds::MARKS, digits.0.into(), [cell]))
        .collect()
}
