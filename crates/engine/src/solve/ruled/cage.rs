//! The filter for open cells that all differ and add up to a total.

use super::domains::{Contradiction, Domains};
use crate::grid::DigitSet;

/// Keeps the candidates that are left in some combination that fits.
#[inline]
pub(super) fn narrow(
    cells: &[u8],
    combinations: &[DigitSet],
    board: &mut Domains,
) -> Result<(), Contradiction> {
    match cells.len() {
        ..=4 => narrow_up_to::<4>(cells, combinations, board),
        5..=8 => narrow_up_to::<8>(cells, combinations, board),
        _ => narrow_up_to::<16>(cells, combinations, board),
    }
}

/// Arrays of a fixed length, with no marks past the last cell, let the compiler use vectors.
fn narrow_up_to<const N: usize>(
    cells: &[u8],
    combinations: &[DigitSet],
    board: &mut Domains,
) -> Result<(), Contradiction> {
    let (mut marks, mut anywhere) = ([DigitSet::EMPTY; N], DigitSet::EMPTY);
    for (marks, &cell) in marks.iter_mut().zip(cells) {
        *marks = board.marks(cell);
        anywhere |= *marks;
    }
    let (mut kept, mut required) = ([DigitSet::EMPTY; N], anywhere);
    board.steps += combinations.len() as u64 / 4;
    for &combination in combinations.iter().filter(|&&digits| (digits - anywhere).is_empty()) {
        board.steps += N as u64 / 2;
        if let Some(within) = marks_within(marks, cells.len(), combination) {
            required &= combination;
            for (kept, marks) in kept.iter_mut().zip(within) {
                *kept |= marks;
            }
        }
    }
    board.keep_each(cells.iter().copied().zip(kept))?;
    board.require(required, cells)
}

/// The marks after one round of singles, if `count` cells hold exactly these digits.
#[inline(always)]
fn marks_within<const N: usize>(
    mut cells: [DigitSet; N],
    count: usize,
    combination: DigitSet,
) -> Option<[DigitSet; N]> {
    let [mut once, mut twice, mut placed, mut placed_twice] = [DigitSet::EMPTY; 4];
    for marks in &mut cells {
        *marks &= combination;
        let single = if marks.has_several() { DigitSet::EMPTY } else { *marks };
        placed_twice |= placed & single;
        placed |= single;
        twice |= once & *marks;
        once |= *marks;
    }
    let (hidden, mut with_marks) = (once - twice, 0);
    for marks in &mut cells {
        let left = if marks.has_several() { *marks - placed } else { *marks };
        *marks = if left.meets(hidden) { left & hidden } else { left };
        with_marks += u16::from(!marks.is_empty());
    }
    let fits = (once == combination) & placed_twice.is_empty() & (usize::from(with_marks) == count);
    fits.then_some(cells)
}
