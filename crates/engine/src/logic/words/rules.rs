//! What rules, and the units that they add, are called.

use crate::grid::{Cell, CellSet};
use crate::rules::{Rules, kinds, step};

/// "the 17 cage at r1c1", "the white dot between r1c1 and r1c2", "the rising diagonal".
pub(in crate::logic) fn rule_name(rules: &Rules, rule: usize) -> String {
    let rule = &rules.list[rule];
    let (noun, locate) = (rule.kind.noun, |cell: u8| Cell::at(cell.into(), rules.size));
    // Where the order of the cells means something, the first is a bulb or a circle.
    let first = match rule.kind.cells.ordered {
        0 => rule.cells.iter().min(),
        _ => rule.cells.first(),
    };
    let number = rule.number.filter(|_| !rule.is_unusual()).map(|it| rule.kind.number.spell(it));
    match (first, number, &rule.cells[..]) {
        (None, ..) => format!("the {noun}"),
        (_, None, &[a, b]) if rule.kind.cells.most == 2 => {
            format!("the {noun} between {} and {}", locate(a), locate(b))
        }
        (_, Some(number), &[first, second, ..]) if rule.kind.cells.is_whole_line => {
            let (Cell { row, column }, ahead) =
                (locate(first), step(locate(first), locate(second)));
            let (side, line) = match ahead {
                [0, 1] => ("left of row", row),
                [0, _] => ("right of row", row),
                [1, _] => ("above column", column),
                _ => ("below column", column),
            };
            format!("the {noun} of {number} {side} {}", line + 1)
        }
        (Some(&first), Some(number), _) => format!("the {number} {noun} at {}", locate(first)),
        (Some(&first), None, _) => format!("the {noun} at {}", locate(first)),
    }
}

pub(in crate::logic) fn group_name(rules: &Rules, group: usize) -> String {
    let (cells, position) = (rules.groups()[group].cells, rules.groups()[group].rule);
    let rule = &rules.list[position];
    let located = || cells.iter().map(|cell| Cell::at(cell.into(), rules.size));
    let span = |line: fn(Cell) -> usize| {
        located().map(line).max().unwrap_or(0) - located().map(line).min().unwrap_or(0) + 1
    };
    let is_block = span(|cell| cell.row) * span(|cell| cell.column) == rules.size;
    let is_plain = rule.number.is_none() && rule.kind == &kinds::CAGE;
    match located().next() {
        Some(first) if cells.len() == rules.size && is_block && is_plain => {
            format!("the window at {first}")
        }
        Some(first) if rule.kind == &kinds::DISJOINT => {
            format!("the {} of {first}", rule.kind.noun)
        }
        _ if cells.len() < rules.size && rule.cells.is_empty() => format!("a {}", rule.kind.noun),
        _ => rule_name(rules, position),
    }
}

/// The name of a unit that a rule adds.
pub(in crate::logic) fn unit_name(rules: &Rules, cells: CellSet) -> Option<String> {
    let group = rules.groups().iter().position(|group| group.cells == cells)?;
    Some(group_name(rules, group))
}
