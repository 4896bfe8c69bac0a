//! One line, and each way to read it as a row of cells. The lines around it choose among them.

use engine::internal::Sort;

use super::alphabet::{LARGEST, SIZES, fits, is_cell, is_grid};
use super::cell::Cell;
use super::labels::counts_up;
use super::overlapping;
use super::words::{Word, placed_words, spaced, words};
use crate::exchange;
use crate::read::lines::Line;

/// No row is longer, even with pencil marks and drawn bars.
const LONGEST_ROW_BYTES: usize = 1000;
const MOST_CELLS: usize = LARGEST + 5;
/// Only a longer row has digits above 9.
const LONGEST_SMALL_ROW: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Empty,
    /// A drawn line. It may also be a row of blanks.
    Divider,
    /// Evidently cells, however many.
    Row,
    /// A whole 4x4 or 5x5. It may also be a row of a large grid.
    SmallGrid,
    /// Words, or a whole puzzle. It is a row only if its neighbours are.
    Other,
}

pub struct Reading {
    pub label: Option<String>,
    pub cells: Vec<Cell>,
    pub has_marks: bool,
}

pub struct Strip {
    pub line: Line,
    pub kind: Kind,
    /// Its likeliest symbols, even if they are too many or too few for a row.
    pub symbols: String,
    pub readings: Vec<Reading>,
    /// Whether it counts the columns of a grid.
    pub is_header: bool,
}

impl Strip {
    /// Only the first `length` bytes count, since a comment may follow.
    pub fn new(line: Line, length: usize) -> Self {
        let text = &line.text[..length];
        let words: Vec<Word> = words(text).take(LONGEST_ROW_BYTES).collect();
        let is_game_id = text.contains(':') && text.split_whitespace().any(exchange::is_known);
        if length > LONGEST_ROW_BYTES || is_game_id || words.iter().any(|word| is_long(word.text)) {
            let (symbols, readings) = (String::new(), Vec::new());
            return Self { line, kind: Kind::Other, symbols, readings, is_header: false };
        }
        let mut readings = Vec::new();
        for words in [words.clone()].into_iter().chain(placed_words(text)) {
            add_readings(&words, &mut readings);
        }
        // Prefer readings whose cells stand apart: where both fit, `12` is one cell and not two.
        readings.order_by_key(|reading| reading.cells.iter().any(|cell| cell.gap == 0));
        let unlabelled = || readings.iter().filter(|reading| reading.label.is_none());
        let pencilled = unlabelled().find(|reading| reading.has_marks);
        let counts_columns = counts_up(words.iter().map(|word| word.text));
        let symbols: String = match pencilled {
            // Numbers above the largest digit have no symbols.
            _ if counts_columns && words.len() > LARGEST => ".".repeat(words.len()),
            Some(reading) => reading.cells.iter().map(|cell| cell.symbol).collect(),
            None => {
                spaced(words.iter().copied()).filter(|_| words.len() >= 4).unwrap_or_else(|| {
                    words
                        .iter()
                        .flat_map(|&word| Cell::packed(word))
                        .map(|cell| cell.symbol)
                        .collect()
                })
            }
        };
        let kind = if text.trim().is_empty() {
            Kind::Empty
        } else if symbols.chars().all(|c| "-+=*_~.".contains(c))
            && (words.is_empty() || words.iter().any(|word| is_drawn(word.text)))
        {
            Kind::Divider
        } else if words.iter().any(|word| is_grid(word.text))
            || symbols.len() == 16 && is_grid(&symbols)
        {
            Kind::SmallGrid
        } else if is_row(&symbols) && !is_date(text) || !line.is_ended && is_short_row(&symbols) {
            Kind::Row
        } else {
            Kind::Other
        };
        let is_header =
            counts_columns || words.len() == 1 && counts_up(symbols.split_inclusive(|_| true));
        Self { line, kind, symbols, readings, is_header }
    }

    pub fn width(&self) -> usize {
        self.symbols.chars().count()
    }

    /// Whether a cell has several digits or a tag, which only a board of pencil marks may have.
    pub fn has_slip(&self) -> bool {
        let pencilled = self.readings.iter().find(|it| it.has_marks && it.label.is_none());
        let is_slip = |cell: &Cell| cell.is_tagged || !cell.marks.is_empty();
        pencilled.is_some_and(|reading| reading.cells.iter().any(is_slip))
    }

    /// Whether it is evidently cells, and not the numbers of the columns.
    pub fn is_row(&self) -> bool {
        self.kind == Kind::Row && !self.is_header
    }

    /// Whether it could be a row of this many cells, but for a slip or two.
    pub fn is_near(&self, cells: usize) -> bool {
        self.width().abs_diff(cells) <= 2
    }

    /// Whether it is a blank line or a drawn one.
    pub fn is_break(&self) -> bool {
        matches!(self.kind, Kind::Empty | Kind::Divider)
    }
}

/// Whether a word is too long to be in a row. A rule may be any length.
fn is_long(word: &str) -> bool {
    word.len() > MOST_CELLS
        && word.chars().count() > MOST_CELLS
        && !is_width(word.chars().count())
        && word.contains(char::is_alphanumeric)
}

fn is_drawn(word: &str) -> bool {
    word != "-1" && word.contains(['-', '+', '=', '*', '_', '~'])
}

fn is_short_row(symbols: &str) -> bool {
    symbols.len() < 3 && symbols.chars().all(|symbol| is_cell(symbol, 9))
}

/// Whether the symbols are a row but for a slip or two. Short words are often all letters to `P`.
fn is_row(symbols: &str) -> bool {
    let count = |test: &dyn Fn(char) -> bool| symbols.chars().filter(|&c| test(c)).count();
    let (all, plain) = (symbols.chars().count(), count(&|symbol| is_cell(symbol, 9)));
    let letters = count(&|symbol| symbol.is_alphabetic() && !is_cell(symbol, 9));
    let has_few_slips = plain * 4 >= all * 3 && letters <= if all < 7 { 0 } else { 2 };
    let is_large =
        all > LONGEST_SMALL_ROW && (fits(symbols, 16) || plain >= 3 && fits(symbols, LARGEST));
    ((3..=MOST_CELLS).contains(&all) || is_width(all)) && (has_few_slips || is_large)
}

fn is_date(text: &str) -> bool {
    let is_packed_date = |number: u32| {
        (1900..2100).contains(&(number / 10_000))
            && (1..=12).contains(&(number / 100 % 100))
            && (1..=31).contains(&(number % 100))
    };
    text.trim().parse().is_ok_and(is_packed_date)
        || ['-', '.', '/'].into_iter().any(|mark| {
            let parts: Vec<&str> = text.trim().split(mark).collect();
            let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
            matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
                && parts.iter().all(|part| part.parse::<u32>().is_ok())
        })
}

/// A row may have a label before it, and the same label after it.
fn add_readings(words: &[Word], readings: &mut Vec<Reading>) {
    let mut add = |label: Option<&str>, words: &[Word]| {
        let mut keep = |cells: Option<Vec<Cell>>, has_marks: bool| {
            let label = label.map(str::to_owned);
            readings.extend(cells.map(|cells| Reading { label, cells, has_marks }));
        };
        let (count, each) = (words.len(), words.iter().copied());
        let characters: usize = words.iter().map(|word| word.text.chars().count()).sum();
        let by_words: Option<Vec<Cell>> = each.clone().map(Cell::spaced).collect();
        // In a large grid `12` is a number, and in a small one two candidates.
        let are_numbers = by_words.is_some() && count > LONGEST_SMALL_ROW;
        keep(by_words.filter(|_| is_width(count)), false);
        if characters > count && !are_numbers && SIZES.contains(&count) && count < LARGEST {
            keep(each.clone().map(|word| Cell::marked(word, count)).collect(), true);
        }
        if characters > count && is_width(characters) && each.clone().all(|word| word.text != " ") {
            keep(Some(each.flat_map(Cell::packed).collect()), false);
        }
    };
    add(None, words);
    let words = match words {
        [row, rest @ ..] if row.text.eq_ignore_ascii_case("row") => rest,
        _ => words,
    };
    if let [label, rest @ ..] = words
        && label.text.len() <= 3
        && label.text.chars().all(char::is_alphanumeric)
    {
        add(Some(label.text), rest);
        if let [inside @ .., last] = rest
            && last.text == label.text
        {
            add(Some(label.text), inside);
        }
    }
}

fn is_width(cells: usize) -> bool {
    SIZES.contains(&cells) || overlapping::is_width(cells)
}
