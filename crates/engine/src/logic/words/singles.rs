//! Which digits on the board leave a single no other choice.

use crate::cells::{CellIndex, UnitSet};
use crate::grid::{Candidate, CellSet, DigitSet, Layout, UnitKind, Variant, symbol};
use crate::logic::Mark;
use crate::messages::{Messages, Value};
use crate::say;
use crate::sorting::Sort;

/// Each text is a sentence, or empty.
pub(in crate::logic) struct Blocked {
    pub sentence: String,
    /// What no digit on the board explains.
    pub rest: String,
    pub blockers: Vec<Mark>,
}

/// Why the other empty cells of a unit cannot hold the digit. `entries` has 0 for an empty cell.
pub(in crate::logic) fn hidden<C: CellIndex>(
    messages: &Messages,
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
    let about = |key: &str, cells: CellSet<C>| {
        let names = Value::list(cells.iter().map(|cell| layout.locate(cell)));
        (!cells.is_empty()).then(|| say!(messages, key, digit = symbol(digit), cells = names))
    };
    let sentence =
        about(if open.is_empty() { "blocks-all" } else { "blocks-some" }, used).unwrap_or_default();
    let rest = about("ruled-out-of", open);
    let blockers = used.iter().map(|holder| Mark { cell: layout.locate(holder), digit }).collect();
    Blocked { sentence, rest: rest.unwrap_or_default(), blockers }
}

/// Why the cell cannot hold the other digits.
pub(in crate::logic) fn naked<C: CellIndex>(
    messages: &Messages,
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
        let key = match unit.kind {
            _ if held.is_empty() => continue,
            UnitKind::Row => "its-row-has",
            UnitKind::Column => "its-column-has",
            UnitKind::Diagonal => "its-diagonal-has",
            UnitKind::Region if layout.variant != Variant::Jigsaw => "its-box-has",
            _ => "its-region-has",
        };
        clauses.push(say!(messages, key, digits = Value::digits(held.iter())));
        blockers.extend(
            holders.iter().map(|&(holder, digit)| Mark { cell: layout.locate(holder), digit }),
        );
        open -= held;
    }
    let sentence =
        (!clauses.is_empty()).then(|| say!(messages, "units-have", clauses = clauses.join("; ")));
    let rest = (!open.is_empty())
        .then(|| say!(messages, "ruled-out", digits = Value::digits(open.iter())));
    Blocked { sentence: sentence.unwrap_or_default(), rest: rest.unwrap_or_default(), blockers }
}
