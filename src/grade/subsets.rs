//! Naked and hidden subsets of every size, at once, with one unit in each lane of a vector.
//!
//! In a unit, say that digit `a` leads to `b` where the cell whose answer is `a` has the candidate
//! `b`. The digits that `b` leads to, directly or not, fill as many cells as they are: a naked
//! subset. So `b` goes from the cell of any digit that it does not lead back to.

use crate::grid::{Candidate, Grid, MAX_UNITS, Marks, bits};
use crate::simd::{Backend, Task, Vector};

/// The cell that each digit has in each unit of a solution.
pub(super) struct Homes {
    size: usize,
    units: usize,
    /// By digit from 0, then by unit.
    cells: [[u8; MAX_UNITS]; 16],
}

impl Homes {
    pub fn new(solution: &Grid) -> Self {
        let (layout, mut cells) = (solution.layout(), [[0; MAX_UNITS]; 16]);
        for (number, unit) in layout.units.iter().enumerate() {
            for &cell in &unit.cells {
                cells[usize::from(solution.digit(cell) - 1) % 16][number % MAX_UNITS] = cell;
            }
        }
        Self { size: layout.size, units: layout.units.len(), cells }
    }

    /// Adds what the subsets remove.
    pub fn subsets(&self, backend: Backend, marks: &Marks, removed: &mut Vec<Candidate>) {
        backend.run(Subsets { homes: self, marks, removed });
    }
}

struct Subsets<'a> {
    homes: &'a Homes,
    marks: &'a Marks,
    removed: &'a mut Vec<Candidate>,
}

impl Task for Subsets<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { homes, marks, removed } = self;
        let size = homes.size.min(16);
        for first in (0..homes.units).step_by(V::LANES) {
            let cells = |digit: usize| &homes.cells[digit][first..][..V::LANES];
            let mut direct = [V::splat(0); 16];
            for (digit, sets) in direct[..size].iter_mut().enumerate() {
                for (lane, &cell) in cells(digit).iter().enumerate() {
                    *sets.lane_mut(lane) = marks[cell].0.into();
                }
            }
            let mut leads = direct;
            close(&mut leads[..size]);
            let real_units = (1 << V::LANES.min(homes.units - first)) - 1;
            for (digit, &direct) in direct[..size].iter().enumerate() {
                let one_way = direct & !leading_to(digit, &leads[..size]);
                for lane in bits(!one_way.zero_lanes() & real_units) {
                    let cell = cells(digit)[lane];
                    removed.extend(bits(one_way.lane(lane)).map(|other| (cell, other as u8 + 1)));
                }
            }
        }
    }
}

/// Warshall's algorithm: from the digits that each leads to directly, all that it leads to.
#[inline(always)]
fn close<V: Vector>(leads: &mut [V]) {
    for via in 0..leads.len() {
        let onward = leads[via];
        for sets in leads.iter_mut() {
            *sets = *sets | (onward & (V::splat(0) - (*sets >> via as i32 & V::splat(1))));
        }
    }
}

#[inline(always)]
fn leading_to<V: Vector>(digit: usize, leads: &[V]) -> V {
    let mut digits = V::splat(0);
    for &sets in leads.iter().rev() {
        digits = (digits + digits) | (sets & V::splat(1 << digit));
    }
    digits >> digit as i32
}
