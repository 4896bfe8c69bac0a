//! Digits that rise: thermometers, and signs between two cells.

use crate::rules::rule::Cells;
use crate::rules::{FPuzzles, Kind, LineStyle, Rule, Sign};

pub static THERMO: Kind = Kind {
    name: "thermo",
    noun: "thermometer",
    sentence: "The digits on a thermometer rise from its bulb.",
    meaning: "Each digit is higher than the one before it.",
    fpuzzles: FPuzzles::Line("thermometer", None),
    cells: Cells::PATH,
    compile: |rule, compiler| {
        if rule.cells.len() > compiler.size() {
            return Err(format!("{} digits cannot all rise", rule.cells.len()));
        }
        compiler.relate(rule.steps(), |lower, higher| lower < higher);
        Ok(())
    },
    pieces: |rule, _| rule.steps().map(|pair| Rule::new(&LESS, pair)).collect(),
    rename: |mut rule, renaming| {
        rule.cells.reverse();
        renaming.is_reversal.then_some(rule)
    },
    draw: |_, pen| pen.line(LineStyle::Thermometer),
    ..Kind::USUAL
};

pub static LESS: Kind = Kind {
    name: "less",
    noun: "sign",
    sentence: "A sign between two cells points at the smaller digit.",
    meaning: "The digit in the first cell is lower than that in the second.",
    cells: Cells { ordered: 2, ..Cells::PAIR },
    compile: |rule, compiler| (THERMO.compile)(rule, compiler),
    rename: |rule, renaming| {
        renaming.is_reversal.then(|| Rule::new(&LESS, [rule.cells[1], rule.cells[0]]))
    },
    draw: |_, pen| pen.sign(Sign::Less),
    ..Kind::USUAL
};
