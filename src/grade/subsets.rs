//! Naked and hidden subsets of every size, at once.
//!
//! In a unit, say that digit `a` leads to `b` where the cell whose answer is `a` has the candidate
//! `b`. The digits that `b` leads to, directly or not, fill as many cells as they are: a naked
//! subset. So `b` goes from the cell of any digit that it does not lead back to.

use crate::grid::{Candidate, Grid, Marks, bits};

pub(super) fn eliminations(marks: &Marks, solution: &Grid) -> Vec<Candidate> {
    let index = |cell: u8| usize::from(solution.digit(cell) - 1) % 16;
    let mut removed = Vec::new();
    for unit in &solution.layout().units {
        // Where there are no singles, a subset and its opposite take two cells each.
        let open = marks.union(&unit.cells);
        if open.len() < 4 {
            continue;
        }
        let mut leads = [0u16; 16];
        unit.cells.iter().for_each(|&cell| leads[index(cell)] = marks[cell].0);
        if is_one_piece(&leads, open.0) {
            continue;
        }
        for via in bits(open.0) {
            let onward = leads[via % 16];
            leads.iter_mut().for_each(|set| *set |= onward & (*set >> via & 1).wrapping_neg());
        }
        for &cell in &unit.cells {
            let one_way = marks[cell]
                .iter()
                .filter(|&digit| leads[usize::from(digit - 1)] >> index(cell) & 1 == 0);
            removed.extend(one_way.map(|digit| (cell, digit)));
        }
    }
    removed
}

/// A quick proof that every digit leads to every other, as in most units: the first leads to all,
/// and all lead to it. It may miss a long path.
#[inline]
fn is_one_piece(leads: &[u16; 16], open: u16) -> bool {
    let first = open & open.wrapping_neg();
    let (mut from_first, mut to_first) = (first, first);
    for _ in 0..4 {
        let (mut onward, mut back) = (0, 0);
        for (digit, &set) in leads.iter().enumerate() {
            onward |= if from_first & 1 << digit != 0 { set } else { 0 };
            back |= if set & to_first != 0 { 1 << digit } else { 0 };
        }
        (from_first, to_first) = (onward, back);
    }
    from_first & to_first == open
}
