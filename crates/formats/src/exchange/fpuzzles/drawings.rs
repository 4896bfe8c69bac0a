//! The drawings that ninefold adds for the rules that SudokuPad does not draw.

use engine::internal::{FPuzzles, Kind, Look, Rule, kinds};
use serde_json::{Value, json};

use super::conventions::{has_key, name_before, names_of};

pub(in crate::exchange) const LINE_WIDTH: f64 = 0.25;
const BLACK: &str = "#000000";

pub(in crate::exchange) fn look_of(kind: &Kind) -> Option<Look> {
    match kind.fpuzzles {
        FPuzzles::Line(_, look) | FPuzzles::Outside(_, look) => look,
        FPuzzles::Cells(_, look) => Some(look),
        _ => None,
    }
}

/// The colour of the line that is added for a kind of rule.
pub(in crate::exchange) fn line_colour(kind: &Kind) -> Option<&'static str> {
    match kind.fpuzzles {
        FPuzzles::Line(_, Some([colour, _])) => Some(colour),
        _ => (kind == &kinds::SUM).then_some("#B0B0B0"),
    }
}

/// Each drawing of a rule, with the key of its list.
pub(in crate::exchange) fn of(rule: &Rule, size: usize) -> Vec<(&'static str, Value)> {
    let (cells, number) = (names_of(&rule.cells, size), rule.value().to_string());
    let mut all = Vec::new();
    match (line_colour(rule.kind), look_of(rule.kind)) {
        _ if rule.kind == &kinds::SUM && has_key(rule, &[], size) => {}
        (Some(colour), _) => {
            all.push(("line", json!({"lines": [cells], "outlineC": colour, "width": LINE_WIDTH})));
            let ends = [&cells[0], &cells[cells.len() - 1]];
            match rule.kind.name {
                "double-arrow" => {
                    all.extend(ends.map(|end| ("circle", patch(end, ["#FFFFFF", colour], 0.8, 0))))
                }
                "lockout" => all.extend(
                    ends.map(|end| ("rectangle", patch(end, ["#FFFFFF", colour], 0.6, 45))),
                ),
                _ => {}
            }
            if rule.is_unusual() {
                all.push(text(&cells[..2], &number, BLACK, 0.35));
            }
        }
        (None, Some([colour, _])) if rule.kind.cells.is_whole_line => {
            all.push(text(&[name_before(&rule.cells, size)], &number, colour, 0.7));
        }
        (None, Some([colour, _])) => {
            let (key, side) =
                if rule.kind == &kinds::INDEX_ROW { ("rectangle", 0.85) } else { ("circle", 0.7) };
            all.extend(cells.iter().map(|cell| (key, patch(cell, [colour; 2], side, 0))));
        }
        (None, None) => {}
    }
    all
}

/// A text drawing, which f-puzzles puts midway between its cells.
pub(super) fn text(
    cells: &[String],
    value: &str,
    colour: &str,
    size: f64,
) -> (&'static str, Value) {
    ("text", json!({"cells": cells, "value": value, "fontC": colour, "size": size}))
}

fn patch(cell: &str, [fill, outline]: [&str; 2], side: f64, angle: u8) -> Value {
    json!({
        "cells": [cell], "baseC": fill, "outlineC": outline, "fontC": BLACK,
        "width": side, "height": side, "angle": angle,
    })
}
