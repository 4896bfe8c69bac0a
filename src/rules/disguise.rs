//! The same rules after the grid is turned and its digits are renamed.

use super::Rule;
use super::kinds::{CAGE, DIAGONAL_DOWN, DIAGONAL_UP};
use crate::sorting::Sort;

/// New names for the digits.
pub(crate) struct Renaming {
    pub size: usize,
    /// For each digit, its new name.
    pub names: [u8; 17],
    /// Whether it only reverses their order, which sums and differences survive.
    pub is_reversal: bool,
}

impl Renaming {
    pub fn reversal(size: usize) -> Self {
        let names = std::array::from_fn(|digit| {
            if (1..=size).contains(&digit) { (size + 1 - digit) as u8 } else { 0 }
        });
        Self { size, names, is_reversal: true }
    }

    /// From the new name of each digit, after a 0 for the blank.
    pub fn of(names: &[u8]) -> Self {
        let size = names.len() - 1;
        let names = std::array::from_fn(|digit| names.get(digit).copied().unwrap_or(0));
        Self { size, names, is_reversal: names == Self::reversal(size).names }
    }

    /// Whether every rule can follow it.
    pub fn suits(&self, list: &[Rule]) -> bool {
        list.iter().all(|rule| (rule.kind.rename)(rule.clone(), self).is_some())
    }

    /// For a rule that a reversal leaves as it is.
    pub(super) fn if_reversal(rule: Rule, renaming: &Self) -> Option<Rule> {
        renaming.is_reversal.then_some(rule)
    }

    /// For a rule whose number is the total of its cells.
    pub(super) fn of_total(rule: Rule, renaming: &Self) -> Option<Rule> {
        let Some(total) = rule.number else { return Some(rule) };
        let reversed = (rule.cells.len() * (renaming.size + 1)) as u32 - total;
        Self::if_reversal(Rule { number: Some(reversed), ..rule }, renaming)
    }
}

/// The rules in their smallest pieces.
pub(crate) fn pieces(list: &[Rule], size: usize) -> Vec<Rule> {
    list.iter().flat_map(|rule| (rule.kind.pieces)(rule, size)).collect()
}

/// The pieces of a grid of this size in one fixed order, with none twice.
pub(crate) fn in_order(pieces: &[Rule], size: usize) -> Vec<Rule> {
    let unmoved = Vec::from_iter((0..=u8::MAX).take(size * size));
    disguised(pieces, &unmoved, None).expect("no digit is renamed")
}

/// The pieces on other cells and digits, in one fixed order. `places` gives each cell's new place.
/// Nothing, if some piece cannot follow the renaming.
pub(crate) fn disguised(
    pieces: &[Rule],
    places: &[u8],
    renaming: Option<&Renaming>,
) -> Option<Vec<Rule>> {
    let disguise = |piece: &Rule| {
        let cells = piece.cells.iter().map(|&cell| places[usize::from(cell)]).collect();
        let mut moved = Rule { cells, ..*piece };
        if let Some(renaming) = renaming {
            moved = (moved.kind.rename)(moved, renaming)?;
        }
        let ordered = moved.kind.cells.ordered.min(moved.cells.len());
        moved.cells[ordered..].order();
        Some(moved)
    };
    let mut all = pieces.iter().map(disguise).collect::<Option<Vec<Rule>>>()?;
    all.order();
    all.dedup();
    Some(all)
}

/// Whole rules on other cells and digits, so that they are drawn as before. `places` gives each
/// cell's new place. Nothing, if some rule cannot follow the renaming.
pub(crate) fn moved(list: &[Rule], places: &[u8], renaming: &Renaming) -> Option<Vec<Rule>> {
    let corner = usize::from(places[0]);
    let swaps_diagonals = corner / renaming.size != corner % renaming.size;
    let is_unchanged = renaming.names[..=renaming.size].is_sorted();
    let move_one = |rule: &Rule| {
        let cells = rule.cells.iter().map(|&cell| places[usize::from(cell)]).collect();
        let mut moved = Rule { cells, ..*rule };
        if swaps_diagonals && *rule.kind == DIAGONAL_UP {
            moved.kind = &DIAGONAL_DOWN;
        } else if swaps_diagonals && *rule.kind == DIAGONAL_DOWN {
            moved.kind = &DIAGONAL_UP;
        } else if *rule.kind == CAGE || rule.kind.is_of_single_cells {
            moved.cells.order();
        }
        if is_unchanged { Some(moved) } else { (moved.kind.rename)(moved, renaming) }
    };
    let mut all = list.iter().map(move_one).collect::<Option<Vec<Rule>>>()?;
    // Their old order would give the original away.
    all.sort_by(|a, b| (a.kind, &a.cells).cmp(&(b.kind, &b.cells)));
    Some(all)
}
