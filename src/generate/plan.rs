//! One level of a request, made ready: how to draw a puzzle for it.

use super::fill::fill;
use super::span::Span;
use super::target::Target;
use super::{GenerateError, Request, feasible};
use crate::grade::Level;
use crate::grid::{CellSet, Geometry, Grid};
use crate::random::{Key, Random};
use crate::solve::{Dig, Orbit};

/// A newspaper's easy puzzle has 36 to 38 clues of 81. Other sizes keep that share.
const EASY_CLUES: Span = Span { low: 36, high: 38 };

#[derive(Debug)]
pub(super) struct Plan {
    pub key: Key,
    pub size: usize,
    geometry: Geometry,
    pub target: Target,
    pub orbits: Vec<Orbit>,
    pub pattern: Option<CellSet>,
    /// Each dig stops at a number of clues drawn from this span.
    floors: Span,
    pub budget: u64,
}

impl Plan {
    pub fn new(request: &Request, level: Option<Level>) -> Result<Self, GenerateError> {
        let (size, clues) = (request.size, request.clues);
        let geometry = Geometry::new(size, request.variant)?;
        feasible::check(request, level).map_err(GenerateError::Impossible)?;
        let cells = (size * size) as u32;
        let floors = if level == Some(Level::Easy) && request.effort == Span::ANY {
            let scaled = |count: u32| (count * cells).div_ceil(81).clamp(clues.low, clues.high);
            Span { low: scaled(EASY_CLUES.low), high: scaled(EASY_CLUES.high) }
        } else if clues.low > 0 && clues.high < u32::MAX {
            Span { low: clues.low, high: clues.high.min(cells) }
        } else {
            Span { low: clues.low, high: clues.low }
        };
        Ok(Self {
            key: Key::of(&request.recipe(level)),
            size,
            geometry,
            target: Target::new(request, level),
            orbits: request.symmetry.orbits(size),
            pattern: request.pattern.as_ref().map(|pattern| pattern.cells),
            floors,
            budget: request.budget,
        })
    }

    pub fn is_classic_9x9(&self) -> bool {
        self.geometry.layout().is_classic_9x9()
    }

    /// What making and grading one puzzle costs, in tries.
    pub fn cost(&self) -> u64 {
        match self.size {
            _ if self.is_classic_9x9() => 1,
            ..=6 => 10,
            7..=9 => 100,
            10..=12 => 1_000,
            _ => 4_000,
        }
    }

    /// A random complete grid.
    pub fn solution(&self, random: &mut Random) -> Grid {
        loop {
            if let Some(grid) = fill(&self.geometry, random) {
                return grid;
            }
        }
    }

    /// A fresh grid, ready to dig.
    pub fn draw(&self, random: &mut Random) -> Dig<'_> {
        let solution = self.solution(random);
        let floor = self.floors.low
            + random.below((self.floors.high - self.floors.low) as usize + 1) as u32;
        let mut order: Vec<u8> = (0..self.orbits.len()).map(|orbit| orbit as u8).collect();
        random.shuffle(&mut order);
        let clues = CellSet::first(self.size * self.size);
        Dig::new(solution, clues, &self.orbits, order, floor as usize)
    }

    /// The orbits inside or outside a set of clues, in random order.
    pub fn shuffled_orbits(&self, clues: CellSet, inside: bool, random: &mut Random) -> Vec<u8> {
        let chosen =
            (0..self.orbits.len()).filter(|&orbit| clues.contains(self.orbits[orbit][0]) == inside);
        let mut order: Vec<u8> = chosen.map(|orbit| orbit as u8).collect();
        random.shuffle(&mut order);
        order
    }

    pub fn cells_of(&self, orbits: &[u8]) -> CellSet {
        orbits.iter().flat_map(|&orbit| &self.orbits[usize::from(orbit)]).copied().collect()
    }

    /// The fewest clues that a puzzle may be dug to while it is being improved.
    pub fn lowest_floor(&self) -> usize {
        self.floors.low as usize
    }
}
