//! What is known about a puzzle before any step: its units, groups, relations and sums.

use super::bundles::{self, Bundle};
use super::sheet::Sheet;
use crate::grid::{CellSet, Geometry, Layout};
use crate::rules::{Rules, Side, Sum};

pub(super) struct Facts<'a> {
    /// With the units and peers that the rules add.
    pub layout: &'a Layout,
    /// Without them.
    pub base: &'a Layout,
    pub rules: &'a Rules,
    pub bundles: Vec<Bundle>,
    /// The puzzle's own sums, and then those that follow from the rule of 45.
    pub sums: Vec<KnownSum>,
    /// What trying one move takes from the budget. Large grids have far more combinations.
    pub work: u64,
}

pub(super) struct KnownSum {
    pub sum: Sum,
    /// For the rule of 45, the side of the border and the cells of the whole units.
    pub derived: Option<(Side, CellSet)>,
}

impl<'a> Facts<'a> {
    pub fn new(geometry: &'a Geometry, rules: &'a Rules) -> Self {
        let own = rules.sums.iter().map(|sum| KnownSum { sum: sum.clone(), derived: None });
        // The sum of one whole unit says no more than singles and subsets do.
        let derived = (rules.derive(geometry.base(), rules.size).into_iter())
            .filter(|derived| derived.sum.cells != derived.stretch)
            .map(|derived| KnownSum {
                sum: derived.sum,
                derived: Some((derived.side, derived.stretch)),
            });
        Self {
            layout: geometry.layout(),
            base: geometry.base(),
            rules,
            bundles: bundles::all(rules),
            sums: own.chain(derived).collect(),
            work: 1 << (rules.size.saturating_sub(8) / 2),
        }
    }

    pub fn all_cells(&self) -> CellSet {
        CellSet::first(self.layout.cell_count())
    }
}

impl KnownSum {
    pub fn open(&self, sheet: &Sheet) -> CellSet {
        self.sum.cells & sheet.empty
    }

    /// What the empty cells must add up to.
    pub fn rest(&self, sheet: &Sheet) -> i32 {
        let filled = self.sum.terms.iter().filter(|&&(cell, _)| !sheet.empty.contains(cell));
        let made = filled.map(|&(cell, weight)| weight * i32::from(sheet.marks[cell].first()));
        self.sum.total - made.sum::<i32>()
    }
}
