//! Finding the header and the puzzle column of a table.

use super::error::{Doubt, ReadError, Result};
use super::row::{Row, Rows, Table, kinds_of, take_sample};
use super::symbols::{has_blanks, is_grid, is_mostly_cells, of_cell, resembles_grid};
use super::{limits, wide};

/// Likeliest first.
pub(super) const PUZZLE_NAMES: [&str; 11] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "questions",
    "sudoku",
    "problem",
    "board",
    "grid",
    "data",
];
pub(super) const SOLUTION_NAMES: [&str; 5] =
    ["solution", "solutions", "answer", "answers", "solved"];
/// Columns that look like grids, and are neither puzzles nor solutions.
pub(super) const DERIVED_NAMES: [&str; 2] = ["regions", "canonical"];
/// What people write where a puzzle is missing.
const PLACEHOLDERS: [&str; 9] = ["n/a", "#n/a", "na", "nan", "null", "none", "todo", "tbd", "?"];

pub(super) fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether grids under this name go with a puzzle, and are not puzzles themselves.
pub(super) fn is_companion(name: &str) -> bool {
    is_one_of(name, &SOLUTION_NAMES) || is_one_of(name, &DERIVED_NAMES)
}

/// Whether the row names a puzzle column beside others.
pub(super) fn is_header(row: &Row, wanted: Option<&str>) -> bool {
    let names = wanted.as_ref().map_or(&PUZZLE_NAMES[..6], std::slice::from_ref);
    row.used() > 1 && row.cells().any(|cell| is_one_of(cell, names))
}

/// Chooses the puzzle column: the one that is asked for, or one with a usual name that holds
/// puzzles, or the only one that holds puzzles.
pub(super) fn puzzle_column(names: &[String], rows: &[Row], wanted: Option<&str>) -> Result<usize> {
    let named =
        |name: &str| names.iter().position(|column| column.eq_ignore_ascii_case(name.trim()));
    if let Some(wanted) = wanted {
        let numbered = wanted
            .parse()
            .ok()
            .filter(|number| (1..=names.len()).contains(number))
            .map(|number: usize| number - 1);
        return named(wanted).or(numbered).ok_or_else(|| {
            ReadError::new(format!(
                "there is no column {wanted:?}: the columns are {}",
                names.join(", ")
            ))
        });
    }
    let holds = |column: usize, test: &dyn Fn(&str) -> bool| {
        rows.iter().any(|row| test(&of_cell(row.cell(column))))
    };
    let usual = || PUZZLE_NAMES.iter().filter_map(|name| named(name));
    if let Some(column) = usual().find(|&column| holds(column, &resembles_grid)) {
        return Ok(column);
    }
    let other = |&column: &usize| !is_companion(&names[column]);
    let with = |test: &dyn Fn(&str) -> bool| {
        (0..names.len()).filter(other).filter(|&column| holds(column, test)).collect::<Vec<_>>()
    };
    match with(&|text| is_grid(text) && has_blanks(text)).as_slice() {
        [column] => Ok(*column),
        [a, b, ..] => Err(ReadError::of_columns(
            Doubt::Several,
            format!("both {:?} and {:?} hold puzzles", names[*a], names[*b]),
        )),
        [] => usual()
            .chain(with(&resembles_grid))
            .chain((0..names.len()).filter(|&column| holds(column, &is_grid)))
            .next()
            .ok_or_else(|| {
                ReadError::of_columns(
                    Doubt::None,
                    format!("no column holds puzzles: the columns are {}", names.join(", ")),
                )
            }),
    }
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
            || is_one_of(row.cell(column), &PLACEHOLDERS))
}

/// The position of the header among the first rows, and that of the first row of data.
fn locate(rows: &[Row], wanted: Option<&str>) -> (Option<usize>, usize) {
    let grid_in = |row: &Row| row.cells().position(|cell| resembles_grid(&of_cell(cell)));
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

/// Gives every column a name of its own.
pub(super) fn distinct_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut all: Vec<String> = Vec::new();
    let mut taken = std::collections::HashSet::new();
    for (number, name) in (1..).zip(names) {
        let mut name = if name.is_empty() { format!("column_{number}") } else { name.to_owned() };
        while !taken.insert(name.to_lowercase()) {
            name = format!("{name}_{number}");
        }
        all.push(name);
    }
    all
}

/// Makes a table of rows that may start with titles and a header, and hold empty rows and comments.
pub(super) fn table<'a>(rows: Rows<'a>, wanted: Option<&str>) -> Result<Table<'a>> {
    let is_remark = |row: &Row| {
        row.used() == 1 && (row.cell(0).starts_with('#') || row.cell(0).starts_with("```"))
    };
    let rows =
        rows.filter(move |row| row.as_ref().map_or(true, |row| row.used() > 0 && !is_remark(row)));
    let (sample, mut rest) = take_sample(rows, Row::bytes);
    if sample.is_empty() {
        rest.next().transpose()?;
        return Ok(Table::of_puzzles(rest));
    }
    let (mut sample, rest) = wide::join_cells(sample, rest)?;
    let (header, start) = locate(&sample, wanted);
    let header = header.map(|index| sample[index].clone()).unwrap_or_default();
    sample.drain(..start);
    let width =
        sample.iter().chain([&header]).map(Row::used).max().unwrap_or(0).min(limits::COLUMNS);
    let columns = distinct_names((0..width).map(|column| header.cell(column)));
    let puzzle_column = puzzle_column(&columns, &sample, wanted)?;

    // Joined files repeat their header.
    let is_repeat = move |row: &Row| {
        let same = |column: usize| row.cell(column).eq_ignore_ascii_case(header.cell(column));
        same(puzzle_column) && (0..width).all(same)
    };
    let kinds = kinds_of(sample.iter().filter(|row| !is_repeat(row)), width, false);
    let rows = sample.into_iter().map(Ok).chain(rest).filter_map(move |row| {
        let Ok(mut row) = row else { return Some(row) };
        if row.len() > width && row.used() > width {
            row.warning = Some(
                format!("the cells after column {width} have no column, and are not kept").into(),
            );
        }
        (!is_repeat(&row)).then_some(Ok(row))
    });
    Ok(Table { kinds, ..Table::new(columns, puzzle_column, rows) })
}
