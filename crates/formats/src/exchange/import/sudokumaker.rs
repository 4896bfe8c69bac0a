//! SudokuMaker's links, which hold its JSON packed with lz-string.

use engine::Cell;
use engine::internal::{Rule, kinds};
use serde_json::Value;

use super::address::{Address, unescaped};
use super::json::{holds_anything, number, shown};
use super::outcome::Import;
use super::parts::{MOST_SIZE, Parts, check_takes_rules, groups};
use super::{lz, sudokumaker_rules};
use crate::exchange::fpuzzles::ruleset;
use crate::value::Extras;

/// The types of the constraints that make the board.
const GIVENS: u32 = 0;
const REGIONS: u32 = 1;
const ROWS_AND_COLUMNS: u32 = 2003;
const DRAWINGS: std::ops::RangeInclusive<u32> = 2000..=2002;

fn payload(text: &str) -> Option<&str> {
    Address::at(&["sudokumaker.app"], text)?.parameter("puzzle")
}

pub(super) fn is_known(text: &str) -> bool {
    payload(text).is_some()
}

pub(super) fn import(text: &str) -> Result<Import, String> {
    let json = lz::unpack(&unescaped(payload(text).unwrap_or_default()))?;
    let whole: Value = serde_json::from_str(&json)
        .map_err(|error| format!("the SudokuMaker link is damaged: {error}"))?;
    // Old links have the key `sudoku` in place of `puzzle`.
    let puzzle = whole.get("puzzle").unwrap_or(&whole["sudoku"]);
    let constraints =
        puzzle["constraints"].as_array().ok_or("the SudokuMaker link holds no puzzle")?;

    let (mut unread, mut active) = (Vec::new(), Vec::new());
    for constraint in constraints.iter().filter(|it| !holds_anything(&it["disabled"])) {
        let sort = number(&constraint["type"]).ok_or("a SudokuMaker constraint has no type")?;
        match holds_anything(&constraint["solverIgnored"]) || DRAWINGS.contains(&sort) {
            true => unread = vec!["drawings".into()],
            false => active.push((sort, constraint)),
        }
    }
    let size = size(puzzle, active.iter().any(|&(sort, _)| sort == ROWS_AND_COLUMNS))?;
    let mut parts = Parts::boxed(1, size);
    let is_off = |it: &Value| it["type"] == GIVENS && holds_anything(&it["disabled"]);
    if !constraints.iter().any(is_off) {
        read_cells(&puzzle["cells"], &mut parts)?;
    }
    let regions = active.iter().filter(|&&(sort, _)| sort == REGIONS);
    read_regions(regions.map(|(_, it)| &it["regions"]), &mut parts)?;
    active.retain(|(sort, _)| ![GIVENS, REGIONS, ROWS_AND_COLUMNS].contains(sort));
    parts.rules.extend(sudokumaker_rules::read(&active, &parts.regions)?);

    let grid = parts.grid()?;
    let [title, author, comment] =
        ["name", "author", "comment"].map(|key| puzzle[key].as_str().unwrap_or_default());
    if ruleset::says_more(comment, grid.geometry()) {
        unread.push("the rule text (comment)".into());
    }
    Ok(Import { extras: Extras::new([title, author, comment, ""]), unread, ..grid.into() })
}

/// The side of the grid. SudokuMaker's custom puzzles may have any board and digits, and need not be
/// Sudoku, so those that ninefold cannot represent are refused.
fn size(puzzle: &Value, has_lines: bool) -> Result<usize, String> {
    let stated = |key: &str, usual: u32| match &puzzle[key] {
        Value::Null => Ok(usual),
        value => {
            number(value).ok_or_else(|| format!("{key:?} is {}, and no whole number", shown(value)))
        }
    };
    let is_custom = puzzle["type"] == "custom";
    let usual = if is_custom { 9 } else { stated("size", 9)? };
    let (size, height) = (stated("width", usual)?, stated("height", usual)?);
    if size != height || !(4..=MOST_SIZE as u32).contains(&size) {
        Err(format!(
            "the grid is {size}x{height}, and ninefold's are square, from 4x4 to {MOST_SIZE}x{MOST_SIZE}"
        ))
    } else if (stated("minDigit", 1)?, stated("maxDigit", if is_custom { 9 } else { size })?)
        != (1, size)
    {
        Err(format!("ninefold lacks other digits than 1 to {size} on a {size}x{size} grid"))
    } else if is_custom && !has_lines {
        Err("ninefold lacks puzzles in whose rows and columns digits may repeat".into())
    } else {
        Ok(size as usize)
    }
}

/// Reads only the cells that are `given`. The others hold a player's digits, or the solution.
fn read_cells(cells: &Value, parts: &mut Parts) -> Result<(), String> {
    let (cells, size) = (cells.as_array().map_or(&[][..], Vec::as_slice), parts.size);
    if cells.len() > size * size {
        return Err(format!(
            "the puzzle has {} cells, which is too many for a {size}x{size}",
            cells.len()
        ));
    }
    for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| holds_anything(&cell["given"]))
    {
        match (&cell["value"], number(&cell["candidates"])) {
            (Value::Null, None | Some(0)) => {}
            (Value::Null, Some(mask)) => {
                check_takes_rules(size)?;
                // Bit `d` of the mask is digit `d`.
                parts.rules.push(Rule::numbered(&kinds::MARKS, mask >> 1, [index as u8]));
            }
            (value, _) => {
                let digit = number(value).filter(|digit| (1..=size as u32).contains(digit));
                let place = Cell::at(index, size);
                parts.digits[index] = digit.ok_or_else(|| {
                    format!("{place}: {} is not a digit from 1 to {size}", shown(value))
                })? as u8;
            }
        }
    }
    Ok(())
}

/// The first list gives the board's regions, and any other gives further ones.
fn read_regions<'a>(
    lists: impl Iterator<Item = &'a Value>,
    parts: &mut Parts,
) -> Result<(), String> {
    let mut has_regions = false;
    for list in lists {
        let labels = list.as_array().filter(|labels| labels.len() == parts.digits.len());
        let labels =
            Vec::from_iter(labels.ok_or("the regions do not fit the grid")?.iter().map(number));
        if std::mem::replace(&mut has_regions, true) {
            check_takes_rules(parts.size)?;
            let regions =
                groups(&labels).into_iter().filter(|cells| labels[usize::from(cells[0])].is_some());
            parts.rules.extend(regions.map(|cells| Rule::new(&kinds::CAGE, cells)));
        } else {
            let regions =
                labels.into_iter().map(|label| Some(label? as usize)).collect::<Option<_>>();
            parts.regions = regions.ok_or("ninefold needs every cell to be in a region")?;
        }
    }
    if has_regions { Ok(()) } else { Err("ninefold lacks puzzles with no boxes or regions".into()) }
}
