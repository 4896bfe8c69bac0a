//! From a deduction to a step.

use std::collections::BTreeMap;

use super::lists::{digit_list, group_by_value, list};
use super::narrator::Narrator;
use super::singles;
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{Cell, CellSet, DigitSet, symbol};
use crate::logic::candidates::Candidates;
use crate::logic::deduction::{Deduction, Part, Statement};
use crate::logic::{Link, Mark, Step, Technique};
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
            text: format!("{reason} {blocking}{}", result(&place, &remove)),
            place,
            remove,
            area: locate(area),
            blockers,
            is_summary,
        }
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
            Technique::HiddenSingle => singles::hidden(self.layout, &entries, area, (cell, digit)),
            _ => singles::naked(self.layout, &entries, (cell, digit)),
        };
        (blocked.sentence + &blocked.rest, blocked.blockers)
    }

    fn reason(&self, deduction: &Deduction<C>, board: &Candidates<C>, is_summary: bool) -> String {
        let mut pieces = deduction.reason.split(['{', '}']);
        let mut text = String::new();
        while let Some(words) = pieces.next() {
            text += words;
            text += &match pieces.next() {
                Some("chains") => {
                    let tell = |chain: &Vec<Statement<C>>| {
                        if is_summary { self.summary(chain) } else { self.chain(chain) }
                    };
                    format!("\n{}\n", Vec::from_iter(deduction.chains.iter().map(tell)).join("\n"))
                }
                Some("start") => {
                    let Mark { cell, digit } = self.mark(deduction.chains[0][0].candidate);
                    format!("the {} in {cell}", symbol(digit))
                }
                Some("clash") => {
                    let last = &deduction.chains[0][deduction.chains[0].len() - 1];
                    let Mark { cell, digit } = self.mark(last.candidate);
                    format!("{cell} cannot both be {0} and not be {0}", symbol(digit))
                }
                Some(slot) => {
                    let number = slot.trim_end_matches(['|', '*']);
                    let part = deduction.parts[number.parse::<usize>().expect("a part's number")];
                    match (part, &slot[number.len()..]) {
                        (Part::Cells(cells), "*") => self.cells_with_marks(cells, board),
                        (_, "|") => self.part(part, "or"),
                        _ => self.part(part, "and"),
                    }
                }
                None => String::new(),
            };
        }
        text
    }

    fn part(&self, part: Part<C>, conjunction: &str) -> String {
        match part {
            Part::Cells(cells) => list(
                self.cells(cells).iter().map(|cell| self.layout.locate(cell).to_string()).collect(),
                conjunction,
            ),
            Part::Digits(digits) => digit_list(self.digits(digits), conjunction),
            Part::Units(units) => self.units(units, conjunction),
        }
    }

    /// "r1c2 (45) and r3c2 (56)".
    fn cells_with_marks(&self, cells: CellSet<C>, board: &Candidates<C>) -> String {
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
        list(cells.into_iter().map(name).collect(), "and")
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

fn result(place: &[Mark], remove: &[Mark]) -> String {
    if let Some(Mark { cell, digit }) = place.first() {
        return format!("Place {} in {cell}.", symbol(*digit));
    }
    // Removals are gathered by digit or by cell, whichever makes fewer clauses.
    let (mut cells_of, mut digits_of) = (BTreeMap::new(), BTreeMap::new());
    for &Mark { cell, digit } in remove {
        cells_of.entry(digit).or_insert_with(Vec::new).push(cell);
        digits_of.entry(cell).or_insert_with(Vec::new).push(digit);
    }
    let by_digit = group_by_value(cells_of);
    let by_cell = Vec::from_iter(
        group_by_value(digits_of).into_iter().map(|(cells, digits)| (digits, cells)),
    );
    let clause = |(digits, cells): (Vec<u8>, Vec<Cell>)| {
        let cells = list(cells.iter().map(Cell::to_string).collect(), "and");
        format!("{} from {cells}", digit_list(DigitSet::<u16>::from_iter(digits), "and"))
    };
    let clauses = if by_cell.len() < by_digit.len() { by_cell } else { by_digit };
    format!("Remove {}.", Vec::from_iter(clauses.into_iter().map(clause)).join("; "))
}
