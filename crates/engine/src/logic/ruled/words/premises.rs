//! The candidates that a sum, a relation or a machine counts on.

use super::Teller;
use crate::deduce::{Move, Sheet};
use crate::grid::{CellSet, DigitSet};
use crate::logic::ruled::reasons::Reason;
use crate::logic::words::group_by_value;
use crate::say;

/// More than this many would hide the argument.
const MOST_CLAUSES: usize = 3;

impl Teller<'_> {
    /// The result as a sentence. Unless the targets change whatever the candidates are, it begins as in
    /// "Since r1c1 is 3 or 4".
    pub(super) fn with_premises(
        &self,
        result: String,
        made: &Reason,
        before: &Sheet,
        after: &Sheet,
        targets: CellSet,
    ) -> String {
        let cells = match *made {
            Reason::Bundle(index) => self.facts.bundles[index].cells,
            Reason::Move(Move::Sum(index)) => self.facts.sum(index).open(before),
            Reason::Move(Move::Machine(index)) => self.facts.machines[index].cells & before.empty,
            Reason::Fillings(_) => {
                return say!(self.messages, "result-by-candidates", result = result);
            }
            _ => CellSet::EMPTY,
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
            let key = if is_present { "cells-are" } else { "cells-cannot-be" };
            self.statement(key, cells.into_iter().collect(), digits)
        };
        let groups = group_by_value(quoted.map(|cell| (cell, shorter(cell))));
        let clauses: Vec<String> = groups.into_iter().map(clause).collect();
        let key = match clauses.len() {
            0 => "result",
            1..=MOST_CLAUSES => "result-since",
            _ => "result-by-candidates",
        };
        say!(self.messages, key, premises = clauses, result = result)
    }
}
