//! The grid in a model's answer.

mod marked;
mod markup;
mod message;
#[cfg(test)]
mod tests;

use engine::{Geometry, Grid};

use message::Message;

use super::board::alphabet::{counts_from_zero, full_grid_counts_from_zero, is_cell, respell};
use super::board::blocks::{Blocks, Piece};
use super::board::likeness::spoilage;
use super::board::symbols_in;
use super::board::words::unframed;
use super::lines::Line;

/// The grid that a text gives as its answer to these clues: on one line, in rows, as nested lists,
/// drawn, or in LaTeX or Markdown.
///
/// Thinking, as in `<think>` tags, never counts. Where there are answer tags or `\boxed`, only the
/// content of the last counts. Of several grids the last counts, unless it only repeats the clues.
///
/// ```
/// let clues: ninefold::Grid = "1..4....2..3.3.2".parse()?;
/// let text = "I get [[1, 2, 3, 4], [3, 4, 2, 1], [2, 1, 4, 3], [4, 3, 1, 2]].";
/// assert_eq!(ninefold::read::answer(text, &clues).unwrap().to_string(), "1234342121434312");
/// assert_eq!(ninefold::read::answer(&format!("<think>{text}</think> No idea."), &clues), None);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn answer(text: &str, clues: &Grid) -> Option<Grid> {
    spelled(text, clues, false)
}

/// The board that a text holds, beside a puzzle that [has 0 as a digit](super::Fields::counts_from_zero).
pub fn board_from_zero(text: &str, geometry: &Geometry) -> Option<Grid> {
    Finder::new(geometry, true).whole(text)
}

/// As [`answer`], for a puzzle whose digits may count from 0.
pub(super) fn spelled(text: &str, clues: &Grid, counts_from_zero: bool) -> Option<Grid> {
    let in_text = |text: &str| in_text(text, clues, counts_from_zero);
    match Message::of(text) {
        // The whole text may still be a grid in some form that has keys, such as one for each row.
        Some(Message { words, is_abridged: false }) => in_text(text).or_else(|| in_text(&words)),
        Some(Message { words, .. }) => in_text(&words),
        None => in_text(text),
    }
}

fn in_text(text: &str, clues: &Grid, counts_from_zero: bool) -> Option<Grid> {
    let is_wanted = &|grid: &Grid| grid.digits() != clues.digits() || !clues.digits().contains(&0);
    let any = Finder::new(clues.geometry(), counts_from_zero);
    let finder = Finder { is_wanted, ..any };
    if spoilage(text.trim()).is_some() {
        return None;
    }
    if let Some(grid) = any.whole(text) {
        return Some(grid).filter(is_wanted);
    }
    let text = marked::without_thinking(text);
    let text = Message::of(&text).filter(|it| it.is_abridged).map_or(text, |it| it.words);
    let answers = marked::answers(&text);
    // Each row may have a box of its own.
    let joined = || {
        let rows = (answers.len() == clues.geometry().extent().0).then(|| answers.join("\n"))?;
        finder.whole(&markup::plain(&rows))
    };
    finder.last(answers.last().unwrap_or(&&*text)).or_else(joined)
}

/// Looks for the grids of one board in a text. Each method gives the last grid that is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Finder<'a> {
    geometry: &'a Geometry,
    /// Whether the puzzle has 0 as a digit, so that other grids of its row may too.
    counts_from_zero: bool,
    is_wanted: &'a dyn Fn(&Grid) -> bool,
}

impl<'a> Finder<'a> {
    /// One that wants any grid.
    pub fn new(geometry: &'a Geometry, counts_from_zero: bool) -> Self {
        Self { geometry, counts_from_zero, is_wanted: &|_| true }
    }

    /// A grid anywhere in the text.
    pub fn last(&self, text: &str) -> Option<Grid> {
        let text = markup::plain(text);
        self.whole(&text).or_else(|| self.among_lines(&text)).or_else(|| self.in_list(&text))
    }

    /// The grid, where the text holds nothing else.
    pub fn whole(&self, text: &str) -> Option<Grid> {
        if text.len() < self.geometry.board().cell_count() {
            return None;
        }
        self.parse(&symbols_in(text.trim())).or_else(|| self.parse(&unframed(text)))
    }

    fn parse(&self, symbols: &str) -> Option<Grid> {
        // Up to 9x9, a 0 is a cell that was left blank, unless the puzzle has it as a digit.
        let size = self.geometry.size();
        let is_full =
            || symbols.matches('0').count() <= size && full_grid_counts_from_zero(symbols, size);
        let zero_is_digit = (size > 9 || self.counts_from_zero) && is_full()
            || self.counts_from_zero && counts_from_zero(symbols, size);
        let grid = Grid::parse(&respell(symbols, size, zero_is_digit), self.geometry);
        grid.ok().filter(self.is_wanted)
    }

    fn among_lines(&self, text: &str) -> Option<Grid> {
        let mut blocks = Blocks::default();
        for line in text.lines() {
            blocks.push(Line::new(0, line.into()), line.len());
        }
        blocks.flush();
        blocks.ready.iter().rev().find_map(|piece| match piece {
            Piece::Grid { board, fault: None, .. } => self.parse(&board.symbols),
            Piece::Grid { .. } => None,
            Piece::Line(line) => self.on_line(&line.text),
        })
    }

    fn on_line(&self, line: &str) -> Option<Grid> {
        // A full stop or italics may touch the grid.
        let read = |part: &str| {
            self.whole(part).or_else(|| self.whole(part.trim_matches(['.', '*', ' '])))
        };
        let is_foreign = |given: char| !is_cell(given, self.geometry.size());
        (line.rsplit(':').next().and_then(read))
            .or_else(|| self.in_list(line))
            .or_else(|| line.rsplit(is_foreign).find_map(read))
    }

    /// Looks in each outermost pair of square brackets.
    fn in_list(&self, text: &str) -> Option<Grid> {
        let (mut depth, mut end) = (0, 0);
        for (at, bracket) in text.rmatch_indices(['[', ']']) {
            if bracket == "]" {
                if depth == 0 {
                    end = at;
                }
                depth += 1;
            } else if depth > 0 {
                depth -= 1;
                if depth == 0
                    && let Some(grid) = self.whole(&text[at..=end])
                {
                    return Some(grid);
                }
            }
        }
        None
    }
}
