//! Which format a text is in, judged by its first lines.

use engine::internal::named_enum;

use super::lines::{Line, Lines};
use super::row::Row;
use super::table::choice::{PUZZLE_NAMES, holds_board, holds_puzzle, is_one_of};
use super::table::delimited::Delimited;
use super::table::{cellgrid, header, wide};
use super::wanted::Wanted;
use super::{json, limits, text, xml};

named_enum! {
    /// A way to read text. Workbooks, Parquet, gzip and encodings are always told by their bytes.
    pub enum Format ("format") {
        /// One puzzle on a line, or blocks of rows.
        Text = "text",
        /// A table with commas, semicolons, tabs or bars between its columns.
        Csv = "csv",
        /// A table with tabs between its columns.
        Tsv = "tsv",
        /// Grids typed one digit to a cell.
        Cells = "cells",
        /// A JSON document or a Python list.
        Json = "json",
        /// One JSON value on each line.
        JsonLines = "jsonl",
        /// OpenSudoku's XML.
        OpenSudoku = "opensudoku",
    }
}

/// The format, and the separator that it has if it is a table.
pub(super) fn choose(asked: Option<Format>, sample: &[Line], wanted: Wanted) -> (Format, u8) {
    // Answers may hold drawings and lists, so a header that names them settles the matter.
    if matches!(asked, None | Some(Format::Csv))
        && let Some(separator) = answer_separator(sample, wanted)
    {
        return (Format::Csv, separator);
    }
    let (for_table, for_cells) = (|| table_separator(sample, wanted), || cell_separator(sample));
    let (format, separator) = match asked {
        Some(Format::Tsv) => (Format::Csv, Some(b'\t')),
        // A row of 81 cells is read as a table.
        Some(Format::Cells) => match (for_cells(), for_table()) {
            (None, Some(separator)) => (Format::Csv, Some(separator)),
            (for_cells, for_table) => (Format::Cells, for_table.or(for_cells)),
        },
        Some(format) => (format, for_table().or_else(for_cells)),
        None if xml::is_xml(sample) => (Format::OpenSudoku, None),
        None if json::is_json_lines(sample) => (Format::JsonLines, None),
        None if json::is_document(sample) && !has_header(sample, wanted) => (Format::Json, None),
        None if text::has_own_commas(sample) => (Format::Text, None),
        None => match (for_cells(), for_table()) {
            (Some(separator), _) => (Format::Cells, Some(separator)),
            (None, Some(separator)) => (Format::Csv, Some(separator)),
            _ if wanted.puzzle.is_some() && separators(sample).next().is_some() => {
                (Format::Csv, None)
            }
            _ => (Format::Text, None),
        },
    };
    (format, separator.or_else(|| separators(sample).next()).unwrap_or(b','))
}

/// The lines that are neither empty nor comments.
pub(super) fn filled(sample: &[Line]) -> impl Iterator<Item = &Line> {
    sample.iter().filter(|line| text::is_filled(line))
}

/// Whether the sample includes the first row of data: the first line, or the second if the first may
/// be a header.
pub(super) fn has_first_row(sample: &[Line]) -> bool {
    let mut lines = filled(sample);
    let Some(first) = lines.next() else { return false };
    let (text, first) = (first.text.trim(), std::slice::from_ref(first));
    let has_puzzle =
        |separator| first_rows(first, separator).iter().any(|row| row.cells().any(holds_puzzle));
    let is_header = is_one_of(text, &PUZZLE_NAMES)
        || separators(first).next().is_some()
            && !text.starts_with(['{', '['])
            && !holds_puzzle(text)
            && !text::has_own_commas(first)
            && !separators(first).any(has_puzzle);
    !is_header || lines.next().is_some()
}

/// Whether the first line names a puzzle column. Other names may have brackets in them.
fn has_header(sample: &[Line], wanted: Wanted) -> bool {
    let first =
        filled(sample).next().filter(|line| !line.text.trim_start().starts_with(['{', '[']));
    let Some(first) = first.map(std::slice::from_ref) else { return false };
    let names_puzzles = |row: &Row| header::is_header(row, wanted);
    separators(first).any(|separator| first_rows(first, separator).iter().any(names_puzzles))
}

/// The separator under which the first line names the column of answers.
fn answer_separator(sample: &[Line], wanted: Wanted) -> Option<u8> {
    wanted.answer?;
    let first =
        filled(sample).next().filter(|line| !line.text.trim_start().starts_with(['{', '[']))?;
    let first = std::slice::from_ref(first);
    let names_answers = |row: &Row| row.cells().any(|cell| wanted.is_answer(cell));
    separators(first).find(|&separator| first_rows(first, separator).iter().any(names_answers))
}

/// The separators that occur at all. A tab that only indents is none.
fn separators(sample: &[Line]) -> impl DoubleEndedIterator<Item = u8> {
    let occurs = |separator: &u8| {
        sample.iter().any(|line| line.text.trim_start().as_bytes().contains(separator))
    };
    b",;\t|".iter().copied().filter(occurs)
}

fn first_rows(sample: &[Line], separator: u8) -> Vec<Row> {
    Delimited::new(Lines::replay(sample), separator).map_while(Result::ok).take(100).collect()
}

/// The separator under which the lines are grids typed one digit to a cell. Bars only frame a grid.
fn cell_separator(sample: &[Line]) -> Option<u8> {
    separators(sample).find(|&separator| {
        separator != b'|' && cellgrid::is_cell_grid(&first_rows(sample, separator))
    })
}

/// The separator that makes a table of these lines, if any does.
fn table_separator(sample: &[Line], wanted: Wanted) -> Option<u8> {
    let has_puzzle = |row: &Row| row.cells().any(holds_board);
    let score = |separator: u8| {
        let rows = first_rows(sample, separator);
        let named = rows
            .iter()
            .take_while(|row| !has_puzzle(row))
            .any(|row| header::is_header(row, wanted));
        let (split, whole): (Vec<&Row>, Vec<&Row>) =
            rows.iter().filter(|row| has_puzzle(row)).partition(|row| row.len() > 1);
        let long = rows.iter().filter(|row| row.cells().any(|cell| cell.len() > 60)).count();
        let is_table = named
            || wide::is_wide(&rows)
            || rows.iter().all(|row| row.len() > limits::COLUMNS) && !rows.is_empty()
            || split.len() > whole.len() && split.len() * 2 >= long;
        // A list within a field, such as one of sums, also splits rows, but unevenly.
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        is_table.then_some(((named, split.len(), is_even), separator))
    };
    let scores = separators(sample).filter_map(score);
    scores.rev().max_by_key(|&(score, _)| score).map(|(_, separator)| separator)
}
