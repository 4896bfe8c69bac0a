//! Locked candidates, subsets and fish.
//!
//! All are one argument: so many slots can be filled only from as many others, so those others have
//! nothing to spare for any candidate outside. Each search hands every instance to `visit`, and
//! ends when that returns something.

use super::Technique;
use super::board::{Block, Board};
use super::deduction::{Deduction, Part};
use crate::grid::{CellSet, DigitSet, UnitKind, bits};

pub(super) struct Lock {
    pub technique: Technique,
    /// The pattern's own cells and digits.
    pub core: Block,
    /// The units that confine it, and those that it takes over.
    pub base: u64,
    pub cover: u64,
    /// What must be absent for the argument to hold, and what it then rules out.
    pub absent: Block,
    pub barred: Block,
}

/// Finds `count` rows, each with two bits or more, whose union has exactly `width` bits. `visit`
/// gets the rows and the union, in ascending order of the rows as a mask.
#[inline]
pub(super) fn tight_rows<T>(
    rows: &[u16; 16],
    count: usize,
    width: usize,
    visit: &mut impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    fn extend<T>(
        rows: &[u16; 16],
        free: u16,
        (chosen, union): (u16, u16),
        left: usize,
        width: usize,
        visit: &mut impl FnMut(u16, u16) -> Option<T>,
    ) -> Option<T> {
        bits(free).skip(left - 1).find_map(|row| {
            let grown = (chosen | 1 << row, union | rows[row % 16]);
            match DigitSet::<u8>(grown.1).len() {
                used if used > width => None,
                _ if left > 1 => {
                    extend(rows, free & ((1 << row) - 1), grown, left - 1, width, visit)
                }
                used => (used == width).then(|| visit(grown.0, grown.1))?,
            }
        })
    }
    let usable = (0..16).fold(0, |usable, row| {
        usable | u16::from((2..=width as u32).contains(&rows[row].count_ones())) << row
    });
    extend(rows, usable, (0, 0), count, width, visit)
}

/// Pointing looks from regions to lines, and claiming from lines to regions.
pub(super) fn locked_candidates<T>(
    board: &Board,
    technique: Technique,
    visit: &mut impl FnMut(Lock) -> Option<T>,
) -> Option<T> {
    let (layout, side) = (board.layout, usize::from(technique == Technique::Claiming));
    layout.crossings().iter().find_map(|crossing| {
        let (base, cover) = (crossing.units[side], crossing.units[1 - side]);
        let outside = board.marks.union(&crossing.rests[side]);
        (board.marks.once_and_twice(&crossing.shared).1 - outside).iter().find_map(|digit| {
            let (from, to, digits) =
                (layout.units[base].set, layout.units[cover].set, DigitSet::of(digit));
            let core = (from & board.spots(digit), digits);
            visit(Lock {
                technique,
                core,
                base: 1 << base,
                cover: 1 << cover,
                absent: (from - to, digits),
                barred: (to - from, digits),
            })
        })
    })
}

/// Naked or hidden subsets of `size`, in those of the units that have at least `room` empty cells.
pub(super) fn subsets<T>(
    board: &Board,
    units: u64,
    hidden: bool,
    size: usize,
    room: usize,
    visit: &mut impl FnMut(Lock) -> Option<T>,
) -> Option<T> {
    use Technique::*;
    let technique = if hidden {
        [HiddenPair, HiddenTriple, HiddenQuad]
    } else {
        [NakedPair, NakedTriple, NakedQuad]
    }[size - 2];
    bits(units).filter(|&unit| board.open_count(unit) >= room).find_map(|unit| {
        let rows = if hidden { *board.all_places(unit) } else { board.all_marks(unit) };
        tight_rows(&rows, size, size, &mut |chosen, union| {
            let (positions, digits) =
                if hidden { (union, DigitSet(chosen)) } else { (chosen, DigitSet(union)) };
            let cells = board.cells_at(unit, positions);
            let (other_cells, other_digits) = (
                (board.layout.units[unit].set - cells, digits),
                (cells, board.layout.digits() - digits),
            );
            let (absent, barred) =
                if hidden { (other_cells, other_digits) } else { (other_digits, other_cells) };
            visit(Lock {
                technique,
                core: (cells, digits),
                base: 1 << unit,
                cover: 1 << unit,
                absent,
                barred,
            })
        })
    })
}

pub(super) fn fish<T>(
    board: &Board,
    size: usize,
    visit: &mut impl FnMut(Lock) -> Option<T>,
) -> Option<T> {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    let (layout, lines) = (board.layout, board.layout.size);
    let cells_of =
        |units: u64| bits(units).fold(CellSet::EMPTY, |cells, unit| cells | layout.units[unit].set);
    // Columns, then rows, follow the regions among the units.
    [(lines, 2 * lines), (2 * lines, lines)].into_iter().find_map(|(bases, covers)| {
        layout.digits().iter().filter(|&digit| size == 2 || !board.is_settled(digit)).find_map(
            |digit| {
                let mut rows = [0; 16];
                (0..lines).for_each(|line| rows[line] = board.places(bases + line, digit));
                if rows.iter().filter(|&&places| places != 0).count() < 2 * size {
                    return None;
                }
                tight_rows(&rows, size, size, &mut |chosen, union| {
                    let (base, cover, digits) = (
                        u64::from(chosen) << bases,
                        u64::from(union) << covers,
                        DigitSet::of(digit),
                    );
                    let (from, to) = (cells_of(base), cells_of(cover));
                    let core = (from & board.spots(digit), digits);
                    visit(Lock {
                        technique,
                        core,
                        base,
                        cover,
                        absent: (from - to, digits),
                        barred: (to - from, digits),
                    })
                })
            },
        )
    })
}

impl Lock {
    fn parts(&self) -> Vec<Part> {
        vec![
            Part::Units(self.base),
            Part::Digits(self.core.1),
            Part::Cells(self.core.0),
            Part::Units(self.cover),
        ]
    }

    /// The step that removes what is barred, if anything is.
    pub fn eliminate(self, board: &Board) -> Option<Deduction> {
        use Technique::*;
        let reason = match self.technique {
            Pointing | Claiming => {
                "In {0}, {1} fits only in {2|}, so it cannot go anywhere else in {3}."
            }
            NakedPair | NakedTriple | NakedQuad => {
                "In {0}, {2} can hold only {1} between them, so no other cell there can."
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                "In {0}, {1} fit only in {2}, so those cells hold nothing else."
            }
            _ => {
                "In {0}, {1} fits only in {3} (at {2}), so it cannot go anywhere else in those lines."
            }
        };
        board.has_any(self.barred).then(|| {
            Deduction::removing(
                self.technique,
                board.within(self.barred).collect(),
                reason,
                self.parts(),
            )
        })
    }

    /// The hidden single that the eliminations would leave, in a unit like the one that confines
    /// the pattern. The eliminations themselves are not kept.
    pub fn direct(self, board: &Board) -> Option<Deduction> {
        let layout = board.layout;
        let base = self.base.trailing_zeros() as usize;
        let (technique, is_subset) = match self.technique {
            Technique::Pointing => (Technique::DirectPointing, false),
            Technique::Claiming => (Technique::DirectClaiming, false),
            Technique::HiddenPair => (Technique::DirectHiddenPair, true),
            _ => (Technique::DirectHiddenTriple, true),
        };
        let kind: UnitKind = board.has_any(self.barred).then_some(layout.units[base].kind)?;
        let units = (0..layout.units.len())
            .filter(|&unit| if is_subset { unit == base } else { layout.units[unit].kind == kind });
        units.flat_map(|unit| self.barred.1.iter().map(move |digit| (unit, digit))).find_map(|(unit, digit)| {
            let places = board.spots(digit) & layout.units[unit].set;
            let cell = (places - self.barred.0).only().filter(|_| places.meets(self.barred.0))?;
            let reason = if is_subset {
                "In {0}, {1} fit only in {2}, which leaves {5} only {6} there."
            } else {
                "In {0}, {1} fits only in {2|}, so nowhere else in {3}. That leaves it only {6} in {4}."
            };
            let parts = [self.parts(), vec![Part::unit(unit), Part::digit(digit), Part::cell(cell)]].concat();
            Some(Deduction::placing(technique, (cell, digit), reason, parts))
        })
    }
}
