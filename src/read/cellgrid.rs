//! Grids typed into a spreadsheet one digit to a cell.
//!
//! An empty row may be a row of blanks or a gap between grids, and an empty column likewise. So a
//! run of rows is laid out as a whole, and is refused unless only one reading fits.

use std::ops::Range;

use super::error::{ReadError, Result};
use super::labels::counts_up;
use super::row::{Row, Rows, Table};
use super::symbols::{LARGEST, SIZES};
use super::{limits, samurai, wide};
use crate::grid::{digit_in, symbol};

const MOST_GAP: usize = 3;
/// The most columns of a 16x16 with its labels. Only a wider row can be of a large board.
const WIDEST_SMALL: usize = 17;

/// Every number of rows that a board has.
fn extents() -> impl Iterator<Item = usize> {
    SIZES.into_iter().chain([samurai::EXTENT, LARGEST])
}

/// The digit in a cell of a grid that is so many columns wide.
pub(super) fn digit(cell: &str, width: usize) -> Option<u8> {
    // A workbook stores no blanks at the end of a row, and labels or a margin add columns.
    let highest =
        if (WIDEST_SMALL + 1..=LARGEST + MOST_GAP).contains(&width) { LARGEST } else { 16 };
    match cell.len() {
        0 => Some(0),
        1 => cell.chars().next().and_then(|symbol| digit_in(symbol, highest)),
        _ => cell
            .parse()
            .ok()
            .and_then(|number: f64| (0..=highest as u8).find(|&digit| f64::from(digit) == number)),
    }
}

fn is_digits(row: &Row) -> bool {
    digits(row).all(|digit| digit.is_some())
}

fn digits(row: &Row) -> impl Iterator<Item = Option<u8>> {
    row.cells().map(|cell| digit(cell, row.len()))
}

/// A row of digits with a few slips in it is still part of its grid. Anything else is a title.
fn is_grid_row(row: &Row, follows_large_row: bool) -> bool {
    let slips = digits(row).filter(Option::is_none).count();
    let filled = row.cells().filter(|cell| !cell.is_empty()).count();
    // A short row of a 25x25 holds nothing but its digits.
    let is_short_row = || row.cells().all(|cell| digit(cell, LARGEST).is_some());
    row.len() > 1 && (slips == 0 || filled - slips > slips || follows_large_row && is_short_row())
}

/// Whether most of the rows hold single digits.
pub(super) fn is_cell_grid(rows: &[Row]) -> bool {
    let digit_rows = rows.iter().filter(|row| row.used() > 0 && row.len() > 1 && is_digits(row));
    let most = digit_rows.clone().count() * 2 >= rows.iter().filter(|row| row.used() > 0).count();
    let is_labelled = || {
        rows.iter()
            .position(|row| row.used() > 0)
            .is_some_and(|top| without_labels(&rows[top..]).is_some())
    };
    (most && digit_rows.clone().any(|row| row.len() >= 4) || is_labelled()) && !wide::is_wide(rows)
}

/// `open_ended` says that empty rows and columns at the end were not stored, as in a workbook.
pub(super) fn table(mut rows: Rows<'_>, open_ended: bool) -> Table<'_> {
    let runs = std::iter::from_fn(move || {
        let mut run = Vec::new();
        for row in rows.by_ref() {
            let is_large = run.last().is_some_and(|last: &Row| last.len() > WIDEST_SMALL);
            match row {
                Ok(row) if run.len() == limits::CELL_GRID_ROWS => {
                    let cause = format!(
                        "more than {} rows of single digits follow without a blank line",
                        limits::CELL_GRID_ROWS
                    );
                    return Some(vec![Err(ReadError::at(row.line, cause))]);
                }
                Ok(row) if is_grid_row(&row, is_large) || open_ended && row.used() == 0 => {
                    run.push(row)
                }
                // A blank line ends the run, unless its first grid is still far from whole.
                Ok(row)
                    if run
                        .first()
                        .is_none_or(|first| row.used() == 0 && run.len() + 1 < first.len()) => {}
                Ok(_) => break,
                Err(error) => return Some(vec![Err(error)]),
            }
        }
        (!run.is_empty())
            .then(|| grids(&run, open_ended).into_iter().map(Ok).collect::<Vec<Result<Row>>>())
    });
    Table::of_puzzles(runs.flatten())
}

/// One symbol for each of these cells.
pub(super) fn symbols_in(row: &Row, columns: Range<usize>) -> String {
    let width = columns.len();
    columns.map(|column| digit(row.cell(column), width).map_or('?', symbol)).collect()
}

/// The symbols of `width` columns, and of any cells that are filled beyond them.
fn join(rows: &[Row], left: usize, width: usize) -> Row {
    let symbols = |row: &Row| symbols_in(row, left..row.used().max(left + width));
    let (line, rows) = (rows[0].line, Vec::from_iter(rows.iter().map(symbols)));
    match samurai::from_rows(&rows) {
        Some(cells) => Row::single(line, cells),
        None if width == samurai::EXTENT => {
            Row::single(line, rows.concat()).faulty(samurai::FILLED_GAP)
        }
        None => Row::single(line, rows.concat()),
    }
}

/// A lone grid under a row of column labels, and perhaps beside row labels, as pandas writes it.
fn without_labels(run: &[Row]) -> Option<Row> {
    let (labels, rows) = run.split_first()?;
    let left = labels.cells().position(|cell| !cell.is_empty())?;
    let size = labels.used() - left;
    let side = || rows.iter().map(|row| row.cell(left - 1));
    let is_labelled = extents().any(|extent| extent == size)
        && rows.len() == size
        && counts_up(labels.cells().skip(left).take(size))
        && (left == 0 || side().all(str::is_empty) || counts_up(side()));
    is_labelled.then(|| join(rows, left, size))
}

fn grids(run: &[Row], open_ended: bool) -> Vec<Row> {
    if let Some(grid) = without_labels(run) {
        return vec![grid];
    }
    let filled = || run.iter().filter(|row| row.used() > 0);
    let Some(first) = filled().next() else { return Vec::new() };
    let left =
        filled().filter_map(|row| row.cells().position(|cell| !cell.is_empty())).min().unwrap_or(0);
    let right = filled().map(Row::used).max().unwrap_or(0);
    let highest = filled().flat_map(digits).flatten().max().map_or(0, usize::from);
    // Small grids may be padded with empty columns to the width of a large one.
    let is_padded = first.len() > WIDEST_SMALL && right <= WIDEST_SMALL;
    let stored = Some(first.len()).filter(|width| {
        !open_ended
            && !is_padded
            && extents().any(|extent| extent == *width)
            && *width >= right
            && run.len() >= *width
    });
    let size = stored.or_else(|| extents().find(|&size| size >= highest.max(right - left)));
    let placed = size
        .filter(|&size| right - left == size || right <= size)
        .and_then(|size| Some((size, starts(run, size, open_ended)?)));
    let Some((size, starts)) = placed else {
        let cause = format!(
            "cannot tell where grids begin in these {} rows of {} columns: type 0 in the blank cells",
            run.len(),
            right - left
        );
        return vec![
            Row::single(first.line, first.cells().collect::<Vec<_>>().join(",")).faulty(cause),
        ];
    };
    let grid = |start: usize| {
        let mut rows = run[start..run.len().min(start + size)].to_vec();
        rows.resize(size, Row::default());
        join(&rows, if right - left == size { left } else { 0 }, size)
    };
    starts.into_iter().map(grid).collect()
}

/// The first row of each grid, where one even spacing covers all that is filled.
fn starts(run: &[Row], size: usize, open_ended: bool) -> Option<Vec<usize>> {
    let filled: Vec<usize> = (0..run.len()).filter(|&index| run[index].used() > 0).collect();
    let (first, last) = (*filled.first()?, *filled.last()?);
    let mut readings = Vec::new();
    for (top, gap) in
        (first.saturating_sub(2)..=first).flat_map(|top| (0..=MOST_GAP).map(move |gap| (top, gap)))
    {
        let starts: Vec<usize> = (top..=last).step_by(size + gap).collect();
        let end = starts[starts.len() - 1] + size;
        // Only a grid that starts in the first row is trusted to end below the last one stored.
        let whole = end <= run.len() || open_ended && top == 0 && end <= run.len() + 2;
        if whole
            && filled.iter().all(|index| (index - top) % (size + gap) < size)
            && !readings.contains(&starts)
        {
            readings.push(starts);
        }
    }
    let exact =
        |starts: &Vec<usize>| starts[0] == 0 && starts[starts.len() - 1] + size == run.len();
    if readings.len() > 1 {
        readings.retain(exact);
    }
    readings.pop().filter(|_| readings.is_empty())
}
