//! Solving in waves. Each wave makes, all at once, every move of the cheapest kind that exists.
//! No tie is ever broken, so the waves are the same for every disguise of a puzzle.

use super::advanced::AdvancedWaves;
use super::cells::Cells;
use super::wave::{Wave, WaveKind};
use crate::cells::CellIndex;
use crate::grid::{Grid, Layout};
use crate::simd::Backend;

/// The waves of one solve.
pub(super) fn waves<'a, C: CellIndex>(
    backend: Backend,
    layout: &'a Layout<C>,
    mut sheet: Cells<'a, C>,
    solution: &'a Grid,
) -> impl Iterator<Item = Wave> {
    let (mut stuck, mut advanced, mut removed) = (false, None, Vec::new());
    std::iter::from_fn(move || {
        let empty = Some(sheet.empty()).filter(|&empty| empty > 0 && !stuck)?;
        let cheap = sheet
            .cross_hatch()
            .or_else(|| sheet.line_singles().then_some(WaveKind::LineSingle))
            .or_else(|| sheet.naked_singles().then_some(WaveKind::NakedSingle))
            .or_else(|| sheet.locked_candidates().then_some(WaveKind::LockedCandidates));
        if let Some(kind) = cheap {
            return Some(Wave { kind, empty, depth: 0 });
        }
        let advanced =
            advanced.get_or_insert_with(|| Box::new(AdvancedWaves::new(backend, layout, solution)));
        let (kind, depth) = advanced.next(&sheet.marks(), &mut removed);
        removed.drain(..).for_each(|candidate| sheet.remove(candidate));
        stuck = kind == WaveKind::Beyond;
        Some(Wave { kind, empty, depth })
    })
}
