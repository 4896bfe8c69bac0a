//! Solving in waves. Each wave makes, all at once, every move of the cheapest kind that exists.
//! No tie is ever broken, so the waves are the same for every disguise of a puzzle.

use super::subsets::Homes;
use super::trials::Cover;
use crate::cells::CellIndex;
use crate::grid::{Candidate, Grid, Layout, Marks};
use crate::simd::Backend;

/// Nested trials are not tried with more candidates than this, since their work grows as the cube.
const NESTING_LIMIT: usize = 400;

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
    let (mut stuck, mut dear) = (false, None);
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
        let (kind, depth) = dear.next(&sheet.marks());
        dear.removed.drain(..).for_each(|candidate| sheet.remove(candidate));
        stuck = kind == Move::Beyond;
        Some(Wave { kind, empty, depth })
    })
}

/// Subsets and trials, with the tables that serve them from wave to wave.
struct DearWaves<'a, C: CellIndex> {
    backend: Backend,
    layout: &'a Layout<C>,
    solution: &'a Grid,
    homes: Homes<C>,
    cover: Option<Cover<C>>,
    /// What the last wave removes.
    removed: Vec<Candidate<C>>,
}

impl<'a, C: CellIndex> DearWaves<'a, C> {
    fn new(backend: Backend, layout: &'a Layout<C>, solution: &'a Grid) -> Self {
        Self {
            backend,
            layout,
            solution,
            homes: Homes::new(layout, solution),
            cover: None,
            removed: Vec::with_capacity(32),
        }
    }

    /// The kind and the depth of the next wave.
    fn next(&mut self, marks: &Marks<C>) -> (Move, u32) {
        self.homes.subsets(self.backend, marks, &mut self.removed);
        if !self.removed.is_empty() {
            return (Move::Subset, 0);
        }
        let cover = self.cover.get_or_insert_with(|| Cover::new(self.layout, self.solution, marks));
        cover.narrow(marks);
        let (kind, found) = match cover.quickest_failures(u32::MAX) {
            None if cover.candidate_count() <= NESTING_LIMIT => {
                (Move::NestedTrial, cover.quickest_nested_failures())
            }
            found => (Move::Trial, found),
        };
        let Some((depth, failures)) = found else { return (Move::Beyond, 0) };
        self.removed.extend(failures.into_iter().map(|index| cover.candidate(index)));
        (kind, depth)
    }
}
