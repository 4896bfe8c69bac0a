//! The candidates that a sum, a relation or a machine counts on.

use super::Teller;
use super::names::{self, counted};
use crate::deduce::{Move, Sheet};
use crate::grid::{CellSet, DigitSet};
use crate::logic::ruled::reasons::Reason;
use crate::logic::words::{group_by_value, list};

/// More than this many would hide the argument.
const MOST_CLAUSES: usize = 3;

impl Teller<'_> {
    /// "since r1c1 is 3 or 4, ", or nothing if the targets change whatever the candidates are.
    pub(super) fn premises(
        &self,
        made: &Reason,
        before: &Sheet,
        after: &Sheet,
        targets: CellSet,
    ) -> String {
        let cells = match *made {
            Reason::Bundle(index) => self.facts.bundles[index].cells,
            Reason::Move(Move::Sum(index)) => self.facts.sum(index).open(before),
            Reason::Move(Move::Machine(index)) => self.facts.machines[index].cells & before.empty,
            _ => return String::new(),
        };
        let still_follows = |mut sheet: Sheet| {
            made.apply(self.facts, &mut sheet).is_ok()
                && targets.iter().all(|cell| {
                    ((sheet.marks[cell] & before.marks[cell]) - after.marks[cell]).is_empty()
                })
        };
        // Put back each absent digit that makes no difference. The targets go first, so that the
        // other cells are quoted where they suffice.
        let (mut loose, all_digits) = (*before, self.facts.layout.digits());
        for cell in (cells & targets).iter().chain((cells - targets).iter()) {
            for digit in (all_digits - before.marks[cell]).iter() {
                loose.marks[cell] |= DigitSet::of(digit);
                if !still_follows(loose) {
                    loose.marks[cell] -= DigitSet::of(digit);
                }
            }
        }
        let quoted = cells.iter().filter(|&cell| loose.marks[cell] != all_digits);
        let shorter = |cell: u8| {
            let (present, absent) = (before.marks[cell], all_digits - loose.marks[cell]);
            if present.len() <= absent.len().max(2) { (true, present) } else { (false, absent) }
        };
        let clause = |(cells, (is_present, digits)): (Vec<u8>, (bool, DigitSet))| {
            let cells = CellSet::from_iter(cells);
            let verb = if is_present { counted(cells.len(), "is", "are") } else { "cannot be" };
            format!("{} {verb} {}", self.cells(cells, "and"), names::digits(digits, "or"))
        };
        let groups = group_by_value(quoted.map(|cell| (cell, shorter(cell))));
        let clauses: Vec<String> = groups.into_iter().map(clause).collect();
        match clauses.len() {
            0 => String::new(),
            1..=MOST_CLAUSES => format!("since {}, ", list(clauses, "and")),
            _ => "with the candidates that these cells have, ".into(),
        }
    }
}
