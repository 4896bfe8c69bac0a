//! The user's names for the cells, digits and units of an oriented form.

use super::lists::list;
use crate::canon::Oriented;
use crate::cells::{Board, CellIndex, UnitSet};
use crate::grid::{Candidate, CellSet, DigitSet, Layout, UnitKind, Variant};
use crate::logic::Mark;
use crate::sorting::Sort;

/// Turns deductions on an oriented form into steps on the original.
pub(in crate::logic) struct Narrator<'a, C: CellIndex> {
    pub oriented: &'a Oriented<C>,
    pub layout: &'a Layout<C>,
    pub whole_proofs: bool,
}

impl<C: CellIndex> Narrator<'_, C> {
    pub(super) fn cells(&self, cells: CellSet<C>) -> CellSet<C> {
        cells.iter().map(|cell| self.oriented.cells[cell.index()]).collect()
    }

    pub(super) fn digits(&self, digits: DigitSet<C>) -> DigitSet<C> {
        digits.iter().map(|digit| self.oriented.digits[usize::from(digit)]).collect()
    }

    pub fn mark(&self, (cell, digit): Candidate<C>) -> Mark {
        Mark {
            cell: self.layout.locate(self.oriented.cells[cell.index()]),
            digit: self.oriented.digits[usize::from(digit)],
        }
    }

    /// In reading order.
    pub fn marks(&self, candidates: &[Candidate<C>]) -> Vec<Mark> {
        let mut marks: Vec<Mark> =
            candidates.iter().map(|&candidate| self.mark(candidate)).collect();
        marks.order();
        marks
    }

    /// The units are all of one kind.
    pub(super) fn units(&self, units: C::Units, conjunction: &str) -> String {
        let moved: Vec<CellSet<C>> =
            units.units().map(|unit| self.cells(self.oriented.layout().units[unit].set)).collect();
        // A straight jigsaw region is also a line, and either name is true.
        let own: Vec<usize> = (0..self.layout.units.len())
            .filter(|&unit| moved.contains(&self.layout.units[unit].set))
            .collect();
        let own = &own[own.len() - moved.len()..];
        let first = &self.layout.units[own[0]];
        let noun = match first.kind {
            UnitKind::Region if self.layout.variant == Variant::Jigsaw => {
                return format!("the region of {}", self.layout.locate(first.cells[0]));
            }
            UnitKind::Region if self.layout.variant.is_overlapping() => {
                return format!("the box of {}", self.layout.locate(first.cells[0]));
            }
            UnitKind::Diagonal => {
                return format!("the diagonal from {}", self.layout.locate(first.cells[0]));
            }
            UnitKind::Extra => {
                let rules = self.oriented.puzzle.clues().geometry().rules();
                let cells = first.cells.iter().map(|cell| u8::at(cell.index())).collect();
                return rules
                    .and_then(|rules| super::rules::unit_name(rules, cells))
                    .expect("a rule added the unit");
            }
            UnitKind::Region => "box",
            UnitKind::Column => "column",
            UnitKind::Row => "row",
        };
        let number = |&unit: &usize| {
            let start = self.layout.locate(self.layout.units[unit].cells[0]);
            let from_zero = match first.kind {
                UnitKind::Row => start.row,
                UnitKind::Column => start.column,
                _ => unit,
            };
            (from_zero + 1).to_string()
        };
        let numbers = list(own.iter().map(number).collect(), conjunction);
        let plural = if own.len() > 1 { "s" } else { "" };
        format!("{noun}{plural} {numbers}{}", self.grid_of(own))
    }

    /// What tells some lines from those of other grids in the same rows or columns of the board.
    fn grid_of(&self, lines: &[usize]) -> String {
        const NAMES: [[&str; 3]; 3] = [
            ["top left", "top", "top right"],
            ["left", "centre", "right"],
            ["bottom left", "bottom", "bottom right"],
        ];
        let Board { size, extent, grids, .. } = **self.layout;
        let with_all = |lines: &[usize]| {
            let has = |own: [&[u8]; 2], &line: &usize| own.concat().contains(&(line as u8));
            self.layout.lines().position(|own| lines.iter().all(|line| has(own, line)))
        };
        let side = |start: usize, span: usize| ((2 * start + size).cmp(&span) as i8 + 1) as usize;
        let grid = (grids.len() > 1).then(|| with_all(lines).or_else(|| with_all(&lines[..1])));
        grid.flatten().map_or_else(String::new, |grid| {
            let (top, left) = grids[grid];
            format!(" ({} grid)", NAMES[side(top, extent.0)][side(left, extent.1)])
        })
    }
}
