//! Free text: one puzzle on a line, or blocks of rows, among titles and comments.

mod answers;
mod columns;
mod line;
mod parser;
mod ruled_line;

use columns::COLUMNS;
use parser::Parser;
pub(super) use parser::refuse_legend;
use ruled_line::RuledLine;

use super::lines::{Line, Lines};
use super::row::{Row, Table};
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

pub(super) fn table<'a>(lines: Lines<'a>, sample: &[Line]) -> Table<'a> {
    let mut trial = Parser::new(Lines::replay(sample), true);
    let first: Vec<Row> = trial.by_ref().map_while(Result::ok).collect();
    let is_qqwing = sample.iter().any(|line| line.text.starts_with("Difficulty: "));
    let paired = answers::follow_puzzles(&first, is_qqwing);
    let rows = answers::attach(Parser::new(lines, trial.found_titles()), paired);
    let optional = (1..COLUMNS.len()).collect();
    Table { optional, ..Table::new(COLUMNS.map(str::to_owned).to_vec(), 0, rows) }
}
