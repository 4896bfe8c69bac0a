//! The rows of a samurai, which are written with or without its four gaps.

use crate::grid::{Cell, Geometry, Variant, digit_of};

pub(super) const CELLS: usize = 369;
/// The rows of its board, and the columns.
pub(super) const EXTENT: usize = 21;
pub(super) const FILLED_GAP: &str =
    "21 rows of 21 cells are a samurai, whose four gaps must be blank";

/// For each column, whether this row has a cell there.
fn places(row: usize) -> impl Iterator<Item = bool> {
    let geometry = Geometry::new(9, Variant::Samurai).expect("a samurai is of 9x9 grids");
    (0..EXTENT).map(move |column| geometry.outline().position(Cell { row, column }).is_some())
}

/// How many cells a row has: 18, 21 or 9.
pub(super) fn width(row: usize) -> usize {
    places(row).filter(|&is_cell| is_cell).count()
}

/// The cells of a row, from just those or from 21 symbols with blanks in the gaps.
pub(super) fn row_cells(row: usize, symbols: &str) -> Option<String> {
    let length = symbols.chars().count();
    if length == width(row) {
        return Some(symbols.into());
    }
    let placed = || symbols.chars().zip(places(row));
    (length == EXTENT && placed().all(|(symbol, is_cell)| is_cell || digit_of(symbol) == Some(0)))
        .then(|| placed().filter_map(|(symbol, is_cell)| is_cell.then_some(symbol)).collect())
}

/// All the cells, if these are the rows of a samurai.
pub(super) fn from_rows(rows: &[String]) -> Option<String> {
    let cells = rows.iter().enumerate().map(|(row, symbols)| row_cells(row, symbols));
    if rows.len() == EXTENT { cells.collect() } else { None }
}
