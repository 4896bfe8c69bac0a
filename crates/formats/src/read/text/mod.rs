//! Free text: one puzzle on a line, or blocks of rows, among titles and comments.

mod answers;
mod columns;
mod line;
mod parser;
mod ruled_line;
mod unknown;

use answers::WithAnswers;
use columns::COLUMNS;
use parser::Parser;
pub(super) use parser::refuse_legend;
use ruled_line::RuledLine;

use super::error::Result;
use super::lines::{Line, Lines};
use super::row::{OneByOne, Row, RowSource, Table};
use super::table::choice::{PUZZLE_NAMES, is_one_of};
use crate::exchange;

/// Whether the commas, semicolons and bars of this text are its own, and part no columns. That is so
/// of a drawing, a line with rules, and a killer on one line.
pub(super) fn has_own_commas(sample: &[Line]) -> bool {
    let mut lines = sample.iter().map(|line| line.text.trim());
    let first = lines.clone().find(|text| !text.is_empty() && !line::is_remark(text)).unwrap_or("");
    RuledLine::of(first).is_some_and(|line| !line.head.contains([',', ';', '\t']))
        || first.split(' ').any(|word| {
            exchange::is_known(word) && word.contains(',') && exchange::import(word).is_ok()
        })
        || lines.any(|text| text.starts_with('┌'))
}

pub(super) fn table<'a>(mut lines: Lines<'a>, sample: &[Line]) -> Table<'a> {
    let mut trial = Parser::new(Lines::replay(sample), true);
    let first: Vec<Row> = trial.by_ref().map_while(Result::ok).collect();
    if let Some(refusal) = unknown::refusal(sample, &first) {
        lines.by_ref().take(sample.len()).for_each(drop);
        return table_of(OneByOne([Ok(refusal)].into_iter().chain(Parser::new(lines, true))));
    }
    let is_qqwing = sample.iter().any(|line| line.text.starts_with("Difficulty: "));
    let paired = answers::follow_puzzles(&first, is_qqwing);
    table_of(WithAnswers::new(Parser::new(lines, trial.found_titles()), paired))
}

/// Whether the line is neither empty nor a comment.
pub(super) fn is_filled(line: &Line) -> bool {
    !line.text.trim().is_empty() && !line::is_remark(&line.text)
}

/// Reads each line by itself, so that its row never waits for the next. Any line but a header
/// gives a row, since the sender may be waiting for one.
pub(super) fn line_by_line(lines: Lines<'_>) -> Table<'_> {
    let rows = lines.flat_map(|line| match line {
        Ok(line) if !is_filled(&line) || is_one_of(line.text.trim(), &PUZZLE_NAMES) => Vec::new(),
        Ok(line) => {
            let rows =
                Vec::from_iter(Parser::new(Lines::replay(std::slice::from_ref(&line)), false));
            if rows.is_empty() { vec![Ok(Row::single(line.number, line.text))] } else { rows }
        }
        Err(error) => vec![Err(error)],
    });
    table_of(OneByOne(rows))
}

fn table_of<'a>(rows: impl RowSource + 'a) -> Table<'a> {
    Table {
        columns: COLUMNS.map(str::to_owned).to_vec(),
        puzzle_column: 0,
        optional: (1..COLUMNS.len()).collect(),
        kinds: None,
        is_open_ended: true,
        rows: Box::new(rows),
    }
}
