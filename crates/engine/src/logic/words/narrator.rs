//! The user's names for the cells, digits and units of an oriented form.

use super::rules::RuleNames;
use crate::canon::Oriented;
use crate::cells::{Board, CellIndex, UnitSet};
use crate::grid::{Candidate, CellSet, DigitSet, Layout, UnitKind, Variant};
use crate::logic::Mark;
use crate::messages::{Messages, Value};
use crate::say;
use crate::sorting::Sort;

/// Turns deductions on an oriented form into steps on the original.
pub(in crate::logic) struct Narrator<'a, C: CellIndex> {
    pub oriented: &'a Oriented<C>,
    pub layout: &'a Layout<C>,
    pub whole_proofs: bool,
    pub messages: &'a Messages,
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
    pub(super) fn units(&self, units: C::Units) -> String {
        let moved: Vec<CellSet<C>> =
            units.units().map(|unit| self.cells(self.oriented.layout().units[unit].set)).collect();
        // A straight jigsaw region is also a line, and either name is true.
        let own: Vec<usize> = (0..self.layout.units.len())
            .filter(|&unit| moved.contains(&self.layout.units[unit].set))
            .collect();
        let own = &own[own.len() - moved.len()..];
        let first = &self.layout.units[own[0]];
        let (messages, start) = (self.messages, self.layout.locate(first.cells[0]));
        let key = match first.kind {
            UnitKind::Region if self.layout.variant == Variant::Jigsaw => {
                return say!(messages, "regions-of", cells = start);
            }
            UnitKind::Region if self.layout.variant.is_overlapping() => {
                return say!(messages, "box-of", cell = start);
            }
            UnitKind::Diagonal => return say!(messages, "diagonal-from", cell = start),
            UnitKind::Extra => {
                let rules = self.oriented.puzzle.clues().geometry().rules();
                let cells = first.cells.iter().map(|cell| u8::at(cell.index())).collect();
                let name = rules.and_then(|rules| RuleNames { messages, rules }.unit(cells));
                return name.expect("a rule added the unit");
            }
            UnitKind::Region => "boxes",
            UnitKind::Column => "columns",
            UnitKind::Row => "rows",
        };
        let number = |&unit: &usize| {
            let start = self.layout.locate(self.layout.units[unit].cells[0]);
            let from_zero = match first.kind {
                UnitKind::Row => start.row,
                UnitKind::Column => start.column,
                _ => unit,
            };
            from_zero + 1
        };
        let lines = say!(messages, key, numbers = Value::list(own.iter().map(number)));
        match self.grid_of(own) {
            Some(grid) => say!(messages, "in-grid", lines = lines, grid = grid),
            None => lines,
        }
    }

    /// On overlapping grids, words for the grid that has these lines, such as the top left one.
    fn grid_of(&self, lines: &[usize]) -> Option<String> {
        const KEYS: [[&str; 3]; 3] = [
            ["grid-top-left", "grid-top", "grid-top-right"],
            ["grid-left", "grid-centre", "grid-right"],
            ["grid-bottom-left", "grid-bottom", "grid-bottom-right"],
        ];
        let Board { size, extent, grids, .. } = **self.layout;
        let with_all = |lines: &[usize]| {
            let has = |own: [&[u8]; 2], &line: &usize| own.concat().contains(&(line as u8));
            self.layout.lines().position(|own| lines.iter().all(|line| has(own, line)))
        };
        let side = |start: usize, span: usize| ((2 * start + size).cmp(&span) as i8 + 1) as usize;
        let grid = (grids.len() > 1).then(|| with_all(lines).or_else(|| with_all(&lines[..1])));
        let (top, left) = grids[grid??];
        Some(say!(self.messages, KEYS[side(top, extent.0)][side(left, extent.1)]))
    }
}
