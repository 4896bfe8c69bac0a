//! Aligned pair and triple exclusion: try every filling of a few *base* cells, and strike those
//! that would leave nothing for an *excluder*, a cell that sees them all.

use std::hint::select_unpredictable;

use super::Technique;
use super::candidates::Candidates;
use super::deduction::{Deduction, Part, Wording};
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{Candidate, CellSet, DigitSet};

const REASON: Wording = Wording::new(&["aligned"], "cells* seen*");

/// The first exclusion with a base cell or an excluder that has changed. `size` is 2 or 3.
pub(super) fn find<C: CellIndex>(
    board: &Candidates<C>,
    changed: CellSet<C>,
    size: usize,
) -> Option<Deduction<C>> {
    search(board, changed, size, &mut Some)
}

/// Hands every instance to `visit`, and ends when that returns something.
pub(super) fn search<C: CellIndex, T>(
    board: &Candidates<C>,
    changed: CellSet<C>,
    size: usize,
    visit: &mut impl FnMut(Deduction<C>) -> Option<T>,
) -> Option<T> {
    let small = board.with_few(size);
    let peers = |cell: C| board.layout.peer_set(cell);
    board.empty.iter().find_map(|a| {
        let near = small & peers(a);
        (seeing_several(board, near) - CellSet::first(a.index() + 1)).iter().find_map(|b| {
            let (excluders, pair) = (near & peers(b), CellSet::of(a) | CellSet::of(b));
            let is_new = changed.meets(excluders | pair);
            if size == 2 {
                return visit(is_new.then(|| exclude(board, changed, [a, b], excluders))??);
            }
            let thirds = small & (peers(a) | peers(b)) & if is_new { small } else { changed };
            if thirds.is_empty() {
                return None;
            }
            let thirds = (thirds & seeing_several(board, excluders))
                - subset_unit(board, excluders | pair).unwrap_or(pair);
            thirds
                .iter()
                .find_map(|c| visit(exclude(board, changed, [a, b, c], excluders & peers(c))?))
        })
    })
}

/// A unit that holds all these cells, so that the search can skip it. An exclusion within one unit is a
/// subset. Up to 9x9 the easier rungs have found every subset, and on larger boards this gives `None`.
fn subset_unit<C: CellIndex>(board: &Candidates<C>, cells: CellSet<C>) -> Option<CellSet<C>> {
    let unit = &board.layout.units[board.shared_units(cells).units().next()?];
    (board.layout.size <= 9).then_some(unit.set)
}

/// The empty cells that see two or more of these.
fn seeing_several<C: CellIndex>(board: &Candidates<C>, cells: CellSet<C>) -> CellSet<C> {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for peers in cells.iter().map(|cell| board.layout.peer_set(cell)) {
        twice |= once & peers;
        once |= peers;
    }
    twice & board.empty
}

#[inline]
fn exclude<C: CellIndex, const N: usize>(
    board: &Candidates<C>,
    changed: CellSet<C>,
    base: [C; N],
    excluders: CellSet<C>,
) -> Option<Deduction<C>> {
    let (base, mut cells) = (&base, CellSet::from_iter(base));
    if !changed.meets(cells | excluders) {
        return None;
    }
    let digits = board.marks.union(base);
    let counted = board.confined_to(digits, excluders);
    cells |= counted;
    if !changed.meets(cells) || !counted.has_several() || subset_unit(board, cells).is_some() {
        return None;
    }
    let mut sets = [DigitSet::EMPTY; 32];
    let count =
        sets.iter_mut().zip(counted.iter()).map(|(set, cell)| *set = board.marks[cell]).count();
    let sets = &sets[..count];
    let survivors = survivors(board, base, sets);
    if survivors == base.map(|cell| board.marks[cell]) {
        return None;
    }
    let dead = base.iter().zip(survivors).flat_map(|(&cell, alive)| {
        (board.marks[cell] - alive).iter().map(move |digit| (cell, digit))
    });
    let remove: Vec<Candidate<C>> = dead.collect();
    let technique = if base.len() == 2 {
        Technique::AlignedPairExclusion
    } else {
        Technique::AlignedTripleExclusion
    };
    let used = excluders.iter().filter(|&cell| sets.contains(&board.marks[cell])).collect();
    Some(Deduction::removing(
        technique,
        remove,
        REASON,
        vec![Part::Cells(base.iter().copied().collect()), Part::Cells(used)],
    ))
}

/// For each base cell, its digits in the fillings that survive.
#[inline]
fn survivors<C: CellIndex, const N: usize>(
    board: &Candidates<C>,
    base: &[C; N],
    excluders: &[DigitSet<C>],
) -> [DigitSet<C>; N] {
    let free = |cell: C, chosen: &[DigitSet<C>]| {
        let (mut free, mut used) = (board.marks[cell], DigitSet::EMPTY);
        for (&earlier, &digit) in base.iter().zip(chosen) {
            let is_seen = board.layout.peer_set(cell).contains(earlier);
            free -= select_unpredictable(is_seen, digit, DigitSet::EMPTY);
            used |= digit;
        }
        // An excluder that is down to one candidate keeps it.
        for left in excluders.iter().map(|&marks| marks - used) {
            free -= select_unpredictable(left.has_several(), DigitSet::EMPTY, left);
        }
        free
    };
    let mut alive = [DigitSet::EMPTY; N];
    let mut finish = |chosen: &[DigitSet<C>]| {
        let last = free(base[N - 1], chosen);
        for (alive, &digit) in alive.iter_mut().zip(chosen) {
            *alive |= select_unpredictable(last.is_empty(), DigitSet::EMPTY, digit);
        }
        alive[N - 1] |= last;
    };
    for first in free(base[0], &[]).iter().map(DigitSet::of) {
        if N == 2 {
            finish(&[first]);
        } else {
            free(base[1], &[first])
                .iter()
                .for_each(|second| finish(&[first, DigitSet::of(second)]));
        }
    }
    alive
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::Rating;
    use crate::logic::tests::for_each_board;
    use crate::testing::puzzles;

    fn any_triple_excludes(board: &Candidates) -> bool {
        let (small, peers) = (board.with_few(3), |cell| board.layout.peer_set(cell));
        let pairs = board
            .empty
            .iter()
            .flat_map(|a| board.empty.iter().filter(move |&b| b > a).map(move |b| (a, b)));
        let mut triples = pairs.flat_map(|(a, b)| {
            (small & (peers(a) | peers(b)))
                .iter()
                .filter(move |&c| c != a && c != b)
                .map(move |c| [a, b, c])
        });
        triples.any(|base| {
            let excluders = small & board.seeing(base.into_iter().collect());
            let sets: Vec<DigitSet> = excluders
                .iter()
                .map(|cell| board.marks[cell])
                .filter(|&marks| (marks - board.marks.union(&base)).is_empty())
                .collect();
            sets.len() > 1 && survivors(board, &base, &sets) != base.map(|cell| board.marks[cell])
        })
    }

    #[test]
    fn the_shortcuts_miss_no_triple() {
        let mut answers = std::collections::BTreeSet::new();
        for puzzle in puzzles("aligned", 100) {
            for_each_board(&puzzle, |board, step| {
                if step.rating >= Rating(65) {
                    let found = find(board, board.empty, 3).is_some();
                    assert_eq!(found, any_triple_excludes(board), "{puzzle}");
                    answers.insert(found);
                }
            });
        }
        assert_eq!(answers.len(), 2);
    }
}
