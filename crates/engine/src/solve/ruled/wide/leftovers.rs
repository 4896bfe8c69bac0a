//! The law of leftovers: where some units cover nearly the same cells as as many others, the cells
//! that only the first have hold the same digits as those that only the others have.

use crate::grid::{CellSet, Layout, UnitKind};
use crate::rules::Rules;
use crate::sorting::Sort;

/// The leftovers of each run of rows or columns against the irregular units that fit it best. Larger
/// ones than a unit hold nearly every digit, and say nothing.
pub(super) fn all(base: &Layout, rules: &Rules) -> Vec<[CellSet; 2]> {
    let of_kind =
        |kind| Vec::from_iter(base.units.iter().filter(|it| it.kind == kind).map(|it| it.set));
    let mut irregular =
        if base.box_shape().is_none() { of_kind(UnitKind::Region) } else { Vec::new() };
    irregular.extend(rules.units().map(|group| group.cells));
    let mut found = Vec::new();
    for lines in [UnitKind::Row, UnitKind::Column].map(of_kind) {
        for run in (2..base.size).flat_map(|count| lines.windows(count)) {
            let covered = run.iter().fold(CellSet::EMPTY, |all, &line| all | line);
            irregular.order_by_key(|&unit| (unit - covered).len());
            let mut cover = CellSet::EMPTY;
            for &unit in &irregular {
                if !unit.meets(cover) && cover.len() < covered.len() {
                    cover |= unit;
                }
            }
            let pair @ [first, second] = [covered - cover, cover - covered];
            let is_new = !found.contains(&pair) && !found.contains(&[second, first]);
            if first.len() == second.len() && (1..=base.size).contains(&first.len()) && is_new {
                found.push(pair);
            }
        }
    }
    found
}
