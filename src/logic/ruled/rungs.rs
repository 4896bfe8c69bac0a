//! The order in which moves are tried, and where each kind is looked for.
//!
//! [`RUNGS`] must find all that the grade promises up to `hard`, since what follows it assumes.

use super::facts::Facts;
use super::moves::{Move, pattern};
use super::sheet::Sheet;
use crate::grid::{CellSet, DigitSet, bits};
use crate::logic::board::Board;
use crate::logic::ladder;
use crate::logic::tight::tight_rows;
use crate::logic::{Technique, chains::Method};

/// The fewest and the most, of cells.
type Span = (usize, usize);

/// A sum's rung is for those with so many empty cells.
#[derive(Clone, Copy)]
pub(super) enum Rung {
    HiddenSingles,
    NakedSingles,
    Bundles,
    Confined,
    Subsets(Span),
    OwnSums(Span),
    OwnRequired,
    DerivedSums(Span),
    DerivedRequired(Span),
}

pub(super) const RUNGS: &[Rung] = {
    use Rung::*;
    &[
        OwnSums((0, 1)),
        HiddenSingles,
        NakedSingles,
        DerivedSums((0, 1)),
        Bundles,
        OwnSums((2, 3)),
        Confined,
        OwnSums((4, usize::MAX)),
        OwnRequired,
        Subsets((2, 2)),
        DerivedSums((2, 2)),
        Subsets((3, 3)),
        DerivedSums((3, 3)),
        DerivedRequired((2, 3)),
        DerivedSums((4, 4)),
        Subsets((4, 16)),
        DerivedSums((5, 6)),
        DerivedRequired((4, 6)),
    ]
};

/// For each rung, the cells that have changed since it was last looked at.
#[derive(Clone, Copy)]
pub(super) struct Pending([CellSet; RUNGS.len()]);

impl Pending {
    pub fn new(changed: CellSet) -> Self {
        Self([changed; _])
    }

    pub fn add(&mut self, changed: CellSet) {
        for cells in &mut self.0 {
            *cells |= changed;
        }
    }

    pub fn take(&mut self, rung: usize) -> CellSet {
        std::mem::take(&mut self.0[rung])
    }

    pub fn put_back(&mut self, rung: usize, cells: CellSet) {
        self.0[rung] |= cells;
    }
}

impl Rung {
    /// Adds the moves that are worth a try now that these cells have changed.
    pub fn list(self, facts: &Facts, sheet: &Sheet, changed: CellSet, moves: &mut Vec<Move>) {
        if changed.is_empty() {
            return;
        }
        let units = || bits(facts.layout.units_meeting(changed));
        let (own, derived) = (0..facts.rules.sums.len(), facts.rules.sums.len()..facts.sums.len());
        let is_due = |(fewest, most): Span| {
            move |&index: &usize| {
                let known = &facts.sums[index];
                known.sum.cells.meets(changed) && (fewest..=most).contains(&known.open(sheet).len())
            }
        };
        match self {
            Self::HiddenSingles => {
                for unit in units() {
                    let cells = &facts.layout.units[unit];
                    let several = sheet.marks.once_and_twice(&cells.cells).1;
                    let placed = sheet.digits_in(cells.set - sheet.empty);
                    let digits = facts.layout.digits() - several - placed;
                    moves.extend(digits.iter().map(|digit| Move::HiddenSingle { unit, digit }));
                }
            }
            Self::NakedSingles => {
                let is_single = |&cell: &u8| !sheet.marks[cell].has_several();
                moves.extend(
                    (changed & sheet.empty).iter().filter(is_single).map(Move::NakedSingle),
                );
            }
            Self::Bundles => {
                let is_due = |&index: &usize| facts.bundles[index].cells.meets(changed);
                moves.extend((0..facts.bundles.len()).filter(is_due).map(Move::Bundle));
            }
            Self::Confined => units().for_each(|unit| confined(facts, sheet, unit, moves)),
            Self::Subsets(sizes) => {
                units().for_each(|unit| unit_subsets(facts, sheet, unit, sizes, moves));
                for (index, group) in facts.rules.groups.iter().enumerate() {
                    if group.cells.meets(changed) {
                        group_subsets(facts, sheet, index, sizes, moves);
                    }
                }
            }
            Self::OwnSums(open) => moves.extend(own.filter(is_due(open)).map(Move::Sum)),
            Self::OwnRequired => {
                moves.extend(own.filter(is_due((2, usize::MAX))).map(Move::Required));
            }
            Self::DerivedSums(open) => moves.extend(derived.filter(is_due(open)).map(Move::Sum)),
            Self::DerivedRequired(open) => {
                moves.extend(derived.filter(is_due(open)).map(Move::Required));
            }
        }
    }
}

/// The digits of a unit whose places are all seen by a cell outside it.
fn confined(facts: &Facts, sheet: &Sheet, unit: usize, moves: &mut Vec<Move>) {
    let open = facts.layout.units[unit].set & sheet.empty;
    let mut seeing = [sheet.empty - open; 17];
    for cell in open.iter() {
        for digit in sheet.marks[cell].iter() {
            seeing[usize::from(digit)] &= facts.layout.peer_set(cell);
        }
    }
    for digit in sheet.digits_in(open).iter() {
        if !sheet.places(seeing[usize::from(digit)], digit).is_empty() {
            moves.push(Move::Confined { unit, digit });
        }
    }
}

/// A subset of more than half the empty cells leaves a smaller one of the other kind.
fn unit_subsets(facts: &Facts, sheet: &Sheet, unit: usize, sizes: Span, moves: &mut Vec<Move>) {
    let open = facts.layout.units[unit].set & sheet.empty;
    for size in sizes.0..=sizes.1.min(open.len() / 2) {
        naked_subsets(sheet, open, size, |cells| moves.push(Move::NakedSubset { unit, cells }));
        let mut places = [0; 16];
        for (position, cell) in open.iter().enumerate() {
            for digit in sheet.marks[cell].iter() {
                places[usize::from(digit - 1)] |= 1 << position;
            }
        }
        tight_rows(&places, size, size, &mut |digits, _| {
            moves.push(Move::HiddenSubset { unit, digits: DigitSet(digits) });
            None::<()>
        });
    }
}

fn group_subsets(facts: &Facts, sheet: &Sheet, group: usize, sizes: Span, moves: &mut Vec<Move>) {
    let open = facts.rules.groups[group].cells & sheet.empty;
    for size in sizes.0..=sizes.1.min(open.len()) {
        naked_subsets(sheet, open, size, |cells| moves.push(Move::GroupSubset { group, cells }));
    }
}

fn naked_subsets(sheet: &Sheet, open: CellSet, size: usize, mut visit: impl FnMut(CellSet)) {
    let (mut cells, mut marks) = ([0; 16], [0; 16]);
    for (position, cell) in open.iter().enumerate() {
        (cells[position], marks[position]) = (cell, sheet.marks[cell].0);
    }
    tight_rows(&marks, size, size, &mut |positions, _| {
        visit(bits(positions).map(|position| cells[position]).collect());
        None::<()>
    });
}

/// The first classic pattern that removes anything.
pub(super) fn first_pattern(facts: &Facts, sheet: &Sheet) -> Option<Move> {
    let board = Board::new(facts.layout, &sheet.open_marks());
    patterns().find(|&rung| pattern(&board, rung).is_some()).map(Move::Pattern)
}

/// The rungs of the classic ladder that are used. Each argues only from units and peers, so it holds
/// under any rules. Unique rectangles, loops and BUG do not: they swap digits, which a rule may forbid.
pub(super) fn patterns() -> impl Iterator<Item = usize> {
    use Technique::*;
    let rungs = <ladder::Rung>::ALL;
    (0..rungs.len()).filter(|&rung| match rungs[rung] {
        ladder::Rung::Pattern(technique, _) | ladder::Rung::Local(technique, _) => matches!(
            technique,
            XWing | Swordfish | Skyscraper | XyWing | Jellyfish | ThreeStrongLinks | WxyzWing
        ),
        ladder::Rung::Chains(method) => method == Method::Simple,
    })
}
