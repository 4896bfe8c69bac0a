//! What rules, and the units that they add, are called.

use crate::grid::{Cell, CellSet};
use crate::messages::Messages;
use crate::rules::{Kind, Rules, kinds, step};
use crate::say;

#[derive(Clone, Copy)]
pub(in crate::logic) struct RuleNames<'a> {
    pub messages: &'a Messages,
    pub rules: &'a Rules,
}

impl RuleNames<'_> {
    pub fn noun(self, kind: &Kind) -> &'static str {
        kind.noun_in(self.messages)
    }

    /// The rule, as it is told to a player.
    pub fn sentence(self, rule: usize) -> String {
        let rule = &self.rules.list[rule];
        let key =
            format!("rule-{}{}", rule.kind.name, if rule.is_unusual() { "-numbered" } else { "" });
        match self.messages.has(&key) {
            true => say!(self.messages, &key, number = rule.value() as usize),
            false => rule.sentence(),
        }
    }

    /// "the 17 cage at r1c1", "the white dot between r1c1 and r1c2", "the rising diagonal".
    pub fn rule(self, rule: usize) -> String {
        self.rule_by(rule, &|cell| cell.to_string())
    }

    /// The same with other names for cells.
    pub fn rule_by(self, rule: usize, spell: &dyn Fn(Cell) -> String) -> String {
        let (rule, messages) = (&self.rules.list[rule], self.messages);
        let (noun, name) = (self.noun(rule.kind), |cell: u8| spell(self.locate(cell)));
        // Where the order of the cells means something, the first is a bulb or a circle.
        let first = match rule.kind.cells.ordered {
            0 if !rule.kind.cells.is_path => rule.cells.iter().min(),
            _ => rule.cells.first(),
        };
        let number =
            rule.number.filter(|_| !rule.is_unusual()).map(|it| rule.kind.number.spell(it));
        match (first, number, &rule.cells[..]) {
            (None, ..) => say!(messages, "the-rule", noun = noun),
            (_, None, &[a, b]) if rule.kind.cells.most == 2 => {
                say!(messages, "the-rule-between", noun = noun, first = name(a), second = name(b))
            }
            (_, Some(number), &[first, second, ..]) if rule.kind.cells.is_whole_line => {
                let start = self.locate(first);
                let (key, line) = match step(start, self.locate(second)) {
                    [0, 1] => ("the-clue-left", start.row),
                    [0, _] => ("the-clue-right", start.row),
                    [1, _] => ("the-clue-above", start.column),
                    _ => ("the-clue-below", start.column),
                };
                say!(messages, key, noun = noun, number = number, line = line + 1)
            }
            (Some(&first), Some(number), _) => {
                say!(
                    messages,
                    "the-numbered-rule-at",
                    noun = noun,
                    number = number,
                    cell = name(first)
                )
            }
            (Some(&first), None, _) => {
                say!(messages, "the-rule-at", noun = noun, cell = name(first))
            }
        }
    }

    pub fn group(self, group: usize) -> String {
        let (rules, messages) = (self.rules, self.messages);
        let (cells, position) = (rules.groups()[group].cells, rules.groups()[group].rule);
        let (rule, located) =
            (&rules.list[position], || cells.iter().map(|cell| self.locate(cell)));
        let span = |line: fn(Cell) -> usize| {
            located().map(line).max().unwrap_or(0) - located().map(line).min().unwrap_or(0) + 1
        };
        let is_block = span(|cell| cell.row) * span(|cell| cell.column) == rules.size;
        let is_plain = rule.number.is_none() && rule.kind == &kinds::CAGE;
        match located().next() {
            Some(first) if cells.len() == rules.size && is_block && is_plain => {
                say!(messages, "window-at", cell = first)
            }
            Some(first) if rule.kind == &kinds::DISJOINT => {
                say!(messages, "the-rule-of", noun = self.noun(rule.kind), cell = first)
            }
            _ if cells.len() < rules.size && rule.cells.is_empty() => {
                say!(messages, "a-rule", noun = self.noun(rule.kind))
            }
            _ => self.rule(position),
        }
    }

    /// The name of a unit that a rule adds.
    pub fn unit(self, cells: CellSet) -> Option<String> {
        Some(self.group(self.rules.groups().iter().position(|group| group.cells == cells)?))
    }

    fn locate(self, cell: u8) -> Cell {
        Cell::at(cell.into(), self.rules.size)
    }
}
