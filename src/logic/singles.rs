//! Singles.

use super::Technique;
use super::board::Board;
use super::deduction::{Deduction, Part};
use crate::cells::{CellIndex, Word};

fn is_single<W: Word>(bits: W) -> bool {
    (bits != W::ZERO) & (bits.without_lowest() == W::ZERO)
}

pub(super) fn full_house<C: CellIndex>(board: &Board<C>) -> Option<Deduction<C>> {
    let unit = (0..board.layout.units.len()).find(|&unit| is_single(board.open(unit)))?;
    let cell = board.layout.units[unit].cells[board.open(unit).lowest()];
    let parts = vec![Part::cell(cell), Part::unit(unit), Part::digit(board.marks[cell].first())];
    Some(Deduction::placing(
        Technique::FullHouse,
        (cell, board.marks[cell].first()),
        "{0} is the last empty cell of {1}. Only {2} is missing there.",
        parts,
    ))
}

pub(super) fn hidden<C: CellIndex>(board: &Board<C>) -> Option<Deduction<C>> {
    let has_single = |&unit: &usize| {
        board.all_places(unit).as_ref().iter().fold(false, |any, &places| any | is_single(places))
    };
    let unit = (0..board.layout.units.len()).find(has_single)?;
    let digit = board.layout.digits().iter().find(|&digit| is_single(board.places(unit, digit)))?;
    let cell = board.layout.units[unit].cells[board.places(unit, digit).lowest()];
    let parts = vec![Part::unit(unit), Part::digit(digit), Part::cell(cell)];
    let step = Deduction::placing(
        Technique::HiddenSingle,
        (cell, digit),
        "In {0}, {1} has only one place left.",
        parts,
    );
    Some(step.harder_by(if unit < board.layout.region_count() { 0 } else { 3 }))
}

pub(super) fn naked<C: CellIndex>(board: &Board<C>) -> Option<Deduction<C>> {
    let cell = board.empty.iter().find(|&cell| is_single(board.marks[cell].0))?;
    let digit = board.marks[cell].first();
    let parts = vec![Part::digit(digit), Part::cell(cell)];
    Some(Deduction::placing(
        Technique::NakedSingle,
        (cell, digit),
        "{1} has only one candidate left.",
        parts,
    ))
}
