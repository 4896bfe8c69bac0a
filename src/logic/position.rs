//! A game in progress: the digits entered so far, and the pencil marks.

use std::fmt;

use super::{Mark, Step};
use crate::grid::{Cell, DigitSet, Geometry, Grid, Marks, ParseGridError, digit_of, frame, symbol};

/// A player's board. It prints as a drawing of its pencil marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) entries: Grid,
    /// A filled cell has none.
    pub(super) marks: Box<Marks>,
    pub(super) pencilled: bool,
}

impl Position {
    /// A board with these digits, and no pencil marks: every cell keeps all that the digits allow.
    pub fn new(entries: Grid) -> Self {
        Self { marks: Box::new(entries.marks()), entries, pencilled: false }
    }

    /// Reads a board in any of three spellings: one symbol for each cell; one group of candidates
    /// for each cell, with spaces between; or a full row of symbols for each cell (729 for 9x9).
    /// A lone digit is an entry, a lone blank has no marks, and `(5)` is a single pencil mark.
    pub fn parse(text: &str, geometry: &Geometry) -> Result<Self, ParseGridError> {
        let (size, cells) = (geometry.size(), geometry.layout().cell_count());
        let is_rule = |line: &&str| {
            line.contains("--")
                && line.contains(['+', '*', '.', ':', '|', '\''])
                && !line.contains(char::is_alphanumeric)
        };
        let is_gap = |c: char| c.is_whitespace() || "|,;".contains(c) || ('─'..='╿').contains(&c);
        let words: Vec<&str> = text
            .lines()
            .filter(|line| !is_rule(line) && !line.trim_start().starts_with('#'))
            .flat_map(|line| line.split(is_gap))
            .filter(|word| !word.is_empty())
            .collect();
        let joined = words.concat();
        let groups: Vec<&str> = match () {
            () if words.len() == cells => words,
            () if joined.len() == cells * size && joined.is_ascii() => {
                (0..cells).map(|cell| &joined[cell * size..][..size]).collect()
            }
            () => return Grid::parse(&joined, geometry).map(Self::new),
        };
        let digits = |(index, group): (usize, &&str)| {
            let digit = |c: char| {
                digit_of(c)
                    .filter(|&digit| usize::from(digit) <= size)
                    .ok_or(ParseGridError::Symbol { symbol: c, position: index + 1, size })
            };
            group
                .trim_matches(['(', ')', '[', ']', '{', '}'])
                .chars()
                .map(digit)
                .collect::<Result<DigitSet, _>>()
        };
        let sets = groups.iter().enumerate().map(digits).collect::<Result<Vec<DigitSet>, _>>()?;
        let entry = |(set, group): (&DigitSet, &&str)| {
            if set.len() == 1 && !group.starts_with(['(', '[', '{']) { set.first() } else { 0 }
        };
        let mut position = Self::new(Grid::from_valid(
            geometry.clone(),
            sets.iter().zip(&groups).map(entry).collect::<Vec<u8>>(),
        ));
        for (cell, set) in geometry.layout().cells().zip(sets).filter(|(_, set)| !set.is_empty()) {
            position.marks[cell] &= set;
            position.pencilled |= position.entries.digit(cell) == 0;
        }
        Ok(position)
    }

    /// The digits entered, with the clues if they were given.
    pub fn entries(&self) -> &Grid {
        &self.entries
    }

    /// The candidates of a cell, ascending. A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> Vec<u8> {
        self.index(cell).map_or_else(Vec::new, |cell| self.marks[cell].iter().collect())
    }

    /// Rubs out a pencil mark.
    pub fn remove(&mut self, mark: Mark) {
        if let Some(cell) = self.index_of(mark) {
            self.marks[cell] -= DigitSet::of(mark.digit);
            self.pencilled = true;
        }
    }

    /// Enters a digit, and rubs it out from the cell's peers. A digit that it replaces returns to
    /// them. A mark outside the grid does nothing.
    pub fn place(&mut self, mark: Mark) {
        if let Some(cell) = self.index_of(mark) {
            let replaced = DigitSet::of(self.entries.digit(cell));
            self.entries.set(cell, mark.digit);
            if !replaced.is_empty() {
                let allowed = self.entries.marks();
                self.entries
                    .layout()
                    .peers(cell)
                    .iter()
                    .for_each(|&peer| self.marks[peer] |= replaced & allowed[peer]);
            }
            self.marks[cell] = DigitSet::EMPTY;
            self.entries
                .layout()
                .peers(cell)
                .iter()
                .for_each(|&peer| self.marks[peer] -= DigitSet::of(mark.digit));
        }
    }

    /// Makes a step.
    pub fn apply(&mut self, step: &Step) {
        step.place.iter().for_each(|&mark| self.place(mark));
        step.remove.iter().for_each(|&mark| self.remove(mark));
    }

    fn index(&self, Cell { row, column }: Cell) -> Option<u8> {
        let size = self.entries.geometry().size();
        (row < size && column < size).then(|| (row * size + column) as u8)
    }

    fn index_of(&self, mark: Mark) -> Option<u8> {
        self.index(mark.cell)
            .filter(|_| (1..=self.entries.geometry().size()).contains(&mark.digit.into()))
    }

    /// Draws the pencil marks, with entries in brackets. `paint` gets each candidate and its symbol,
    /// and gives what to show in its place, which should be one character wide.
    pub fn draw(&self, paint: impl Fn(Mark, char) -> String) -> String {
        let layout = self.entries.layout();
        let across = (layout.size - 1).isqrt() + 1;
        let down = layout.size.div_ceil(across);
        frame(layout, across + 2, down, |cell, line| match self.entries.digit(cell) {
            0 => {
                let show = |digit: usize| match digit as u8 {
                    digit if usize::from(digit) > layout.size => " ".into(),
                    digit if self.marks[cell].contains(digit) => {
                        paint(Mark { cell: layout.locate(cell), digit }, symbol(digit))
                    }
                    _ => "·".into(),
                };
                format!(
                    " {} ",
                    (1..=across).map(|place| show(line * across + place)).collect::<String>()
                )
            }
            digit => format!(
                "{:^1$}",
                if line == (down - 1) / 2 { format!("[{}]", symbol(digit)) } else { String::new() },
                across + 2
            ),
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(|_, symbol| symbol.into()))
    }
}
