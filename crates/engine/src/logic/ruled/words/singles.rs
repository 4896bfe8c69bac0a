//! Singles, with any rule that they lean on.

use super::{Argument, Teller};
use crate::deduce::Sheet;
use crate::grid::{Candidate, CellSet, DigitSet, MAX_CELLS, symbol};
use crate::logic::Technique;
use crate::logic::words::singles;
use crate::messages::paragraph;
use crate::say;

impl Teller<'_> {
    pub(super) fn naked_single(&self, sheet: &Sheet, cell: u8) -> Argument {
        let digit = sheet.marks[cell].first();
        let others = self.facts.layout.digits() - sheet.marks[cell];
        let blocked =
            singles::naked(self.messages, self.facts.base, &entries(sheet), (cell, digit));
        let kept_out = self.kept_out(sheet, others.iter().map(|other| (cell, other)));
        let rest = if kept_out.is_empty() { blocked.rest } else { kept_out };
        let text = paragraph([
            say!(self.messages, "naked-single", cell = self.cell(cell)),
            blocked.sentence,
            rest,
        ]);
        let argument = Argument::new(Technique::NakedSingle, text, CellSet::of(cell));
        Argument { blockers: blocked.blockers, ..argument }
    }

    pub(super) fn hidden_single(&self, sheet: &Sheet, unit: usize, digit: u8) -> Argument {
        let area = self.facts.unit(unit).set;
        let (open, unit_name) = (area & sheet.empty, self.unit(unit));
        let place = sheet.places(open, digit);
        let cell = place.only().expect("a hidden single has one place");
        if open == place {
            let text = say!(self.messages, "full-house", cell = self.cell(cell), unit = unit_name);
            return Argument { area, ..Argument::new(Technique::FullHouse, text, place) };
        }
        let blocked =
            singles::hidden(self.messages, self.facts.base, &entries(sheet), area, (cell, digit));
        let kept_out = self.kept_out(sheet, (open - place).iter().map(|other| (other, digit)));
        let rest = if kept_out.is_empty() { blocked.rest } else { kept_out };
        let pattern = say!(self.messages, "hidden-single", unit = unit_name, digit = symbol(digit));
        let text = paragraph([pattern, blocked.sentence, rest]);
        let harder_by = if unit < self.facts.layout.size { 0 } else { 3 };
        let argument = Argument::new(Technique::HiddenSingle, text, place);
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
            let (digits, cells) = (self.digits(digits), self.cells(cells));
            say!(self.messages, "kept-out", digits = digits, cells = cells, cause = cause)
        };
        paragraph(causes.into_iter().map(sentence))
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
            return Some(say!(
                self.messages,
                "the-rule-there",
                noun = self.names().noun(rules.list[mask.rule].kind)
            ));
        }
        let holder = holders.iter().next()?;
        let mut groups = rules.groups().iter().map(|group| group.cells);
        let group = groups.position(|cells| cells.contains(cell) && cells.contains(holder))?;
        let (name, holder) = (self.names().group(group), self.cell(holder));
        let is_move = rules.groups()[group].cells.len() == 2;
        Some(match is_move && rules.list[rules.groups()[group].rule].cells.is_empty() {
            true => say!(self.messages, "move-from", move = name, cell = holder),
            false => say!(self.messages, "rule-with-digit", rule = name, cell = holder),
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
