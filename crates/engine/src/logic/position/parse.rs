//! Boards from text, as people and other programs write them.

use super::{CellMarks, Position};
use crate::grid::{Geometry, Grid, ParseGridError, digit_in};

impl Position {
    /// Reads a board in any of three spellings: one symbol for each cell; one group of candidates
    /// for each cell, with spaces between; or a full row of symbols for each cell (729 for 9x9).
    /// A lone digit is an entry, a lone blank has no marks, and `(5)` is a single pencil mark.
    pub fn parse(text: &str, geometry: &Geometry) -> Result<Self, ParseGridError> {
        let (size, cells) = (geometry.size(), geometry.board().cell_count());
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
        let groups: Vec<&str> = if words.len() == cells {
            words
        } else if joined.len() == cells * size && joined.is_ascii() {
            (0..cells).map(|cell| &joined[cell * size..][..size]).collect()
        } else {
            return Grid::parse(&joined, geometry).map(Self::new);
        };
        let digits = |(index, group): (usize, &&str)| {
            let digit = |c: char| {
                digit_in(c, size).ok_or(ParseGridError::Symbol {
                    symbol: c,
                    position: index + 1,
                    size,
                })
            };
            group
                .trim_matches(['(', ')', '[', ']', '{', '}'])
                .chars()
                .map(digit)
                .collect::<Result<CellMarks, _>>()
        };
        let sets = groups.iter().enumerate().map(digits).collect::<Result<Vec<CellMarks>, _>>()?;
        let entry = |(set, group): (&CellMarks, &&str)| {
            if set.len() == 1 && !group.starts_with(['(', '[', '{']) { set.first() } else { 0 }
        };
        let mut position = Self::new(Grid::from_valid(
            geometry.clone(),
            sets.iter().zip(&groups).map(entry).collect::<Vec<u8>>(),
        ));
        for (cell, set) in sets.into_iter().enumerate().filter(|(_, set)| !set.is_empty()) {
            position.marks[cell] &= set;
            position.pencilled |= position.entries.digit(cell) == 0;
        }
        Ok(position)
    }
}
