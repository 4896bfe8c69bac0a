//! The tokeniser: it parts a line into words and the frames between them.

use super::alphabet::{SIZES, is_blank, symbol_of};
use super::overlapping;

/// How strongly a word is parted from the one before it. Up to 3, that is the number of spaces.
pub type Gap = u8;
const LIGHT_BAR: Gap = 4;
pub const BAR: Gap = 5;
const HEAVY_BAR: Gap = 6;

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// How many characters stand before it on its line.
    pub column: usize,
    pub gap: Gap,
    /// Whether it stands alone in round brackets.
    pub is_bracketed: bool,
}

/// What people draw or type between cells.
pub fn is_frame(c: char) -> bool {
    match c {
        '|' | '!' | '¦' | ':' | ',' | ';' | '/' | '─'..='╿' => true,
        '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '`' => true,
        _ => c.is_whitespace(),
    }
}

pub fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// Whether the line is drawn with dashes, and holds nothing else.
pub fn is_rule(line: &str) -> bool {
    line.contains(is_dash) && line.chars().all(|c| is_frame(c) || "-=+".contains(c))
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '=' | '─' | '━' | '═')
}

fn gap_of(frame: &str) -> Gap {
    match frame.matches(|c| is_bar(c) || c == '!').count() {
        0 if frame.contains([':', '¦', '┆', '┊', '╎']) => LIGHT_BAR,
        0 => frame.matches(char::is_whitespace).count().clamp(1, 3) as Gap,
        1 if !frame.contains(['┃', '║']) => BAR,
        _ => HEAVY_BAR,
    }
}

pub fn words(mut rest: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let mut end = 0;
    std::iter::from_fn(move || {
        let (frame, from_word) = rest.split_at(rest.find(|c| !is_frame(c))?);
        let text;
        (text, rest) = from_word.split_at(from_word.find(is_frame).unwrap_or(from_word.len()));
        let column = end + frame.chars().count();
        end = column + text.chars().count();
        let is_bracketed = frame.ends_with('(') && rest.starts_with(')');
        Some(Word { text, column, gap: gap_of(frame), is_bracketed })
    })
}

/// Each way to tell the cells of a line by their places between bars. A blank is then a space.
pub fn placed_words(line: &str) -> Vec<Vec<Word<'_>>> {
    let Some((label, inside)) = line.split_once(is_bar) else { return Vec::new() };
    let Some((inside, last_label)) = inside.rsplit_once(is_bar) else { return Vec::new() };
    let parts: Vec<&str> = inside.split(is_bar).filter(|part| !part.is_empty()).collect();
    let Some(width) = parts.first().map(|part| part.len()) else { return Vec::new() };
    let word = |text, gap| {
        let text = Some(str::trim(text)).filter(|text| !text.is_empty()).unwrap_or(" ");
        Word { text, column: 0, gap, is_bracketed: false }
    };
    let mut ways: Vec<Vec<Word>> = Vec::new();
    if parts.len() >= 4 && parts.iter().all(|part| part.trim().len() <= 2) {
        ways.push(parts.iter().map(|part| word(part, BAR)).collect());
    }
    let is_even = parts.iter().all(|part| part.len() == width && part.is_ascii());
    if is_even && !inside.contains(is_blank) {
        // Cells touch, or each has a space before it and the last may have one after it.
        for pitch in
            (1..=4).filter(|pitch| width % pitch <= 1 && (2..=5).contains(&(width / pitch)))
        {
            let starts = (0..width / pitch).map(|cell| cell * pitch);
            let is_parted = |part: &&str| {
                let mut gaps = starts.clone().chain((width % pitch == 1).then_some(width - 1));
                pitch == 1 || gaps.all(|at| part.as_bytes()[at] == b' ')
            };
            if parts.iter().all(is_parted) {
                let cells = parts.iter().flat_map(|part| {
                    starts
                        .clone()
                        .map(|at| word(&part[at..at + pitch], if at == 0 { BAR } else { 1 }))
                });
                ways.push(cells.collect());
            }
        }
    }
    let labelled = |cells| words(label).chain(cells).chain(words(last_label)).collect();
    ways.into_iter().map(labelled).collect()
}

/// One symbol for each word, if each is one cell.
pub fn spaced<'a>(words: impl Iterator<Item = Word<'a>>) -> Option<String> {
    words.map(|word| symbol_of(word.text)).collect()
}

/// The characters of a word whose cells touch.
pub fn packed(word: &str) -> impl Iterator<Item = char> {
    word.chars().map(|c| if c == '·' { '.' } else { c })
}

/// The symbols of a row or a grid, without its frame. Its words are its cells where that makes
/// a row or a grid, and otherwise its characters are.
pub fn unframed(text: &str) -> String {
    let count = words(text).count();
    let is_row_or_grid = SIZES.iter().any(|size| [*size, size * size].contains(&count))
        || overlapping::boards().any(|board| [board.extent.1, board.cell_count()].contains(&count));
    let by_words = is_row_or_grid.then(|| spaced(words(text))).flatten();
    by_words.unwrap_or_else(|| words(text).flat_map(|word| packed(word.text)).collect())
}
