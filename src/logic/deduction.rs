//! What a technique finds, in the solver's own cells and digits.

use super::{Rating, Technique};
use crate::grid::{Candidate, CellSet, DigitSet};

/// Something that a sentence names. It is put into words only once the step has been turned back
/// to the user's orientation.
#[derive(Clone, Copy, Debug)]
pub(super) enum Part {
    Cells(CellSet),
    /// A set of units, as bits.
    Units(u64),
    Digits(DigitSet),
}

impl Part {
    pub fn cell(cell: u8) -> Self {
        Self::Cells(CellSet::of(cell))
    }

    pub fn unit(unit: usize) -> Self {
        Self::Units(1 << unit)
    }

    pub fn digit(digit: u8) -> Self {
        Self::Digits(DigitSet::of(digit))
    }
}

/// Candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Cell(u8),
    /// A unit and a digit.
    Unit(u8, u8),
}

/// Why a statement of a chain holds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Because {
    Assumed,
    /// A rival is placed.
    Rival,
    /// It is all that is left of this slot.
    Last(Slot),
    Technique(Technique),
}

#[derive(Clone, Debug)]
pub(super) struct Statement {
    pub candidate: Candidate,
    pub holds: bool,
    pub because: Because,
    /// The earlier statements of its chain that it follows from.
    pub parents: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    /// Why it holds. `{0}` lists the first part with "and", `{0|}` with "or", and `{chains}` tells
    /// the chains.
    pub reason: &'static str,
    pub parts: Vec<Part>,
    pub chains: Vec<Vec<Statement>>,
}

impl Deduction {
    pub fn placing(
        technique: Technique,
        candidate: Candidate,
        reason: &'static str,
        parts: Vec<Part>,
    ) -> Self {
        Self { place: Some(candidate), ..Self::removing(technique, Vec::new(), reason, parts) }
    }

    /// With the technique's lowest rating.
    pub fn removing(
        technique: Technique,
        remove: Vec<Candidate>,
        reason: &'static str,
        parts: Vec<Part>,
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

/// Keeps the step with the lowest rating, then the lowest rank, then the first found.
#[derive(Default)]
pub(super) struct Easiest(Option<((Rating, isize), Deduction)>);

impl Easiest {
    pub fn offer(&mut self, rank: isize, deduction: Deduction) {
        let key = (deduction.rating, rank);
        if !deduction.remove.is_empty() && self.0.as_ref().is_none_or(|(best, _)| key < *best) {
            self.0 = Some((key, deduction));
        }
    }

    /// Ranks by the most eliminations.
    pub fn offer_widest(&mut self, deduction: Deduction) {
        self.offer(-(deduction.remove.len() as isize), deduction);
    }

    pub fn take(self) -> Option<Deduction> {
        self.0.map(|(_, deduction)| deduction)
    }
}
