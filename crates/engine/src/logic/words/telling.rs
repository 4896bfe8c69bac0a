//! From a deduction to a step.

use super::lists::group_by_value;
use super::narrator::Narrator;
use super::singles;
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{Cell, CellSet, DigitSet, symbol};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Part, Statement};
use crate::logic::{Link, Mark, Step, Technique};
use crate::messages::{Messages, Value, paragraph};
use crate::say;
use crate::sorting::Sort;

/// The text of a proof with more statements than this only sums it up.
pub(super) const MOST_STATEMENTS: usize = 50;

impl<C: CellIndex> Narrator<'_, C> {
    /// `board` is the one on which the deduction was found.
    pub fn step(&self, deduction: &Deduction<C>, board: &Candidates<C>) -> Step {
        let (place, remove) =
            (self.marks(deduction.place.as_slice()), self.marks(&deduction.remove));
        let statements = || deduction.chains.iter().flatten();
        let in_chains: CellSet<C> = statements().map(|statement| statement.candidate.0).collect();
        let cells = deduction.parts.iter().fold(in_chains, |all, part| {
            if let Part::Cells(cells) = part { all | *cells } else { all }
        });
        let link = |statement: &Statement<C>| Link {
            mark: self.mark(statement.candidate),
            holds: statement.holds,
            follows: statement.parents.clone(),
        };
        let locate =
            |cells: CellSet<C>| cells.iter().map(|cell| self.layout.locate(cell)).collect();
        let is_summary = !self.whole_proofs && statements().count() > MOST_STATEMENTS;
        let area = self.cells(area_of(deduction, board));
        let (blocking, blockers) = self.blocking(deduction, board, area);
        let reason = self.reason(deduction, board, is_summary);
        Step {
            technique: deduction.technique,
            rating: deduction.rating,
            cells: locate(self.cells(cells)),
            chains: deduction.chains.iter().map(|chain| chain.iter().map(link).collect()).collect(),
            text: paragraph([
                reason,
                blocking,
                say!(self.messages, "result", result = result(self.messages, &place, &remove)),
            ]),
            place,
            remove,
            area: locate(area),
            blockers,
            rule: None,
            is_summary,
        }
    }

    /// The same with an area for a pattern that spans several units, for a hint to point at.
    pub fn located_step(&self, deduction: &Deduction<C>, board: &Candidates<C>) -> Step {
        let mut step = self.step(deduction, board);
        let units = deduction.defining_units().units();
        let area = self.cells(board.layout.cells_in(units));
        if step.area.is_empty() {
            step.area = area.iter().map(|cell| self.layout.locate(cell)).collect();
        }
        step
    }

    /// Why a single has no other choice. `area` is in the user's orientation.
    fn blocking(
        &self,
        deduction: &Deduction<C>,
        board: &Candidates<C>,
        area: CellSet<C>,
    ) -> (String, Vec<Mark>) {
        let is_single =
            matches!(deduction.technique, Technique::HiddenSingle | Technique::NakedSingle);
        let Some((cell, digit)) = deduction.place.filter(|_| is_single) else {
            return Default::default();
        };
        let mut entries = vec![0; self.layout.cell_count()];
        for filled in board.layout.cells().filter(|&cell| !board.empty.contains(cell)) {
            let digit = self.oriented.puzzle.solution().digit(filled.index());
            entries[self.oriented.cells[filled.index()].index()] =
                self.oriented.digits[usize::from(digit)];
        }
        let (cell, digit) =
            (self.oriented.cells[cell.index()], self.oriented.digits[usize::from(digit)]);
        let blocked = match deduction.technique {
            Technique::HiddenSingle => {
                singles::hidden(self.messages, self.layout, &entries, area, (cell, digit))
            }
            _ => singles::naked(self.messages, self.layout, &entries, (cell, digit)),
        };
        (paragraph([blocked.sentence, blocked.rest]), blocked.blockers)
    }

    fn reason(&self, deduction: &Deduction<C>, board: &Candidates<C>, is_summary: bool) -> String {
        let mut values = Vec::new();
        for (name, &part) in deduction.reason.names.split(' ').zip(&deduction.parts) {
            values.push((name.trim_end_matches('*').to_owned(), self.part(part)));
            if let (Some(name), Part::Cells(cells)) = (name.strip_suffix('*'), part) {
                values.push((format!("{name}_marked"), self.cells_with_marks(cells, board)));
            }
        }
        if let Some(chain) = deduction.chains.first() {
            // A part of the same name comes first, and so wins.
            for (prefix, statement) in [("", &chain[0]), ("clash_", &chain[chain.len() - 1])] {
                let Mark { cell, digit } = self.mark(statement.candidate);
                values.push((format!("{prefix}cell"), cell.into()));
                values.push((format!("{prefix}digit"), symbol(digit).into()));
            }
        }
        let values = Vec::from_iter(values.iter().map(|(name, value)| (&name[..], value.clone())));
        let mut pieces =
            Vec::from_iter(deduction.reason.keys.iter().map(|key| self.messages.say(key, &values)));
        let tell =
            |chain: &Vec<_>| if is_summary { self.summary(chain) } else { self.chain(chain) };
        pieces.splice(1..1, deduction.chains.iter().map(tell));
        pieces.join(if deduction.chains.is_empty() { " " } else { "\n" })
    }

    fn part(&self, part: Part<C>) -> Value {
        match part {
            Part::Cells(cells) => {
                Value::list(self.cells(cells).iter().map(|cell| self.layout.locate(cell)))
            }
            Part::Digits(digits) => Value::digits(self.digits(digits).iter()),
            Part::Units(units) => Value::from(self.units(units)).counting(units.units().count()),
        }
    }

    /// "r1c2 (45) and r3c2 (56)".
    fn cells_with_marks(&self, cells: CellSet<C>, board: &Candidates<C>) -> Value {
        let own = |cell: C| (self.oriented.cells[cell.index()], self.digits(board.marks[cell]));
        let mut cells = Vec::from_iter(cells.iter().map(own));
        cells.order_by_key(|(cell, _)| cell.index());
        let name = |(cell, marks): (C, DigitSet<C>)| {
            format!(
                "{} ({})",
                self.layout.locate(cell),
                String::from_iter(marks.iter().map(symbol))
            )
        };
        Value::list(cells.into_iter().map(name))
    }
}

/// The one unit that a reason begins with, if it begins with one.
fn area_of<C: CellIndex>(deduction: &Deduction<C>, board: &Candidates<C>) -> CellSet<C> {
    let only_unit = |part: &Part<C>| match part {
        Part::Units(units) if units.units().count() == 1 => units.units().next(),
        _ => None,
    };
    let unit = deduction.parts.iter().take(2).find_map(only_unit);
    unit.map_or(CellSet::EMPTY, |unit| board.layout.units[unit].set)
}

/// The removals are in reading order.
fn result(messages: &Messages, place: &[Mark], remove: &[Mark]) -> String {
    if let Some(&Mark { cell, digit }) = place.first() {
        return say!(messages, "place", digit = symbol(digit), cell = cell);
    }
    // Removals are gathered by digit or by cell, whichever makes fewer clauses.
    let digits = DigitSet::<u16>::from_iter(remove.iter().map(|mark| mark.digit));
    let cells_of =
        |digit| Vec::from_iter(remove.iter().filter(|it| it.digit == digit).map(|it| it.cell));
    let by_digit = group_by_value(digits.iter().map(|digit| (digit, cells_of(digit))));
    let of_cell = |own: &[Mark]| (own[0].cell, Vec::from_iter(own.iter().map(|it| it.digit)));
    let by_cell = group_by_value(remove.chunk_by(|a, b| a.cell == b.cell).map(of_cell));
    let by_cell = Vec::from_iter(by_cell.into_iter().map(|(cells, digits)| (digits, cells)));
    let clause = |(digits, cells): (Vec<u8>, Vec<Cell>)| {
        say!(messages, "remove-clause", digits = Value::digits(digits), cells = Value::list(cells))
    };
    let clauses = if by_cell.len() < by_digit.len() { by_cell } else { by_digit };
    say!(messages, "remove", clauses = Vec::from_iter(clauses.into_iter().map(clause)).join("; "))
}
