//! Where each kind of move is looked for.

use super::facts::Facts;
use super::moves::Move;
use super::sheet::{Clash, Sheet};
use super::subsets;
use crate::cells::{CellSet, DigitSet, UnitCells, bits};
use crate::rules::{Derived, Side, Sum};
use crate::simd::Backend;

/// The fewest and the most cells, both included.
type Span = (usize, usize);

/// No upper limit.
pub(crate) const ANY: usize = usize::MAX;

/// One kind of move to look for. For sums and machines, the [`Span`] limits their number of empty cells.
#[derive(Clone, Copy)]
pub(crate) enum Finder<'a> {
    HiddenSingles,
    NakedSingles,
    Relations,
    Confined,
    /// Naked and hidden subsets of so many cells.
    Subsets(Span),
    /// What subsets of all sizes remove within their units and groups. It holds the digits of any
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
                let digits = seen_at_both_ends(facts, sheet, cells);
                let seeing = sheet.seeing(facts, cells.set & sheet.empty, digits);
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

/// The numbers of the machines that have a changed cell, and from `fewest` to `most` empty cells.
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

/// The digits whose first and last place in a unit are both seen by an empty cell outside it. Few
/// pass this quick test, and no other can be confined.
fn seen_at_both_ends(facts: &Facts, sheet: &Sheet, unit: &UnitCells) -> DigitSet {
    // For each digit from 0, a bit for each of its places.
    let mut places = [0u16; 16];
    for (position, &cell) in unit.cells.iter().enumerate() {
        let marks = sheet.marks[cell].only_if(sheet.empty.contains(cell)).0;
        for (digit, places) in places.iter_mut().enumerate() {
            *places |= if marks & 1 << digit == 0 { 0 } else { 1 << position };
        }
    }
    let (outside, mut passing) = (sheet.empty - unit.set, DigitSet::EMPTY);
    for (digit, &places) in (1..).zip(&places[..unit.cells.len()]) {
        let first = unit.cells[(places | 1 << (unit.cells.len() - 1)).trailing_zeros() as usize];
        let last = unit.cells[(places | 1).ilog2() as usize];
        let is_seen = outside.meets(facts.peers(first) & facts.peers(last));
        passing |= DigitSet::of(digit).only_if(is_seen);
    }
    passing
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
    /// Visits the number of each such sum that has a changed cell, and a count of empty cells within `open`.
    fn each(
        self,
        facts: &Facts,
        sheet: &Sheet,
        changed: CellSet,
        open: Span,
        visit: &mut dyn FnMut(usize) -> Result<(), Clash>,
    ) -> Result<(), Clash> {
        let (units, both_sides) = match self {
            Self::Own => return due(facts.own_sums, |sum| sum, sheet, changed, open, visit),
            Self::Derived => (ANY, None),
            Self::OnOneSide(units) => (units, Some(false)),
            Self::OnBothSides => (ANY, Some(true)),
        };
        let all = facts.derived(units);
        let all = &all[..all.partition_point(|derived| derived.units <= units)];
        due(all, |derived| &derived.sum, sheet, changed, open, &mut |index| match both_sides {
            Some(both) if both != is_on_both_sides(&all[index], sheet) => Ok(()),
            _ => visit(facts.own_sums.len() + index),
        })
    }
}

/// Visits the position of each item whose sum has changed, and has so many empty cells.
fn due<T>(
    items: &[T],
    sum_of: impl Fn(&T) -> &Sum,
    sheet: &Sheet,
    changed: CellSet,
    (fewest, most): Span,
    visit: &mut dyn FnMut(usize) -> Result<(), Clash>,
) -> Result<(), Clash> {
    for (number, some) in items.chunks(64).enumerate() {
        // Counting cells is far quicker with the processor's own instruction.
        let due = Backend::best().run_plain(
            #[inline(always)]
            || {
                let mut due = 0;
                for Sum { cells, .. } in some.iter().rev().map(&sum_of) {
                    let open = (*cells & sheet.empty).len();
                    let is_due = cells.meets(changed) & (fewest <= open) & (open <= most);
                    due = 2 * due + u64::from(is_due);
                }
                due
            },
        );
        bits(due).try_for_each(|position| visit(64 * number + position))?;
    }
    Ok(())
}

#[inline]
fn is_on_both_sides(derived: &Derived, sheet: &Sheet) -> bool {
    let empty = || derived.sum.cells & sheet.empty;
    derived.side == Side::Both
        && empty().meets(derived.stretch)
        && !(empty() - derived.stretch).is_empty()
}
