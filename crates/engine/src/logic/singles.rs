//! Singles.

use super::Technique;
use super::candidates::Candidates;
use super::deduction::{Deduction, Part, Wording};
use crate::cells::{CellIndex, Word};

fn is_single<W: Word>(bits: W) -> bool {
    (bits != W::ZERO) & (bits.without_lowest() == W::ZERO)
}

pub(super) fn full_house<C: CellIndex>(board: &Candidates<C>) -> Option<Deduction<C>> {
    let unit = (0..board.layout.units.len()).find(|&unit| is_single(board.open(unit)))?;
    Some(last_cell(board, unit))
}

#[inline]
fn last_cell<C: CellIndex>(board: &Candidates<C>, unit: usize) -> Deduction<C> {
    let cell = board.layout.units[unit].cells[board.open(unit).lowest()];
    let parts = vec![Part::cell(cell), Part::unit(unit), Part::digit(board.marks[cell].first())];
    Deduction::placing(
        Technique::FullHouse,
        (cell, board.marks[cell].first()),
        Wording::new(&["full-house", "full-house-digit"], "cell unit digit"),
        parts,
    )
}

pub(super) fn hidden<C: CellIndex>(board: &Candidates<C>) -> Option<Deduction<C>> {
    let has_single = |&unit: &usize| {
        board.all_places(unit).as_ref().iter().fold(false, |any, &places| any | is_single(places))
    };
    let unit = (0..board.layout.units.len()).find(has_single)?;
    let digit = board.layout.digits().iter().find(|&digit| is_single(board.places(unit, digit)))?;
    Some(last_place(board, unit, digit))
}

#[inline]
fn last_place<C: CellIndex>(board: &Candidates<C>, unit: usize, digit: u8) -> Deduction<C> {
    let cell = board.layout.units[unit].cells[board.places(unit, digit).lowest()];
    let parts = vec![Part::unit(unit), Part::digit(digit), Part::cell(cell)];
    let step = Deduction::placing(
        Technique::HiddenSingle,
        (cell, digit),
        Wording::new(&["hidden-single"], "unit digit cell"),
        parts,
    );
    step.harder_by(if unit < board.layout.region_count() { 0 } else { 3 })
}

pub(super) fn naked<C: CellIndex>(board: &Candidates<C>) -> Option<Deduction<C>> {
    let cell = board.empty.iter().find(|&cell| is_single(board.marks[cell].0))?;
    Some(last_candidate(board, cell))
}

#[inline]
fn last_candidate<C: CellIndex>(board: &Candidates<C>, cell: C) -> Deduction<C> {
    let digit = board.marks[cell].first();
    let parts = vec![Part::digit(digit), Part::cell(cell)];
    Deduction::placing(
        Technique::NakedSingle,
        (cell, digit),
        Wording::new(&["naked-single"], "digit cell"),
        parts,
    )
}

pub(super) fn every_full_house<C: CellIndex>(board: &Candidates<C>) -> Vec<Deduction<C>> {
    let units = (0..board.layout.units.len()).filter(|&unit| is_single(board.open(unit)));
    units.map(|unit| last_cell(board, unit)).collect()
}

pub(super) fn every_hidden<C: CellIndex>(board: &Candidates<C>) -> Vec<Deduction<C>> {
    (0..board.layout.units.len())
        .flat_map(|unit| board.layout.digits().iter().map(move |digit| (unit, digit)))
        .filter(|&(unit, digit)| is_single(board.places(unit, digit)))
        .map(|(unit, digit)| last_place(board, unit, digit))
        .collect()
}

pub(super) fn every_naked<C: CellIndex>(board: &Candidates<C>) -> Vec<Deduction<C>> {
    let cells = board.empty.iter().filter(|&cell| is_single(board.marks[cell].0));
    cells.map(|cell| last_candidate(board, cell)).collect()
}
