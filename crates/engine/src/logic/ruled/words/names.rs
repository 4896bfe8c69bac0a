//! What cells, digits, units and rules are called.
//!
//! `#[cold]` keeps the compiler from optimising each sentence that uses these, which saves seconds of a build.

use super::Teller;
use crate::grid::{Cell, CellSet, DigitSet, UnitKind, Variant, symbol};
use crate::logic::words::rules::RuleNames;
use crate::messages::Value;
use crate::say;

impl Teller<'_> {
    pub(super) fn names(&self) -> RuleNames<'_> {
        RuleNames { messages: self.messages, rules: self.facts.rules }
    }

    /// With "1 to 4" for a long run.
    #[cold]
    pub(super) fn digits(&self, digits: DigitSet) -> Value {
        self.with_runs(&Vec::from_iter(digits.iter()), |digit| symbol(digit).into())
    }

    fn with_runs(&self, numbers: &[u8], spell: fn(u8) -> String) -> Value {
        let mut items = Vec::new();
        for run in numbers.chunk_by(|a, b| a + 1 == *b) {
            match *run {
                [first, _, _, .., last] => {
                    items.push(say!(
                        self.messages,
                        "range",
                        first = spell(first),
                        last = spell(last)
                    ));
                }
                _ => items.extend(run.iter().map(|&number| spell(number))),
            }
        }
        Value::from(items).counting(numbers.len())
    }

    #[cold]
    pub(super) fn cells(&self, cells: CellSet) -> Value {
        Value::list(cells.iter().map(|cell| self.cell(cell)))
    }

    #[cold]
    pub(super) fn cell(&self, cell: u8) -> Cell {
        self.facts.layout.locate(cell)
    }

    /// "r1c1 is 3 or 4", or what another of the `cells-` messages says of them.
    #[cold]
    pub(super) fn statement(&self, key: &str, cells: CellSet, digits: DigitSet) -> String {
        say!(self.messages, key, cells = self.cells(cells), digits = self.digits(digits))
    }

    #[cold]
    pub(super) fn unit(&self, unit: usize) -> Value {
        self.whole_units(self.facts.unit(unit).set)
    }

    /// "row 1", "columns 1 to 4", "boxes 1 and 2", "the window at r2c2".
    #[cold]
    pub(super) fn whole_units(&self, cells: CellSet) -> Value {
        let base = self.facts.base;
        for (kind, key) in
            [(UnitKind::Row, "rows"), (UnitKind::Column, "columns"), (UnitKind::Region, "boxes")]
        {
            let of_kind = (1..).zip(base.units.iter().filter(|unit| unit.kind == kind));
            let inside = of_kind.filter(|(_, unit)| (unit.set - cells).is_empty());
            let (numbers, firsts): (Vec<u8>, Vec<u8>) =
                inside.map(|(number, unit)| (number, unit.cells[0])).unzip();
            let name = if numbers.len() * base.size != cells.len() {
                continue;
            } else if kind == UnitKind::Region && base.variant == Variant::Jigsaw {
                say!(self.messages, "regions-of", cells = self.cells(firsts.into_iter().collect()))
            } else {
                say!(self.messages, key, numbers = self.with_runs(&numbers, |it| it.to_string()))
            };
            return Value::from(name).counting(numbers.len());
        }
        self.names().unit(cells).map_or_else(|| self.cells(cells), Value::from)
    }

    /// The rule's name and its sentence.
    pub(super) fn look_at(&self, name: String, rule: usize) -> String {
        format!("{} {}", say!(self.messages, "look-at", rule = name), self.names().sentence(rule))
    }
}
