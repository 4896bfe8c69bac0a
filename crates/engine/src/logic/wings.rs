//! Wings of three to seven cells.
//!
//! A *group* is some cells of one unit with one more digit than cells, so it lacks only one of its
//! digits. A *tip* with the candidates x and z sees every x in the group. If the tip is not z it is
//! x, and then the group needs its z: so z is in the tip or in the group. Players call the cells of
//! the group that have x the *pivot*, and the tip and the other cells the *pincers*.

use std::hint::select_unpredictable;

use super::Technique;
use super::candidates::Candidates;
use super::deduction::{Deduction, Easiest, Keep, Part, Wording};
use crate::cells::{CellIndex, UnitSet, Word, tight_rows};
use crate::grid::{Candidate, CellSet, DigitSet, bits};

const PART_NAMES: &str = "tip z x group rest places pivot* pincers* y far";
const XY: Wording = Wording::new(&["wing", "wing-cases", "wing-xy"], PART_NAMES);
const XYZ: Wording = Wording::new(&["wing", "wing-cases", "wing-xyz"], PART_NAMES);
const SINGLY_LINKED: Wording = Wording::new(&["wing", "wing-singly-linked"], PART_NAMES);
const DOUBLY_LINKED: Wording = Wording::new(&["wing", "wing-doubly-linked"], PART_NAMES);

/// What a wing removes, with the reason and its parts.
type Finding<C> = (Vec<Candidate<C>>, Wording, Vec<Part<C>>);

/// The easiest wing of `size` cells whose group's unit or tip has changed.
pub(super) fn find<C: CellIndex>(
    board: &Candidates<C>,
    changed: CellSet<C>,
    size: usize,
) -> Option<Deduction<C>> {
    let mut easiest = Easiest::default();
    search(board, changed, size, &mut easiest);
    easiest.take()
}

pub(super) fn search<C: CellIndex>(
    board: &Candidates<C>,
    changed: CellSet<C>,
    size: usize,
    found: &mut dyn Keep<C>,
) {
    let tips = board.with_few(2);
    let linked = |tip: C| {
        board.marks[tip].iter().fold(CellSet::EMPTY, |cells, digit| cells | board.spots(digit))
            & board.layout.peer_set(tip)
    };
    let touched = (tips & changed).iter().fold(changed, |cells, tip| cells | linked(tip));
    // A group that fills its unit but for one cell or none has no digit to spare.
    for unit in
        board.layout.units_meeting(touched).units().filter(|&unit| board.open_count(unit) >= size)
    {
        let rows = board.all_marks(unit);
        // A tip in the same unit makes a naked subset.
        let cells = board.layout.units[unit].set;
        let tips = if cells.meets(changed) { tips } else { tips & changed } - cells;
        tight_rows(&rows, size - 1, size, &mut |positions, digits| {
            let digits = DigitSet(digits);
            for tip in tips_of(board, unit, positions, digits, tips).iter() {
                let (group, pair) = (board.cells_at(unit, positions), board.marks[tip]);
                if let Some((remove, reason, parts)) = wing(board, group, digits, tip, pair) {
                    let widest =
                        bits(positions).map(|position| rows[position].count()).max().unwrap_or(0);
                    let (technique, extra) = classify(size, widest);
                    found.offer_widest(
                        Deduction::removing(technique, remove, reason, parts).harder_by(extra),
                    );
                }
            }
            None::<()>
        });
    }
}

/// Those of the tips that have only the group's digits, and see all of its places for one of them.
#[inline]
fn tips_of<C: CellIndex>(
    board: &Candidates<C>,
    unit: usize,
    group: C::Word,
    digits: DigitSet<C>,
    tips: CellSet<C>,
) -> CellSet<C> {
    let tips = board.confined_to(digits, tips);
    if tips.is_empty() {
        return tips;
    }
    let (cells, mut linked) = (&board.layout.units[unit].cells, CellSet::EMPTY);
    for digit in digits.iter() {
        let (mut seeing, places) = (board.spots(digit), group & board.places(unit, digit));
        // A cell without the digit repeats the first place, so the loop has the same length for
        // every digit and its end is predicted.
        let first = places.lowest();
        for position in bits(group) {
            let is_place = places & C::Word::bit(position) != C::Word::ZERO;
            seeing &= board.layout.peer_set(cells[select_unpredictable(is_place, position, first)]);
        }
        linked |= seeing;
    }
    tips & linked
}

#[inline]
fn wing<C: CellIndex>(
    board: &Candidates<C>,
    group: CellSet<C>,
    digits: DigitSet<C>,
    tip: C,
    pair: DigitSet<C>,
) -> Option<Finding<C>> {
    let unseen = group - board.layout.peer_set(tip);
    let linked: DigitSet<C> =
        pair.iter().filter(|&digit| !board.spots(digit).meets(unseen)).collect();
    let x = linked.iter().next()?;
    let z = (pair - DigitSet::of(x)).first();
    let all = group | CellSet::of(tip);
    let victims = |digit: u8| (board.seeing(all & board.spots(digit)) & board.spots(digit)) - all;
    let barred = if linked == pair { digits } else { DigitSet::of(z) };
    if barred.iter().all(|digit| victims(digit).is_empty()) {
        return None;
    }
    let remove: Vec<Candidate<C>> = barred
        .iter()
        .flat_map(|digit| victims(digit).iter().map(move |cell| (cell, digit)))
        .collect();
    let pivot = group & board.spots(x);
    let is_far_pincer = |cell: C| board.marks[cell] == digits - DigitSet::of(x);
    let has_three_cells = group.len() == 2 && (group - pivot).only().is_some_and(is_far_pincer);
    let reason = match has_three_cells {
        _ if linked == pair => DOUBLY_LINKED,
        true if !pivot.meets(board.spots(z)) => XY,
        true if pivot.only().is_some_and(|pivot| board.marks[pivot] == digits) => XYZ,
        _ => SINGLY_LINKED,
    };
    let parts = vec![
        Part::cell(tip),
        Part::digit(z),
        Part::digit(x),
        Part::Cells(group),
        Part::Digits(digits - DigitSet::of(x)),
        Part::Cells(all & board.spots(z)),
        Part::Cells(pivot),
        Part::Cells(all - pivot),
        Part::Digits(digits - pair),
        Part::Cells(group - pivot),
    ];
    Some((remove, reason, parts))
}

/// By the wing's size, and the most candidates in a cell of its group.
fn classify(size: usize, widest: usize) -> (Technique, usize) {
    match (size, widest) {
        (3, 2) => (Technique::XyWing, 0),
        (3, _) => (Technique::XyzWing, 0),
        (4, _) => (Technique::WxyzWing, usize::from(widest == 3)),
        (5, 5) => (Technique::VwxyzWing, 0),
        (5, _) => (Technique::VwxyzWing, 1 + usize::from(widest == 3)),
        (6, _) => (Technique::UvwxyzWing, 0),
        _ => (Technique::TuvwxyzWing, 0),
    }
}
