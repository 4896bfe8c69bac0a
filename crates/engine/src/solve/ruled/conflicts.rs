//! Where to guess: where the contradictions have been, and the candidates are few.

use super::domains::Candidates;
use crate::grid::{CellSet, DigitSet, Layout, MAX_CELLS, PerCell};
use crate::rules::{Primitives, Rules};

/// At the start, a sum adds this to the count of each open cell, divided by the square of their number.
const SUM_BONUS: f32 = 20.0;
/// How much a digit with two places is preferred to a cell with two candidates and as many conflicts.
const PLACES_BONUS: f32 = 1.3;

/// The cell holds one of these digits, or else it holds none of them.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: u8,
    pub digits: DigitSet,
}

impl Guess {
    pub fn opposite(self) -> Self {
        Self { digits: DigitSet(!self.digits.0), ..self }
    }
}

pub(super) struct Conflicts {
    pub counts: PerCell<f32>,
    /// Whether a guess may choose between two places of a digit. That can be a hundred times faster
    /// on thermometers, but slows killers.
    asks_for_places: bool,
}

impl Conflicts {
    /// Until there have been contradictions, the cells of short sums are the best guesses.
    pub fn new(rules: &Rules, sums: impl Iterator<Item = CellSet>, open: CellSet) -> Self {
        let mut counts = PerCell([1.0; MAX_CELLS]);
        for cells in sums.map(|cells| cells & open).filter(|cells| !cells.is_empty()) {
            let bonus = SUM_BONUS / cells.len().pow(2) as f32;
            for cell in cells.iter() {
                counts[cell] += bonus;
            }
        }
        let in_favour = rules.primitives().map(|primitives| match primitives {
            Primitives::Relations(relations) => relations.len() as isize,
            Primitives::Sums(sums) => -(sums.len() as isize),
            Primitives::Masks(_) | Primitives::Groups(_) | Primitives::Machines(_) => 0,
        });
        Self { counts, asks_for_places: in_favour.iter().sum::<isize>() >= 0 }
    }

    pub fn blame(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.counts[cell] += 1.0;
        }
    }

    /// A full grid has none.
    pub fn best_guess(&self, now: &Candidates, base: &Layout) -> Option<Guess> {
        let score = |cell: u8| self.counts[cell] / now.marks[cell].len() as f32;
        // Positive floats are in the order of their bits.
        let cell = now.open.iter().max_by_key(|&cell| score(cell).to_bits())?;
        let marks = now.marks[cell];
        if self.asks_for_places
            && marks.len() > 2
            && let Some(guess) = self.best_place(now, base, score(cell))
        {
            return Some(guess);
        }
        // Halving the range tells a sum or a thermometer more than one digit does.
        let middle = (marks.first() + marks.last()) / 2;
        Some(Guess { cell, digits: marks & DigitSet::up_to(middle.into()) })
    }

    /// One of the two places that a digit has in a unit, if any such pair beats the score.
    fn best_place(&self, now: &Candidates, base: &Layout, mut to_beat: f32) -> Option<Guess> {
        let mut best = None;
        for unit in &base.units {
            for digits in now.marks.exactly_twice(&unit.cells).iter().map(DigitSet::of) {
                let mut places = unit.cells.iter().filter(|&&cell| now.marks[cell].meets(digits));
                let (&cell, &other) = (places.next()?, places.next()?);
                let mean = (self.counts[cell] + self.counts[other]) / 2.0;
                let score = PLACES_BONUS * mean / 2.0;
                if score > to_beat {
                    (to_beat, best) = (score, Some(Guess { cell, digits }));
                }
            }
        }
        best
    }
}
