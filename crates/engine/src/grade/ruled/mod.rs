//! The grade of a puzzle with constraints. As for classic, the solve goes in waves that break no
//! ties, so turning the puzzle or reordering its rules changes nothing.
//!
//! Every move is sound, so a solve that finishes also proves that there is only one solution.

mod bands;
mod ladder;
#[cfg(test)]
mod tests;

pub(crate) use bands::Bands;
pub(crate) use ladder::Height;
use ladder::{LADDER, RUNGS, Rung, Search};

use super::{EffortTerm, Grade, Level};
use crate::cells::{CellSet, DigitSet};
use crate::deduce::{self, Facts, Finder, Sheet};
use crate::grid::Grid;
use crate::rules::{Rules, Sum};
use crate::solve::Puzzle;

/// In a grid with more empty cells than this for each 81, a wave costs no more.
const MOST_EMPTY: u64 = 50;
const BLANK_WEIGHT: u64 = 330;
/// The most empty cells of large cages that add to the effort. A couple of large cages change how a
/// puzzle is solved, and further ones add little.
const MOST_LARGE_CAGE_CELLS: usize = 8;
const LARGE_CAGE_WEIGHT: u64 = 25_000;
/// For each candidate that is left when even long trials find nothing.
const BEYOND_WEIGHT: u64 = 20_000;
/// An amount of one, since amounts are kept in fiftieths.
const WHOLE: u64 = EffortTerm::SCALE / 100;

/// A solve in progress. It can be continued with more of the ladder.
pub(crate) struct Solve<'a> {
    facts: Facts<'a>,
    solution: &'a Grid,
    sheet: Sheet,
    /// For each rung, the cells that have changed since it last looked.
    changed: [CellSet; RUNGS],
    /// What the effort counts before the first wave, and then for each rung.
    fixed: [EffortTerm; 2],
    amounts: [u64; RUNGS],
    height: Height,
}

impl<'a> Solve<'a> {
    /// The fewest blanks of a large cage. From this size up, few people know the combinations by heart.
    pub const LARGE_CAGE: usize = 4;

    /// The solve of a puzzle under its rules, as far as the whole ladder takes it.
    pub fn of(puzzle: &'a Puzzle, rules: &'a Rules) -> Self {
        let mut solve = Self::new(puzzle.clues(), rules, puzzle.solution());
        solve.run(Height::ALL, Grade::CEILING);
        solve
    }

    /// `solution` is any one solution. Its digits only save work: they tell which assumptions need no trial.
    pub fn new(clues: &'a Grid, rules: &'a Rules, solution: &'a Grid) -> Self {
        let (base, cells) = (clues.geometry().base(), clues.digits().len());
        let facts = Facts::new(base, rules);
        let sheet = Sheet::start(&facts, clues);
        let is_large = |cage: &&Sum| (cage.cells & sheet.empty).len() >= Self::LARGE_CAGE;
        let large_cages = facts.own_sums.iter().filter(is_large).filter(|sum| sum.is_cage(rules));
        let in_large = large_cages.fold(CellSet::EMPTY, |all, cage| all | cage.cells) & sheet.empty;
        let large = in_large.len().min(MOST_LARGE_CAGE_CELLS) as u64 * WHOLE;
        let blanks = (sheet.empty.len() * rules.size) as u64 * WHOLE / 9;
        let fixed = [
            EffortTerm { name: "blank", amount: blanks, weight: BLANK_WEIGHT },
            EffortTerm {
                name: "large-cage",
                amount: bands::scaled(large, rules.size),
                weight: LARGE_CAGE_WEIGHT,
            },
        ];
        Self {
            facts,
            solution,
            sheet,
            changed: [CellSet::first(cells); _],
            fixed,
            amounts: [0; _],
            height: Height(0),
        }
    }

    /// Makes waves until the grid is full, nothing up to this height applies, or the effort is above
    /// `most_effort`. Tells whether the grid is full within that effort.
    pub fn run(&mut self, height: Height, most_effort: u32) -> bool {
        while self.effort() <= most_effort {
            if self.sheet.empty.is_empty() {
                return true;
            }
            // Trials are slow, so none is looked for that would pass the limit.
            let mut height = height;
            while height > Height::NO_GUESS && self.effort_after(height.0 - 1) > most_effort {
                height.0 -= 1;
            }
            if !self.step(height) {
                break;
            }
        }
        false
    }

    /// Makes the cheapest wave up to this height, and tells whether there was one.
    pub fn step(&mut self, height: Height) -> bool {
        let amount = self.next_amount();
        let Some(rung) = (0..height.0).find(|&rung| self.wave(rung)) else { return false };
        self.amounts[rung] += amount;
        self.height = self.height.max(Height(rung + 1));
        self.note_changes();
        true
    }

    /// Fills these cells with their answers, so that a solve that is stuck can go on.
    pub fn give(&mut self, cells: CellSet) {
        self.sheet.fill(&self.facts, cells & self.sheet.empty, self.solution.digits());
        self.note_changes();
    }

    /// How many candidates the empty cells have.
    pub fn candidates(&self) -> usize {
        self.candidates_in(self.sheet.empty)
    }

    /// The same for those among these cells.
    pub fn candidates_in(&self, cells: CellSet) -> usize {
        (cells & self.sheet.empty).iter().map(|cell| self.sheet.marks[cell].len()).sum()
    }

    /// The cells that are still empty.
    pub fn empty(&self) -> CellSet {
        self.sheet.empty
    }

    /// How much of the ladder the waves have used.
    pub fn height(&self) -> Height {
        self.height
    }

    /// The effort of the waves so far.
    pub fn effort(&self) -> u32 {
        effort_of(self.terms_so_far())
    }

    /// The parts of the effort, once the whole ladder has been used.
    pub fn terms(&self) -> Vec<EffortTerm> {
        let left = self.candidates();
        let beyond =
            EffortTerm { name: "beyond", amount: left as u64 * WHOLE, weight: BEYOND_WEIGHT };
        self.terms_so_far().chain([beyond]).collect()
    }

    /// The grade, once the grid is full or the whole ladder has been used.
    pub fn grade(&self) -> Grade {
        let effort = effort_of(self.terms().into_iter());
        let allowed = match self.height {
            _ if !self.sheet.empty.is_empty() => Level::Extreme..=Level::Extreme,
            height if height <= Height::EASY => Level::Easy..=Level::Hard,
            height if height <= Height::NO_GUESS => Level::Medium..=Level::Extreme,
            _ => Level::Expert..=Level::Extreme,
        };
        Grade {
            effort,
            level: Bands::new(self.facts.rules)
                .level(effort)
                .clamp(*allowed.start(), *allowed.end()),
        }
    }

    #[inline]
    fn note_changes(&mut self) {
        let just_now = self.sheet.take_changed();
        for changed in &mut self.changed {
            *changed |= just_now;
        }
    }

    /// What the next wave counts for.
    fn next_amount(&self) -> u64 {
        let most_empty = MOST_EMPTY * self.solution.digits().len() as u64 / 81;
        most_empty.min(self.sheet.empty.len() as u64) * WHOLE
    }

    /// The effort if the next wave is of this rung.
    fn effort_after(&self, rung: usize) -> u32 {
        let Rung { name, weight, .. } = LADDER[rung];
        let next = EffortTerm { name, amount: self.next_amount(), weight };
        effort_of(self.terms_so_far().chain([next]))
    }

    fn terms_so_far(&self) -> impl Iterator<Item = EffortTerm> {
        let waves = LADDER.iter().zip(self.amounts);
        let waves =
            waves.map(|(rung, amount)| EffortTerm { name: rung.name, amount, weight: rung.weight });
        self.fixed.into_iter().chain(waves)
    }

    /// Makes every move of one rung, and tells whether there was any.
    fn wave(&mut self, rung: usize) -> bool {
        let (facts, solution, sheet) = (&self.facts, self.solution.digits(), &mut self.sheet);
        let changed = std::mem::take(&mut self.changed[rung]);
        let made = match LADDER[rung].search {
            _ if changed.is_empty() => return false,
            Search::Singles => {
                deduce::fill_singles(facts, solution, changed, sheet);
                Ok(())
            }
            Search::Of(finders) => deduce::wave(facts, finders, changed, sheet),
            Search::Subsets => deduce::wave(facts, &[Finder::AllSubsets(solution)], changed, sheet),
            Search::Trials(waves, innies) => {
                let mut wrong = Vec::new();
                for cell in sheet.empty.iter() {
                    let digits = sheet.marks[cell] - DigitSet::of(solution[usize::from(cell)]);
                    wrong.extend(digits.iter().map(|digit| (cell, digit)));
                }
                let mut failures =
                    deduce::failures(facts, sheet, &wrong, waves, innies).into_iter();
                failures
                    .try_for_each(|(cell, it)| sheet.remove(CellSet::of(cell), DigitSet::of(it)))
            }
        };
        made.expect("every move is sound, and there is a solution");
        !sheet.changed.is_empty()
    }
}

fn effort_of(terms: impl Iterator<Item = EffortTerm>) -> u32 {
    let total: u64 = terms.map(|term| term.amount * term.weight).sum();
    (total / EffortTerm::SCALE).min(Grade::CEILING.into()) as u32
}
