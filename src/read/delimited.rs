//! CSV and its kin.

use csv_core::ReadFieldResult;

use super::error::{ReadError, Result};
use super::lines::{Line, Lines};
use super::row::Row;
use super::symbols::{is_rule, of_cell, resembles_grid};
use super::{header, limits, wide};

const SEPARATORS: [u8; 4] = *b",;\t|";
/// A quoted cell that runs over more lines than this is taken for a stray quote.
const MOST_LINES: usize = 200;

/// The separator that makes a table of these lines, if any does.
pub(super) fn table_separator(sample: &[Line], wanted: Option<&str>) -> Option<u8> {
    let holds_grid = |row: &Row| row.cells().any(|cell| resembles_grid(&of_cell(cell)));
    let score = |separator: u8| {
        let rows: Vec<Row> =
            Delimited::new(Lines::replay(sample), separator).flatten().take(100).collect();
        let named = rows
            .iter()
            .take_while(|row| !holds_grid(row))
            .any(|row| header::is_header(row, wanted));
        let (split, whole): (Vec<&Row>, Vec<&Row>) =
            rows.iter().filter(|row| holds_grid(row)).partition(|row| row.len() > 1);
        let is_table = named
            || wide::is_wide(&rows)
            || split.len() > whole.len()
                && split.len() * 2
                    >= rows.iter().filter(|row| row.cells().any(|cell| cell.len() > 60)).count();
        is_table.then_some((named, split.len(), separator))
    };
    let used = present(sample).filter_map(score);
    used.rev().max_by_key(|&(named, rows, _)| (named, rows)).map(|(_, _, separator)| separator)
}

/// The separators that occur at all.
pub(super) fn present(sample: &[Line]) -> impl DoubleEndedIterator<Item = u8> {
    SEPARATORS
        .into_iter()
        .filter(|&separator| sample.iter().any(|line| line.text.as_bytes().contains(&separator)))
}

pub(super) struct Delimited<'a> {
    lines: Lines<'a>,
    separator: u8,
    parser: csv_core::Reader,
}

impl<'a> Delimited<'a> {
    pub fn new(lines: Lines<'a>, separator: u8) -> Self {
        Self {
            lines,
            separator,
            parser: csv_core::ReaderBuilder::new().delimiter(separator).build(),
        }
    }

    /// The cells of a record, or nothing where a quote is still open at its end.
    fn parse(&mut self, line: u64, record: &str) -> Option<Row> {
        let record = format!("{record}\n");
        let (mut rest, mut cell, mut row) =
            (record.as_bytes(), vec![0; record.len()], Row::single(line, String::new()));
        self.parser.reset();
        while row.len() <= limits::COLUMNS {
            // People type a space between the separator and the quote.
            rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
            let (ReadFieldResult::Field { record_end }, read, written) =
                self.parser.read_field(rest, &mut cell)
            else {
                return None;
            };
            row.push(&String::from_utf8_lossy(&cell[..written]));
            rest = &rest[read..];
            if record_end {
                break;
            }
        }
        Some(row)
    }

    fn quoted(&mut self, first: Line) -> Row {
        let (mut record, mut taken) = (first.text.clone(), Vec::new());
        let mut may_close = true;
        while taken.len() < MOST_LINES && record.len() <= limits::LINE_BYTES {
            if may_close && let Some(row) = self.parse(first.number, &record) {
                return row;
            }
            let Some(next) = self.lines.next() else { break };
            // Rows of puzzles never go into a cell, unless it is the line that closes the cell.
            let go_on = next.as_ref().is_ok_and(|line| {
                may_close = line.text.contains('"');
                record += "\n";
                record += &line.text;
                let unquoted =
                    line.text.split_once('"').map_or(line.text.as_str(), |(before, _)| before);
                !unquoted.split(char::from(self.separator)).any(|cell| resembles_grid(cell.trim()))
            });
            taken.push(next);
            if !go_on {
                break;
            }
        }
        taken.into_iter().rev().for_each(|line| self.lines.put_back(line));
        let mut row = Row::split(first.number, first.text, self.separator);
        row.warning = Some("a quote is not closed, so it is read as part of the text".into());
        row
    }
}

impl Iterator for Delimited<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.lines.next()?.and_then(|mut line| {
            if self.separator == b'|' {
                line.text = without_markdown(&line.text);
            }
            let row = match memchr::memchr(b'"', line.text.as_bytes()) {
                Some(_) => self.quoted(line),
                None => Row::split(line.number, line.text, self.separator),
            };
            match row.len() {
                ..=limits::COLUMNS => Ok(row),
                _ => Err(ReadError::at(
                    row.line,
                    format!("there are more than {} columns", limits::COLUMNS),
                )),
            }
        }))
    }
}

/// A Markdown table has bars at both ends of each row, and a rule under its header.
fn without_markdown(line: &str) -> String {
    let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    match inside {
        _ if line.contains("--") && line.contains('|') && is_rule(line) => String::new(),
        Some(inside) => inside.replace('`', ""),
        None => line.to_owned(),
    }
}
