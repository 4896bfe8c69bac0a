//! A text that is meant as one whole grid: a line, a table's cell or a JSON string.

use std::borrow::Cow;

use engine::internal::{is_plain, row_and_column};

use super::alphabet::{SIZES, is_grid};
use super::blocks::{Blocks, Piece};
use super::cell::{Cell, Written};
use super::likeness::{is_digits, joined};
use super::samurai;
use super::words::{Word, unframed, words};
use crate::read::lines::Line;

/// No grid is longer, even with pencil marks and a frame.
const MOST_BYTES: usize = 32 << 10;
/// The sizes whose cells can each list their candidates. A 4x4 would pass for an 8x8.
const PENCILLED_SIZES: [usize; 5] = [6, 8, 9, 12, 16];

/// The board in a text, without what was added to make a spreadsheet keep it as text. A text that
/// holds none is passed on as it is, so that its fault can be named.
#[inline]
pub fn board_in(text: &str) -> Written<'_> {
    let is_bare = text.len() == 81 && is_plain(text) || !(16..MOST_BYTES).contains(&text.len());
    if is_bare || is_grid(text) || names_cell_early(text) {
        Written::bare(text)
    } else {
        framed(text).unwrap_or(Written::bare(text))
    }
}

#[inline]
pub fn symbols_in(text: &str) -> Cow<'_, str> {
    board_in(text).symbols
}

/// Whether one of the first words names a cell, as in `cage 14 r1c1`. Rules are long, and to
/// search them for a frame would take longer than to solve their puzzle.
fn names_cell_early(text: &str) -> bool {
    text.split(' ').take(3).any(|word| row_and_column(word).is_some())
}

fn framed(text: &str) -> Option<Written<'static>> {
    let text = text.strip_prefix("=\"").unwrap_or(text);
    drawn(text).or_else(|| {
        let bare = unframed(text);
        let is_whole = is_grid(&bare)
            || is_digits(&bare) && bare.len() > 40
            || bare.len() == samurai::JOINED_CELLS && is_plain(&bare);
        let bare = if words(text).nth(1).is_some() { joined(bare) } else { bare };
        pencilled(text, &bare).or_else(|| is_whole.then(|| Written::bare(bare)))
    })
}

/// Rows on lines of their own, with nothing else among them.
fn drawn(text: &str) -> Option<Written<'static>> {
    text.contains('\n').then_some(())?;
    let mut blocks = Blocks::default();
    for line in text.lines() {
        blocks.push(Line::new(0, line.into()), line.len());
    }
    blocks.flush();
    match (blocks.ready.pop_front()?, blocks.ready.is_empty()) {
        (Piece::Grid { board, fault: None, .. }, true) if is_grid(&board.symbols) => Some(board),
        _ => None,
    }
}

/// The candidates of each cell: a word for each, or a place for every digit of each.
fn pencilled(text: &str, bare: &str) -> Option<Written<'static>> {
    let mut words: Vec<Word> = words(text).collect();
    if let Some(size) =
        PENCILLED_SIZES.into_iter().find(|size| size.pow(3) == bare.len() && bare.is_ascii())
    {
        let first = *words.first()?;
        words = (0..size * size)
            .map(|cell| Word { text: &bare[cell * size..][..size], ..first })
            .collect();
    } else if is_grid(bare) {
        return None;
    }
    let size = words.len().isqrt();
    (size * size == words.len() && size <= 16 && SIZES.contains(&size)).then_some(())?;
    let cells: Vec<Cell> =
        words.into_iter().map(|word| Cell::marked(word, size)).collect::<Option<_>>()?;
    Written::of(cells.into_iter())
}

#[cfg(test)]
mod tests {
    use engine::{Request, Variant};

    use super::*;

    #[test]
    fn rules_that_are_passed_over_hold_no_board() {
        for variant in [Variant::Killer, Variant::Thermo] {
            let generator = Request::new(1).variant(variant).generator().unwrap();
            for puzzle in generator.iter().take(5) {
                let rules = puzzle.unwrap().clues().geometry().constraints().to_string();
                assert!(names_cell_early(&rules) && framed(&rules).is_none(), "{rules}");
            }
        }
    }
}
