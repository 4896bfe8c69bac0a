//! The sets of whole units on which people use the rule of 45.

use super::{CellSet, Layout, UnitKind};
use crate::sorting::Sort;

/// Regions that touch are joined in up to this many.
const MOST_REGIONS: usize = 4;

/// Every run of rows, every run of columns, and every few regions that touch, smallest first.
pub(super) fn all(layout: &Layout) -> Vec<(CellSet, usize)> {
    let of_kind = |kind: UnitKind| -> Vec<CellSet> {
        layout.units.iter().filter(|unit| unit.kind == kind).map(|unit| unit.set).collect()
    };
    let mut stretches = joined_regions(&of_kind(UnitKind::Region), layout.size);
    for lines in [of_kind(UnitKind::Row), of_kind(UnitKind::Column)] {
        for first in 0..lines.len() {
            let mut run = CellSet::EMPTY;
            for &line in &lines[first..] {
                run |= line;
                if !stretches.contains(&run) {
                    stretches.push(run);
                }
            }
        }
    }
    stretches.order_by_key(|stretch| stretch.len());
    stretches.into_iter().map(|stretch| (stretch, stretch.len() / layout.size)).collect()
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
