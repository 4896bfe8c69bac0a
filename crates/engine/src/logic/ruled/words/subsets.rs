//! Digits that a unit confines, and subsets.

use super::names;
use super::{Argument, Teller};
use crate::deduce::Sheet;
use crate::grid::{CellSet, DigitSet, UnitKind, symbol};
use crate::logic::Technique::{self, *};
use crate::logic::words::list;
use crate::logic::words::rules::group_name;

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
                format!("it cannot go anywhere else in {}", self.unit(cover)),
            ),
            None => {
                let through = self.groups_between(places, changed);
                (CommonPeer, format!("it cannot go in a cell that sees them all{through}"))
            }
        };
        let (unit, cells) = (self.unit(unit), self.cells(places, "or"));
        let text = format!("In {unit}, {} fits only in {cells}. So {ending}.", symbol(digit));
        Argument::new(technique, text, places)
    }

    /// ", counting a knight's move", for the groups through which these cells see the others.
    fn groups_between(&self, cells: CellSet, others: CellSet) -> String {
        let (rules, mut names) = (self.facts.rules, Vec::new());
        for cell in cells.iter() {
            for other in (others - self.facts.base.peer_set(cell)).iter() {
                let mut groups = rules.groups().iter().map(|group| group.cells);
                let group = groups.position(|cells| cells.contains(cell) && cells.contains(other));
                let name = group.map(|group| group_name(rules, group));
                names.extend(name.filter(|name| !names.contains(name)));
            }
        }
        if names.is_empty() {
            return String::new();
        }
        format!(", counting {}", list(names, "and"))
    }

    pub(super) fn naked_subset(&self, sheet: &Sheet, unit: CellSet, cells: CellSet) -> Argument {
        let text = format!(
            "In {}, {} can hold only {} between them. So no other cell there can hold one.",
            self.whole_units(unit),
            self.cells(cells, "and"),
            names::digits(sheet.digits_in(cells), "and")
        );
        Argument::new(by_size(cells, [NakedPair, NakedTriple, NakedQuad]), text, cells)
    }

    pub(super) fn hidden_subset(&self, sheet: &Sheet, unit: usize, digits: DigitSet) -> Argument {
        let holds_one = |&cell: &u8| sheet.marks[cell].meets(digits);
        let cells: CellSet = self.facts.unit(unit).set.iter().filter(holds_one).collect();
        let text = format!(
            "In {}, the digits {} fit only in {}. So those cells hold nothing else.",
            self.unit(unit),
            names::digits(digits, "and"),
            self.cells(cells, "and")
        );
        Argument::new(by_size(cells, [HiddenPair, HiddenTriple, HiddenQuad]), text, cells)
    }

    pub(super) fn group_subset(&self, sheet: &Sheet, group: usize, cells: CellSet) -> Argument {
        let text = format!(
            "{} differ because of {}, and can hold only {} between them. So none of those digits can go in a cell that sees all its places there.",
            self.cells(cells, "and"),
            group_name(self.facts.rules, group),
            names::digits(sheet.digits_in(cells), "and")
        );
        Argument::new(by_size(cells, [NakedPair, NakedTriple, NakedQuad]), text, cells)
    }
}

fn by_size(cells: CellSet, from_pair: [Technique; 3]) -> Technique {
    from_pair.get(cells.len() - 2).copied().unwrap_or(LargeSubset)
}
