//! Sandwiches, quadruples and the other rules that have a machine.

use super::{Argument, Teller};
use crate::deduce::Sheet;
use crate::logic::Technique;
use crate::rules::{Case, Room};
use crate::say;

impl Teller<'_> {
    pub(super) fn machine(&self, before: &Sheet, index: usize) -> Argument {
        let (machine, rules) = (&self.facts.machines[index], self.facts.rules);
        let (rule, mut marks) = (&rules.list[machine.rule], before.marks);
        machine.narrow(&before.marks, &mut Room::default(), &mut |cell, kept| marks[cell] &= kept);
        let starts = machine.possible_starts(&before.marks);
        let reason = (rule.kind.reason)(&Case {
            rule,
            size: rules.size,
            marks: &marks,
            starts,
            messages: self.messages,
        });
        let text = format!("{} {reason}", self.look_at(self.machine_name(index), machine.rule));
        let harder_by = (machine.cells & before.empty).len().saturating_sub(2);
        Argument {
            harder_by,
            rule: Some(machine.rule),
            ..Argument::new(Technique::ClueLimit, text, machine.cells)
        }
    }

    pub(super) fn required_by_machine(
        &self,
        before: &Sheet,
        after: &Sheet,
        index: usize,
    ) -> Argument {
        let machine = &self.facts.machines[index];
        let required = machine.required(&before.marks).unwrap_or_default();
        let claim = self.claim(before, after, machine.cells, required);
        let start = self.look_at(self.machine_name(index), machine.rule);
        let text = format!("{start} {}", say!(self.messages, "however-filled", claim = claim));
        Argument {
            rule: Some(machine.rule),
            ..Argument::new(Technique::RequiredDigit, text, machine.cells)
        }
    }

    pub(super) fn machine_name(&self, index: usize) -> String {
        self.names().rule(self.facts.machines[index].rule)
    }
}
