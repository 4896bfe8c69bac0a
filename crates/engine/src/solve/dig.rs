//! Removing clues while one solution remains.

use super::Puzzle;
use super::branching::Branching;
use super::general::State;
use super::places::Places;
use crate::grid::{CellSet, Grid, MissingDigits};

/// Cells that are all clues or all blank, to keep a symmetry.
pub(crate) type Orbit = Vec<u8>;

/// The nodes that may be spent to prove that one clue can go, before it is kept instead. Classic
/// 9x9 has no such limit.
pub(crate) fn proof_budget(size: usize) -> u64 {
    match size {
        ..=9 => 100_000,
        10..=12 => 2_000,
        _ => 50,
    }
}

/// One puzzle being dug. A solver calls [`Dig::lift`] for the next clue to take out, and
/// [`Dig::restore`] if that left a second solution.
pub(crate) struct Dig<'a> {
    solution: Grid,
    clues: CellSet,
    count: usize,
    floor: usize,
    budget: u64,
    orbits: &'a [Orbit],
    order: std::vec::IntoIter<u8>,
    /// The orbit being lifted, and how many of its cells are out.
    current: (&'a [u8], usize),
    /// The next orbit and its first cell. They are fetched early, so that a lift does not wait for them.
    upcoming: Option<(&'a [u8], u8)>,
}

impl<'a> Dig<'a> {
    /// Starts from `clues`, which leave one solution, and tries the orbits in `order`, except any
    /// whose loss would leave fewer than `floor` clues.
    pub fn new(
        solution: Grid,
        clues: CellSet,
        orbits: &'a [Orbit],
        order: Vec<u8>,
        floor: usize,
    ) -> Self {
        let (count, budget) = (clues.len(), proof_budget(solution.layout().size));
        let mut dig = Self {
            solution,
            clues,
            count,
            floor,
            budget,
            orbits,
            order: order.into_iter(),
            current: (&[], 0),
            upcoming: None,
        };
        dig.look_ahead();
        dig
    }

    /// Lowers the budget for each proof. It has no effect on classic 9x9.
    pub fn with_proofs_of(self, nodes: u64) -> Self {
        Self { budget: self.budget.min(nodes), ..self }
    }

    #[inline(always)]
    pub(super) fn solution(&self) -> &Grid {
        &self.solution
    }

    #[inline(always)]
    pub(super) fn blanks(&self) -> CellSet {
        let full = self.count == self.solution.digits().len();
        if full { CellSet::EMPTY } else { self.solution.clue_cells() - self.clues }
    }

    /// Takes out the next clue.
    #[inline(always)]
    pub(super) fn lift(&mut self) -> Option<u8> {
        let cell = match self.current.0.get(self.current.1) {
            Some(&cell) => cell,
            None => self.start_orbit()?,
        };
        self.current.1 += 1;
        self.clues.remove(cell);
        self.count -= 1;
        Some(cell)
    }

    /// Moves to the next orbit that the floor allows, and gives its first cell.
    #[inline(always)]
    fn start_orbit(&mut self) -> Option<u8> {
        loop {
            let (orbit, first) = self.upcoming?;
            self.look_ahead();
            if self.count >= self.floor + orbit.len() {
                self.current = (orbit, 0);
                return Some(first);
            }
        }
    }

    #[inline(always)]
    fn look_ahead(&mut self) {
        let orbit = self.order.next().map(|number| &self.orbits[usize::from(number)][..]);
        self.upcoming = orbit.map(|orbit| (orbit, orbit[0]));
    }

    /// Puts back what was lifted of the current orbit, and gives those cells.
    #[inline(always)]
    pub(super) fn restore(&mut self) -> &'a [u8] {
        let (orbit, lifted) = std::mem::take(&mut self.current);
        orbit[..lifted].iter().for_each(|&cell| self.clues.insert(cell));
        self.count += lifted;
        &orbit[..lifted]
    }

    pub(super) fn finish(self) -> Puzzle {
        Puzzle::proved(self.solution.restricted_to(self.clues), self.solution)
    }

    pub(super) fn run_general(&mut self) {
        let geometry = self.solution.geometry().clone();
        let mut grid = self.solution.restricted_to(self.clues);
        let mut missing = MissingDigits::new(geometry.layout(), &grid);
        while let Some(cell) = self.lift() {
            let digit = self.solution.digit(cell);
            grid.set(cell, 0);
            missing.toggle(cell, digit);
            if missing.force(&grid, cell, digit) {
                continue;
            }
            let known = self.solution.digits();
            let is_proved = match Places::with_clues(&grid, self.clues) {
                Some(places) => places.proves(cell, known, self.budget),
                None => State::lacking(&grid, &missing).proves(cell, known, self.budget),
            };
            if !is_proved {
                for &cell in self.restore() {
                    grid.set(cell, self.solution.digit(cell));
                    missing.toggle(cell, self.solution.digit(cell));
                }
            }
        }
    }
}
