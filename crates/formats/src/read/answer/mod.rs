//! The grid in a model's answer.

mod marked;
mod markup;
#[cfg(test)]
mod tests;

use engine::{Geometry, Grid};

use super::board::alphabet::{full_grid_counts_from_zero, is_cell, respell};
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
    let geometry = clues.geometry();
    let is_answer = |grid: &Grid| grid.digits() != clues.digits() || !clues.digits().contains(&0);
    if spoilage(text.trim()).is_some() {
        return None;
    } else if let Some(grid) = whole(text, geometry) {
        return Some(grid).filter(is_answer);
    }
    let text = marked::without_thinking(text);
    let text = marked::in_json(&text).unwrap_or(text);
    let answers = marked::answers(&text);
    // Each row may have a box of its own.
    let joined = || {
        let rows = (answers.len() == geometry.extent().0).then(|| answers.join("\n"))?;
        whole(&markup::plain(&rows), geometry).filter(is_answer)
    };
    last_grid(answers.last().unwrap_or(&&*text), geometry, &is_answer).or_else(joined)
}

/// The last grid in the text that is wanted.
pub(crate) fn last_grid(
    text: &str,
    geometry: &Geometry,
    is_wanted: &dyn Fn(&Grid) -> bool,
) -> Option<Grid> {
    let (text, finder) = (markup::plain(text), Finder { geometry, is_wanted });
    finder.whole(&text).or_else(|| finder.among_lines(&text)).or_else(|| finder.in_list(&text))
}

/// The grid, where the text holds nothing else.
pub(crate) fn whole(text: &str, geometry: &Geometry) -> Option<Grid> {
    if text.len() < geometry.board().cell_count() {
        return None;
    }
    parse(&symbols_in(text.trim()), geometry).or_else(|| parse(&unframed(text), geometry))
}

fn parse(symbols: &str, geometry: &Geometry) -> Option<Grid> {
    // Up to 9x9, a 0 in an answer is a cell that was left blank.
    let size = geometry.size();
    let zero_is_digit = size > 9
        && symbols.matches('0').count() <= size
        && full_grid_counts_from_zero(symbols, size);
    Grid::parse(&respell(symbols, size, zero_is_digit), geometry).ok()
}

/// Each method gives the last grid that is wanted.
struct Finder<'a> {
    geometry: &'a Geometry,
    is_wanted: &'a dyn Fn(&Grid) -> bool,
}

impl Finder<'_> {
    fn whole(&self, text: &str) -> Option<Grid> {
        whole(text, self.geometry).filter(self.is_wanted)
    }

    fn among_lines(&self, text: &str) -> Option<Grid> {
        let mut blocks = Blocks::default();
        for line in text.lines() {
            blocks.push(Line::new(0, line.into()), line.len());
        }
        blocks.flush();
        blocks.ready.iter().rev().find_map(|piece| match piece {
            Piece::Grid { board, fault: None, .. } => {
                parse(&board.symbols, self.geometry).filter(self.is_wanted)
            }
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
