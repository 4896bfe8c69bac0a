//! A list of short values: a label for each cell, or a sum for each cage.

use engine::Cell;
use engine::internal::digit_in;
use serde_json::Value;

use super::cells::{are_connected, whole};
use super::tokens::{is_separator, tokens};
use crate::read::board::alphabet::{SIZES, fits, is_blank};

/// One value of a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Blank,
    Number(u32),
    Letter(char),
    Word(Box<str>),
}

impl Label {
    pub fn of_word(word: &str) -> Self {
        match (word.parse(), word.parse::<char>()) {
            (Ok(number), _) => Self::Number(number),
            // An `x` is a cage's name in a map with many cages.
            (_, Ok(symbol)) if symbol.is_alphabetic() || !is_blank(symbol) => Self::Letter(symbol),
            (_, Ok(_)) => Self::Blank,
            _ if matches!(word, "" | "-1" | "false" | "False") => Self::Blank,
            _ => Self::Word(word.into()),
        }
    }

    /// Nothing, for a fraction, a long text, a list or an object.
    pub fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Null | Value::Bool(false) => Some(Self::Blank),
            Value::Bool(true) => Some(Self::of_word("true")),
            Value::String(word) if word.len() <= 12 => Some(Self::of_word(word.trim())),
            _ if *value == -1 => Some(Self::Blank),
            _ => whole(value).map(Self::Number),
        }
    }

    pub fn number(&self) -> Option<u32> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// Whether it is a digit of this size in some alphabet, or some of them in order as pencil marks are.
    fn is_digits(&self, size: usize) -> bool {
        match self {
            Self::Blank => true,
            Self::Number(number) if *number as usize <= size => true,
            Self::Letter(letter) => fits(letter.encode_utf8(&mut [0; 4]), size),
            Self::Number(number) => are_marks(&number.to_string(), size),
            Self::Word(word) => are_marks(word, size),
        }
    }
}

fn are_marks(word: &str, size: usize) -> bool {
    let digits = word.chars().filter(|&symbol| symbol != '.').map(|symbol| digit_in(symbol, size));
    digits.clone().all(|digit| digit > Some(0)) && digits.is_sorted_by(|a, b| a < b)
}

#[derive(Debug, Default)]
pub struct List {
    pub labels: Vec<Label>,
    /// The key of each value, where they come from an object.
    pub keys: Vec<Label>,
    /// Whether it was one word with a character for each value, as an id or a checksum is too.
    pub is_one_word: bool,
}

impl List {
    pub fn new(labels: Vec<Label>) -> Self {
        Self { labels, ..Self::default() }
    }

    /// The number of rows, if it has a value for each cell of some board.
    fn size(&self) -> Option<usize> {
        SIZES.into_iter().find(|size| size * size == self.labels.len())
    }

    /// Whether a cell with this label is in no group. A 0 is a label like any other, unless more
    /// cells have it than a group can.
    fn blank_test(&self) -> impl Fn(&Label) -> bool + use<> {
        let zeros = self.labels.iter().filter(|label| **label == Label::Number(0)).count();
        let zero_is_blank = zeros > self.labels.len().isqrt();
        move |label| *label == Label::Blank || zero_is_blank && *label == Label::Number(0)
    }

    /// For each cell, whether it has a label.
    pub fn filled(&self) -> Vec<bool> {
        let is_blank = self.blank_test();
        self.labels.iter().map(|label| !is_blank(label)).collect()
    }

    /// The cells of each label, in the order in which the labels first appear.
    pub fn groups(&self) -> Vec<(&Label, Vec<Cell>)> {
        let (size, is_blank) = (self.labels.len().isqrt(), self.blank_test());
        let mut groups: Vec<(&Label, Vec<Cell>)> = Vec::new();
        for (index, label) in self.labels.iter().enumerate().filter(|(_, label)| !is_blank(label)) {
            match groups.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => cells.push(Cell::at(index, size)),
                None => groups.push((label, vec![Cell::at(index, size)])),
            }
        }
        groups
    }

    /// How many pairs of cells side by side have the same label. A sound grid of digits has none.
    pub fn equal_neighbours(&self) -> usize {
        let (labels, size, is_blank) = (&self.labels, self.labels.len().isqrt(), self.blank_test());
        let equal = |cell: usize| {
            let right = Some(cell + 1).filter(|next| next % size > 0);
            let neighbours = right.into_iter().chain([cell + size]);
            neighbours.filter(|&other| labels.get(other) == Some(&labels[cell])).count()
        };
        (0..labels.len()).filter(|&cell| !is_blank(&labels[cell])).map(equal).sum()
    }

    /// Whether the cells of each label hang together, and are few enough to be a cage or a region.
    pub fn is_patchwork(&self) -> bool {
        let Some(size) = self.size() else { return false };
        self.equal_neighbours() > 0
            && self.groups().iter().all(|(_, cells)| cells.len() <= size && are_connected(cells))
    }

    /// Whether its patches cover a board, with most cells in a patch of several.
    pub fn divides_board(&self) -> bool {
        self.size().is_some()
            && self.equal_neighbours() * 3 > self.labels.len()
            && !self.filled().contains(&false)
            && self.is_patchwork()
    }

    /// Whether it only tells each cell's row, or each cell's column.
    pub fn numbers_lines(&self) -> bool {
        let groups = self.groups();
        let is_all = |line: fn(&Cell) -> usize| {
            groups.iter().all(|(_, cells)| cells.iter().all(|cell| line(cell) == line(&cells[0])))
        };
        groups.len().pow(2) == self.labels.len() && (is_all(|it| it.row) || is_all(|it| it.column))
    }

    /// Whether it is a board of digits, blanks and pencil marks.
    pub fn is_digits(&self, size: usize) -> bool {
        self.labels.iter().all(|label| label.is_digits(size))
    }

    pub fn numbers(&self) -> Option<Vec<u32>> {
        self.labels.iter().map(Label::number).collect()
    }
}

/// Short values with separators between them, or a character for each value.
pub fn labels(text: &str) -> Option<Vec<Label>> {
    let is_symbol = |symbol: char| symbol.is_ascii_alphanumeric() || "._-*?".contains(symbol);
    if !text.chars().all(|symbol| is_symbol(symbol) || is_separator(symbol)) {
        return None;
    }
    let (tokens, count) = (tokens(text), tokens(text).count());
    let is_rows = count >= 4 && tokens.clone().all(|row| row.len() == count);
    if count == 1 || is_rows {
        return Some(
            tokens.flat_map(|row| row.split_inclusive(|_| true)).map(Label::of_word).collect(),
        );
    }
    let is_short = |token: &str| token.len() <= 3 || token.parse::<u32>().is_ok();
    tokens.clone().all(is_short).then(|| tokens.map(Label::of_word).collect())
}
