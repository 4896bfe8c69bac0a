//! From boards and lines to rows, with their titles. Whatever looks like a puzzle becomes a row.

use std::collections::VecDeque;
use std::ops::Range;

use engine::internal::LEGEND;

use super::columns::{CONSTRAINTS, LABEL, REGIONS, SOLUTION, VARIANT};
use super::line::{self, Found};
use super::ruled_line::RuledLine;
use crate::read::board::alphabet::is_grid;
use crate::read::board::blocks::{Blocks, Piece};
use crate::read::board::likeness::{could_answer, resembles_open_grid};
use crate::read::error::{ReadError, Result};
use crate::read::limits;
use crate::read::lines::{Line, Lines};
use crate::read::plain::PlainLines;
use crate::read::row::Row;

/// The sections of an .sdk file that hold a player's progress.
const PROGRESS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];

/// Refuses a drawing that has ninefold's legend of constraints. Its digits alone would be misread as
/// a classic puzzle.
pub fn refuse_legend(line: &Line) -> Result<()> {
    if line.text.trim() != LEGEND {
        return Ok(());
    }
    let cause = "extra rules cannot be read from a drawing: use a table with a constraints column";
    Err(ReadError::at(line.number, cause))
}

#[derive(Default)]
struct Counts {
    boards: usize,
    lines: usize,
    titled_lines: usize,
}

pub struct Parser<'a> {
    lines: Lines<'a>,
    blocks: Blocks,
    /// Whether words on a line of their own are titles, and not broken puzzles.
    has_titles: bool,
    title: String,
    /// The first of the lines of words above the first puzzle, and how many there are.
    heading: Option<(Line, usize)>,
    counts: Counts,
    ready: VecDeque<Row>,
}

impl<'a> Parser<'a> {
    pub fn new(lines: Lines<'a>, has_titles: bool) -> Self {
        let (blocks, title, counts, ready) = Default::default();
        Self { lines, blocks, has_titles, title, heading: None, counts, ready }
    }

    /// Whether the text so far has blocks, or a title above most of its puzzles.
    pub fn found_titles(&self) -> bool {
        let Counts { boards, lines, titled_lines } = self.counts;
        boards > 0 || titled_lines >= 2 && titled_lines * 4 >= lines * 3
    }

    /// Takes plain lines, unless a title or a block above them is still open.
    pub fn take_plain(&mut self, most: usize, plain: &mut PlainLines) -> Range<u64> {
        if !(self.ready.is_empty() && self.blocks.is_idle() && self.title.is_empty()) {
            return 0..0;
        }
        let numbers = self.lines.take_plain(most, plain);
        self.counts.lines += numbers.clone().count();
        numbers
    }

    fn has_started(&self) -> bool {
        self.counts.boards + self.counts.lines > 0
    }

    fn read(&mut self, mut line: Line) {
        if let Err(error) = refuse_legend(&line) {
            self.blocks.flush();
            self.blocks.ready.pop_back();
            return self.lines.put_back(Err(error));
        }
        line::remove_markup(&mut line.text);
        if !line::is_remark(&line.text) {
            let length = line::without_comment(&line.text).len();
            self.blocks.push(line, length);
        }
    }

    fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Grid { board, .. } if self.has_started() && PROGRESS.contains(&&*self.title) => {
                if is_grid(&board.symbols) {
                    self.title.clear();
                }
            }
            Piece::Grid { line, board, fault } => {
                // A lone row is more likely a line that was cut short.
                let is_block = fault.is_some() || is_grid(&board.symbols);
                if is_block {
                    self.counts.boards += 1;
                } else {
                    self.counts.lines += 1;
                }
                self.add(Row::of_board(line, board, fault), &[]);
            }
            Piece::Line(line) => {
                let ruled = RuledLine::of(&line.text);
                let text =
                    ruled.as_ref().map_or(line::without_comment(&line.text), |ruled| ruled.head);
                match line::puzzles_on(text) {
                    Some(found) => {
                        let comment = if ruled.is_some() { "" } else { &line.text[text.len()..] };
                        let is_glued = comment.split_whitespace().any(resembles_open_grid);
                        self.add_line(line.number, found, ruled);
                        if is_glued && let Some(row) = self.ready.back_mut() {
                            row.warning =
                                Some("the comment holds a puzzle too, which is not read".into());
                        }
                    }
                    None if text.contains(char::is_alphanumeric) || text.len() < 30 => {
                        self.add_words(line)
                    }
                    None => {}
                }
            }
        }
    }

    fn add_words(&mut self, line: Line) {
        if self.has_titles {
            self.title = line.text.trim().to_owned();
        }
        if !self.has_started() {
            let (_, count) = self.heading.get_or_insert((line, 0));
            *count += 1;
            if *count == limits::SAMPLE_ROWS {
                self.end_heading();
            }
        } else if !self.has_titles {
            self.ready.push_back(Row::single(line.number, line.text));
        }
    }

    /// Words with no puzzle under them get one message, however many lines they fill.
    fn end_heading(&mut self) {
        let Some((first, count)) = self.heading.take().filter(|_| !self.has_started()) else {
            return;
        };
        let mut row = Row::single(first.number, first.text);
        row.fault =
            (count > 1).then(|| format!("there is no puzzle in these {count} lines").into());
        self.ready.push_back(row);
    }

    /// A full grid beside a puzzle may be its solution. The other words are the label.
    fn add_line<'l>(&mut self, number: u64, found: Found<'l>, ruled: Option<RuledLine<'l>>) {
        self.counts.lines += 1;
        if !self.title.is_empty() {
            self.counts.titled_lines += 1;
        }
        let rules = ruled.map_or([found.variant, found.regions, ""], |ruled| {
            let either = |own: &'l str, found| if own.is_empty() { found } else { own };
            [
                either(ruled.variant, found.variant),
                either(ruled.regions, found.regions),
                ruled.constraints,
            ]
        });
        for puzzle in found.puzzles {
            let mut words = found.words.clone();
            let answer = words.iter().position(|word| could_answer(word, &puzzle));
            let solution = answer.map_or("", |at| words.remove(at));
            let mut row = Row::single(number, puzzle);
            let cells = [SOLUTION, VARIANT, REGIONS, CONSTRAINTS]
                .into_iter()
                .zip([solution].into_iter().chain(rules));
            for (column, text) in cells.filter(|(_, text)| !text.is_empty()) {
                row.set(column, text);
            }
            self.add(row, &words);
        }
    }

    fn add(&mut self, mut row: Row, words: &[&str]) {
        let label = format!("{} {}", std::mem::take(&mut self.title), words.join(" "));
        if !label.trim().is_empty() {
            row.set(LABEL, &label);
        }
        self.ready.push_back(row);
    }
}

impl Iterator for Parser<'_> {
    type Item = Result<Row>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            if let Some(piece) = self.blocks.ready.pop_front() {
                self.take(piece);
                continue;
            }
            let is_idle = self.blocks.is_idle();
            match self.lines.next() {
                Some(Ok(line))
                    if is_idle
                        && line.text.len() == 81
                        && is_grid(&line.text)
                        && line.text.contains(|c: char| c.is_ascii_digit())
                        && self.title.is_empty() =>
                {
                    self.counts.lines += 1;
                    return Some(Ok(Row::single(line.number, line.text)));
                }
                Some(Ok(line)) => self.read(line),
                Some(Err(error)) if is_idle => return Some(Err(error)),
                Some(Err(error)) => {
                    self.blocks.flush();
                    self.lines.put_back(Err(error));
                }
                None if is_idle => {
                    self.end_heading();
                    break;
                }
                None => self.blocks.flush(),
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
