//! How each rule is stated by the keys that hold lists.

use engine::internal::{FPuzzles, Rule, kinds, listed_digits};
use serde_json::{Value, json};

use super::conventions::{little_killer, name_before, name_of, names_of, sign_between};
use super::drawings;

/// Each entry of a rule that a key can state, with that key.
pub(super) fn of(rule: &Rule, size: usize) -> Result<Vec<(&'static str, Value)>, String> {
    let (cells, value) = (names_of(&rule.cells, size), rule.value().to_string());
    let valued = |value: &str| json!({"cells": cells, "value": value});
    let entry = match rule.kind.fpuzzles {
        FPuzzles::EachCell(key) => {
            return Ok(cells.iter().map(|cell| (key, json!({"cell": cell}))).collect());
        }
        FPuzzles::Pair(key) if rule.is_unusual() => (key, valued(&value)),
        FPuzzles::Pair(key) | FPuzzles::Cells(key, _) => (key, json!({"cells": cells})),
        FPuzzles::Line(key, _) if rule.kind == &kinds::WHISPER => {
            (key, json!({"lines": [cells], "value": value}))
        }
        FPuzzles::Line(key, _) => (key, json!({"lines": [cells]})),
        FPuzzles::Outside(Some(key), _) => {
            (key, json!({"cell": name_before(&rule.cells, size), "value": value}))
        }
        _ => match (rule.kind.name, little_killer(&rule.cells, size)) {
            ("cage", _) if rule.number.is_some() => ("killercage", valued(&value)),
            ("cage", _) if cells.len() == size => ("extraregion", json!({"cells": cells})),
            ("cage", _) => ("killercage", json!({"cells": cells})),
            ("sum", Some((direction, place))) => (
                "littlekillersum",
                json!({"cell": name_of(place), "direction": direction, "cells": cells, "value": value}),
            ),
            ("arrow", _) => ("arrow", arrow(rule, size)),
            ("less", _) => {
                // Where both cells have bulbs, only the sign shows which way a thermometer rises.
                let sign = sign_between(rule.cells[0], rule.cells[1], size);
                let sign = sign.map(|sign| drawings::text(&cells, sign, "#000000", 0.6));
                return Ok([("thermometer", json!({"lines": [cells]}))]
                    .into_iter()
                    .chain(sign)
                    .collect());
            }
            (letter @ ("x" | "v"), _) => ("xv", valued(&letter.to_uppercase())),
            ("quad", _) => {
                ("quadruple", json!({"cells": cells, "values": listed_digits(rule.value())}))
            }
            ("clone", _) => {
                let (first, second) = cells.split_at(cells.len() / 2);
                ("clone", json!({"cells": first, "cloneCells": second}))
            }
            (name, _) => return Err(format!("f-puzzles cannot state the rule {name:?}")),
        },
    };
    Ok(vec![entry])
}

/// An arrow's entry. Its line starts in the cell of the total that is nearest to the shaft.
fn arrow(rule: &Rule, size: usize) -> Value {
    let (total, shaft) = rule.cells.split_at(rule.value() as usize);
    let distance = |&&cell: &&u8| {
        let (cell, next) = (usize::from(cell), usize::from(shaft[0]));
        (cell / size).abs_diff(next / size) + (cell % size).abs_diff(next % size)
    };
    let line = Vec::from_iter(total.iter().min_by_key(distance).into_iter().chain(shaft).copied());
    json!({"cells": names_of(total, size), "lines": [names_of(&line, size)]})
}
