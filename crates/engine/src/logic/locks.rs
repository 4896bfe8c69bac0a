//! Locked candidates, subsets and fish.
//!
//! All are one argument. If two cells of a row can hold only 4 and 7, they use up both digits, so no
//! other cell of the row can hold either. Hidden subsets argue so about digits and their places, and
//! fish about rows and columns. Each search hands every instance to `visit`, and ends when that
//! returns something.

use super::Technique;
use super::candidates::{Block, Candidates};
use super::deduction::{Deduction, Part, Wording};
use crate::cells::{CellIndex, Table, UnitSet, Word, tight_rows};
use crate::grid::{DigitSet, UnitKind, bits};

/// The names of the parts in messages. The last three describe the hidden single of a direct step.
const PART_NAMES: &str = "base digits cells* cover unit digit cell";

pub(super) struct Lock<C: CellIndex> {
    pub technique: Technique,
    /// The pattern's own cells and digits.
    pub core: Block<C>,
    /// The units that confine it, and those that it takes over.
    pub base: C::Units,
    pub cover: C::Units,
    /// What must be absent for the argument to hold, and what it then rules out.
    pub absent: Block<C>,
    pub barred: Block<C>,
}

/// Pointing looks from regions to lines, and claiming from lines to regions. Only those that bar a
/// candidate are visited.
pub(super) fn locked_candidates<C: CellIndex, T>(
    board: &Candidates<C>,
    technique: Technique,
    visit: &mut impl FnMut(Lock<C>) -> Option<T>,
) -> Option<T> {
    let (layout, side) = (board.layout, usize::from(technique == Technique::Claiming));
    for (crossing, overlap) in layout.crossings().iter().zip(&*board.overlaps) {
        // Lines of two grids that share only one box add nothing to claiming and then pointing in that box.
        let is_of_two_grids = layout.grids.len() > 1 && crossing.units[0] >= layout.region_count();
        if is_of_two_grids && crossing.shared.len() <= 3 {
            continue;
        }
        let (base, cover) = (crossing.units[side], crossing.units[1 - side]);
        let (in_base, in_cover) = (board.all_places(base), board.all_places(cover));
        let (base_rest, cover_rest) = (!overlap[side], !overlap[1 - side]);
        let is_locked = |index: usize| {
            (in_base[index].without_lowest() != C::Word::ZERO)
                & (in_base[index] & base_rest == C::Word::ZERO)
                & (in_cover[index] & cover_rest != C::Word::ZERO)
        };
        // Without a branch, all the digits are tested at once.
        if !(0..in_base.as_ref().len()).fold(false, |any, index| any | is_locked(index)) {
            continue;
        }
        for digit in layout.digits().iter().filter(|&digit| is_locked(usize::from(digit) - 1)) {
            let (from, to, digits) =
                (layout.units[base].set, layout.units[cover].set, DigitSet::of(digit));
            let found = visit(Lock {
                technique,
                core: (from & board.spots(digit), digits),
                base: C::Units::only(base),
                cover: C::Units::only(cover),
                absent: (from - to, digits),
                barred: (to - from, digits),
            });
            if found.is_some() {
                return found;
            }
        }
    }
    None
}

/// Naked or hidden subsets of `size`, in those of the units that have at least `room` empty cells.
pub(super) fn subsets<C: CellIndex, T>(
    board: &Candidates<C>,
    units: C::Units,
    hidden: bool,
    size: usize,
    room: usize,
    visit: &mut impl FnMut(Lock<C>) -> Option<T>,
) -> Option<T> {
    use Technique::*;
    let technique = if hidden {
        [HiddenPair, HiddenTriple, HiddenQuad, LargeSubset]
    } else {
        [NakedPair, NakedTriple, NakedQuad, LargeSubset]
    }[size.min(5) - 2];
    units.units().filter(|&unit| board.open_count(unit) >= room).find_map(|unit| {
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
                base: C::Units::only(unit),
                cover: C::Units::only(unit),
                absent,
                barred,
            })
        })
    })
}

pub(super) fn fish<C: CellIndex, T>(
    board: &Candidates<C>,
    size: usize,
    visit: &mut impl FnMut(Lock<C>) -> Option<T>,
) -> Option<T> {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][size - 2];
    let layout = board.layout;
    let cells_of = |units: C::Units| layout.cells_in(units.units());
    let lines_from = |all: &[u8], lines: C::Word| {
        bits(lines).fold(C::Units::NONE, |units, line| units | C::Units::only(all[line].into()))
    };
    // A fish lies in one grid, where a position in a column is the number of a row.
    let mut ways = layout.lines().flat_map(|[columns, rows]| [(columns, rows), (rows, columns)]);
    ways.find_map(|(bases, covers)| {
        layout.digits().iter().filter(|&digit| size == 2 || !board.is_settled(digit)).find_map(
            |digit| {
                let mut rows = C::PerDigit::filled(C::Word::ZERO);
                for (places, &unit) in rows.as_mut().iter_mut().zip(bases) {
                    *places = board.places(unit.into(), digit);
                }
                if rows.as_ref().iter().filter(|&&places| places != C::Word::ZERO).count()
                    < 2 * size
                {
                    return None;
                }
                tight_rows(&rows, size, size, &mut |chosen, union| {
                    let (base, cover, digits) =
                        (lines_from(bases, chosen), lines_from(covers, union), DigitSet::of(digit));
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

impl<C: CellIndex> Lock<C> {
    fn parts(&self) -> Vec<Part<C>> {
        vec![
            Part::Units(self.base),
            Part::Digits(self.core.1),
            Part::Cells(self.core.0),
            Part::Units(self.cover),
        ]
    }

    /// The step that removes what is barred, if anything is.
    pub fn eliminate(self, board: &Candidates<C>) -> Option<Deduction<C>> {
        use Technique::*;
        let keys: &[&str] = match self.technique {
            Pointing | Claiming => &["fits-only", "locked"],
            XWing | Swordfish | Jellyfish => &["fish"],
            // A hidden subset clears its own cells, and a naked one the others.
            _ if self.barred.0 == self.core.0 => &["hidden-subset", "hidden-subset-clears"],
            _ => &["naked-subset"],
        };
        let reason = Wording::new(keys, PART_NAMES);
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
    pub fn direct(self, board: &Candidates<C>) -> Option<Deduction<C>> {
        let layout = board.layout;
        let base = self.base.units().next()?;
        let (technique, is_subset) = match self.technique {
            Technique::Pointing => (Technique::DirectPointing, false),
            Technique::Claiming => (Technique::DirectClaiming, false),
            Technique::HiddenPair => (Technique::DirectHiddenPair, true),
            _ => (Technique::DirectHiddenTriple, true),
        };
        let kind: UnitKind = board.has_any(self.barred).then_some(layout.units[base].kind)?;
        let units = (0..layout.units.len())
            .filter(|&unit| if is_subset { unit == base } else { layout.units[unit].kind == kind });
        let keys: &[&str] = match is_subset {
            true => &["hidden-subset", "hidden-subset-leaves"],
            false => &["fits-only", "locked", "locked-leaves"],
        };
        let mut slots = units.flat_map(|unit| self.barred.1.iter().map(move |digit| (unit, digit)));
        slots.find_map(|(unit, digit)| {
            let places = board.spots(digit) & layout.units[unit].set;
            let cell = (places - self.barred.0).only().filter(|_| places.meets(self.barred.0))?;
            let parts =
                [self.parts(), vec![Part::unit(unit), Part::digit(digit), Part::cell(cell)]]
                    .concat();
            Some(Deduction::placing(
                technique,
                (cell, digit),
                Wording::new(keys, PART_NAMES),
                parts,
            ))
        })
    }
}
