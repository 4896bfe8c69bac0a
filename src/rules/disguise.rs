//! The same rules after the grid is turned and its digits are renamed.

use super::Rule;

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
        moved.cells[ordered..].sort_unstable();
        Some(moved)
    };
    let mut all = pieces.iter().map(disguise).collect::<Option<Vec<Rule>>>()?;
    all.sort_unstable();
    all.dedup();
    Some(all)
}
