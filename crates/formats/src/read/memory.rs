//! Rows that are in memory already.

use std::iter::Peekable;
use std::ops::Range;

use super::error::Result;
use super::plain::PlainLines;
use super::row::{Row, RowSource};

pub(crate) type Texts<'a> = Box<dyn Iterator<Item = Vec<String>> + Send + 'a>;

/// Rows that are given as lists of texts, and numbered from 0.
pub(super) struct InMemory<'a> {
    rows: Peekable<Texts<'a>>,
    width: usize,
    taken: u64,
}

impl<'a> InMemory<'a> {
    pub fn new(rows: Texts<'a>, width: usize) -> Self {
        Self { rows: rows.peekable(), width, taken: 0 }
    }
}

impl Iterator for InMemory<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut cells, number) = (self.rows.next()?, self.taken);
        self.taken += 1;
        Some(Ok(match cells.len() {
            1 => Row::single(number, cells.swap_remove(0)),
            _ => Row::of(number, cells.into_iter().take(self.width)),
        }))
    }
}

impl RowSource for InMemory<'_> {
    fn take_plain(&mut self, most: usize, plain: &mut PlainLines) -> Range<u64> {
        let first = self.taken;
        let mut is_taken = |cells: &Vec<String>| match &cells[..] {
            [text] => text.as_bytes().try_into().is_ok_and(|line| plain.push(line)),
            _ => false,
        };
        while self.taken - first < most as u64 && self.rows.next_if(&mut is_taken).is_some() {
            self.taken += 1;
        }
        first..self.taken
    }
}
