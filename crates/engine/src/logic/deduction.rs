//! What a technique finds, in the solver's own cells and digits.

use super::{Rating, Technique};
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{Candidate, CellSet, DigitSet};

/// Something that a sentence names. It is put into words only once the step has been turned back
/// to the user's orientation.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part<C: CellIndex> {
    Cells(CellSet<C>),
    Units(C::Units),
    Digits(DigitSet<C>),
}

impl<C: CellIndex> Part<C> {
    pub fn cell(cell: C) -> Self {
        Self::Cells(CellSet::of(cell))
    }

    pub fn unit(unit: usize) -> Self {
        Self::Units(C::Units::only(unit))
    }

    pub fn digit(digit: u8) -> Self {
        Self::Digits(DigitSet::of(digit))
    }
}

/// Why a deduction holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wording {
    /// Its messages. The first tells the pattern, and any chains follow it.
    pub keys: &'static [&'static str],
    /// The names that the messages use for the deduction's parts, with spaces between. A name that
    /// ends in `*` also gives `NAME_marked`, which lists each cell with its candidates.
    pub names: &'static str,
}

impl Wording {
    pub const fn new(keys: &'static [&'static str], names: &'static str) -> Self {
        Self { keys, names }
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot<C: CellIndex> {
    Cell(C),
    /// A unit and a digit.
    Unit(u8, u8),
}

/// Why a statement of a chain holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Because<C: CellIndex> {
    Assumed,
    /// A rival is placed.
    Rival,
    /// It is all that is left of this slot.
    Last(Slot<C>),
    Technique(Technique),
}

#[derive(Clone, Debug)]
pub(super) struct Statement<C: CellIndex> {
    pub candidate: Candidate<C>,
    pub holds: bool,
    pub because: Because<C>,
    /// The earlier statements of its chain that it follows from.
    pub parents: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Deduction<C: CellIndex = u8> {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Option<Candidate<C>>,
    pub remove: Vec<Candidate<C>>,
    pub reason: Wording,
    pub parts: Vec<Part<C>>,
    pub chains: Vec<Vec<Statement<C>>>,
}

impl<C: CellIndex> Deduction<C> {
    pub fn placing(
        technique: Technique,
        candidate: Candidate<C>,
        reason: Wording,
        parts: Vec<Part<C>>,
    ) -> Self {
        Self { place: Some(candidate), ..Self::removing(technique, Vec::new(), reason, parts) }
    }

    /// With the technique's lowest rating.
    pub fn removing(
        technique: Technique,
        remove: Vec<Candidate<C>>,
        reason: Wording,
        parts: Vec<Part<C>>,
    ) -> Self {
        Self {
            technique,
            rating: *technique.ratings().start(),
            place: None,
            remove,
            reason,
            parts,
            chains: Vec::new(),
        }
    }

    pub fn harder_by(self, tenths: usize) -> Self {
        Self { rating: Rating(self.rating.0 + tenths as u16), ..self }
    }
}

/// Takes the steps that a search finds, and drops any that removes nothing.
pub(super) trait Keep<C: CellIndex> {
    /// Of two steps with one rating, that with the lower rank is better.
    fn offer(&mut self, rank: isize, deduction: Deduction<C>);

    /// Ranks by the most eliminations.
    fn offer_widest(&mut self, deduction: Deduction<C>) {
        self.offer(-(deduction.remove.len() as isize), deduction);
    }
}

impl<C: CellIndex> Keep<C> for Vec<Deduction<C>> {
    fn offer(&mut self, _: isize, deduction: Deduction<C>) {
        if !deduction.remove.is_empty() {
            self.push(deduction);
        }
    }
}

/// Keeps the step with the lowest rating, then the lowest rank, then the first found.
#[derive(Default)]
pub(super) struct Easiest<C: CellIndex>(Option<((Rating, isize), Deduction<C>)>);

impl<C: CellIndex> Keep<C> for Easiest<C> {
    fn offer(&mut self, rank: isize, deduction: Deduction<C>) {
        let key = (deduction.rating, rank);
        if !deduction.remove.is_empty() && self.0.as_ref().is_none_or(|(best, _)| key < *best) {
            self.0 = Some((key, deduction));
        }
    }
}

impl<C: CellIndex> Easiest<C> {
    pub fn take(self) -> Option<Deduction<C>> {
        self.0.map(|(_, deduction)| deduction)
    }
}
