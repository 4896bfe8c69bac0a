//! Naked and hidden subsets of every size, at once, with one unit in each lane of a vector.
//!
//! In a unit, say that digit `a` leads to `b` where the cell whose answer is `a` has the candidate
//! `b`. The digits that `b` leads to, directly or not, fill as many cells as they are: a naked
//! subset. So `b` goes from the cell of any digit that it does not lead back to.

use crate::cells::{CellIndex, Table, Word};
use crate::grid::{Candidate, Grid, Layout, Marks, bits};
use crate::simd::{Backend, Task, Vector};

/// The cell that each digit has in each unit of a solution.
pub(super) struct SolutionCells<C: CellIndex> {
    size: usize,
    units: usize,
    /// By digit from 0, then by unit.
    cells: C::PerDigit<C::PerUnit<C>>,
}

impl<C: CellIndex> SolutionCells<C> {
    pub fn new(layout: &Layout<C>, solution: &Grid) -> Self {
        let mut cells = C::PerDigit::filled(C::PerUnit::filled(C::default()));
        for (number, unit) in layout.units.iter().enumerate() {
            for &cell in &unit.cells {
                cells[usize::from(solution.digit(cell) - 1)][number] = cell;
            }
        }
        Self { size: layout.size, units: layout.units.len(), cells }
    }

    /// Adds what the subsets remove.
    pub fn subsets(&self, backend: Backend, marks: &Marks<C>, removed: &mut Vec<Candidate<C>>) {
        backend.run(Subsets { solution_cells: self, marks, removed });
    }
}

struct Subsets<'a, C: CellIndex> {
    solution_cells: &'a SolutionCells<C>,
    marks: &'a Marks<C>,
    removed: &'a mut Vec<Candidate<C>>,
}

impl<C: CellIndex> Task for Subsets<'_, C> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        // With the usual size as a constant, every loop unrolls.
        match self.solution_cells.size {
            9 => self.find::<V>(9),
            size => self.find::<V>(size),
        }
    }
}

impl<C: CellIndex> Subsets<'_, C> {
    #[inline(always)]
    fn find<V: Vector>(self, size: usize) {
        let Self { solution_cells, marks, removed } = self;
        for first in (0..solution_cells.units).step_by(V::LANES) {
            let cells = |digit: usize| &solution_cells.cells[digit].as_ref()[first..][..V::LANES];
            let mut direct = C::PerDigit::filled(V::splat(0));
            for (digit, sets) in direct.as_mut()[..size].iter_mut().enumerate() {
                for (lane, &cell) in cells(digit).iter().enumerate() {
                    *sets.lane_mut(lane) = marks[cell].0.to_u32();
                }
            }
            let mut leads = direct;
            let leads = &mut leads.as_mut()[..size];
            close(leads);
            let real_units = (1 << V::LANES.min(solution_cells.units - first)) - 1;
            for (digit, &direct) in direct.as_ref()[..size].iter().enumerate() {
                let one_way = direct & !leading_to(digit, leads);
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
        digits = (digits + digits) | (sets >> digit as i32 & V::splat(1));
    }
    digits
}
