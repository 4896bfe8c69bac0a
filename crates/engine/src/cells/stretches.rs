//! The sets of whole units on which people use the rule of 45.

use super::{CellSet, Layout, UnitKind};
use crate::sorting::Sort;

/// The most regions in one stretch.
const MOST_REGIONS: usize = 4;

/// Some whole units of one kind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    pub cells: CellSet,
    /// A bit for each of its units, and for each of the other units of their kind.
    pub units: u64,
    pub others: u64,
}

/// Every run of rows, every run of columns, and every few regions that touch, smallest first.
pub(super) fn all(layout: &Layout) -> Vec<Stretch> {
    let of_kind = |kind: UnitKind| -> Vec<CellSet> {
        layout.units.iter().filter(|unit| unit.kind == kind).map(|unit| unit.set).collect()
    };
    let regions = joined_regions(&of_kind(UnitKind::Region), layout.size);
    let mut stretches =
        Vec::from_iter(regions.into_iter().map(|it| Stretch::new(it, UnitKind::Region, layout)));
    for kind in [UnitKind::Row, UnitKind::Column] {
        let lines = of_kind(kind);
        for first in 0..lines.len() {
            let mut run = CellSet::EMPTY;
            for &line in &lines[first..] {
                run |= line;
                if stretches.iter().all(|stretch| stretch.cells != run) {
                    stretches.push(Stretch::new(run, kind, layout));
                }
            }
        }
    }
    stretches.order_by_key(|stretch| stretch.cells.len());
    stretches
}

impl Stretch {
    fn new(cells: CellSet, kind: UnitKind, layout: &Layout) -> Self {
        let (mut units, mut others) = (0, 0);
        for (number, unit) in layout.units.iter().enumerate().filter(|(_, it)| it.kind == kind) {
            *(if unit.set.meets(cells) { &mut units } else { &mut others }) |= 1 << number;
        }
        Self { cells, units, others }
    }
}

fn joined_regions(regions: &[CellSet], size: usize) -> Vec<CellSet> {
    let touches = |cells: CellSet, other: CellSet| {
        cells.iter().any(|cell| super::neighbours(cell, size).any(|next| other.contains(next)))
    };
    let mut joined = regions.to_vec();
    let mut next = 0;
    while let Some(&stretch) = joined.get(next).filter(|cells| cells.len() < MOST_REGIONS * size) {
        for &region in regions {
            if !stretch.meets(region)
                && touches(region, stretch)
                && !joined.contains(&(stretch | region))
            {
                joined.push(stretch | region);
            }
        }
        next += 1;
    }
    joined
}
