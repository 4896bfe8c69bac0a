//! Where each kind of move is looked for.

use super::facts::Facts;
use super::moves::Move;
use super::sheet::{Clash, Sheet};
use super::subsets;
use crate::cells::{CellSet, DigitSet};
use crate::rules::{Derived, Side, Sum};

/// The fewest and the most, of cells.
type Span = (usize, usize);

/// No upper limit.
pub(crate) const ANY: usize = usize::MAX;

/// A finder of sums or of machines is for those with so many empty cells.
#[derive(Clone, Copy)]
pub(crate) enum Finder<'a> {
    HiddenSingles,
    NakedSingles,
    Relations,
    Confined,
    /// Naked and hidden subsets of so many cells.
    Subsets(Span),
    /// What subsets of all sizes remove within their units and groups. These are the digits of any
    /// one solution, which make the search quick.
    AllSubsets(&'a [u8]),
    Sums(Sums, Span),
    Required(Sums, Span),
    Machines(Span),
    RequiredByMachines,
}

#[derive(Clone, Copy)]
pub(crate) enum Sums {
    Own,
    /// All that follow from the rule of 45.
    Derived,
    /// Those of them whose empty cells are all innies, or all outies, of at most so many units.
    OnOneSide(usize),
    /// Those whose empty cells are innies less outies.
    OnBothSides,
}

impl Finder<'_> {
    /// Visits the moves that are worth a try now that these cells have changed, until one clashes.
    pub fn find(
        self,
        facts: &Facts,
        sheet: &Sheet,
        changed: CellSet,
        visit: &mut dyn FnMut(Move) -> Result<(), Clash>,
    ) -> Result<(), Clash> {
        let mut units = facts.units().filter(|(_, unit)| unit.set.meets(changed));
        match self {
            _ if changed.is_empty() => Ok(()),
            Self::HiddenSingles => units.try_for_each(|(unit, cells)| {
                let mut digits = lone_digits(facts, sheet, &cells.cells).iter();
                digits.try_for_each(|digit| visit(Move::HiddenSingle { unit, digit }))
            }),
            Self::NakedSingles => {
                let cells = (changed & sheet.empty).iter();
                let mut singles = cells.filter(|&cell| !sheet.marks[cell].has_several());
                singles.try_for_each(|cell| visit(Move::NakedSingle(cell)))
            }
            Self::Relations => {
                facts.relations.iter().enumerate().try_for_each(|(relation, own)| {
                    let mut sides = (0..2).filter(|&side| changed.contains(own.cells[side]));
                    sides.try_for_each(|side| visit(Move::Partners { relation, side }))
                })
            }
            Self::Confined => units.try_for_each(|(unit, cells)| {
                let seeing = sheet.seeing(facts, cells.set & sheet.empty, facts.base.digits());
                let mut useful = seeing.filter(|&(digit, it)| sheet.digits_in(it).contains(digit));
                useful.try_for_each(|(digit, _)| visit(Move::Confined { unit, digit }))
            }),
            Self::Subsets(sizes) => {
                subsets::of_sizes(facts, sheet, changed, sizes).into_iter().try_for_each(visit)
            }
            Self::AllSubsets(solution) => subsets::by_solution(facts, sheet, changed, solution)
                .into_iter()
                .try_for_each(visit),
            Self::Sums(sums, open) => {
                sums.each(facts, sheet, changed, open, &mut |sum| visit(Move::Sum(sum)))
            }
            Self::Required(sums, open) => {
                sums.each(facts, sheet, changed, open, &mut |sum| visit(Move::Required(sum)))
            }
            Self::Machines(open) => due_machines(facts, sheet, changed, open)
                .try_for_each(|it| visit(Move::Machine(it))),
            Self::RequiredByMachines => due_machines(facts, sheet, changed, (2, ANY))
                .try_for_each(|it| visit(Move::RequiredByMachine(it))),
        }
    }
}

/// The number of each that has changed, and has so many empty cells.
fn due_machines(
    facts: &Facts,
    sheet: &Sheet,
    changed: CellSet,
    (fewest, most): Span,
) -> impl Iterator<Item = usize> {
    (0..facts.machines.len()).filter(move |&index| {
        let cells = facts.machines[index].cells;
        cells.meets(changed) && (fewest..=most).contains(&(cells & sheet.empty).len())
    })
}

/// The digits that a unit lacks and that have only one place in it, or none, which shows a clash.
#[inline(always)]
fn lone_digits(facts: &Facts, sheet: &Sheet, unit: &[u8]) -> DigitSet {
    let (mut once, mut spoken_for) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for &cell in unit {
        let marks = sheet.marks[cell];
        spoken_for |= if sheet.empty.contains(cell) { marks & once } else { marks };
        once |= marks;
    }
    facts.base.digits() - spoken_for
}

impl Sums {
    /// Visits the number of each that has changed, and has so many empty cells.
    fn each(
        self,
        facts: &Facts,
        sheet: &Sheet,
        changed: CellSet,
        (fewest, most): Span,
        visit: &mut dyn FnMut(usize) -> Result<(), Clash>,
    ) -> Result<(), Clash> {
        let is_due = |sum: &Sum| {
            let open = (sum.cells & sheet.empty).len();
            sum.cells.meets(changed) & (fewest <= open) & (open <= most)
        };
        let (units, both_sides) = match self {
            Self::Own => {
                let mut due = facts.own_sums.iter().enumerate().filter(|(_, sum)| is_due(sum));
                return due.try_for_each(|(index, _)| visit(index));
            }
            Self::Derived => (ANY, None),
            Self::OnOneSide(units) => (units, Some(false)),
            Self::OnBothSides => (ANY, Some(true)),
        };
        let all = facts.derived(units).iter().take_while(|derived| derived.units <= units);
        let mut due = all.enumerate().filter(|(_, it)| {
            is_due(&it.sum) && both_sides.is_none_or(|both| both == is_on_both_sides(it, sheet))
        });
        due.try_for_each(|(index, _)| visit(facts.own_sums.len() + index))
    }
}

#[inline]
fn is_on_both_sides(derived: &Derived, sheet: &Sheet) -> bool {
    let empty = || derived.sum.cells & sheet.empty;
    derived.side == Side::Both
        && empty().meets(derived.stretch)
        && !(empty() - derived.stretch).is_empty()
}
