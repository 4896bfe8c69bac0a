//! The same rules after the grid is turned and its digits are renamed.

use super::kinds::CAGE;
use super::renaming::Turn;
use super::{Renaming, Rule};
use crate::sorting::Sort;

impl Renaming {
    /// Whether every rule can follow it.
    pub fn suits(&self, list: &[Rule]) -> bool {
        list.iter().all(|rule| (rule.kind.rename)(rule.clone(), self).is_some())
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
/// Nothing, if some piece cannot follow.
pub(crate) fn disguised(
    pieces: &[Rule],
    places: &[u8],
    renaming: Option<&Renaming>,
) -> Option<Vec<Rule>> {
    let turn = Turn::of(places, renaming);
    let disguise = |piece: &Rule| {
        let cells = piece.cells.iter().map(|&cell| places[usize::from(cell)]).collect();
        let mut moved = (piece.kind.turn)(Rule { cells, ..*piece }, &turn)?;
        if let Some(renaming) = renaming {
            moved = (moved.kind.rename)(moved, renaming)?;
        }
        (moved.kind.tidy)(&mut moved);
        Some(moved)
    };
    let mut all = pieces.iter().map(disguise).collect::<Option<Vec<Rule>>>()?;
    all.order();
    all.dedup();
    Some(all)
}

/// Whole rules on other cells and digits, so that they are drawn as before. `places` gives each
/// cell's new place. Nothing, if some rule cannot follow.
pub(crate) fn moved(list: &[Rule], places: &[u8], renaming: &Renaming) -> Option<Vec<Rule>> {
    let turn = Turn::of(places, Some(renaming));
    let is_unchanged = renaming.names[..=renaming.size].is_sorted();
    let move_one = |rule: &Rule| {
        let cells = rule.cells.iter().map(|&cell| places[usize::from(cell)]).collect();
        let mut moved = (rule.kind.turn)(Rule { cells, ..*rule }, &turn)?;
        if *rule.kind == CAGE || rule.kind.is_of_single_cells || rule.kind.cells.is_each {
            moved.cells.order();
        }
        if is_unchanged { Some(moved) } else { (moved.kind.rename)(moved, renaming) }
    };
    let mut all = list.iter().map(move_one).collect::<Option<Vec<Rule>>>()?;
    // Their old order would give the original away.
    all.sort_by(|a, b| (a.kind, &a.cells).cmp(&(b.kind, &b.cells)));
    Some(all)
}
