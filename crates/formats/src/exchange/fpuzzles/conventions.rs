//! What f-puzzles takes for granted, in reading and in writing.

use engine::Cell;
use engine::internal::{FPuzzles, Kind, kinds, step};

/// The keys of the lists that hold only pictures.
#[cfg(feature = "read")]
pub(in crate::exchange) const DRAWINGS: &[&str] = &["line", "cage", "text", "circle", "rectangle"];

/// f-puzzles keeps a colour in its cell. Among the drawings that are kept, colours have this key.
pub(in crate::exchange) const COLOURS: &str = "colours";

pub(in crate::exchange) const LINE_WIDTH: f64 = 0.25;

/// The colour of the line that ninefold adds for a rule that SudokuPad does not draw.
pub(in crate::exchange) fn line_colour(kind: &Kind) -> Option<&'static str> {
    match kind.fpuzzles {
        FPuzzles::Line(_, Some([colour, _])) => Some(colour),
        _ => (kind == &kinds::SUM).then_some("#B0B0B0"),
    }
}

/// The only least difference that ninefold's whisper lines have.
pub(in crate::exchange) const WHISPER_GAP: u32 = 5;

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
