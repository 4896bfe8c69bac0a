//! The order in which techniques are tried. It is Sudoku Explainer's, which is not quite the order
//! of their ratings.

use super::board::Board;
use super::chains::{Budget, Method, OutOfBudget};
use super::deduction::Deduction;
use super::{Rating, Technique, aligned, bug, links, locks, singles, uniqueness, wings};

#[derive(Clone, Copy)]
pub(super) enum Rung {
    /// The technique of its easiest steps, and the search.
    Pattern(Technique, fn(&Board) -> Option<Deduction>),
    Chains(Method),
}

fn locked(board: &Board, technique: Technique, direct: bool) -> Option<Deduction> {
    locks::locked_candidates(board, technique, &mut |lock| {
        if direct { lock.direct(board) } else { lock.eliminate(board) }
    })
}

fn direct_hidden(board: &Board, size: usize) -> Option<Deduction> {
    locks::subsets(board, true, size, size + 1, &mut |lock| lock.direct(board))
}

/// In a smaller unit, the other cells form an easier subset of the opposite kind.
fn subset(board: &Board, hidden: bool, size: usize) -> Option<Deduction> {
    locks::subsets(board, hidden, size, 2 * size + usize::from(hidden), &mut |lock| {
        lock.eliminate(board)
    })
}

fn fish(board: &Board, size: usize) -> Option<Deduction> {
    locks::fish(board, size, &mut |lock| lock.eliminate(board))
}

pub(super) const LADDER: &[Rung] = {
    use Rung::{Chains, Pattern};
    use Technique::*;
    &[
        Pattern(FullHouse, singles::full_house),
        Pattern(HiddenSingle, singles::hidden),
        Pattern(DirectPointing, |board| locked(board, Pointing, true)),
        Pattern(DirectClaiming, |board| locked(board, Claiming, true)),
        Pattern(DirectHiddenPair, |board| direct_hidden(board, 2)),
        Pattern(NakedSingle, singles::naked),
        Pattern(DirectHiddenTriple, |board| direct_hidden(board, 3)),
        Pattern(Pointing, |board| locked(board, Pointing, false)),
        Pattern(Claiming, |board| locked(board, Claiming, false)),
        Pattern(NakedPair, |board| subset(board, false, 2)),
        Pattern(XWing, |board| fish(board, 2)),
        Pattern(HiddenPair, |board| subset(board, true, 2)),
        Pattern(NakedTriple, |board| subset(board, false, 3)),
        Pattern(Swordfish, |board| fish(board, 3)),
        Pattern(HiddenTriple, |board| subset(board, true, 3)),
        Pattern(Skyscraper, |board| links::find(board, 2)),
        Pattern(XyWing, |board| wings::find(board, 3)),
        Pattern(UniqueRectangle, uniqueness::find),
        Pattern(NakedQuad, |board| subset(board, false, 4)),
        Pattern(Jellyfish, |board| fish(board, 4)),
        Pattern(HiddenQuad, |board| subset(board, true, 4)),
        Pattern(ThreeStrongLinks, |board| links::find(board, 3)),
        Pattern(WxyzWing, |board| wings::find(board, 4)),
        Pattern(Bug, bug::find),
        Pattern(FourStrongLinks, |board| links::find(board, 4)),
        Pattern(VwxyzWing, |board| wings::find(board, 5)),
        Pattern(AlignedPairExclusion, |board| aligned::find(board, 2)),
        Pattern(UvwxyzWing, |board| wings::find(board, 6)),
        Chains(Method::Simple),
        Pattern(TuvwxyzWing, |board| wings::find(board, 7)),
        Pattern(AlignedTripleExclusion, |board| aligned::find(board, 3)),
        Chains(Method::Nishio),
        Chains(Method::Multiple),
        Chains(Method::Dynamic(0)),
        Chains(Method::Dynamic(1)),
        Chains(Method::Dynamic(2)),
        Chains(Method::Dynamic(3)),
        Chains(Method::Dynamic(4)),
        Chains(Method::Dynamic(5)),
        Chains(Method::Dynamic(6)),
        Chains(Method::Dynamic(7)),
    ]
};

impl Rung {
    #[inline]
    pub fn find(
        self,
        board: &Board,
        budget: &mut Budget,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        match self {
            Self::Pattern(_, find) => Ok(find(board)),
            Self::Chains(method) => method.find(board, budget),
        }
    }

    pub fn easiest(self) -> Rating {
        match self {
            Self::Pattern(technique, _) => *technique.ratings().start(),
            Self::Chains(method) => method.base(),
        }
    }
}

/// How many rungs it takes to find every step that is rated `cap` or less.
pub(super) fn height(cap: Rating) -> usize {
    LADDER.iter().rposition(|rung| rung.easiest() <= cap).map_or(0, |last| last + 1)
}

/// The step of the first of the lowest `height` rungs that has one.
pub(super) fn next_step(
    board: &Board,
    height: usize,
    budget: &mut Budget,
) -> Result<Option<Deduction>, OutOfBudget> {
    for rung in &LADDER[..height] {
        let found = rung.find(board, budget)?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
