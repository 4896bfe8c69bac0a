//! Digits that a unit confines, and subsets.

use super::{Argument, Teller};
use crate::deduce::Sheet;
use crate::grid::{CellSet, DigitSet, UnitKind, symbol};
use crate::logic::Technique::{self, *};
use crate::messages::paragraph;
use crate::say;

impl Teller<'_> {
    pub(super) fn confined(
        &self,
        sheet: &Sheet,
        unit: usize,
        digit: u8,
        changed: CellSet,
    ) -> Argument {
        let own = self.facts.unit(unit);
        let (places, mut units) = (sheet.places(own.set, digit), self.facts.units());
        let cover = units.position(|(_, cover)| ((places | changed) - cover.set).is_empty());
        let (technique, ending) = match cover {
            Some(cover) => (
                if own.kind == UnitKind::Region { Pointing } else { Claiming },
                say!(self.messages, "confined-to-unit", unit = self.unit(cover)),
            ),
            None => {
                let rules = self.groups_between(places, changed);
                let key = if rules.is_empty() { "confined" } else { "confined-through" };
                (CommonPeer, say!(self.messages, key, rules = rules))
            }
        };
        let (base, cells) = (self.unit(unit), self.cells(places));
        let start =
            say!(self.messages, "fits-only", base = base, digits = symbol(digit), cells = cells);
        Argument { area: own.set, ..Argument::new(technique, paragraph([start, ending]), places) }
    }

    /// The names of the groups through which these cells see the others, such as "a knight's move".
    fn groups_between(&self, cells: CellSet, others: CellSet) -> Vec<String> {
        let (rules, mut names) = (self.facts.rules, Vec::new());
        for cell in cells.iter() {
            for other in (others - self.facts.base.peer_set(cell)).iter() {
                let mut groups = rules.groups().iter().map(|group| group.cells);
                let group = groups.position(|cells| cells.contains(cell) && cells.contains(other));
                let name = group.map(|group| self.names().group(group));
                names.extend(name.filter(|name| !names.contains(name)));
            }
        }
        names
    }

    pub(super) fn naked_subset(&self, sheet: &Sheet, area: CellSet, cells: CellSet) -> Argument {
        let (unit, digits) = (self.whole_units(area), self.digits(sheet.digits_in(cells)));
        let text = say!(
            self.messages,
            "unit-subset",
            unit = unit,
            cells = self.cells(cells),
            digits = digits
        );
        Argument {
            area,
            ..Argument::new(by_size(cells, [NakedPair, NakedTriple, NakedQuad]), text, cells)
        }
    }

    pub(super) fn hidden_subset(&self, sheet: &Sheet, unit: usize, digits: DigitSet) -> Argument {
        let area = self.facts.unit(unit).set;
        let cells: CellSet = area.iter().filter(|&cell| sheet.marks[cell].meets(digits)).collect();
        let (base, digits) = (self.unit(unit), self.digits(digits));
        let start = say!(
            self.messages,
            "hidden-subset",
            base = base,
            digits = digits,
            cells = self.cells(cells)
        );
        let text = paragraph([start, say!(self.messages, "hidden-subset-only")]);
        Argument {
            area,
            ..Argument::new(by_size(cells, [HiddenPair, HiddenTriple, HiddenQuad]), text, cells)
        }
    }

    pub(super) fn group_subset(&self, sheet: &Sheet, group: usize, cells: CellSet) -> Argument {
        let (rule, digits) = (self.names().group(group), self.digits(sheet.digits_in(cells)));
        let text = say!(
            self.messages,
            "group-subset",
            cells = self.cells(cells),
            rule = rule,
            digits = digits
        );
        Argument::new(by_size(cells, [NakedPair, NakedTriple, NakedQuad]), text, cells)
    }
}

fn by_size(cells: CellSet, from_pair: [Technique; 3]) -> Technique {
    from_pair.get(cells.len() - 2).copied().unwrap_or(LargeSubset)
}
