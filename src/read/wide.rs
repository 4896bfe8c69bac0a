//! Tables with one 9x9 puzzle to a row and a column for each cell, as data sets have them.

use std::ops::Range;

use super::cellgrid::digit;
use super::error::{ReadError, Result};
use super::row::{Row, Rows};
use crate::grid::symbol;

const CELLS: usize = 81;
/// A row may have this many slips, or lack this many blanks at its end, and still be a puzzle.
const SLACK: usize = 20;

fn is_cell(text: &str) -> bool {
    digit(text).is_some_and(|digit| digit <= 9)
}

fn is_wide_row(row: &Row) -> bool {
    row.len() >= CELLS - SLACK && row.cells().filter(|cell| is_cell(cell)).count() >= CELLS - SLACK
}

/// Whether most of the rows hold a puzzle so.
pub(super) fn is_wide(rows: &[Row]) -> bool {
    let filled = || rows.iter().filter(|row| row.used() > 0);
    let wide = filled().filter(|row| is_wide_row(row)).count();
    wide > 0 && wide * 2 >= filled().count()
}

/// Joins the cells of such a table into a `puzzle` column, and any second 81 into a `solution`.
/// Other tables pass unchanged.
pub(super) fn join_cells(
    sample: Vec<Row>,
    rest: impl Iterator<Item = Result<Row>> + Send + 'static,
) -> Result<(Vec<Row>, Rows)> {
    let Some(first) = sample.iter().position(is_wide_row).filter(|_| is_wide(&sample)) else {
        return Ok((sample, Box::new(rest)));
    };
    let header = sample[..first].last().filter(|row| row.used() >= CELLS).cloned();
    let data: Vec<&Row> = sample.iter().filter(|row| is_wide_row(row)).collect();
    let mut widths: Vec<usize> = data.iter().map(|row| row.len()).collect();
    widths.sort_unstable();
    let (usual, widest) = (widths[widths.len() / 2], widths[widths.len() - 1]);
    let width = header.as_ref().map_or(usual, Row::used);
    let Some(cells) = cell_columns(header.as_ref(), &data, width) else {
        let cause = format!(
            "cannot tell which {CELLS} of these {width} columns hold the cells: add a header that names them c1 to c{CELLS}"
        );
        return Err(ReadError::at(data[0].line, cause));
    };
    // A workbook stores no blanks at the end of a row, so its rows differ in length.
    let is_ragged = widths.iter().filter(|&&length| length == usual).count() * 2 <= widths.len()
        || usual < cells.end && usual < widest;
    let columns = Columns { cells, width, is_ragged, header };
    let names = columns.names(sample[first].line);
    let joined =
        [names].into_iter().chain(sample[first..].iter().filter_map(|row| columns.join(row)));
    let joined = joined.collect();
    Ok((
        joined,
        Box::new(rest.filter_map(move |row| row.map(|row| columns.join(&row)).transpose())),
    ))
}

/// The one run of 81 or 162 columns that hold single digits.
fn cell_columns(header: Option<&Row>, data: &[&Row], width: usize) -> Option<Range<usize>> {
    let holds_cells = |column: usize| {
        header.is_none_or(|names| names.cell(column).contains(|c: char| c.is_ascii_digit()))
            && data.iter().filter(|row| is_cell(row.cell(column))).count() * 2 >= data.len()
    };
    let columns: Vec<usize> = (0..width).filter(|&column| holds_cells(column)).collect();
    let run = columns.chunk_by(|a, b| a + 1 == *b).max_by_key(|run| run.len())?;
    let mut run = run[0]..run[0] + run.len();
    while !run.len().is_multiple_of(CELLS)
        && data.iter().all(|row| row.cell(run.end - 1).is_empty())
    {
        run.end -= 1;
    }
    // With no header, the first few row numbers look like cells.
    let number = |row: &Row| row.cell(run.start).parse::<u64>().ok();
    let counts_up = data.len() > 1
        && data
            .windows(2)
            .all(|pair| number(pair[0]).is_some() && number(pair[0]) < number(pair[1]));
    run.start += usize::from(run.len() % CELLS == 1 && counts_up);
    Some(run).filter(|run| [CELLS, 2 * CELLS].contains(&run.len()))
}

struct Columns {
    cells: Range<usize>,
    width: usize,
    is_ragged: bool,
    header: Option<Row>,
}

impl Columns {
    fn names(&self, line: u64) -> Row {
        let names = ["puzzle", "solution"].map(str::to_owned);
        self.replace(
            self.header.as_ref().unwrap_or(&Row::single(line, String::new())),
            names.into_iter().take(self.cells.len() / CELLS),
        )
    }

    /// Nothing for a header that is repeated.
    fn join(&self, row: &Row) -> Option<Row> {
        if self.header.as_ref().is_some_and(|header| header.cells().eq(row.cells())) {
            return None;
        }
        let grid = |start: usize| {
            (start..start + CELLS)
                .map(|column| digit(row.cell(column)).map_or('?', symbol))
                .collect()
        };
        let joined = self.replace(row, self.cells.clone().step_by(CELLS).map(grid));
        // A cell too few or too many shifts all that follow it.
        Some(if row.used() > self.width || row.len() < self.cells.end && !self.is_ragged {
            joined.faulty(format!("the row has {} columns, not {}", row.len(), self.width))
        } else {
            joined
        })
    }

    fn replace(&self, row: &Row, grids: impl Iterator<Item = String>) -> Row {
        let text = |columns: Range<usize>| columns.map(|column| row.cell(column).to_owned());
        let cells = text(0..self.cells.start).chain(grids).chain(text(self.cells.end..row.used()));
        Row::of(row.line, cells)
    }
}
