//! Solving in waves. Each wave makes, all at once, every move of the cheapest kind that exists.
//! No tie is ever broken, so the waves are the same for every disguise of a puzzle.

use super::subsets;
use super::trials::Cover;
use crate::grid::{Candidate, Grid, Marks};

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
pub(super) trait Sheet {
    fn empty(&self) -> u32;

    /// What pointing strikes out is used for this wave only, as a player without pencil marks would.
    fn cross_hatch(&mut self) -> Option<Move>;

    fn line_singles(&mut self) -> bool;

    fn naked_singles(&mut self) -> bool;

    /// A digit that one unit confines to a crossing leaves the rest of the other unit.
    fn locked_candidates(&mut self) -> bool;

    fn marks(&self) -> Marks;

    fn remove(&mut self, candidate: Candidate);
}

/// The waves of one solve.
pub(super) fn waves(mut sheet: impl Sheet, solution: &Grid) -> impl Iterator<Item = Wave> {
    let mut stuck = false;
    std::iter::from_fn(move || {
        let empty = Some(sheet.empty()).filter(|&empty| empty > 0 && !stuck)?;
        let cheap = sheet
            .cross_hatch()
            .or_else(|| sheet.line_singles().then_some(Move::LineSingle))
            .or_else(|| sheet.naked_singles().then_some(Move::NakedSingle))
            .or_else(|| sheet.locked_candidates().then_some(Move::LockedCandidates));
        let (kind, depth, removed) =
            cheap.map_or_else(|| dear_wave(&sheet.marks(), solution), |kind| (kind, 0, Vec::new()));
        removed.into_iter().for_each(|candidate| sheet.remove(candidate));
        stuck = kind == Move::Beyond;
        Some(Wave { kind, empty, depth })
    })
}

/// Its kind, its depth and what it removes.
fn dear_wave(marks: &Marks, solution: &Grid) -> (Move, u32, Vec<Candidate>) {
    let removed = subsets::eliminations(marks, solution);
    if !removed.is_empty() {
        return (Move::Subset, 0, removed);
    }
    // A true candidate never fails, so it need not be tried.
    let mut cover = Cover::new(solution.layout(), marks);
    let mut wrong = Vec::with_capacity(cover.candidates.len());
    wrong.extend(
        cover
            .candidates
            .iter()
            .enumerate()
            .filter(|&(_, &(cell, digit))| solution.digit(cell) != digit)
            .map(|(index, _)| index),
    );
    let (kind, found) = match cover.quickest_failures(&wrong) {
        None if cover.candidates.len() <= NESTING_LIMIT => {
            (Move::NestedTrial, cover.quickest_nested_failures(&wrong))
        }
        found => (Move::Trial, found),
    };
    found.map_or((Move::Beyond, 0, Vec::new()), |(depth, failures)| {
        (kind, depth, failures.into_iter().map(|index| cover.candidates[index]).collect())
    })
}
