//! Unique rectangles and loops.
//!
//! Take empty cells that all have two digits as candidates, in two colours, with one of each colour
//! in every unit that they touch. If they held only those digits, the two could be swapped, and the
//! puzzle would have a second solution. So one of the cells holds an *extra* digit. Since this asks
//! about every unit, it is sound on any geometry.

use super::Technique;
use super::candidates::Candidates;
use super::deduction::{Deduction, Easiest, Keep, Part, Wording};
use crate::cells::{CellIndex, UnitSet, Word, tight_rows};
use crate::grid::{Candidate, CellSet, DigitSet};

/// Longer loops are not looked for.
const MOST_CELLS: usize = 18;

const OF_SUBSET: &str = "cells* pair roof extras unit others digits";
const OTHERWISE: &str = "cells* pair roof extras unit digit";
const ONE_CELL: Wording = Wording::new(&["deadly", "deadly-one-cell"], OTHERWISE);
const ONE_DIGIT: Wording = Wording::new(&["deadly", "deadly-one-digit"], OTHERWISE);
const LOCKED: Wording = Wording::new(&["deadly", "deadly-locked"], OTHERWISE);
const NAKED: Wording = Wording::new(&["deadly", "deadly-naked"], OF_SUBSET);
const HIDDEN: Wording = Wording::new(&["deadly", "deadly-hidden"], OF_SUBSET);

#[derive(Clone, Copy, Default)]
struct Loop<C: CellIndex> {
    cells: CellSet<C>,
    /// The units that hold a cell of each colour.
    units: [C::Units; 2],
    /// The cells with extra candidates, and those candidates.
    roof: CellSet<C>,
    extras: DigitSet<C>,
}

struct LoopSearch<'a, C: CellIndex> {
    board: &'a Candidates<'a, C>,
    pair: DigitSet<C>,
    /// The cells that may join.
    free: CellSet<C>,
    found: &'a mut dyn Keep<C>,
}

pub(super) fn find<C: CellIndex>(board: &Candidates<C>) -> Option<Deduction<C>> {
    let mut easiest = Easiest::default();
    search(board, &mut easiest);
    easiest.take()
}

pub(super) fn search<C: CellIndex>(board: &Candidates<C>, found: &mut dyn Keep<C>) {
    let mut search = LoopSearch { board, pair: DigitSet::EMPTY, free: CellSet::EMPTY, found };
    let mut done = CellSet::EMPTY;
    for start in board.with_few(2).iter() {
        search.pair = board.marks[start];
        search.free =
            search.pair.iter().fold(board.empty - done, |cells, digit| cells & board.spots(digit));
        search.add(Loop::default(), start, 0);
        done.insert(start);
    }
}

/// A subset's other cells, its digits and what it removes.
type Subset<C> = (CellSet<C>, DigitSet<C>, Vec<Candidate<C>>);

/// Naked subsets in a unit, where the `roof` cells count as one cell with the `extras`.
pub(super) fn naked_with_extras<C: CellIndex>(
    board: &Candidates<C>,
    unit: usize,
    roof: CellSet<C>,
    extras: DigitSet<C>,
    size: usize,
) -> Option<Subset<C>> {
    let (mut rows, cells) = (board.all_marks(unit), &board.layout.units[unit].cells);
    let mut roof_positions = (0..cells.len()).filter(|&position| roof.contains(cells[position]));
    let first = roof_positions.next()?;
    roof_positions.for_each(|other| rows[other] = C::Word::ZERO);
    rows[first] = extras.0;
    tight_rows(&rows, size, size, &mut |positions, digits| {
        let others = board.cells_at(unit, positions) - roof;
        let remove: Vec<Candidate<C>> = board
            .within((board.layout.units[unit].set - others - roof, DigitSet(digits)))
            .collect();
        (positions & C::Word::bit(first) != C::Word::ZERO && !remove.is_empty()).then_some((
            others,
            DigitSet(digits),
            remove,
        ))
    })
}

impl<C: CellIndex> LoopSearch<'_, C> {
    /// Adds a cell, and then a partner for it in the first unit that lacks one.
    fn add(&mut self, mut shape: Loop<C>, cell: C, colour: usize) {
        let layout = self.board.layout;
        if shape.units[colour] & layout.units_of[cell] != C::Units::NONE {
            return;
        }
        shape.cells.insert(cell);
        shape.units[colour] |= layout.units_of[cell];
        if self.board.marks[cell] != self.pair {
            shape.roof.insert(cell);
            shape.extras |= self.board.marks[cell] - self.pair;
        }
        if shape.extras.has_several() && shape.roof.len() > 2 {
            return;
        }
        match (shape.units[0] ^ shape.units[1]).units().next() {
            None => self.conclude(shape),
            Some(_) if shape.cells.len() == MOST_CELLS => {}
            Some(unit) => {
                let colour = usize::from(shape.units[0].has(unit));
                ((self.free & layout.units[unit].set) - shape.cells)
                    .iter()
                    .for_each(|partner| self.add(shape, partner, colour));
            }
        }
    }

    fn conclude(&mut self, shape: Loop<C>) {
        let (board, pair, Loop { cells, roof, extras, .. }) = (self.board, self.pair, shape);
        let (technique, base) = match cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            length => (Technique::UniqueLoop, [0, 1, 4][(length / 2 - 3).min(2)]),
        };
        let mut offer = |kind: isize,
                         extra: usize,
                         remove: Vec<Candidate<C>>,
                         reason: Wording,
                         more: &[Part<C>]| {
            let parts = [
                &[Part::Cells(cells), Part::Digits(pair), Part::Cells(roof), Part::Digits(extras)],
                more,
            ]
            .concat();
            self.found.offer(
                kind,
                Deduction::removing(technique, remove, reason, parts).harder_by(base + extra),
            );
        };
        if roof.len() < 2 {
            return offer(1, 0, board.within((roof, pair)).collect(), ONE_CELL, &[]);
        } else if !extras.has_several() {
            offer(2, 0, board.within((board.seeing(roof), extras)).collect(), ONE_DIGIT, &[]);
        }
        let shared = if roof.len() == 2 { board.shared_units(roof) } else { C::Units::NONE };
        for unit in shared.units() {
            for digit in pair
                .iter()
                .filter(|&digit| board.spots(digit) & board.layout.units[unit].set == roof)
            {
                offer(
                    4,
                    0,
                    board.within((roof, pair - DigitSet::of(digit))).collect(),
                    LOCKED,
                    &[Part::unit(unit), Part::digit(digit)],
                );
            }
            for size in
                (2..=4).filter(|&size| extras.has_several() && board.open_count(unit) >= 2 * size)
            {
                if let Some((others, digits, remove)) =
                    naked_with_extras(board, unit, roof, extras, size)
                {
                    offer(
                        3,
                        size - 1,
                        remove,
                        NAKED,
                        &[Part::unit(unit), Part::Cells(others), Part::Digits(digits)],
                    );
                }
                if let Some((others, digits)) = hidden_with_pair(board, unit, roof, pair, size)
                    .filter(|_| board.open_count(unit) > 2 * size)
                {
                    let remove = board.within((others, board.layout.digits() - digits)).collect();
                    offer(
                        3,
                        size - 2,
                        remove,
                        HIDDEN,
                        &[Part::unit(unit), Part::Cells(others), Part::Digits(digits)],
                    );
                }
            }
        }
    }
}

/// A hidden subset that includes the pair, where the two roof cells count as one place for it.
fn hidden_with_pair<C: CellIndex>(
    board: &Candidates<C>,
    unit: usize,
    roof: CellSet<C>,
    pair: DigitSet<C>,
    size: usize,
) -> Option<(CellSet<C>, DigitSet<C>)> {
    let cells = &board.layout.units[unit].cells;
    let roof_positions = (0..cells.len())
        .filter(|&position| roof.contains(cells[position]))
        .fold(C::Word::ZERO, |roof_positions, position| roof_positions | C::Word::bit(position));
    let mut rows = *board.all_places(unit);
    for (digit, row) in board.layout.digits().iter().zip(rows.as_mut()) {
        // Another digit in a roof cell would let the roof hold two of the subset.
        *row = if pair.contains(digit) {
            *row & !roof_positions.without_lowest()
        } else if *row & roof_positions != C::Word::ZERO {
            C::Word::ZERO
        } else {
            *row
        };
    }
    tight_rows(&rows, size, size, &mut |digits, positions| {
        let (others, digits) =
            (board.cells_at(unit, positions & !roof_positions), DigitSet(digits));
        ((pair - digits).is_empty() && board.has_any((others, board.layout.digits() - digits)))
            .then_some((others, digits))
    })
}
