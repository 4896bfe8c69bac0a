//! Tables with one 9x9 puzzle to a row and a column for each cell, as data sets have them.

use std::ops::Range;

use engine::internal::Sort;

use crate::read::board::alphabet::{self, FOREIGN, has_blanks, is_grid, symbol_of};
use crate::read::board::likeness;
use crate::read::error::{ReadError, Result};
use crate::read::row::{Row, Rows};

const CELLS: usize = 81;
/// A row may have this many slips, or lack this many blanks at its end, and still be a puzzle.
const SLACK: usize = 20;

fn is_cell(text: &str) -> bool {
    symbol_of(text).is_some_and(|symbol| alphabet::is_cell(symbol, 9))
}

fn is_wide_row(row: &Row) -> bool {
    row.len() >= CELLS - SLACK && row.cells().filter(|cell| is_cell(cell)).count() >= CELLS - SLACK
}

/// Whether the row is evidently part of a puzzle, though too short or too damaged to be one.
fn has_cells(row: &Row) -> bool {
    let filled = || row.cells().filter(|cell| !cell.is_empty());
    filled().count() >= 4
        && filled().filter(|cell| cell.chars().count() == 1).count() * 4 >= filled().count() * 3
}

/// Whether most rows hold a puzzle with a column for each cell. If many rows also have a whole puzzle
/// in one cell, their single digits are other data.
pub fn is_wide(rows: &[Row]) -> bool {
    let filled = || rows.iter().filter(|row| row.used() > 0);
    let wide = filled().filter(|row| is_wide_row(row)).count();
    let whole = filled().filter(|row| row.cells().any(|cell| is_grid(cell) && has_blanks(cell)));
    wide > 0 && wide * 2 >= filled().count() && whole.count() * 2 < wide
}

/// Joins the cells of such a table into a `puzzle` column, and those of a full grid into a `solution`.
/// Other tables pass unchanged.
pub fn join_cells<'a>(
    sample: Vec<Row>,
    rest: impl Iterator<Item = Result<Row>> + Send + 'a,
) -> Result<(Vec<Row>, Rows<'a>)> {
    let Some(first) = sample.iter().position(is_wide_row).filter(|_| is_wide(&sample)) else {
        return Ok((sample, Box::new(rest)));
    };
    let header = sample[..first].iter().rfind(|row| !has_cells(row));
    let header = header.filter(|row| row.used() >= CELLS).cloned();
    let data: Vec<&Row> = sample.iter().filter(|row| is_wide_row(row)).collect();
    let mut widths: Vec<usize> = data.iter().map(|row| row.len()).collect();
    widths.order();
    let (usual, widest) = (widths[widths.len() / 2], widths[widths.len() - 1]);
    let width = header.as_ref().map_or(usual, Row::used);
    let Some(starts) = grid_starts(header.as_ref(), &data, width) else {
        let cause = format!(
            "cannot tell which of these {width} columns hold the cells: only a 9x9 puzzle can be read from a row, and a header may name its cells c1 to c{CELLS}"
        );
        return Err(ReadError::at(data[0].line, cause));
    };
    let end = starts[starts.len() - 1] + CELLS;
    // A workbook stores no blanks at the end of a row, so its rows differ in length.
    let is_ragged = widths.iter().filter(|&&length| length == usual).count() * 2 <= widths.len()
        || usual < end && usual < widest;
    let name = |start: usize| {
        let is_full = |row: &Row| !has_blanks(&cells_at(row, start));
        let mostly_full = data.iter().filter(|row| is_full(row)).count() * 2 > data.len();
        if mostly_full && starts.len() > 1 { "solution" } else { "puzzle" }.to_owned()
    };
    let columns = Columns {
        starts: starts.clone(),
        width,
        shortest: if is_ragged { 0 } else { end },
        header,
    };
    let names = columns.replace(
        columns.header.as_ref().unwrap_or(&Row::single(sample[first].line, String::new())),
        name,
    );
    let data = sample[..first].iter().filter(|row| has_cells(row)).chain(&sample[first..]);
    let joined = [names].into_iter().chain(data.filter_map(|row| columns.join(row))).collect();
    Ok((
        joined,
        Box::new(rest.filter_map(move |row| row.map(|row| columns.join(&row)).transpose())),
    ))
}

/// The first column of each run of 81 that hold single digits.
fn grid_starts(header: Option<&Row>, data: &[&Row], width: usize) -> Option<Vec<usize>> {
    let holds_cells = |column: usize| {
        header.is_none_or(|names| names.cell(column).contains(|c: char| c.is_ascii_digit()))
            && data.iter().filter(|row| is_cell(row.cell(column))).count() * 2 >= data.len()
    };
    let is_empty = |column: usize| data.iter().all(|row| row.cell(column).is_empty());
    // With no header, the first few row numbers look like cells.
    let counts_up = |column: usize| {
        let numbers: Vec<Option<u64>> =
            data.iter().map(|row| row.cell(column).parse().ok()).collect();
        numbers.len() > 1 && numbers[0].is_some() && numbers.is_sorted_by(|a, b| a < b)
    };
    let (columns, mut starts): (Vec<usize>, _) =
        ((0..width).filter(|&column| holds_cells(column)).collect(), Vec::new());
    for run in columns.chunk_by(|a, b| a + 1 == *b).filter(|run| run.len() >= CELLS) {
        let mut run = run[0]..run[0] + run.len();
        let has_spare = |run: &Range<usize>| !run.len().is_multiple_of(CELLS);
        run.start += usize::from(has_spare(&run) && counts_up(run.start));
        while run.len() >= CELLS {
            starts.push(run.start);
            run.start += CELLS;
            while has_spare(&run) && is_empty(run.start) {
                run.start += 1;
            }
        }
        run.is_empty().then_some(())?;
    }
    Some(starts).filter(|starts| !starts.is_empty())
}

fn cells_at(row: &Row, start: usize) -> String {
    let symbols = (start..start + CELLS).map(|at| symbol_of(row.cell(at)).unwrap_or(FOREIGN));
    likeness::joined(symbols.collect())
}

struct Columns {
    starts: Vec<usize>,
    width: usize,
    /// The fewest cells that a row may store.
    shortest: usize,
    header: Option<Row>,
}

impl Columns {
    /// Nothing for a header that is repeated.
    fn join(&self, row: &Row) -> Option<Row> {
        if self.header.as_ref().is_some_and(|header| header.cells().eq(row.cells())) {
            return None;
        }
        let joined = self.replace(row, |start| cells_at(row, start));
        // A cell too few or too many shifts all that follow it.
        Some(if row.used() > self.width || row.len() < self.shortest {
            joined.faulty(format!("the row has {} columns, not {}", row.len(), self.width))
        } else {
            joined
        })
    }

    /// The row with one cell in place of each run.
    fn replace(&self, row: &Row, run_at: impl Fn(usize) -> String) -> Row {
        let (mut joined, mut next) = (Row::single(row.line, String::new()), 0);
        for &start in &self.starts {
            (next..start).for_each(|column| joined.push(row.cell(column)));
            joined.push(&run_at(start));
            next = start + CELLS;
        }
        (next..row.used()).for_each(|column| joined.push(row.cell(column)));
        joined
    }
}
