//! Solving in waves. Each wave makes, all at once, every move of the cheapest kind that exists.
//! No tie is ever broken, so the waves are the same for every disguise of a puzzle.

use super::dear::DearWaves;
use crate::cells::CellIndex;
use crate::grid::{Candidate, Grid, Layout, Marks};
use crate::simd::Backend;

/// The kinds of move, cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Move {
    /// Cross-hatching: a digit has one place in a region, outright or once the lines that it is
    /// confined to in other regions are struck out.
    RegionSingle,
    /// The same, where no place is the only one outright.
    PointedSingle,
    LineSingle,
    NakedSingle,
    LockedCandidates,
    Subset,
    Trial,
    NestedTrial,
    /// Nothing above applies. This ends the solve.
    Beyond,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wave {
    pub kind: Move,
    /// Empty cells before the wave.
    pub empty: u32,
    /// The rounds of a trial, or the passes of a nested one.
    pub depth: u32,
}

/// The candidates of a solve, and the cheap kinds of wave on them. Each makes all its moves, and
/// tells whether there were any.
pub(super) trait Sheet<C: CellIndex = u8> {
    fn empty(&self) -> u32;

    /// What pointing strikes out is used for this wave only, as a player without pencil marks would.
    fn cross_hatch(&mut self) -> Option<Move>;

    fn line_singles(&mut self) -> bool;

    fn naked_singles(&mut self) -> bool;

    /// A digit that one unit confines to a crossing leaves the rest of the other unit.
    fn locked_candidates(&mut self) -> bool;

    fn marks(&self) -> Marks<C>;

    fn remove(&mut self, candidate: Candidate<C>);
}

/// The waves of one solve.
pub(super) fn waves<'a, C: CellIndex>(
    backend: Backend,
    layout: &'a Layout<C>,
    mut sheet: impl Sheet<C>,
    solution: &'a Grid,
) -> impl Iterator<Item = Wave> {
    let (mut stuck, mut dear, mut removed) = (false, None, Vec::new());
    std::iter::from_fn(move || {
        let empty = Some(sheet.empty()).filter(|&empty| empty > 0 && !stuck)?;
        let cheap = sheet
            .cross_hatch()
            .or_else(|| sheet.line_singles().then_some(Move::LineSingle))
            .or_else(|| sheet.naked_singles().then_some(Move::NakedSingle))
            .or_else(|| sheet.locked_candidates().then_some(Move::LockedCandidates));
        if let Some(kind) = cheap {
            return Some(Wave { kind, empty, depth: 0 });
        }
        let dear = dear.get_or_insert_with(|| Box::new(DearWaves::new(backend, layout, solution)));
        let (kind, depth) = dear.next(&sheet.marks(), &mut removed);
        removed.drain(..).for_each(|candidate| sheet.remove(candidate));
        stuck = kind == Move::Beyond;
        Some(Wave { kind, empty, depth })
    })
}
