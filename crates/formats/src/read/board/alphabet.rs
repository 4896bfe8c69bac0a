//! Which digit each symbol stands for. Only a whole grid can tell.

use std::borrow::Cow;

use engine::internal::{Board, digit_in, is_plain, symbol};

/// Every size that has a square grid, with boxes or as a jigsaw.
pub const SIZES: [usize; 9] = [4, 5, 6, 7, 8, 9, 12, 16, LARGEST];
pub const LARGEST: usize = 25;

/// The symbol of a word that is no cell.
pub const FOREIGN: char = char::REPLACEMENT_CHARACTER;

/// Whether it is a blank in every alphabet. A 0 may be a digit.
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '_' | '*' | 'x' | 'X' | '-' | '?')
}

pub fn has_blanks(symbols: &str) -> bool {
    symbols.contains(|symbol| symbol == '0' || is_blank(symbol))
}

/// Whether it is a blank, or one of `1`-`9` then `A`-`P` up to this size.
pub fn is_cell(symbol: char, size: usize) -> bool {
    symbol == '?' || digit_in(symbol, size).is_some()
}

/// The symbol of a cell that stands by itself: one character, a number up to 25, or a blank.
pub fn symbol_of(word: &str) -> Option<char> {
    let mut characters = word.chars();
    match (characters.next(), characters.next()) {
        (None | Some('·'), None) => return Some('.'),
        (Some(only), None) => return Some(only),
        (Some(blank), _) if matches!(word, ".." | "--" | "__") => return Some(blank),
        _ => {}
    }
    // Three digits in a row are three cells, but `5.0` is one.
    let is_number = (word.len() == 2 || word[..word.floor_char_boundary(3)].contains(['.', '+']))
        && word.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    match word.parse::<f64>().ok().filter(|_| is_number)? {
        -1.0 => Some('.'),
        0.0 => Some('0'),
        number => (1..=LARGEST as u8).find(|&digit| f64::from(digit) == number).map(symbol),
    }
}

/// The digit of a letter where `A` is 1.
fn letter_digit(letter: char, size: usize) -> Option<u8> {
    let digit = letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase() as u8 - b'A' + 1);
    digit.filter(|&digit| usize::from(digit) <= size)
}

fn fits_digits(symbols: &str, size: usize) -> bool {
    symbols.chars().all(|symbol| is_cell(symbol, size))
}

fn fits_letters(symbols: &str, size: usize) -> bool {
    symbols.chars().all(|symbol| is_cell(symbol, 0) || letter_digit(symbol, size).is_some())
}

/// Whether some alphabet of this size has all the symbols.
#[inline]
pub fn fits(symbols: &str, size: usize) -> bool {
    size >= 9 && is_plain(symbols) || fits_digits(symbols, size) || fits_letters(symbols, size)
}

#[inline]
pub fn is_grid(symbols: &str) -> bool {
    let size = symbols.len().isqrt();
    size * size == symbols.len() && SIZES.contains(&size) && fits(symbols, size)
        || Board::overlapping_with(symbols.len()).is_some() && fits(symbols, 9)
}

/// Whether a puzzle counts from 0. It then has another blank and lacks its top digit, and like any
/// digit its 0 stands no more than once in each row.
#[inline]
pub fn counts_from_zero(symbols: &str, size: usize) -> bool {
    has_zero_and_no_top_digit(symbols, size)
        && symbols.contains(is_blank)
        && symbols.matches('0').count() <= symbols.len() / size
        && fits_digits(symbols, size)
}

/// Whether a grid that should be full, such as a solution, counts from 0.
pub fn full_grid_counts_from_zero(symbols: &str, size: usize) -> bool {
    has_zero_and_no_top_digit(symbols, size) && !symbols.contains(is_blank)
}

#[inline]
fn has_zero_and_no_top_digit(symbols: &str, size: usize) -> bool {
    let lacks = |symbol: char| memchr::memchr(symbol as u8, symbols.as_bytes()).is_none();
    let top = symbol(size as u8);
    !lacks('0') && lacks(top) && lacks(top.to_ascii_lowercase())
}

/// The symbols as `Grid::parse` takes them. A 0 that is a digit becomes the top digit, so that all
/// the others keep their names.
#[inline]
pub fn respell(symbols: &str, size: usize, zero_is_digit: bool) -> Cow<'_, str> {
    if !zero_is_digit && is_plain(symbols) {
        return symbols.into();
    }
    let is_lettered = !fits_digits(symbols, size) && fits_letters(symbols, size);
    let respelled = |given: char| match letter_digit(given, size) {
        Some(digit) if is_lettered => symbol(digit),
        _ if given == '0' && zero_is_digit => symbol(size as u8),
        _ if given == '?' => '.',
        _ => given,
    };
    symbols.chars().map(respelled).collect()
}
