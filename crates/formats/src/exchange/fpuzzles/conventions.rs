//! What f-puzzles takes for granted, in reading and in writing.

use engine::Cell;
use engine::internal::{FPuzzles, Kind, Rule, Sort, kinds, step};

/// The keys of the lists that hold only pictures.
#[cfg(feature = "read")]
pub(in crate::exchange) const DRAWINGS: &[&str] = &["line", "cage", "text", "circle", "rectangle"];

/// f-puzzles keeps a colour in its cell. Among the drawings that are kept, colours have this key.
pub(in crate::exchange) const COLOURS: &str = "colours";

/// The name of a place, from 1. One outside the grid has a row or a column of 0, or past the last.
pub(in crate::exchange) fn name_of([row, column]: [usize; 2]) -> String {
    format!("R{row}C{column}")
}

pub(in crate::exchange) fn names_of(cells: &[u8], size: usize) -> Vec<String> {
    let place = |&cell: &u8| [usize::from(cell) / size + 1, usize::from(cell) % size + 1];
    cells.iter().map(place).map(name_of).collect()
}

/// The name of the place outside the grid, before the first cell of a row or a column.
pub(in crate::exchange) fn name_before(line: &[u8], size: usize) -> String {
    let [first, second] = [line[0], line[1]].map(|cell| Cell::at(cell.into(), size));
    let [down, right] = step(second, first);
    name_of([
        (first.row + 1).wrapping_add_signed(down),
        (first.column + 1).wrapping_add_signed(right),
    ])
}

/// The gap of a lockout line, which the format cannot change.
pub(in crate::exchange) fn lockout_gap(size: usize) -> u32 {
    size as u32 / 2
}

/// What a negative `ratio` forbids: every ratio that is shown, or 2 if none is.
pub(in crate::exchange) fn forbidden_ratios(all: &[Rule]) -> Vec<u32> {
    let shown = values_of(&kinds::BLACK, all);
    if shown.is_empty() { vec![2] } else { shown }
}

/// The numbers of the rules of one kind, ascending and each once.
pub(in crate::exchange) fn values_of(kind: &Kind, all: &[Rule]) -> Vec<u32> {
    let mut values = Vec::from_iter(all.iter().filter(|rule| rule.kind == kind).map(Rule::value));
    values.order();
    values.dedup();
    values
}

/// Whether f-puzzles has a key that can state this rule. `all` is every rule of the puzzle.
pub(in crate::exchange) fn has_key(rule: &Rule, all: &[Rule], size: usize) -> bool {
    match rule.kind.name {
        "sum" => little_killer(&rule.cells, size).is_some(),
        "lockout" => rule.value() == lockout_gap(size),
        "modular" | "all-white" => !rule.is_unusual(),
        "all-black" => values_of(rule.kind, all) == forbidden_ratios(all),
        _ => !matches!(rule.kind.fpuzzles, FPuzzles::Outside(None, _)),
    }
}

/// The ways that a little killer points, as steps down and to the right.
pub(in crate::exchange) const DIRECTIONS: [(&str, [isize; 2]); 4] =
    [("DR", [1, 1]), ("DL", [1, -1]), ("UR", [-1, 1]), ("UL", [-1, -1])];

/// The rows and columns of a box where no cell names its region: near square, and not tall.
pub(in crate::exchange) fn default_boxes(size: usize) -> (usize, usize) {
    let high = (1..=size.isqrt()).rfind(|&high| size.is_multiple_of(high)).unwrap_or(1);
    (high, size / high)
}

/// The box of each cell, numbered from 0 in reading order.
pub(in crate::exchange) fn boxes(high: usize, wide: usize) -> Vec<usize> {
    let size = high * wide;
    (0..size * size).map(|cell| cell / size / high * high + cell % size / wide).collect()
}

/// The sign that points at the lower of two cells, if they are side by side.
pub(in crate::exchange) fn sign_between(
    lower: u8,
    higher: u8,
    size: usize,
) -> Option<&'static str> {
    match step(Cell::at(lower.into(), size), Cell::at(higher.into(), size)) {
        [0, 1] => Some("<"),
        [0, -1] => Some(">"),
        [1, 0] => Some("∧"),
        [-1, 0] => Some("∨"),
        _ => None,
    }
}

/// The direction of cells that run diagonally from edge to edge, and the row and column, from 1,
/// of the place outside the grid that points along them.
pub(in crate::exchange) fn little_killer(
    cells: &[u8],
    size: usize,
) -> Option<(&'static str, [usize; 2])> {
    let cells: Vec<Cell> = cells.iter().map(|&cell| Cell::at(cell.into(), size)).collect();
    let outside = |cell: &Cell, [down, right]: [isize; 2]| {
        let place = [
            (cell.row + 1).wrapping_add_signed(down),
            (cell.column + 1).wrapping_add_signed(right),
        ];
        place.iter().any(|line| !(1..=size).contains(line)).then_some(place)
    };
    DIRECTIONS.into_iter().find_map(|(name, ahead)| {
        let is_straight = cells.windows(2).all(|pair| step(pair[0], pair[1]) == ahead);
        outside(cells.last()?, ahead).filter(|_| is_straight)?;
        Some((name, outside(&cells[0], ahead.map(|step| -step))?))
    })
}
