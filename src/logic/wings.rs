//! Wings of three to seven cells.
//!
//! A *group* is some cells of one unit with one more digit than cells, so it lacks only one of its
//! digits. A *tip* with the candidates x and z sees every x in the group. If the tip is not z it is
//! x, and then the group needs its z: so z is in the tip or in the group.

use super::Technique;
use super::board::Board;
use super::deduction::{Deduction, Easiest, Part};
use super::locks::tight_rows;
use crate::cells::{CellIndex, UnitSet, Word};
use crate::grid::{Candidate, CellSet, DigitSet, bits};

const SINGLY_LINKED: &str = "If {0} is not {1} it is {2}. Then {3} cannot hold {2}, and must hold {4} between them. Either way {1} is in {5|}, and not in a cell that sees them all.";
const DOUBLY_LINKED: &str = "{0} takes one of {1} and {2} away from {3}, which then need all their other digits. So each digit of these cells is in one of them, and not in a cell that sees all its places.";

/// What a wing removes, with the reason and its parts.
type Finding<C> = (Vec<Candidate<C>>, &'static str, Vec<Part<C>>);

/// The easiest wing of `size` cells whose group's unit or tip has changed.
pub(super) fn find<C: CellIndex>(
    board: &Board<C>,
    changed: CellSet<C>,
    size: usize,
) -> Option<Deduction<C>> {
    let tips: Vec<(C, DigitSet<C>)> =
        board.with_candidates(2..=2).iter().map(|cell| (cell, board.marks[cell])).collect();
    let mut easiest = Easiest::default();
    let linked = |&(tip, pair): &(C, DigitSet<C>)| {
        pair.iter().fold(CellSet::EMPTY, |cells, digit| cells | board.spots(digit))
            & board.layout.peer_set(tip)
    };
    let touched = tips
        .iter()
        .filter(|(tip, _)| changed.contains(*tip))
        .fold(changed, |cells, tip| cells | linked(tip));
    // A group that fills its unit but for one cell or none has no digit to spare.
    for unit in
        board.layout.units_meeting(touched).units().filter(|&unit| board.open_count(unit) >= size)
    {
        let rows = board.all_marks(unit);
        let cells = board.layout.units[unit].set;
        tight_rows(&rows, size - 1, size, &mut |positions, digits| {
            let (group, digits) = (board.cells_at(unit, positions), DigitSet(digits));
            // A tip in the same unit makes a naked subset.
            for &(tip, pair) in tips
                .iter()
                .filter(|&&(tip, pair)| (pair - digits).is_empty() && !cells.contains(tip))
            {
                if let Some((remove, reason, parts)) = wing(board, group, digits, tip, pair) {
                    let widest =
                        bits(positions).map(|position| rows[position].count()).max().unwrap_or(0);
                    let (technique, extra) = classify(size, widest);
                    easiest.offer_widest(
                        Deduction::removing(technique, remove, reason, parts).harder_by(extra),
                    );
                }
            }
            None::<()>
        });
    }
    easiest.take()
}

#[inline]
fn wing<C: CellIndex>(
    board: &Board<C>,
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
    let (barred, reason) =
        if linked == pair { (digits, DOUBLY_LINKED) } else { (DigitSet::of(z), SINGLY_LINKED) };
    let remove: Vec<Candidate<C>> = barred
        .iter()
        .flat_map(|digit| victims(digit).iter().map(move |cell| (cell, digit)))
        .collect();
    (!remove.is_empty()).then(|| {
        let rest = Part::Digits(digits - DigitSet::of(x));
        (
            remove,
            reason,
            vec![
                Part::cell(tip),
                Part::digit(z),
                Part::digit(x),
                Part::Cells(group),
                rest,
                Part::Cells(all & board.spots(z)),
            ],
        )
    })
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
