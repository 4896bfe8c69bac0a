//! Which digits on the board leave a single no other choice.

use super::lists::{digit_list, list};
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{Candidate, CellSet, DigitSet, Layout, UnitKind, Variant, symbol};
use crate::logic::Mark;
use crate::sorting::Sort;

/// Each text is empty, or a sentence and a space.
pub(in crate::logic) struct Blocked {
    pub sentence: String,
    /// What no digit on the board explains.
    pub rest: String,
    pub blockers: Vec<Mark>,
}

/// Why the other empty cells of a unit cannot hold the digit. `entries` has 0 for an empty cell.
pub(in crate::logic) fn hidden<C: CellIndex>(
    layout: &Layout<C>,
    entries: &[u8],
    unit: CellSet<C>,
    (cell, digit): Candidate<C>,
) -> Blocked {
    let mut open: CellSet<C> =
        unit.iter().filter(|&other| other != cell && entries[other.index()] == 0).collect();
    let holders = Vec::from_iter(layout.cells().filter(|holder| entries[holder.index()] == digit));
    let mut used = CellSet::EMPTY;
    // The digit that blocks the most cells goes first, so that few are named.
    while let Some(&holder) =
        holders.iter().rev().max_by_key(|&&holder| (open & layout.peer_set(holder)).len())
        && open.meets(layout.peer_set(holder))
    {
        used.insert(holder);
        open -= layout.peer_set(holder);
    }
    let names = |cells: CellSet<C>| {
        list(cells.iter().map(|cell| layout.locate(cell).to_string()).collect(), "and")
    };
    let (name, which) = (symbol(digit), if open.is_empty() { "the" } else { "some of the" });
    let sentence = match used.len() {
        0 => String::new(),
        1 => format!("The {name} in {} blocks {which} other empty cells. ", names(used)),
        _ => format!("The {name}s in {} block {which} other empty cells. ", names(used)),
    };
    let rest =
        (!open.is_empty()).then(|| format!("{name} was already ruled out of {}. ", names(open)));
    let blockers = used.iter().map(|holder| Mark { cell: layout.locate(holder), digit }).collect();
    Blocked { sentence, rest: rest.unwrap_or_default(), blockers }
}

/// Why the cell cannot hold the other digits.
pub(in crate::logic) fn naked<C: CellIndex>(
    layout: &Layout<C>,
    entries: &[u8],
    (cell, digit): Candidate<C>,
) -> Blocked {
    let mut open = layout.digits() - DigitSet::of(digit);
    let mut units = Vec::from_iter(layout.units_of[cell].units().map(|unit| &layout.units[unit]));
    units.order_by_key(|unit| (unit.kind != UnitKind::Row, unit.kind != UnitKind::Column));
    let (mut clauses, mut blockers) = (Vec::new(), Vec::new());
    for unit in units {
        let holders = unit.cells.iter().map(|&holder| (holder, entries[holder.index()]));
        let holders = Vec::from_iter(holders.filter(|&(_, held)| held != 0 && open.contains(held)));
        let held: DigitSet<C> = holders.iter().map(|&(_, held)| held).collect();
        let noun = match unit.kind {
            _ if held.is_empty() => continue,
            UnitKind::Row => "row",
            UnitKind::Column => "column",
            UnitKind::Diagonal => "diagonal",
            UnitKind::Region if layout.variant != Variant::Jigsaw => "box",
            _ => "region",
        };
        clauses.push(format!("{noun} has {}", digit_list(held, "and")));
        blockers.extend(
            holders.iter().map(|&(holder, digit)| Mark { cell: layout.locate(holder), digit }),
        );
        open -= held;
    }
    let verb = if open.has_several() { "were" } else { "was" };
    let sentence = (!clauses.is_empty()).then(|| format!("Its {}. ", clauses.join("; its ")));
    let rest = (!open.is_empty())
        .then(|| format!("{} {verb} already ruled out. ", digit_list(open, "and")));
    Blocked { sentence: sentence.unwrap_or_default(), rest: rest.unwrap_or_default(), blockers }
}
