//! The bivalue universal grave.
//!
//! If every empty cell had two candidates, and every digit two places in each unit that lacks it,
//! then the other candidate of every cell would make a second solution. So where removing a few
//! *extra* candidates would leave that, one of the extras is true.

use super::Technique;
use super::candidates::Candidates;
use super::deduction::{Deduction, Part, Wording};
use super::uniqueness::naked_with_extras;
use crate::cells::{CellIndex, UnitSet, Word};
use crate::grid::{Candidate, CellSet, DigitSet, Marks};

const ONE_CELL: Wording = Wording::new(&["grave", "grave-one-cell"], "cells* extras");
const ONE_DIGIT: Wording = Wording::new(&["grave", "grave-one-digit"], "cells* extras");
const TWO_CELLS: Wording = Wording::new(&["grave", "grave-two-cells"], "cells* extras digit");
const SUBSET: Wording =
    Wording::new(&["grave", "grave-subset"], "cells* extras unit others digits");

pub(super) fn find<C: CellIndex>(board: &Candidates<C>) -> Option<Deduction<C>> {
    let crowded = board.with_many();
    let grave = without_extras(board, crowded)?;
    let extras =
        crowded.iter().fold(DigitSet::EMPTY, |all, cell| all | (board.marks[cell] - grave[cell]));
    let step = |extra: usize, remove: Vec<Candidate<C>>, reason: Wording, more: &[Part<C>]| {
        let parts = [&[Part::Cells(crowded), Part::Digits(extras)], more].concat();
        (!remove.is_empty())
            .then(|| Deduction::removing(Technique::Bug, remove, reason, parts).harder_by(extra))
    };
    let ordinary = |but: DigitSet<C>| {
        crowded
            .iter()
            .flat_map(|cell| (grave[cell] - but).iter().map(move |digit| (cell, digit)))
            .collect()
    };
    if crowded.len() < 2 {
        return step(0, ordinary(DigitSet::EMPTY), ONE_CELL, &[]);
    }
    let units = board.shared_units(crowded);
    let shared =
        crowded.iter().fold(board.layout.digits() - extras, |shared, cell| shared & grave[cell]);
    let one_digit = || {
        let remove = board.within((board.seeing(crowded), extras)).collect();
        step(1, remove, ONE_DIGIT, &[]).filter(|_| !extras.has_several())
    };
    let two_cells = || {
        (crowded.len() == 2 && units != C::Units::NONE && shared.len() == 1)
            .then(|| step(1, ordinary(shared), TWO_CELLS, &[Part::Digits(shared)]))?
    };
    let subset = || {
        (2..=6).flat_map(|size| units.units().map(move |unit| (size, unit))).find_map(
            |(size, unit)| {
                let (others, digits, remove) =
                    naked_with_extras(board, unit, crowded, extras, size)?;
                step(
                    size,
                    remove,
                    SUBSET,
                    &[Part::unit(unit), Part::Cells(others), Part::Digits(digits)],
                )
            },
        )
    };
    one_digit().or_else(two_cells).or_else(subset)
}

/// The marks with the extras taken out, if that leaves a grave. `crowded` are the cells with more than
/// two candidates. An extra is a digit with more than two places in a unit, only one of them crowded.
fn without_extras<C: CellIndex>(board: &Candidates<C>, crowded: CellSet<C>) -> Option<Marks<C>> {
    let layout = board.layout;
    let mut grave = board.marks;
    for (index, unit) in layout.units.iter().enumerate() {
        for digit in layout.digits().iter().filter(|&digit| board.places(index, digit).count() > 2)
        {
            let suspects =
                Some(board.spots(digit) & unit.set & crowded).filter(|cells| !cells.is_empty())?;
            if let Some(cell) = suspects.only() {
                grave[cell] -= DigitSet::of(digit);
            }
        }
    }
    let is_even = |cells: &[C]| grave.union(cells) == grave.exactly_twice(cells);
    (board.empty.iter().all(|cell| grave[cell].len() == 2)
        && layout.units.iter().all(|unit| is_even(&unit.cells)))
    .then_some(grave)
}
