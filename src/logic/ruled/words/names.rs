//! What cells, digits, units and rules are called.

use super::Teller;
use crate::grid::{Cell, CellSet, DigitSet, UnitKind, Variant, symbol};
use crate::logic::words::list;
use crate::rules::Rules;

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

/// "the 17 cage at r1c1", "the white dot between r1c1 and r1c2", "the rising diagonal".
pub(super) fn rule_name(rules: &Rules, rule: usize) -> String {
    let rule = &rules.list[rule];
    let (noun, locate) = (rule.kind.noun, |cell: u8| Cell::at(cell.into(), rules.size));
    // Where the order of the cells means something, the first is a bulb or a circle.
    let first = match rule.kind.cells.ordered {
        0 => rule.cells.iter().min(),
        _ => rule.cells.first(),
    };
    match (first, rule.number, &rule.cells[..]) {
        (None, ..) => format!("the {noun}"),
        (_, None, &[a, b]) if rule.kind.cells.most == 2 => {
            format!("the {noun} between {} and {}", locate(a), locate(b))
        }
        (Some(&first), Some(number), _) => format!("the {number} {noun} at {}", locate(first)),
        (Some(&first), None, _) => format!("the {noun} at {}", locate(first)),
    }
}

pub(super) fn group_name(rules: &Rules, group: usize) -> String {
    let (cells, position) = (rules.groups[group].cells, rules.groups[group].rule);
    let rule = &rules.list[position];
    let located = || cells.iter().map(|cell| Cell::at(cell.into(), rules.size));
    let span = |line: fn(Cell) -> usize| {
        located().map(line).max().unwrap_or(0) - located().map(line).min().unwrap_or(0) + 1
    };
    let is_block = span(|cell| cell.row) * span(|cell| cell.column) == rules.size;
    let is_plain = rule.number.is_none() && rules.relations.iter().all(|own| own.rule != position);
    match located().next() {
        Some(first) if cells.len() == rules.size && is_block && is_plain => {
            format!("the window at {first}")
        }
        _ if cells.len() < rules.size && rule.cells.is_empty() => format!("a {}", rule.kind.noun),
        _ => rule_name(rules, position),
    }
}

/// The name of a unit that a rule adds.
pub(in crate::logic) fn unit_name(rules: &Rules, cells: CellSet) -> Option<String> {
    let group = rules.groups.iter().position(|group| group.cells == cells)?;
    Some(group_name(rules, group))
}

impl Teller<'_> {
    pub(super) fn cells(&self, cells: CellSet, conjunction: &str) -> String {
        list(cells.iter().map(|cell| self.cell(cell)).collect(), conjunction)
    }

    pub(super) fn cell(&self, cell: u8) -> String {
        self.facts.layout.locate(cell).to_string()
    }

    pub(super) fn unit(&self, unit: usize) -> String {
        self.whole_units(self.facts.layout.units[unit].set)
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
