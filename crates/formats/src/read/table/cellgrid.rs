//! Grids typed into a spreadsheet one digit to a cell.
//!
//! An empty row may be a row of blanks or a gap between grids, and an empty column likewise. So a
//! run of rows is laid out as a whole, with even gaps if it can be.

use super::choice::holds_puzzle;
use super::wide;
use crate::read::board::alphabet::{FOREIGN, SIZES, fits, is_blank, is_grid, symbol_of};
use crate::read::board::blocks::{Blocks, Piece};
use crate::read::board::labels::counts_up;
use crate::read::board::likeness::{clashes, joined};
use crate::read::board::{overlapping, samurai};
use crate::read::error::{ReadError, Result};
use crate::read::limits;
use crate::read::lines::Line;
use crate::read::row::{Row, Rows, Table};

const MOST_GAP: usize = 3;
/// The most columns of a 16x16 with its labels. Only a wider row can be of a large board.
const WIDEST_SMALL: usize = 17;

/// Every number of rows that a board has, in order.
fn extents() -> impl Iterator<Item = usize> {
    let (small, large) = SIZES.split_at(SIZES.len() - 1);
    small.iter().copied().chain([samurai::EXTENT, large[0]])
}

fn symbol(cell: &str) -> char {
    symbol_of(cell).unwrap_or(FOREIGN)
}

fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || is_blank(symbol)
}

fn is_digits(row: &Row) -> bool {
    row.cells().map(symbol).all(is_cell)
}

/// A row of single characters with a few slips in it is still part of its grid.
fn is_grid_row(row: &Row) -> bool {
    let filled = || row.cells().filter(|cell| !cell.is_empty());
    let slips = filled().filter(|cell| symbol_of(cell).is_none()).count();
    row.len() > 1 && (slips == 0 || slips * 2 < filled().count())
}

/// Whether most of the rows hold single digits.
pub fn is_cell_grid(rows: &[Row]) -> bool {
    let digit_rows = rows.iter().filter(|row| row.used() > 0 && row.len() > 1 && is_digits(row));
    // One row of letters is a header, as A to E is above the five grids of a samurai.
    let most =
        digit_rows.clone().count() * 2 >= rows.iter().filter(|row| row.used() > 0).count().max(3);
    let is_labelled = || {
        rows.iter()
            .position(|row| row.used() > 0)
            .is_some_and(|top| without_labels(&rows[top..]).is_some())
    };
    (most && digit_rows.clone().any(|row| row.len() >= 4) || is_labelled()) && !wide::is_wide(rows)
}

/// `open_ended` says that empty rows and columns at the end were not stored, as in a workbook.
pub fn table(mut rows: Rows<'_>, open_ended: bool) -> Table<'_> {
    let runs = std::iter::from_fn(move || {
        let (mut run, mut stray) = (Vec::new(), None);
        for row in rows.by_ref() {
            match row {
                Ok(row) if run.len() == limits::CELL_GRID_ROWS => {
                    let cause = format!(
                        "more than {} rows of single digits follow without a blank line",
                        limits::CELL_GRID_ROWS
                    );
                    return Some(vec![Err(ReadError::at(row.line, cause))]);
                }
                Ok(row) if is_grid_row(&row) || open_ended && row.used() == 0 => run.push(row),
                Ok(row) if row.cells().any(holds_puzzle) => {
                    let puzzle = row.cells().find(|cell| holds_puzzle(cell));
                    stray = puzzle.map(|puzzle| Ok(Row::single(row.line, puzzle.into())));
                    break;
                }
                // A blank line ends the run, unless its first grid is still far from whole.
                Ok(row)
                    if run
                        .first()
                        .is_none_or(|first| row.used() == 0 && run.len() + 1 < first.len()) => {}
                Ok(_) => break,
                Err(error) => {
                    stray = Some(Err(error));
                    break;
                }
            }
        }
        let grids = || {
            grids(&run, open_ended).into_iter().map(Ok).chain(stray).collect::<Vec<Result<Row>>>()
        };
        Some(grids()).filter(|grids| !grids.is_empty() || !run.is_empty())
    });
    Table::of_puzzles(runs.flatten())
}

/// The symbols of `width` columns, and of any cells that are filled beyond them.
fn join(rows: &[Row], left: usize, width: usize) -> Row {
    let columns = |row: &Row| left..row.used().max(left + width);
    let symbols =
        |row: &Row| columns(row).map(|column| symbol(row.cell(column))).collect::<String>();
    let (line, rows) = (rows[0].line, Vec::from_iter(rows.iter().map(symbols)));
    match overlapping::from_rows(&rows) {
        Some(cells) => Row::single(line, cells),
        None if width == samurai::EXTENT => {
            Row::single(line, rows.concat()).faulty(overlapping::filled_gap((width, width)))
        }
        None => Row::single(line, joined(rows.concat())),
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
    let symbols = filled().flat_map(Row::cells).map(symbol).filter(|&symbol| is_cell(symbol));
    let symbols = String::from_iter(std::collections::BTreeSet::from_iter(symbols));
    // Small grids may be padded with empty columns to the width of a large one.
    let is_padded = first.len() > WIDEST_SMALL && right <= WIDEST_SMALL;
    let stored = Some(first.len()).filter(|width| {
        !open_ended
            && !is_padded
            && extents().any(|extent| extent == *width)
            && *width >= right
            && run.len() >= *width
    });
    let wide_enough = || extents().filter(|&size| size >= right - left);
    let size = stored
        .or_else(|| wide_enough().find(|&size| fits(&symbols, size)).or(wide_enough().next()));
    let placed = size
        .filter(|&size| right - left == size || right <= size)
        .and_then(|size| Some((size, starts(run, size, open_ended)?)));
    let even = placed.map(|(size, starts)| {
        let grid = |start: usize| {
            let mut rows = run[start..run.len().min(start + size)].to_vec();
            rows.resize(size, Row::default());
            join(&rows, if right - left == size { left } else { 0 }, size)
        };
        Vec::from_iter(starts.into_iter().map(grid))
    });
    // A spacing that fits only by chance cuts through grids, whose digits then clash.
    let is_sound =
        |grid: &&Row| grid.fault.is_none() && is_grid(grid.cell(0)) && !clashes(grid.cell(0));
    let sound = |grids: &[Row]| grids.iter().filter(is_sound).count();
    match even {
        Some(even) if sound(&even) == even.len() => even,
        even => {
            let uneven = uneven_grids(run, size.filter(|_| open_ended).map(|size| size.max(right)));
            if sound(&uneven) > even.as_deref().map_or(0, sound) {
                return uneven;
            }
            even.unwrap_or_else(|| {
                let cause = format!(
                    "cannot tell where grids begin in these {} rows of {} columns: type 0 in the blank cells",
                    run.len(),
                    right - left
                );
                vec![Row::broken(first.line, 0, &Vec::from_iter(first.cells()).join(","), cause)]
            })
        }
    }
}

/// The grids of a run that no even spacing fits, found as they are in a drawing. Each row is given a
/// `width` where the source stores none.
fn uneven_grids(run: &[Row], width: Option<usize>) -> Vec<Row> {
    let (mut blocks, mut next_line) = (Blocks::default(), 0);
    for row in run {
        if std::mem::replace(&mut next_line, row.line + 1) < row.line {
            blocks.push(Line::new(row.line, String::new()), 0);
        }
        let cells =
            (0..width.unwrap_or(row.len())).map(|column| format!("| {} ", row.cell(column)));
        let drawn = cells.collect::<String>() + "|";
        blocks.push(Line::new(row.line, drawn.clone()), drawn.len());
    }
    blocks.flush();
    let row = |piece: Piece| match piece {
        Piece::Grid { line, board, fault } => Row::of_board(line, board, fault),
        Piece::Line(line) => Row::single(line.number, line.text),
    };
    blocks.ready.into_iter().map(row).collect()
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
        // A workbook stores no empty rows at its end, so a grid may run up to two rows past the last.
        // That is allowed only if the first grid starts in the first row.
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
