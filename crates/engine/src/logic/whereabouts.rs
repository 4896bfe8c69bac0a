//! Where a hint says to look. It names no cell in the notation of steps, which a player may not know.

use super::Step;
use super::words::rules::RuleNames;
use crate::grid::{Cell, Geometry, Unit, UnitKind};
use crate::messages::{Messages, Value};
use crate::say;
use crate::sorting::Sort;

/// More rows than this are no help in finding a pattern.
const MOST_ROWS: usize = 3;

/// Where to look for the step, and for which technique. That place becomes the step's area.
pub(super) fn nudge(messages: &Messages, step: &mut Step, geometry: &Geometry) -> String {
    let look = match step.rule.zip(geometry.rules()) {
        Some((rule, rules)) => {
            step.area =
                rules.list[rule].cells.iter().map(|&it| Cell::at(it.into(), rules.size)).collect();
            let name = RuleNames { messages, rules }.rule_by(rule, &|cell| spelled(messages, cell));
            say!(messages, "look-at", rule = name)
        }
        None => {
            let units = units_of(step, geometry);
            step.area = units.iter().flat_map(|(_, unit)| unit.cells()).collect();
            say!(messages, "look-in", place = names(messages, &units, geometry))
        }
    };
    step.area.order();
    step.area.dedup();
    let name = step.technique.title_by(messages, geometry.size());
    format!("{look} {}", say!(messages, "technique-is", name = name))
}

/// The cells are in reading order.
pub(super) fn rows_of(messages: &Messages, cells: &[Cell]) -> String {
    let rows = cells.chunk_by(|a, b| a.row == b.row).map(|own| own[0].row + 1);
    say!(messages, "rows", numbers = Value::list(rows))
}

/// The units to point at, each with its number: those that make up the step's area. Failing that, one unit
/// that holds the step's cells, or a few rows that do, or the region where the step starts.
fn units_of(step: &Step, geometry: &Geometry) -> Vec<(usize, Unit)> {
    let all = || geometry.units().enumerate();
    let holds = |unit: &Unit, cell: &Cell| unit.cells().any(|own| own == *cell);
    let holding =
        |cells: &[Cell]| all().find(|(_, unit)| cells.iter().all(|cell| holds(unit, cell)));
    let inside =
        Vec::from_iter(all().filter(|(_, unit)| unit.cells().all(|it| step.area.contains(&it))));
    if !inside.is_empty() {
        let of_one_kind = [UnitKind::Row, UnitKind::Column, UnitKind::Region].map(|kind| {
            Vec::from_iter(inside.iter().filter(|(_, unit)| unit.kind() == kind).cloned())
        });
        let fills = |units: &Vec<(usize, Unit)>| units.len() * geometry.size() == step.area.len();
        return of_one_kind.into_iter().find(fills).unwrap_or(inside);
    }
    let has_cell = |(_, unit): &(usize, Unit)| {
        unit.kind() == UnitKind::Row && step.cells.iter().any(|cell| holds(unit, cell))
    };
    let rows = Vec::from_iter(all().filter(has_cell));
    let start = step.chains.iter().flatten().next().map(|link| link.mark.cell);
    match holding(&step.cells) {
        Some(unit) if start.is_none() => vec![unit],
        _ if start.is_none() && rows.len() <= MOST_ROWS => rows,
        _ => Vec::from_iter(holding(&[start.unwrap_or(step.cells[0])])),
    }
}

fn names(messages: &Messages, units: &[(usize, Unit)], geometry: &Geometry) -> Vec<String> {
    let has_boxes = geometry.box_shape().is_some() && !geometry.variant().is_overlapping();
    let (mut numbers, mut others) = (<[Vec<usize>; 3]>::default(), Vec::new());
    for (index, unit) in units {
        let start = unit.cells().next().expect("a unit has cells");
        match unit.kind() {
            UnitKind::Row => numbers[0].push(start.row + 1),
            UnitKind::Column => numbers[1].push(start.column + 1),
            UnitKind::Region if has_boxes => numbers[2].push(index + 1),
            UnitKind::Diagonal => {
                others.push(say!(messages, "diagonal-starting", cell = spelled(messages, start)))
            }
            _ => others.push(say!(messages, "region-starting", cell = spelled(messages, start))),
        }
    }
    let numbered =
        ["rows", "columns", "boxes"].into_iter().zip(numbers).filter(|(_, it)| !it.is_empty());
    numbered
        .map(|(key, numbers)| say!(messages, key, numbers = Value::list(numbers)))
        .chain(others)
        .collect()
}

fn spelled(messages: &Messages, Cell { row, column }: Cell) -> String {
    say!(messages, "spelled-cell", row = row + 1, column = column + 1)
}
