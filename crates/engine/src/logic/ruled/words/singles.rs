//! Singles, with any rule that they lean on.

use super::names::{self, counted};
use super::{Argument, Teller};
use crate::deduce::Sheet;
use crate::grid::{Candidate, CellSet, DigitSet, MAX_CELLS, symbol};
use crate::logic::Technique;
use crate::logic::words::rules::group_name;
use crate::logic::words::singles;

impl Teller<'_> {
    pub(super) fn naked_single(&self, sheet: &Sheet, cell: u8) -> Argument {
        let digit = sheet.marks[cell].first();
        let others = self.facts.layout.digits() - sheet.marks[cell];
        let blocked = singles::naked(self.facts.base, &entries(sheet), (cell, digit));
        let kept_out = self.kept_out(sheet, others.iter().map(|other| (cell, other)));
        let rest = if kept_out.is_empty() { blocked.rest } else { kept_out };
        let text =
            format!("{} has only one candidate left. {}{rest}", self.cell(cell), blocked.sentence);
        let argument =
            Argument::new(Technique::NakedSingle, text.trim_end().into(), CellSet::of(cell));
        Argument { blockers: blocked.blockers, ..argument }
    }

    pub(super) fn hidden_single(&self, sheet: &Sheet, unit: usize, digit: u8) -> Argument {
        let area = self.facts.unit(unit).set;
        let (open, unit_name) = (area & sheet.empty, self.unit(unit));
        let place = sheet.places(open, digit);
        let cell = place.only().expect("a hidden single has one place");
        if open == place {
            let text = format!("{} is the last empty cell of {unit_name}.", self.cell(cell));
            return Argument { area, ..Argument::new(Technique::FullHouse, text, place) };
        }
        let blocked = singles::hidden(self.facts.base, &entries(sheet), area, (cell, digit));
        let kept_out = self.kept_out(sheet, (open - place).iter().map(|other| (other, digit)));
        let rest = if kept_out.is_empty() { blocked.rest } else { kept_out };
        let text = format!(
            "In {unit_name}, {} has only one place left. {}{rest}",
            symbol(digit),
            blocked.sentence
        );
        let harder_by = if unit < self.facts.layout.size { 0 } else { 3 };
        let argument = Argument::new(Technique::HiddenSingle, text.trim_end().into(), place);
        Argument { harder_by, area, blockers: blocked.blockers, ..argument }
    }

    /// A sentence for each rule that takes some of these candidates away. They are all of one cell,
    /// or all of one digit.
    fn kept_out(&self, sheet: &Sheet, absent: impl Iterator<Item = Candidate>) -> String {
        let mut causes: Vec<(String, CellSet, DigitSet)> = Vec::new();
        for (cell, digit) in absent {
            let Some(cause) = self.rule_against(sheet, (cell, digit)) else { continue };
            match causes.iter_mut().find(|(known, ..)| *known == cause) {
                Some((_, cells, digits)) => {
                    cells.insert(cell);
                    *digits |= DigitSet::of(digit);
                }
                None => causes.push((cause, CellSet::of(cell), DigitSet::of(digit))),
            }
        }
        let sentence = |(cause, cells, digits): (String, CellSet, DigitSet)| {
            let (verb, cells) = (counted(digits.len(), "is", "are"), self.cells(cells, "and"));
            format!("{} {verb} kept out of {cells} by {cause}. ", names::digits(digits, "and"))
        };
        causes.into_iter().map(sentence).collect()
    }

    /// The mask or group that forbids a candidate, unless its row, column or region does too.
    fn rule_against(&self, sheet: &Sheet, (cell, digit): Candidate) -> Option<String> {
        let rules = self.facts.rules;
        let holders = sheet.places(self.facts.layout.peer_set(cell) - sheet.empty, digit);
        if holders.meets(self.facts.base.peer_set(cell)) {
            return None;
        }
        let mut masks = self.facts.masks.iter();
        if let Some(mask) = masks.find(|mask| mask.cell == cell && !mask.digits.contains(digit)) {
            return Some(format!("the {} there", rules.list[mask.rule].kind.noun));
        }
        let holder = holders.iter().next()?;
        let mut groups = rules.groups().iter().map(|group| group.cells);
        let group = groups.position(|cells| cells.contains(cell) && cells.contains(holder))?;
        let (name, holder) = (group_name(rules, group), self.cell(holder));
        let is_move = rules.groups()[group].cells.len() == 2;
        Some(match is_move && rules.list[rules.groups()[group].rule].cells.is_empty() {
            true => format!("{name} from {holder}"),
            false => format!("{name}, which has it in {holder}"),
        })
    }
}

/// The digit of each cell, with 0 for an empty one.
fn entries(sheet: &Sheet) -> [u8; MAX_CELLS] {
    std::array::from_fn(|cell| match sheet.marks[cell as u8] {
        marks if marks.is_empty() || sheet.empty.contains(cell as u8) => 0,
        marks => marks.first(),
    })
}
