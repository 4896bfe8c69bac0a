//! A 25x25 or a samurai that is written row by row in free text.
//!
//! One such row could be something else: a 5x5 jigsaw, a word, or a row of two grids side by side. So
//! these boards are told by looking ahead, before the other lines are read one at a time.

use std::collections::VecDeque;

use super::error::Result;
use super::labels::counts_up;
use super::lines::{Line, Lines};
use super::samurai;
use super::symbols::{LARGEST, fits, has_blanks, is_frame, is_rule, unframed};
use crate::grid::{digit_in, is_plain};

/// With this many good rows, a board is evidently meant. They reach past a samurai's narrow middle.
const FEWEST_ROWS: usize = 13;
/// A row may have this many cells too many, too few or unreadable, and still be taken for a row.
const MOST_SLIPS: usize = 3;
/// Each row may bring a rule and a blank line.
const MOST_LINES: usize = 3 * LARGEST + 3;

pub(super) enum Piece {
    Line(Line),
    /// All of a board's symbols as one line, and what is wrong with its rows.
    Board(Line, Option<String>),
}

/// The lines of a text, with each large board gathered into one piece.
pub(super) struct Pieces<'a> {
    lines: Lines<'a>,
    ahead: VecDeque<Result<Line>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Samurai,
    Square,
}

impl Kind {
    fn rows(self) -> usize {
        if self == Self::Samurai { samurai::EXTENT } else { LARGEST }
    }

    fn width(self, row: usize) -> usize {
        if self == Self::Samurai { samurai::width(row) } else { LARGEST }
    }

    fn cells(self, row: usize, symbols: &str) -> Option<String> {
        match self {
            Self::Samurai => samurai::row_cells(row, symbols),
            Self::Square => (symbols.chars().count() == LARGEST).then(|| symbols.into()),
        }
    }

    fn resembles_row(self, row: usize, symbols: &str) -> bool {
        let size = if self == Self::Samurai { 9 } else { LARGEST };
        let is_near = |width: usize| symbols.chars().count().abs_diff(width) <= MOST_SLIPS;
        (is_near(self.width(row)) || is_near(self.rows()))
            && symbols.chars().filter(|&c| digit_in(c, size).is_none()).count() <= MOST_SLIPS
    }
}

/// The rows that were found from one line on.
#[derive(Default)]
struct Board {
    first_line: u64,
    symbols: String,
    fault: Option<String>,
    /// The position of the line after the last row.
    end: usize,
}

impl<'a> Pieces<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, ahead: VecDeque::new() }
    }

    fn peek(&mut self, position: usize) -> Option<&Line> {
        while self.ahead.len() <= position {
            self.ahead.push_back(self.lines.next()?);
        }
        self.ahead[position].as_ref().ok()
    }

    /// The board that starts on the next line, with its first row or with its column numbers.
    fn board(&mut self) -> Option<Board> {
        let words = self.peek(0)?.text.split(is_frame).filter(|word| !word.is_empty());
        let columns = if counts_up(words.clone()) { words.count() } else { 0 };
        [Kind::Samurai, Kind::Square].into_iter().find_map(|kind| {
            let is_headed = columns == kind.rows();
            let labelled = self.rows(kind, usize::from(is_headed), true);
            // The first row of a full grid may count up too.
            let is_puzzle = |board: &Board| has_blanks(&board.symbols) || kind == Kind::Samurai;
            labelled
                .or_else(|| is_headed.then(|| self.rows(kind, 1, false))?.filter(is_puzzle))
                .or_else(|| self.rows(kind, 0, false))
        })
    }

    /// The rows from this position on. If they are `labelled`, each starts with its number.
    fn rows(&mut self, kind: Kind, start: usize, labelled: bool) -> Option<Board> {
        let (mut board, mut rows, mut good_rows) = (Board::default(), 0, 0);
        for position in start..MOST_LINES {
            let Some(line) = self.peek(position) else { break };
            let text = if labelled { after_label(&line.text, rows) } else { Some(&*line.text) };
            let symbols = text.map(unframed).unwrap_or_default();
            let cells = kind.cells(rows, &symbols);
            // Where dashes are the blanks, a row may hold nothing else.
            let is_blank_row = cells.is_some() && board.symbols.contains('-') && fits(&symbols, 0);
            if line.text.trim().is_empty() || is_rule(&line.text) && !is_blank_row {
                if position == 0 {
                    return None;
                }
                continue;
            }
            if !kind.resembles_row(rows, &symbols) || rows == 0 && cells.is_none() {
                break;
            }
            if rows == 0 {
                board.first_line = line.number;
            }
            if cells.is_some() {
                good_rows += 1;
            } else {
                let (number, found, width) =
                    (line.number, symbols.chars().count(), kind.width(rows));
                let fault = format!("the row on line {number} has {found} cells, not {width}");
                board.fault.get_or_insert(fault);
            }
            board.symbols += &cells.unwrap_or(symbols);
            (rows, board.end) = (rows + 1, position + 1);
            if rows == kind.rows() {
                break;
            }
        }
        if rows < kind.rows() {
            board
                .fault
                .get_or_insert_with(|| format!("the grid has {rows} rows, not {}", kind.rows()));
        }
        // Lines of 25 low digits are 5x5 jigsaws.
        let is_small = kind == Kind::Square && fits(&board.symbols, 5) && !labelled;
        (good_rows >= FEWEST_ROWS && !is_small).then_some(board)
    }
}

/// The rest of a line that starts with the number of this row.
fn after_label(line: &str, row: usize) -> Option<&str> {
    let (label, rest) = line.trim_start_matches(is_frame).split_once(is_frame)?;
    (label.parse() == Ok(row + 1)).then_some(rest)
}

/// A quick test that lets whole puzzles and the rows of small grids pass at full speed.
#[inline]
fn could_start_board(text: &str) -> bool {
    // A row of numbers has up to two characters for each cell, and two for its label.
    const MOST: usize = 2 * LARGEST + 2;
    let is_symbol = |&c: &char| c == '·' || c.is_ascii_alphanumeric() || "._*-".contains(c);
    (text.len() <= LARGEST || !is_plain(text))
        && (18..=MOST).contains(&text.chars().filter(is_symbol).take(MOST + 1).count())
}

impl Iterator for Pieces<'_> {
    type Item = Result<Piece>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match self.ahead.pop_front().or_else(|| self.lines.next())? {
            Ok(line) if could_start_board(&line.text) => self.ahead.push_front(Ok(line)),
            other => return Some(other.map(Piece::Line)),
        }
        let Some(Board { first_line, symbols, fault, end }) = self.board() else {
            return Some(self.ahead.pop_front()?.map(Piece::Line));
        };
        self.ahead.drain(..end);
        Some(Ok(Piece::Board(Line { number: first_line, text: symbols }, fault)))
    }
}
