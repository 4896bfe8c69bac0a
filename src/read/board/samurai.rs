//! The rows of a samurai, which are written with or without its four gaps.

use crate::grid::{Cell, Geometry, Variant};

pub const CELLS: usize = 369;
/// The rows of its board, and the columns.
pub const EXTENT: usize = 21;
pub const FILLED_GAP: &str = "21 rows of 21 cells are a samurai, whose four gaps must be blank";

/// For each column, whether this row has a cell there.
fn places(row: usize) -> impl Iterator<Item = bool> {
    let geometry = Geometry::new(9, Variant::Samurai).expect("a samurai is of 9x9 grids");
    (0..EXTENT).map(move |column| geometry.outline().position(Cell { row, column }).is_some())
}

/// How many cells a row has.
pub fn width(row: usize) -> usize {
    match row {
        6..=8 | 12..=14 => EXTENT,
        9..=11 => 9,
        _ => 18,
    }
}

/// The cells of a row, from just those or from 21 symbols with no digit in the gaps.
pub fn row_cells(row: usize, symbols: &str) -> Option<String> {
    let length = symbols.chars().count();
    if length == width(row) {
        return Some(symbols.into());
    }
    let placed = || symbols.chars().zip(places(row));
    (length == EXTENT && placed().all(|(symbol, is_cell)| is_cell || !matches!(symbol, '1'..='9')))
        .then(|| placed().filter_map(|(symbol, is_cell)| is_cell.then_some(symbol)).collect())
}

/// All the cells, if these are the rows of a samurai.
pub fn from_rows(rows: &[String]) -> Option<String> {
    let cells = rows.iter().enumerate().map(|(row, symbols)| row_cells(row, symbols));
    if rows.len() == EXTENT { cells.collect() } else { None }
}
