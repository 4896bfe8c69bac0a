//! Finding the header of a table, and the rows that do not fit it.

use engine::internal::Sort;

use super::choice::{
    PUZZLE_NAMES, distinct_names, holds_board, is_companion, is_one_of, puzzle_column,
};
use super::rejoin::Rejoiner;
use super::wide;
use crate::read::board::likeness::{holds_cells, is_mostly_cells, resembles_open_grid};
use crate::read::board::symbols_in;
use crate::read::error::Result;
use crate::read::row::{Row, Rows, Table, take_first};
use crate::read::wanted::Wanted;

/// What people write where a puzzle is missing.
const PLACEHOLDERS: [&str; 9] = ["n/a", "#n/a", "na", "nan", "null", "none", "todo", "tbd", "?"];

/// Whether the row names a puzzle column beside others.
pub fn is_header(row: &Row, wanted: Wanted) -> bool {
    let names = wanted.puzzle.as_ref().map_or(&PUZZLE_NAMES[..6], std::slice::from_ref);
    row.used() > 1 && row.cells().any(|cell| is_one_of(cell, names) || wanted.is_answer(cell))
}

/// Whether a row with no puzzle in this column is data all the same, like the good row below it.
fn is_bad_row(row: &Row, good: &Row, column: usize) -> bool {
    let names = || row.cells().filter(|cell| !cell.is_empty());
    let is_numbered_header = !row.cell(column).is_empty()
        && names().count() > 1
        && (0..).zip(names()).all(|(number, name)| name.parse() == Ok(number));
    let [own, below] = [row, good].map(|row| row.cell(usize::from(column == 0)));
    let words = |cell: &str| cell.replace(|c: char| c.is_ascii_digit(), "");
    let has_like_id = row.len() > 1 && words(own) == words(below) && words(own) != own;
    !is_numbered_header
        && (has_like_id
            || is_mostly_cells(row.cell(column), 1)
            || holds_cells(row.cell(column))
            || is_one_of(row.cell(column), &PLACEHOLDERS))
}

/// The position of the header among the first rows, and that of the first row of data.
fn locate(rows: &[Row], wanted: Wanted) -> (Option<usize>, usize) {
    let grid_in = |row: &Row| row.cells().position(holds_board);
    let first = rows.iter().enumerate().find_map(|(index, row)| Some((index, grid_in(row)?)));
    let above = &rows[..first.map_or(rows.len(), |(index, _)| index)];
    let is_number = |cell: &str| cell.parse::<f64>().is_ok();
    let is_data =
        |row: &Row| first.is_some_and(|(index, column)| is_bad_row(row, &rows[index], column));
    let header = above.iter().rposition(|row| is_header(row, wanted)).or_else(|| {
        let column = first?.1;
        // A title fills one cell.
        let widest = rows.iter().map(Row::used).max()?.min(2);
        let is_names = |row: &Row| !row.cell(column).is_empty() && row.used() >= widest;
        let named = || (0..above.len()).filter(|&row| is_names(&above[row]));
        let fitting = || named().filter(|&row| !is_data(&above[row]));
        // Names are words, which tells the header from a bad row below it.
        let is_words = |&row: &usize| !above[row].cells().any(is_number);
        let usual = named().rfind(|&row| is_one_of(above[row].cell(column), &PUZZLE_NAMES));
        usual.or_else(|| fitting().rfind(is_words)).or_else(|| fitting().next())
    });
    match header.or((first.is_none() && !rows.is_empty()).then_some(0)) {
        Some(header) => (Some(header), header + 1),
        None => (None, above.iter().position(is_data).unwrap_or(above.len())),
    }
}

/// Makes a table of rows that may start with titles and a header, and hold empty rows and comments.
pub fn table<'a>(rows: Rows<'a>, wanted: Wanted) -> Result<Table<'a>> {
    let is_remark = |row: &Row| {
        let text = row.cell(0);
        row.used() == 1 && (text.starts_with('#') || text.starts_with("```"))
    };
    let rows =
        rows.filter(move |row| row.as_ref().map_or(true, |row| row.used() > 0 && !is_remark(row)));
    let (sample, mut rest) = take_first(wanted.sample_rows, rows, Row::bytes);
    if sample.is_empty() {
        rest.next().transpose()?;
        return Ok(Table::of_puzzles(rest));
    }
    let (mut sample, rest) = wide::join_cells(sample, rest)?;
    let (header_at, start) = locate(&sample, wanted);
    let mut header = header_at.map(|index| sample[index].clone());
    // Above the data, only a row that holds no puzzle is a title.
    let mut position = 0..;
    sample.retain(|row| {
        let position = position.next();
        let is_data = || row.fault.is_some() || holds_cells(&Vec::from_iter(row.cells()).join(","));
        position >= Some(start) || position != header_at && is_data()
    });
    let mut rejoiner = Rejoiner::new(header.as_ref(), wanted);
    if let Some(header) = &mut header {
        sample = sample.into_iter().filter_map(|row| rejoiner.align(row, Some(header))).collect();
    }
    let rest = rest.filter_map(move |row| row.map(|row| rejoiner.align(row, None)).transpose());
    let shape = UsualRow::of(header.as_ref(), &sample);
    let header = header.unwrap_or_default();
    let regular: Vec<Row> =
        sample.iter().filter(|row| shape.surplus(row, None).is_empty()).cloned().collect();
    let regular = if regular.is_empty() { &sample } else { &regular };
    let width = regular.iter().chain([&header]).map(Row::used).max().unwrap_or(0);
    let columns = distinct_names((0..width).map(|column| header.cell(column)));
    let puzzle_column = puzzle_column(&columns, regular, wanted)?;

    // Joined files repeat their header, whatever its names are.
    let is_repeat = move |row: &Row| {
        let same = |column: usize| row.cell(column).eq_ignore_ascii_case(header.cell(column));
        same(puzzle_column) && (0..width).all(same)
    };
    let (mut rows, mut surplus) = (sample.into_iter().map(Ok).chain(rest), Vec::new().into_iter());
    let rows = std::iter::from_fn(move || {
        if let Some(row) = surplus.next() {
            return Some(Ok(row));
        }
        let mut row = match rows.find(|row| !row.as_ref().is_ok_and(&is_repeat))? {
            Ok(row) => row,
            error => return Some(error),
        };
        if row.len() > shape.length {
            let broken = |text| Row::broken(row.line, puzzle_column, text, GLUED);
            surplus =
                Vec::from_iter(shape.surplus(&row, Some(puzzle_column)).into_iter().map(broken))
                    .into_iter();
        }
        if row.len() > width {
            // Where a line end is missing, the further cells belong to the next row.
            if surplus.len() > 0 {
                let warning = format!("the cells after column {width} are not kept");
                row.warning = Some(warning.into());
            } else {
                let beyond = Vec::from_iter(row.cells().skip(width).map(str::to_owned));
                for (number, text) in (width + 1..).zip(beyond) {
                    row.add_late(&format!("column_{number}"), &text, None);
                }
            }
            row.truncate(width);
        }
        Some(Ok(row))
    });
    Ok(Table::new(columns, puzzle_column, rows))
}

const GLUED: &str = "this is a second puzzle in the row, so a line end may be missing";

/// What the rows of one table are like.
struct UsualRow {
    /// How many cells a row has.
    length: usize,
    /// The columns in which a grid with blanks is no surprise.
    open_columns: Vec<usize>,
}

impl UsualRow {
    fn of(header: Option<&Row>, rows: &[Row]) -> Self {
        let mut lengths: Vec<usize> = rows.iter().map(Row::len).collect();
        lengths.order();
        let middle = lengths.get(lengths.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        let is_usual = |&column: &usize| {
            let open = rows.iter().filter(|row| is_open(row.cell(column))).count();
            open > 1 && open * 2 > rows.len()
                || header.is_some_and(|names| is_companion(names.cell(column)))
        };
        Self {
            length: header.map_or(middle, Row::len),
            open_columns: (0..middle).filter(is_usual).collect(),
        }
    }

    /// The further puzzles in a row that has too many cells. The row's own puzzle is the one in
    /// `puzzle_column`, or else the first.
    fn surplus<'r>(&self, row: &'r Row, puzzle_column: Option<usize>) -> Vec<&'r str> {
        let cells =
            row.cells().enumerate().filter(|(_, cell)| row.len() > self.length && is_open(cell));
        let mut cells = cells.peekable();
        let own = puzzle_column.or(cells.peek().map(|&(column, _)| column));
        let is_surplus =
            |column: usize| Some(column) != own && !self.open_columns.contains(&column);
        cells.filter(|&(column, _)| is_surplus(column)).map(|(_, cell)| cell).collect()
    }
}

fn is_open(cell: &str) -> bool {
    resembles_open_grid(&symbols_in(cell))
}
