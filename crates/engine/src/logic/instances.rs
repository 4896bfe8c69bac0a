//! All that a rung of the ladder finds on a board. A solve needs only the best of it.

use super::candidates::Candidates;
use super::chains::{Budget, OutOfBudget};
use super::deduction::Deduction;
use super::ladder::Rung;
use super::locks::{self, Lock};
use super::{Technique, aligned, bug, links, singles, uniqueness, wings};
use crate::cells::CellIndex;
use crate::sorting::Sort;

impl<C: CellIndex> Rung<C> {
    /// Every instance, easiest first. A technique gives each of its results once.
    pub fn instances(
        self,
        board: &Candidates<C>,
        budget: &mut Budget,
    ) -> Result<Vec<Deduction<C>>, OutOfBudget> {
        self.charge(board, budget)?;
        let mut found = match self {
            Self::Pattern(technique, _) | Self::Local(technique, _) => patterns(board, technique),
            Self::Chains(method) => method.find_each(board, budget)?,
        };
        found.order_by_key(|step| step.rating);
        let mut kept = Vec::<Deduction<C>>::new();
        for step in found {
            let is_same = |known: &Deduction<C>| {
                (known.technique, known.place, known.remove.len())
                    == (step.technique, step.place, step.remove.len())
                    && step.remove.iter().all(|it| known.remove.contains(it))
            };
            if !kept.iter().any(is_same) {
                kept.push(step);
            }
        }
        Ok(kept)
    }
}

/// `rung` is the technique that names a rung of patterns.
fn patterns<C: CellIndex>(board: &Candidates<C>, rung: Technique) -> Vec<Deduction<C>> {
    use Technique::*;
    let mut found = Vec::new();
    match rung {
        FullHouse => found = singles::every_full_house(board),
        HiddenSingle => found = singles::every_hidden(board),
        NakedSingle => found = singles::every_naked(board),
        Skyscraper => links::search(board, 2, &mut found),
        ThreeStrongLinks => links::search(board, 3, &mut found),
        FourStrongLinks => links::search(board, 4, &mut found),
        XyWing => wings::search(board, board.empty, 3, &mut found),
        WxyzWing => wings::search(board, board.empty, 4, &mut found),
        VwxyzWing => wings::search(board, board.empty, 5, &mut found),
        UvwxyzWing => wings::search(board, board.empty, 6, &mut found),
        TuvwxyzWing => wings::search(board, board.empty, 7, &mut found),
        UniqueRectangle => uniqueness::search(board, &mut found),
        Bug => found.extend(bug::find(board)),
        AlignedPairExclusion | AlignedTripleExclusion => {
            aligned::search(
                board,
                board.empty,
                if rung == AlignedPairExclusion { 2 } else { 3 },
                &mut |step| {
                    found.push(step);
                    None::<()>
                },
            );
        }
        DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple => {
            found.extend(every_lock(board, rung).into_iter().filter_map(|lock| lock.direct(board)));
        }
        _ => {
            let locks = every_lock(board, rung).into_iter();
            found.extend(locks.filter_map(|lock| lock.eliminate(board)));
        }
    }
    found
}

/// The locked candidates, subsets or fish of a rung.
fn every_lock<C: CellIndex>(board: &Candidates<C>, rung: Technique) -> Vec<Lock<C>> {
    use Technique::*;
    let mut found = Vec::new();
    let keep = &mut |lock| {
        found.push(lock);
        None::<()>
    };
    let units = board.layout.units_meeting(board.empty);
    // As on the ladder, a subset is skipped where the unit's other cells form an easier one.
    let subsets = |hidden: bool, size: usize, keep: &mut _| {
        locks::subsets(board, units, hidden, size, 2 * size + usize::from(hidden), keep)
    };
    match rung {
        Pointing | DirectPointing => locks::locked_candidates(board, Pointing, keep),
        Claiming | DirectClaiming => locks::locked_candidates(board, Claiming, keep),
        DirectHiddenPair => locks::subsets(board, units, true, 2, 3, keep),
        DirectHiddenTriple => locks::subsets(board, units, true, 3, 4, keep),
        NakedPair | HiddenPair => subsets(rung == HiddenPair, 2, keep),
        NakedTriple | HiddenTriple => subsets(rung == HiddenTriple, 3, keep),
        NakedQuad | HiddenQuad => subsets(rung == HiddenQuad, 4, keep),
        LargeSubset if board.layout.size <= 16 => None,
        LargeSubset => (5..=board.layout.size / 2)
            .find_map(|size| subsets(false, size, keep).or_else(|| subsets(true, size, keep))),
        XWing => locks::fish(board, 2, keep),
        Swordfish => locks::fish(board, 3, keep),
        Jellyfish => locks::fish(board, 4, keep),
        _ => unreachable!("{rung} names no rung"),
    };
    found
}
