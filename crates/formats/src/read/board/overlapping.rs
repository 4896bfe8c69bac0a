//! Overlapping grids as rows, with or without the gaps between them.

use engine::Cell;
use engine::internal::Board;

/// The boards that have gaps. The rows of one that has none look like those of a single grid.
pub fn boards() -> impl Iterator<Item = &'static Board> {
    let has_gaps = |board: &&Board| board.cell_count() < board.extent.0 * board.extent.1;
    Board::all_overlapping().iter().filter(has_gaps)
}

/// For each column, whether this row has a cell there.
fn places(board: &Board, row: usize) -> impl Iterator<Item = bool> {
    (0..board.extent.1).map(move |column| board.position(Cell { row, column }).is_some())
}

/// How many cells a row has.
pub fn width(board: &Board, row: usize) -> usize {
    places(board, row).filter(|&is_cell| is_cell).count()
}

/// Whether a row of some board has so many cells, or so many with its gaps.
pub fn is_width(cells: usize) -> bool {
    static WIDTHS: std::sync::LazyLock<Vec<usize>> = std::sync::LazyLock::new(|| {
        let widths =
            |it: &'static Board| (0..it.extent.0).map(|row| width(it, row)).chain([it.extent.1]);
        std::collections::BTreeSet::from_iter(boards().flat_map(widths)).into_iter().collect()
    });
    cells > 9 && WIDTHS.contains(&cells)
}

pub fn filled_gap((rows, columns): (usize, usize)) -> String {
    format!("{rows} rows of {columns} cells are overlapping grids, whose gaps must be blank")
}

/// The cells of a row, from just those or from a whole row with no digit in the gaps.
fn row_cells(board: &Board, row: usize, symbols: &str) -> Option<String> {
    let length = symbols.chars().count();
    if length == width(board, row) {
        return Some(symbols.into());
    }
    let placed = || symbols.chars().zip(places(board, row));
    let has_blank_gaps = placed().all(|(symbol, is_cell)| is_cell || !matches!(symbol, '1'..='9'));
    (length == board.extent.1 && has_blank_gaps)
        .then(|| placed().filter_map(|(symbol, is_cell)| is_cell.then_some(symbol)).collect())
}

/// All the cells, if these are the rows of some board. A triple also fits in a samurai whose two
/// other grids are empty, so the smallest board is taken.
pub fn from_rows(rows: &[String]) -> Option<String> {
    let cells = |board| -> Option<String> {
        rows.iter().enumerate().map(|(row, symbols)| row_cells(board, row, symbols)).collect()
    };
    boards().filter(|board| board.extent.0 == rows.len()).filter_map(cells).min_by_key(String::len)
}
