//! What the caller has said about a table.

use super::limits;

#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    /// The name or number of the puzzle column.
    pub puzzle: Option<&'a str>,
    /// The name of a column of answers, which may hold anything and is never the puzzle column.
    pub answer: Option<&'a str>,
    /// How many rows may be read, with any header, before the first is handed on.
    pub sample_rows: usize,
    /// Whether several rows may be the pieces of one puzzle.
    pub may_join: bool,
}

impl<'a> Wanted<'a> {
    pub fn new(puzzle: Option<&'a str>, answer: Option<&'a str>) -> Self {
        Self { puzzle, answer, sample_rows: limits::SAMPLE_ROWS, may_join: true }
    }

    pub fn is_answer(&self, name: &str) -> bool {
        self.answer.is_some_and(|answer| answer.trim().eq_ignore_ascii_case(name))
    }
}
