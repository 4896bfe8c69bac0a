//! Writing an f-puzzles object, and the SudokuPad link that holds it.

use serde::Serialize;

use super::conventions::{WHISPER_GAP, boxes, default_boxes, little_killer, sign_between};
use super::ruleset;
use crate::grid::{Cell, DigitSet, Grid, Variant};
use crate::rules::Rule;

#[derive(Default, Serialize)]
struct Object {
    size: usize,
    ruleset: String,
    grid: Vec<Vec<Square>>,
    /// The keys whose value is `true`.
    #[serde(flatten)]
    switches: Keyed<bool>,
    #[serde(flatten)]
    lists: Keyed<Vec<Entry>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    negative: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Vec<u8>>,
}

/// Keys and their values, in the order in which they were first used.
#[derive(Default)]
struct Keyed<T>(Vec<(&'static str, T)>);

impl<T: Default> Keyed<T> {
    fn at(&mut self, key: &'static str) -> &mut T {
        let position = self.0.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.0.push((key, T::default()));
            self.0.len() - 1
        });
        &mut self.0[position].1
    }
}

impl<T: Serialize> Serialize for Keyed<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Square {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    given: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given_pencil_marks: Option<Vec<u8>>,
}

/// One rule or drawing in a list.
#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Entry {
    Cell { cell: String },
    Cells { cells: Vec<String> },
    Valued { cells: Vec<String>, value: String },
    Path { lines: [Vec<String>; 1] },
    Whisper { lines: [Vec<String>; 1], value: String },
    Arrow { cells: [String; 1], lines: [Vec<String>; 1] },
    Outside { cell: String, direction: &'static str, cells: Vec<String>, value: String },
    Line { lines: [Vec<String>; 1], outline_c: &'static str, width: f32 },
    Text { cells: Vec<String>, value: &'static str, font_c: &'static str, size: f32 },
}

/// The puzzle as an f-puzzles object on one line, or why the format cannot state it.
pub(crate) fn json(clues: &Grid, solution: Option<&Grid>) -> Result<String, String> {
    let geometry = clues.geometry();
    if geometry.variant() == Variant::Samurai {
        return Err("f-puzzles holds only square boards, and so no samurai".into());
    }
    let mut object = Object {
        size: geometry.size(),
        ruleset: ruleset::sentences(geometry).join("\n"),
        grid: squares(clues),
        solution: solution.map(|solution| solution.digits().into()),
        ..Object::default()
    };
    if geometry.variant() == Variant::X {
        object.switches = Keyed(vec![("diagonal+", true), ("diagonal-", true)]);
    }
    for rule in geometry.rules().iter().flat_map(|rules| &rules.list) {
        object.add(rule)?;
    }
    serde_json::to_string(&object).map_err(|error| error.to_string())
}

/// A link that opens the puzzle in SudokuPad, which checks a player's answer against the solution.
pub(crate) fn link(clues: &Grid, solution: Option<&Grid>) -> Result<String, String> {
    let packed = lz_str::compress_to_base64(json(clues, solution)?.as_str());
    // The crate pads with one `=` too many.
    let payload = packed.trim_end_matches('=');
    let padding = "=".repeat(payload.len().next_multiple_of(4) - payload.len());
    Ok(format!("https://sudokupad.app/fpuzzles{payload}{padding}"))
}

fn squares(clues: &Grid) -> Vec<Vec<Square>> {
    let (size, regions) = (clues.geometry().size(), &clues.geometry().outline().regions);
    let (high, wide) = default_boxes(size);
    let is_default = regions.iter().map(|&region| usize::from(region)).eq(boxes(high, wide));
    let square = |cell: usize| Square {
        value: Some(clues.digit(cell)).filter(|&digit| digit != 0),
        given: clues.digit(cell) != 0,
        region: (!is_default).then_some(regions[cell]),
        given_pencil_marks: None,
    };
    (0..size).map(|row| (row * size..(row + 1) * size).map(square).collect()).collect()
}

impl Object {
    fn add(&mut self, rule: &Rule) -> Result<(), String> {
        let name = |&cell: &u8| Cell::at(cell.into(), self.size).to_string().to_uppercase();
        let cells: Vec<String> = rule.cells.iter().map(name).collect();
        match (rule.kind.name, rule.number.map(|number| number.to_string())) {
            ("cage", Some(value)) => self.push("killercage", Entry::Valued { cells, value }),
            ("cage", None) => {
                let key = if cells.len() == self.size { "extraregion" } else { "killercage" };
                self.push(key, Entry::Cells { cells });
            }
            ("sum", Some(value)) => match little_killer(&rule.cells, self.size) {
                Some((direction, [row, column])) => {
                    let cell = format!("R{row}C{column}");
                    self.push("littlekillersum", Entry::Outside { cell, direction, cells, value });
                }
                None => self.draw_line(cells, "#B0B0B0"),
            },
            ("arrow", _) => {
                self.push("arrow", Entry::Arrow { cells: [cells[0].clone()], lines: [cells] });
            }
            ("thermo", _) => self.push("thermometer", Entry::Path { lines: [cells] }),
            ("less", _) => {
                // Where both cells have bulbs, only the sign shows which way a thermometer rises.
                self.push("thermometer", Entry::Path { lines: [cells.clone()] });
                if let Some(value) = sign_between(rule.cells[0], rule.cells[1], self.size) {
                    self.push("text", Entry::Text { cells, value, font_c: "#000000", size: 0.6 });
                }
            }
            ("renban", _) => {
                self.push("renban", Entry::Path { lines: [cells.clone()] });
                self.draw_line(cells, "#C060C0");
            }
            ("whisper", _) => {
                let value = WHISPER_GAP.to_string();
                self.push("whispers", Entry::Whisper { lines: [cells.clone()], value });
                self.draw_line(cells, "#60C060");
            }
            ("white", _) => self.push("difference", Entry::Cells { cells }),
            ("black", _) => self.push("ratio", Entry::Cells { cells }),
            (letter @ ("x" | "v"), _) => {
                self.push("xv", Entry::Valued { cells, value: letter.to_uppercase() });
            }
            (key @ ("odd" | "even"), _) => {
                self.lists.at(key).extend(cells.into_iter().map(|cell| Entry::Cell { cell }));
            }
            ("marks", _) => self.mark(rule)?,
            ("all-black", _) => self.negative.push("ratio"),
            ("all-xv", _) => self.negative.push("xv"),
            ("all-white", _) => *self.switches.at("nonconsecutive") = true,
            ("anti-knight", _) => *self.switches.at("antiknight") = true,
            ("anti-king", _) => *self.switches.at("antiking") = true,
            ("diagonal-up", _) => *self.switches.at("diagonal+") = true,
            ("diagonal-down", _) => *self.switches.at("diagonal-") = true,
            (name, _) => return Err(format!("f-puzzles cannot state the rule {name:?}")),
        }
        Ok(())
    }

    fn push(&mut self, key: &'static str, entry: Entry) {
        self.lists.at(key).push(entry);
    }

    /// SudokuPad draws nothing for renban and whisper lines by themselves.
    fn draw_line(&mut self, cells: Vec<String>, outline_c: &'static str) {
        self.push("line", Entry::Line { lines: [cells], outline_c, width: 0.25 });
    }

    fn mark(&mut self, rule: &Rule) -> Result<(), String> {
        let allowed: DigitSet = DigitSet(rule.number.unwrap_or(0) as u16);
        for &cell in &rule.cells {
            let cell = Cell::at(cell.into(), self.size);
            let marks = &mut self.grid[cell.row][cell.column].given_pencil_marks;
            let marks = marks.get_or_insert_with(|| allowed.iter().collect());
            marks.retain(|&digit| allowed.contains(digit));
            // An empty list would mean any digit.
            if marks.is_empty() {
                return Err(format!("f-puzzles cannot state that the marks leave {cell} no digit"));
            }
        }
        Ok(())
    }
}
