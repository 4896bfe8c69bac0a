//! Telling puzzles from other text, and seeing what a spreadsheet has done to them.

use std::borrow::Cow;

use super::samurai;
use crate::grid::{digit_in, digit_of, is_plain, symbol};

/// Every size up to 16 that has a grid, with boxes or as a jigsaw.
pub(super) const SIZES: [usize; 8] = [4, 5, 6, 7, 8, 9, 12, 16];

/// The size that stands apart, since its symbols take in most of the letters of ordinary words.
pub(super) const LARGEST: usize = 25;
pub(super) const MOST_CELLS: usize = LARGEST * LARGEST;

const CURE: &str = "Import the original file with this column as Text, or write blanks as dots";

/// What people draw or type between cells.
pub(super) fn is_frame(c: char) -> bool {
    c.is_whitespace() || "|!¦:,;/[](){}\"'".contains(c) || ('─'..='╿').contains(&c)
}

/// The symbols of a row or a grid, without its frame. Numbers from 10 to 25 that stand alone
/// become letters, where that makes a row or a grid of their size.
pub(super) fn unframed(text: &str) -> String {
    let words = || text.split(is_frame).filter(|word| !word.is_empty());
    let highest = match words().count() {
        12 | 16 | 144 | 256 => 16,
        LARGEST | MOST_CELLS => 25,
        _ => 0,
    };
    let letter = |word: &str| {
        let is_letter = |digit: &u8| word.len() == 2 && (10..=highest).contains(digit);
        word.parse().ok().filter(is_letter).map(symbol)
    };
    if highest > 0 && words().all(|word| word.len() == 1 || letter(word).is_some()) {
        return words().filter_map(|word| letter(word).or(word.chars().next())).collect();
    }
    words().flat_map(str::chars).map(|c| if c == '·' { '.' } else { c }).collect()
}

/// Whether every character is a blank or a digit of this size.
#[inline]
pub(super) fn fits(text: &str, size: usize) -> bool {
    size >= 9 && is_plain(text)
        || text
            .bytes()
            .fold(0, |highest, byte| digit_in(byte.into(), LARGEST).unwrap_or(u8::MAX).max(highest))
            <= size as u8
}

#[inline]
pub(super) fn is_grid(text: &str) -> bool {
    let size = text.len().isqrt();
    size * size == text.len() && (SIZES.contains(&size) || size == LARGEST) && fits(text, size)
        || text.len() == samurai::CELLS && fits(text, 9)
}

pub(super) fn has_blanks(text: &str) -> bool {
    text.chars().any(|c| digit_of(c) == Some(0))
}

/// The symbols in a table's cell, without what was added to make a spreadsheet keep it as text.
#[inline]
pub(super) fn of_cell(cell: &str) -> Cow<'_, str> {
    if fits(cell, 16) || cell.len() == MOST_CELLS && fits(cell, LARGEST) {
        return cell.into();
    }
    let bare = unframed(cell.strip_prefix("=\"").unwrap_or(cell));
    if is_grid(&bare) || is_digits(&bare) && bare.len() > 40 { bare.into() } else { cell.into() }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether at least so many characters, and most of all, are decimal digits or blanks.
pub(super) fn is_mostly_cells(text: &str, at_least: usize) -> bool {
    let cells = text
        .chars()
        .filter(|&c| digit_of(c).is_some_and(|digit| digit <= 9 || text.len() > 100))
        .count();
    cells >= at_least && cells * 4 >= text.chars().count() * 3
}

/// Whether the text is a grid, or evidently was meant to be one.
pub(super) fn resembles_grid(text: &str) -> bool {
    is_grid(text) || is_mostly_cells(text, 30) || spoilage(text).is_some() || is_near_largest(text)
}

/// Whether the text is a 25x25 but for a few slips.
fn is_near_largest(text: &str) -> bool {
    text.len().abs_diff(MOST_CELLS) <= LARGEST
        && text.chars().filter(|&c| digit_in(c, LARGEST).is_none()).count() <= LARGEST
}

/// How a spreadsheet that took the text for a number has ruined it, and the cure.
#[inline]
pub(super) fn spoilage(text: &str) -> Option<String> {
    // A number keeps 15 to 17 digits, and zeros in place of the rest.
    let rounded = || (10..=17).contains(&text.trim_matches('0').len()) && is_digits(text);
    if text.len() >= 60 && text.ends_with("0000000000000000000000000000000000000000") && rounded() {
        return Some(format!(
            "a spreadsheet has rounded it to 15 digits, followed by zeros. {CURE}"
        ));
    }
    let (mantissa, exponent) = Some(text).filter(|text| text.len() < 30)?.split_once(['E', 'e'])?;
    let is_large = exponent.parse().is_ok_and(|exponent: u32| exponent >= 10);
    let is_mantissa =
        mantissa.replace(',', ".").parse().is_ok_and(|number: f64| (1.0..=10.0).contains(&number));
    (is_large && is_mantissa).then(|| {
        format!(
            "a spreadsheet has turned it into the number {text}, and the digits are lost. {CURE}"
        )
    })
}

/// The likely cause, where text of the wrong length is all digits.
pub(super) fn lost_zeros(text: &str) -> Option<String> {
    (is_digits(text) && (60..81).contains(&text.len()) && !text.starts_with('0'))
        .then(|| format!("a spreadsheet may have dropped its leading zeros. {CURE}"))
}

/// A large grid with another blank than 0, and without its highest symbol, has 0 for a digit.
#[inline]
pub(super) fn counts_from_zero(text: &str) -> Option<String> {
    let size = [12, 16, LARGEST].into_iter().find(|size| size * size == text.len())?;
    let highest = symbol(size as u8);
    (text.contains('0')
        && has_blanks(&text.replace('0', ""))
        && !text.to_uppercase().contains(highest))
    .then(|| {
        format!("its digits count from 0, which is read as a blank: replace each 0 with {highest}")
    })
}

/// Whether a `regions` cell is meant as a jigsaw's, and not as words. Regions repeat few symbols.
pub(super) fn resembles_regions(text: &str) -> bool {
    let distinct = || text.chars().collect::<std::collections::BTreeSet<_>>().len();
    text.len() > 15 && distinct() <= 2 * text.len().isqrt() || spoilage(text).is_some()
}

/// A jigsaw's regions are a full grid too, but one in which many neighbours are equal.
pub(super) fn could_answer(full: &str, puzzle: &str) -> bool {
    let repeats = || full.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
    full.len() == puzzle.len() && is_full(full) && has_blanks(puzzle) && repeats() * 4 < full.len()
}

pub(super) fn is_full(text: &str) -> bool {
    !has_blanks(text) && is_grid(text)
}

/// Whether the line is drawn with dashes, and holds nothing else.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains(['-', '=', '─', '━', '═'])
        && line.chars().all(|c| is_frame(c) || "-=+".contains(c))
}

/// Whether the text is one row of two or three 9x9 grids, with a gap after each nine cells.
pub(super) fn spans_several_grids(text: &str) -> bool {
    let cells = unframed(text);
    [18, 27].contains(&cells.len()) && fits(&cells, 9) && text.contains(char::is_whitespace)
}
