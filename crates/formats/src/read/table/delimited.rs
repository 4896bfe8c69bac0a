//! CSV and its kin.

use csv_core::ReadFieldResult;

use crate::read::board::likeness::resembles_grid;
use crate::read::board::words::is_rule;
use crate::read::error::{ReadError, Result};
use crate::read::limits;
use crate::read::lines::{Line, Lines};
use crate::read::row::{Row, Rows};
use crate::value::is_guarded;

/// A quoted cell that runs over more lines than this is taken for a stray quote.
const MOST_LINES: usize = 200;

pub struct Delimited<'a> {
    lines: Lines<'a>,
    separator: u8,
    parser: csv_core::Reader,
    trusts_quotes: bool,
}

impl<'a> Delimited<'a> {
    pub fn new(lines: Lines<'a>, separator: u8) -> Self {
        Self {
            lines,
            separator,
            trusts_quotes: false,
            parser: csv_core::ReaderBuilder::new().delimiter(separator).build(),
        }
    }

    /// Lets a quoted cell hold grids and any number of lines, as a model's answer may.
    pub fn trusting_quotes(self, trusts_quotes: bool) -> Self {
        Self { trusts_quotes, ..self }
    }

    /// The rows, up to one that has too many cells.
    pub fn checked(self) -> Rows<'a> {
        Box::new(self.map(|row| match row {
            Ok(row) if row.len() > limits::COLUMNS => Err(ReadError::at(
                row.line,
                format!("there are more than {} columns", limits::COLUMNS),
            )),
            row => row,
        }))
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
        while (self.trusts_quotes || taken.len() < MOST_LINES) && record.len() <= limits::LINE_BYTES
        {
            if may_close && let Some(row) = self.parse(first.number, &record) {
                return row;
            }
            let Some(next) = self.lines.next() else { break };
            // A line with a puzzle before any quote is a row of its own, and does not continue the open cell.
            let go_on = next.as_ref().is_ok_and(|line| {
                may_close = line.text.contains('"');
                record += "\n";
                record += &line.text;
                let unquoted =
                    line.text.split_once('"').map_or(line.text.as_str(), |(before, _)| before);
                self.trusts_quotes
                    || !unquoted
                        .split(char::from(self.separator))
                        .any(|cell| resembles_grid(cell.trim()))
            });
            taken.push(next);
            if !go_on {
                break;
            }
        }
        for line in taken.into_iter().rev() {
            self.lines.put_back(line);
        }
        let mut row = Row::split(first.number, first.text, self.separator);
        row.warning = Some("a quote is not closed, so it is read as part of the text".into());
        row
    }
}

impl Iterator for Delimited<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.lines.next()?.map(|mut line| {
            if self.separator == b'|' {
                line.text = without_markdown(&line.text);
            }
            match memchr::memchr2(b'"', b'\'', line.text.as_bytes()) {
                Some(_) if line.text.contains('"') => unguarded(self.quoted(line)),
                Some(_) => unguarded(Row::split(line.number, line.text, self.separator)),
                None => Row::split(line.number, line.text, self.separator),
            }
        }))
    }
}

/// Takes off the apostrophes that keep a spreadsheet from running text as a formula.
fn unguarded(mut row: Row) -> Row {
    for column in 0..row.len() {
        if let Some(text) = row.cell(column).strip_prefix('\'').filter(|text| is_guarded(text)) {
            row.set(column, &String::from(text));
        }
    }
    row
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
