//! The order in which techniques are tried. It is Sudoku Explainer's, which is not quite the order
//! of their ratings.

use super::candidates::Candidates;
use super::chains::{Budget, Memory, Method, OutOfBudget};
use super::deduction::Deduction;
use super::{Rating, Technique, aligned, bug, links, locks, singles, uniqueness, wings};
use crate::cells::CellIndex;
use crate::grid::CellSet;

#[derive(Clone, Copy)]
pub(super) enum Rung<C: CellIndex = u8> {
    /// The technique of its easiest steps, and the search.
    Pattern(Technique, fn(&Candidates<C>) -> Option<Deduction<C>>),
    /// As `Pattern`, but the search is given the cells that have changed since it last found
    /// nothing, and may look only at patterns that touch them.
    Local(Technique, fn(&Candidates<C>, CellSet<C>) -> Option<Deduction<C>>),
    Chains(Method),
}

fn locked<C: CellIndex>(
    board: &Candidates<C>,
    technique: Technique,
    direct: bool,
) -> Option<Deduction<C>> {
    locks::locked_candidates(board, technique, &mut |lock| {
        if direct { lock.direct(board) } else { lock.eliminate(board) }
    })
}

fn direct_hidden<C: CellIndex>(
    board: &Candidates<C>,
    changed: CellSet<C>,
    size: usize,
) -> Option<Deduction<C>> {
    locks::subsets(board, board.layout.units_meeting(changed), true, size, size + 1, &mut |lock| {
        lock.direct(board)
    })
}

/// A subset of this size. Units with few empty cells are skipped, since there the other cells form
/// an easier subset of the opposite kind.
fn subset<C: CellIndex>(
    board: &Candidates<C>,
    changed: CellSet<C>,
    hidden: bool,
    size: usize,
) -> Option<Deduction<C>> {
    locks::subsets(
        board,
        board.layout.units_meeting(changed),
        hidden,
        size,
        2 * size + usize::from(hidden),
        &mut |lock| lock.eliminate(board),
    )
}

/// A subset of five cells or more, only on 25x25. Sudoku Explainer has no such technique, but on
/// that board it is too slow to use chains instead.
fn large_subset<C: CellIndex>(board: &Candidates<C>, changed: CellSet<C>) -> Option<Deduction<C>> {
    if board.layout.size <= 16 {
        return None;
    }
    (5..=board.layout.size / 2).find_map(|size| {
        subset(board, changed, false, size).or_else(|| subset(board, changed, true, size))
    })
}

fn fish<C: CellIndex>(board: &Candidates<C>, size: usize) -> Option<Deduction<C>> {
    locks::fish(board, size, &mut |lock| lock.eliminate(board))
}

const RUNG_COUNT: usize = 42;

/// On a large board, each look at a rung of this rating or more takes from the budget.
const FIRST_CHARGED: Rating = Rating(40);

impl<C: CellIndex> Rung<C> {
    pub const ALL: &'static [Self; RUNG_COUNT] = {
        use Rung::{Chains, Local, Pattern};
        use Technique::*;
        &[
            Pattern(FullHouse, singles::full_house),
            Pattern(HiddenSingle, singles::hidden),
            Pattern(DirectPointing, |board| locked(board, Pointing, true)),
            Pattern(DirectClaiming, |board| locked(board, Claiming, true)),
            Local(DirectHiddenPair, |board, changed| direct_hidden(board, changed, 2)),
            Pattern(NakedSingle, singles::naked),
            Local(DirectHiddenTriple, |board, changed| direct_hidden(board, changed, 3)),
            Pattern(Pointing, |board| locked(board, Pointing, false)),
            Pattern(Claiming, |board| locked(board, Claiming, false)),
            Local(NakedPair, |board, changed| subset(board, changed, false, 2)),
            Pattern(XWing, |board| fish(board, 2)),
            Local(HiddenPair, |board, changed| subset(board, changed, true, 2)),
            Local(NakedTriple, |board, changed| subset(board, changed, false, 3)),
            Pattern(Swordfish, |board| fish(board, 3)),
            Local(HiddenTriple, |board, changed| subset(board, changed, true, 3)),
            Pattern(Skyscraper, |board| links::find(board, 2)),
            Local(XyWing, |board, changed| wings::find(board, changed, 3)),
            Pattern(UniqueRectangle, uniqueness::find),
            Local(NakedQuad, |board, changed| subset(board, changed, false, 4)),
            Pattern(Jellyfish, |board| fish(board, 4)),
            Local(HiddenQuad, |board, changed| subset(board, changed, true, 4)),
            Local(LargeSubset, large_subset),
            Pattern(ThreeStrongLinks, |board| links::find(board, 3)),
            Local(WxyzWing, |board, changed| wings::find(board, changed, 4)),
            Pattern(Bug, bug::find),
            Pattern(FourStrongLinks, |board| links::find(board, 4)),
            Local(VwxyzWing, |board, changed| wings::find(board, changed, 5)),
            Local(AlignedPairExclusion, |board, changed| aligned::find(board, changed, 2)),
            Local(UvwxyzWing, |board, changed| wings::find(board, changed, 6)),
            Chains(Method::Simple),
            Local(TuvwxyzWing, |board, changed| wings::find(board, changed, 7)),
            Local(AlignedTripleExclusion, |board, changed| aligned::find(board, changed, 3)),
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

    #[inline]
    pub fn find(
        self,
        board: &Candidates<C>,
        changed: CellSet<C>,
        budget: &mut Budget,
    ) -> Result<Option<Deduction<C>>, OutOfBudget> {
        match self {
            Self::Local(_, find) => Ok(find(board, changed)),
            Self::Pattern(_, find) => Ok(find(board)),
            Self::Chains(method) => method.find(board, budget),
        }
    }

    /// Pays for one look at this rung. Chains pay for their own work besides.
    #[inline]
    pub fn charge(self, board: &Candidates<C>, budget: &mut Budget) -> Result<(), OutOfBudget> {
        if Candidates::<C>::IS_LARGE && self.easiest() >= FIRST_CHARGED {
            budget.spend((board.empty.len() * board.layout.size / 9) as u64)?;
        }
        Ok(())
    }

    pub fn easiest(self) -> Rating {
        match self {
            Self::Pattern(technique, _) | Self::Local(technique, _) => *technique.ratings().start(),
            Self::Chains(method) => method.base(),
        }
    }
}

/// The ladder as one solve climbs it, step after step.
pub(super) struct Ladder<'a, C: CellIndex> {
    /// How many rungs are used.
    height: usize,
    /// For each rung, the cells that have changed since it last found nothing.
    changed: [CellSet<C>; RUNG_COUNT],
    chains: Memory<'a, C>,
    pub assumes_one_solution: bool,
}

impl<'a, C: CellIndex> Ladder<'a, C> {
    /// With the rungs that it takes to find every step that is rated `cap` or less.
    pub fn up_to(cap: Rating) -> Self {
        let height = Rung::<C>::ALL
            .iter()
            .rposition(|rung| rung.easiest() <= cap)
            .map_or(0, |last| last + 1);
        Self {
            height,
            changed: [CellSet::EMPTY; _],
            chains: Memory::default(),
            assumes_one_solution: true,
        }
    }

    /// The step of the first rung that has one.
    pub fn next_step(
        &mut self,
        board: &mut Candidates<'a, C>,
        budget: &mut Budget,
    ) -> Result<Option<Deduction<C>>, OutOfBudget> {
        for (index, rung) in Rung::<C>::ALL[..self.height].iter().enumerate() {
            if matches!(rung, Rung::Local(..)) && !board.changed.is_empty() {
                let changed = std::mem::take(&mut board.changed);
                self.changed.iter_mut().for_each(|cells| *cells |= changed);
            }
            rung.charge(board, budget)?;
            let found = match rung {
                Rung::Pattern(Technique::UniqueRectangle | Technique::Bug, _)
                    if !self.assumes_one_solution =>
                {
                    None
                }
                Rung::Chains(method) => method.find_next(board, &mut self.chains, budget)?,
                _ => rung.find(board, self.changed[index], budget)?,
            };
            if found.is_some() {
                return Ok(found);
            }
            self.changed[index] = CellSet::EMPTY;
        }
        Ok(None)
    }
}
