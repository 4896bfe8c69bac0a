//! Cells as they stand in a text, and the board that they make.

use std::borrow::Cow;

use engine::Variant;
use engine::internal::{DigitSet, digit_in, symbol};

use super::alphabet::{is_cell, symbol_of};
use super::likeness::joined;
use super::words::{Gap, Word, packed};

/// The fewest cells with several digits that count as pencil marks. Fewer are taken for typing slips,
/// since no puzzle has so few empty cells.
const FEWEST_MARKED: usize = 4;
/// Forums tag cells and candidates with letters and signs, as in `a12` or `56-7`.
const MOST_TAGS: usize = 3;

#[derive(Clone, Copy)]
pub struct Cell {
    /// A space, where the cell is empty between bars.
    pub symbol: char,
    /// Its candidates, where it shows several.
    pub marks: DigitSet,
    /// Whether it holds a player's digit, which is no clue.
    pub is_entry: bool,
    /// Whether its one digit has a letter, `-` or `?` beside it, as a slip of the finger would leave.
    pub is_tagged: bool,
    pub column: usize,
    pub gap: Gap,
    pub is_bracketed: bool,
}

impl Cell {
    fn new(word: Word, symbol: char) -> Self {
        let Word { column, gap, is_bracketed, .. } = word;
        let (marks, is_entry, is_tagged) = Default::default();
        Self { symbol, marks, is_entry, is_tagged, column, gap, is_bracketed }
    }

    /// A word that is one cell.
    pub fn spaced(word: Word) -> Option<Self> {
        Some(Self::new(word, symbol_of(word.text)?))
    }

    /// A word with a cell for each character.
    pub fn packed(word: Word) -> impl Iterator<Item = Self> {
        packed(word.text).enumerate().map(move |(offset, symbol)| Self {
            column: word.column + offset,
            gap: if offset == 0 { word.gap } else { 0 },
            ..Self::new(word, symbol)
        })
    }

    /// A word that lists candidates, as `279` or `.2....7.9`. In .sdx, `u5` is a player's entry.
    pub fn marked(word: Word, size: usize) -> Option<Self> {
        let text = word.text;
        if text.chars().count() == 1 {
            return Self::spaced(word);
        }
        let digit = |c: char| digit_in(c, size).filter(|&digit| digit > 0 && !c.is_lowercase());
        let digits: Vec<u8> = text.chars().filter_map(digit).collect();
        let marks: DigitSet = digits.iter().copied().collect();
        let is_in_place = |(place, c): (u8, char)| is_cell(c, 0) || digit(c) == Some(place);
        let is_tag = |c: char| !c.is_ascii_digit() && c != '.';
        let is_list = match text.chars().count() - digits.len() {
            _ if text.len() == size && (1..).zip(text.chars()).all(is_in_place) => true,
            0 => digits.is_sorted(),
            tags => tags <= MOST_TAGS && text.chars().all(|c| digit(c).is_some() || is_tag(c)),
        };
        let blank = Self::new(word, '.');
        match digits[..] {
            _ if !is_list || marks.len() != digits.len() => None,
            [] => None,
            [_] if text.starts_with('u') => Some(Self { is_entry: true, ..blank }),
            [own] => {
                let may_be_slip = |c: char| c.is_alphabetic() || c == '-' || c == '?';
                let is_tagged =
                    text.len() < size && text.contains(|c| digit(c).is_none() && may_be_slip(c));
                Some(Self { is_tagged, ..Self::new(word, symbol(own)) })
            }
            _ => Some(Self { marks, ..blank }),
        }
    }
}

/// What the lines around the cells say of the rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// The rows and columns of a box.
    pub boxes: Option<(usize, usize)>,
    /// A jigsaw's regions.
    pub regions: Option<String>,
    /// X, by its diagonals, or overlapping grids that fill a square, by their boxes.
    pub variant: Option<Variant>,
}

#[derive(Clone, Debug, Default)]
pub struct Written<'a> {
    /// One for each cell, in whatever alphabet the source uses.
    pub symbols: Cow<'a, str>,
    pub frame: Frame,
    /// The cells that show several candidates.
    pub marks: Vec<(usize, DigitSet)>,
}

impl<'a> Written<'a> {
    #[inline]
    pub fn bare(symbols: impl Into<Cow<'a, str>>) -> Self {
        Self { symbols: symbols.into(), ..Self::default() }
    }

    /// Whether it has only symbols: no pencil marks, and no frame that states rules.
    pub fn is_bare(&self) -> bool {
        self.marks.is_empty() && self.frame == Frame::default()
    }

    /// The board of these cells. Nothing, if they have pencil marks or tags but fewer than
    /// [`FEWEST_MARKED`] are marked. If any cell is flagged as a player's entry, the marks are the
    /// player's notes, and are dropped.
    pub fn of(cells: impl Iterator<Item = Cell> + Clone) -> Option<Self> {
        let symbol = |cell: Cell| if cell.symbol == ' ' { '.' } else { cell.symbol };
        let board = Self::bare(joined(cells.clone().map(symbol).collect()));
        if cells.clone().any(|cell| cell.is_entry) {
            return Some(board);
        }
        let has_tags = cells.clone().any(|cell| cell.is_tagged);
        let marks = cells.map(|cell| cell.marks).enumerate().filter(|(_, marks)| !marks.is_empty());
        let marks: Vec<_> = marks.collect();
        (marks.is_empty() && !has_tags || marks.len() >= FEWEST_MARKED)
            .then_some(Self { marks, ..board })
    }
}
