//! Telling puzzles from other text, even damaged ones, and seeing what a spreadsheet has done.

use std::collections::BTreeSet;

use super::alphabet::{LARGEST, SIZES, fits, has_blanks, is_blank, is_cell, is_grid};
use super::words::is_frame;

/// Fewer cells than this in a row may be a date or a serial number.
const FEWEST_CELLS: usize = 30;
const FEWEST_CLUES: usize = 6;

const CURE: &str = "Import the original file with this column as Text, or write blanks as dots";

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a row has one label twice running, as a map of regions does and a valid grid does not.
/// Zeros are ignored, since they may be blanks. A map that has a region 0 has other regions too.
pub fn has_equal_neighbours(symbols: &str) -> bool {
    let side = symbols.len().isqrt();
    let row_length = if side * side == symbols.len() { side } else { symbols.len() };
    let mut pairs = symbols.as_bytes().windows(2).zip(1..);
    pairs.any(|(pair, second)| pair[0] == pair[1] && pair[0] > b'0' && second % row_length != 0)
}

fn is_clue(symbol: char) -> bool {
    matches!(symbol, '1'..='9')
}

/// Whether at least so many characters, and most of all, are digits or blanks. One other character
/// that fills a third of the text counts too, since it is meant as the blank.
pub fn is_mostly_cells(text: &str, at_least: usize) -> bool {
    let size = if text.len() > 100 { 16 } else { 9 };
    let all = text.chars().count();
    let is_most = |cells: usize| cells >= at_least && cells * 4 >= all * 3;
    let cells = text.chars().filter(|&c| is_cell(c, size)).count();
    let has_odd_blank = || {
        let mut others = text.chars().filter(|&c| !is_cell(c, size) && !is_frame(c)).take(3);
        let fills = |blanks: usize| blanks * 3 >= all && is_most(cells + blanks);
        text.matches(is_clue).count() * 8 >= all
            && others.any(|odd| fills(text.matches(odd).count()))
    };
    is_most(cells) || all >= at_least && has_odd_blank()
}

/// Whether the symbols are a grid, or evidently were meant to be one.
pub fn resembles_grid(symbols: &str) -> bool {
    is_grid(symbols)
        || is_mostly_cells(symbols, FEWEST_CELLS)
        || spoilage(symbols).is_some()
        || is_near_lettered(symbols)
}

/// Whether the symbols are a grid of mostly letters, but for a few slips.
fn is_near_lettered(symbols: &str) -> bool {
    [9, 12, 16, LARGEST].into_iter().any(|size| {
        let is_slip = |symbol: &&str| !fits(symbol, size);
        symbols.len().abs_diff(size * size) <= size
            && symbols.split_inclusive(|_| true).filter(is_slip).count() <= size / 3
            && (size == LARGEST || has_blanks(symbols))
    })
}

/// Whether the cells of a puzzle stand anywhere in the text, whatever words are around them.
pub fn holds_cells(text: &str) -> bool {
    let is_puzzle = |stretch: &str| {
        let cells = stretch.matches(|c| is_cell(c, 9)).count();
        cells >= FEWEST_CELLS && stretch.matches(is_clue).count() >= FEWEST_CLUES
    };
    text.len() >= FEWEST_CELLS
        && (text.split(|c: char| c.is_alphabetic() && !is_cell(c, 0)).any(is_puzzle)
            || text
                .split(is_frame)
                .any(|word| word.len() >= FEWEST_CELLS && resembles_open_grid(word)))
}

/// Whether the symbols resemble a grid with something left to fill in, and are not a drawn line.
pub fn resembles_open_grid(symbols: &str) -> bool {
    let is_filled = |symbol: char| symbol.is_ascii_alphanumeric() && !is_cell(symbol, 0);
    resembles_grid(symbols)
        && symbols.contains(is_filled)
        && (has_blanks(symbols) || symbols.matches(|c| !is_cell(c, LARGEST)).count() > 9)
}

/// Whether a digit repeats in a column, or in a box however the boxes are turned. Rows of two
/// different grids nearly always do.
pub fn clashes(symbols: &str) -> bool {
    let (symbols, size) = (symbols.as_bytes(), symbols.len().isqrt());
    let repeats_in = |high: usize, wide: usize| {
        let mut seen = [0u64; LARGEST];
        let mut digits =
            symbols.iter().enumerate().filter(|(_, c)| **c != b'0' && !is_blank(char::from(**c)));
        digits.any(|(cell, symbol)| {
            let unit = &mut seen[cell / size / high * high + cell % size / wide];
            let bit = 1 << (symbol.to_ascii_uppercase() % 64);
            std::mem::replace(unit, *unit | bit) & bit != 0
        })
    };
    let short = (2..=size.isqrt()).rfind(|&short| size.is_multiple_of(short));
    let in_boxes =
        |short: usize| repeats_in(short, size / short) && repeats_in(size / short, short);
    SIZES.contains(&size)
        && size * size == symbols.len()
        && (repeats_in(size, 1) || short.is_some_and(in_boxes))
}

pub fn is_full(symbols: &str) -> bool {
    !has_blanks(symbols) && is_grid(symbols)
}

/// Whether every cell has a label and many neighbours have the same, as in a map of regions.
pub fn is_in_patches(symbols: &str) -> bool {
    let repeats = || symbols.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
    !has_blanks(symbols) && repeats() * 4 >= symbols.len()
}

pub fn could_answer(full: &str, puzzle: &str) -> bool {
    full.len() == puzzle.len() && is_full(full) && has_blanks(puzzle) && !is_in_patches(full)
}

/// Whether a `regions` cell is meant as a jigsaw's, and not as words. Regions repeat few symbols.
pub fn resembles_regions(text: &str) -> bool {
    let length = text.chars().count();
    let distinct = || text.chars().collect::<BTreeSet<_>>().len();
    length > 15 && distinct() <= 2 * length.isqrt() || spoilage(text).is_some()
}

/// How a spreadsheet that took the text for a number has ruined it, and the cure.
#[inline]
pub fn spoilage(text: &str) -> Option<String> {
    // A number keeps 15 to 17 digits, and zeros in place of the rest.
    let rounded = || (10..=17).contains(&text.trim_matches('0').len()) && is_digits(text);
    if text.len() >= 60 && text.ends_with("0000000000000000000000000000000000000000") && rounded() {
        return Some(format!(
            "a spreadsheet has rounded it to 15 digits, followed by zeros. {CURE}"
        ));
    }
    let (mantissa, exponent) = Some(text).filter(|text| text.len() < 30)?.split_once(['E', 'e'])?;
    // An id such as `8e20` has neither the point nor the plus that a spreadsheet writes.
    let is_large = exponent.parse().is_ok_and(|exponent: u32| (10..=308).contains(&exponent))
        && (mantissa.contains(['.', ',']) || exponent.starts_with('+'));
    let is_mantissa =
        mantissa.replace(',', ".").parse().is_ok_and(|number: f64| (1.0..=10.0).contains(&number));
    (is_large && is_mantissa).then(|| {
        format!(
            "a spreadsheet has turned it into the number {text}, and the digits are lost. {CURE}"
        )
    })
}

/// The symbols of cells that were written apart. No spreadsheet can have rounded those as one number,
/// so if they look rounded, their zeros become dots.
pub fn joined(symbols: String) -> String {
    if spoilage(&symbols).is_some() { symbols.replace('0', ".") } else { symbols }
}

/// The likely cause, where a text of only digits and spaces is no grid.
pub fn lost_blanks(text: &str) -> Option<String> {
    if is_digits(text) && (60..81).contains(&text.len()) && !text.starts_with('0') {
        let count = text.len();
        return Some(format!(
            "{count} digits, where a 9x9 grid has 81: a spreadsheet may have dropped its leading zeros. {CURE}"
        ));
    }
    (text.contains("   ") && text.chars().all(|c| c == ' ' || is_clue(c)))
        .then(|| "a space can be a blank only between bars: write blanks as dots".into())
}
