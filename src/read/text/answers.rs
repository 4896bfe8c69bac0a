//! Full grids in free text. Some generators print each solution under its puzzle.

use super::columns::{LABEL, SOLUTION};
use crate::read::board::alphabet::{has_blanks, is_cell};
use crate::read::board::likeness::{could_answer, is_full};
use crate::read::error::Result;
use crate::read::row::Row;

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

/// Whether that is the habit of a file that starts with these rows. One puzzle and one full grid
/// are two entries, unless something says otherwise.
pub fn follow_puzzles(first: &[Row], is_expected: bool) -> bool {
    let puzzles = first.iter().filter(|row| has_blanks(row.cell(0))).count();
    let pairs = || first.windows(2).filter(|pair| could_answer(pair[1].cell(0), pair[0].cell(0)));
    let agreeing = pairs().filter(|pair| answers(pair[1].cell(0), pair[0].cell(0))).count();
    let announced = pairs().filter(|pair| is_expected || is_announced(&pair[1])).count();
    (agreeing >= 2 || agreeing > 0 && announced > 0) && agreeing * 2 >= puzzles
        || announced * 2 > puzzles
}

/// Moves each answer into its puzzle's row if they are `paired`, and warns of those left over.
pub fn attach(
    rows: impl Iterator<Item = Result<Row>>,
    paired: bool,
) -> impl Iterator<Item = Result<Row>> {
    let (mut rows, mut after_puzzle) = (rows.peekable(), false);
    std::iter::from_fn(move || {
        let mut row = match rows.next()? {
            Ok(row) => row,
            error => return Some(error),
        };
        if is_full(row.cell(0)) {
            row.warning = after_puzzle
                .then(|| "the grid has no blanks, so it may be an answer and not a puzzle".into());
            return Some(Ok(row));
        }
        after_puzzle = true;
        let is_answer = |next: &Result<Row>| {
            next.as_ref().is_ok_and(|next| could_answer(next.cell(0), row.cell(0)))
        };
        if paired
            && row.fault.is_none()
            && row.cell(SOLUTION).is_empty()
            && let Some(Ok(answer)) = rows.next_if(is_answer)
        {
            row.set(SOLUTION, answer.cell(0));
        }
        Some(Ok(row))
    })
}
