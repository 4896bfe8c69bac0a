//! Full grids in free text. Some generators print each solution under its puzzle.

use std::ops::Range;

use super::columns::{LABEL, SOLUTION};
use super::parser::Parser;
use crate::read::board::alphabet::{has_blanks, is_cell};
use crate::read::board::likeness::{could_answer, is_full};
use crate::read::error::Result;
use crate::read::plain::PlainLines;
use crate::read::row::{Row, RowSource};

/// Whether a full grid is meant as the answer to this puzzle: it agrees with most of the clues.
fn answers(full: &str, puzzle: &str) -> bool {
    let clues = || puzzle.chars().zip(full.chars()).filter(|&(clue, _)| !is_cell(clue, 0));
    could_answer(full, puzzle)
        && clues().filter(|(clue, digit)| clue == digit).count() * 4 >= clues().count() * 3
}

fn is_announced(row: &Row) -> bool {
    let label = row.cell(LABEL).to_lowercase();
    label.starts_with("solution") || label.starts_with("answer")
}

/// Whether a file that starts with these rows has each answer after its puzzle. One such pair is not
/// enough, unless answers are expected or announced.
pub fn follow_puzzles(first: &[Row], is_expected: bool) -> bool {
    let puzzles = first.iter().filter(|row| has_blanks(row.cell(0))).count();
    let pairs = || first.windows(2).filter(|pair| could_answer(pair[1].cell(0), pair[0].cell(0)));
    let agreeing = pairs().filter(|pair| answers(pair[1].cell(0), pair[0].cell(0))).count();
    let announced = pairs().filter(|pair| is_expected || is_announced(&pair[1])).count();
    (agreeing >= 2 || agreeing > 0 && announced > 0) && agreeing * 2 >= puzzles
        || announced * 2 > puzzles
}

/// Moves each answer into its puzzle's row if they are `paired`, and warns of those left over.
pub struct WithAnswers<'a> {
    rows: Parser<'a>,
    paired: bool,
    /// What followed the last puzzle, where that was not its answer.
    ahead: Option<Option<Result<Row>>>,
    after_puzzle: bool,
}

impl<'a> WithAnswers<'a> {
    pub fn new(rows: Parser<'a>, paired: bool) -> Self {
        Self { rows, paired, ahead: None, after_puzzle: false }
    }
}

impl Iterator for WithAnswers<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut row = match self.ahead.take().unwrap_or_else(|| self.rows.next())? {
            Ok(row) => row,
            error => return Some(error),
        };
        if is_full(row.cell(0)) {
            row.warning = self
                .after_puzzle
                .then(|| "the grid has no blanks, so it may be an answer and not a puzzle".into());
            return Some(Ok(row));
        }
        self.after_puzzle = true;
        if self.paired && row.fault.is_none() && row.cell(SOLUTION).is_empty() {
            match self.rows.next() {
                Some(Ok(answer)) if could_answer(answer.cell(0), row.cell(0)) => {
                    row.set(SOLUTION, answer.cell(0));
                }
                other => self.ahead = Some(other),
            }
        }
        Some(Ok(row))
    }
}

impl RowSource for WithAnswers<'_> {
    fn take_plain(&mut self, most: usize, plain: &mut PlainLines) -> Range<u64> {
        if self.paired {
            return 0..0;
        }
        let numbers = self.rows.take_plain(most, plain);
        self.after_puzzle |= !numbers.is_empty();
        numbers
    }
}
