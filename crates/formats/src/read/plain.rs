//! Plain lines: a classic puzzle of 81 digits and dots, with nothing beside it.
//!
//! Large files are mostly such lines. Nothing about them needs guessing, so a run of them goes from
//! the read buffer to its grids without becoming rows and entries.
#![cfg_attr(not(feature = "sets"), allow(dead_code))]

use engine::{Geometry, Grid};

pub(super) const CELLS: usize = 81;
/// How a puzzle ends that a spreadsheet may have rounded.
const ROUNDED_END: [u8; 40] = [b'0'; 40];

/// The text of some plain lines, end to end.
pub struct PlainLines(Vec<[u8; CELLS]>);

impl PlainLines {
    /// Adds the line if it is plain, and tells whether it was.
    #[inline]
    pub(super) fn push(&mut self, line: &[u8; CELLS]) -> bool {
        let has = |test: fn(u8) -> bool| line.iter().fold(false, |any, &byte| any | test(byte));
        let has_other = has(|byte| !byte.is_ascii_digit() & (byte != b'.'));
        // A line with no blanks may be an answer, and one with both dots and zeros may count its
        // digits from 0. Both are left to the full reader.
        let has_one_kind_of_blank = has(|byte| byte == b'.') != has(|byte| byte == b'0');
        let has_clue = has(|byte| byte > b'0');
        let is_plain =
            !has_other && has_one_kind_of_blank && has_clue && !line.ends_with(&ROUNDED_END);
        if is_plain {
            self.0.push(*line);
        }
        is_plain
    }

    pub(crate) fn with_capacity(lines: usize) -> Self {
        Self(Vec::with_capacity(lines))
    }

    /// The text and the grid of each line.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, Grid)> {
        let text = str::from_utf8(self.0.as_flattened()).expect("digits and dots are ASCII");
        let classic = Geometry::default();
        self.0.iter().enumerate().map(move |(number, line)| {
            let digits: Box<[u8]> = line.iter().map(|byte| byte.saturating_sub(b'0')).collect();
            (&text[number * CELLS..][..CELLS], Grid::from_valid(classic.clone(), digits))
        })
    }
}
