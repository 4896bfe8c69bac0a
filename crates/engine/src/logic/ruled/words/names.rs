//! What cells, digits, units and rules are called.

use super::Teller;
use crate::grid::{CellSet, DigitSet, UnitKind, Variant, symbol};
use crate::logic::words::list;
use crate::logic::words::rules::unit_name;

/// As the start of a sentence. A cell's name, such as `r1c1`, stays as it is.
pub(super) fn capital(text: &str) -> String {
    if text.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
        return text.into();
    }
    let mut letters = text.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

pub(super) fn counted(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

/// "1, 2 and 5", with "1 to 4" for a long run.
pub(super) fn digits(digits: DigitSet, conjunction: &str) -> String {
    with_runs(&digits.iter().collect::<Vec<u8>>(), |digit| symbol(digit).into(), conjunction)
}

fn with_runs(numbers: &[u8], spell: impl Fn(u8) -> String, conjunction: &str) -> String {
    let mut items = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        match *run {
            [first, _, _, .., last] => items.push(format!("{} to {}", spell(first), spell(last))),
            _ => items.extend(run.iter().map(|&number| spell(number))),
        }
    }
    list(items, conjunction)
}

impl Teller<'_> {
    pub(super) fn cells(&self, cells: CellSet, conjunction: &str) -> String {
        list(cells.iter().map(|cell| self.cell(cell)).collect(), conjunction)
    }

    pub(super) fn cell(&self, cell: u8) -> String {
        self.facts.layout.locate(cell).to_string()
    }

    pub(super) fn unit(&self, unit: usize) -> String {
        self.whole_units(self.facts.unit(unit).set)
    }

    /// "row 1", "columns 1 to 4", "boxes 1 and 2", "the window at r2c2".
    pub(super) fn whole_units(&self, cells: CellSet) -> String {
        let base = self.facts.base;
        for (kind, one, several) in [
            (UnitKind::Row, "row", "rows"),
            (UnitKind::Column, "column", "columns"),
            (UnitKind::Region, "box", "boxes"),
        ] {
            let of_kind = (1..).zip(base.units.iter().filter(|unit| unit.kind == kind));
            let inside = of_kind.filter(|(_, unit)| (unit.set - cells).is_empty());
            let (numbers, firsts): (Vec<u8>, Vec<u8>) =
                inside.map(|(number, unit)| (number, unit.cells[0])).unzip();
            if numbers.len() * base.size != cells.len() {
                continue;
            } else if kind == UnitKind::Region && base.variant == Variant::Jigsaw {
                let noun = counted(firsts.len(), "region", "regions");
                return format!(
                    "the {noun} of {}",
                    self.cells(firsts.into_iter().collect(), "and")
                );
            }
            let noun = counted(numbers.len(), one, several);
            return format!("{noun} {}", with_runs(&numbers, |number| number.to_string(), "and"));
        }
        unit_name(self.facts.rules, cells).unwrap_or_else(|| self.cells(cells, "and"))
    }
}
