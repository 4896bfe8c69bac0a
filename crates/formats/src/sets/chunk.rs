//! Some rows of an input, as they were read.

use std::ops::Range;

use engine::Grid;

use super::header::Header;
use super::row::Row;
use crate::read::{Entry, Fields, PlainLines, Unreadable};

/// Entries and runs of plain lines, in the order of the input.
pub(super) struct Chunk {
    /// Each has the number of its source.
    pub pieces: Vec<(usize, Piece)>,
    /// The text of all the runs.
    pub plain: PlainLines,
    pub rows: usize,
}

pub(super) enum Piece {
    Entry {
        fields: Fields,
        grid: Option<Grid>,
        unreadable: Option<Box<Unreadable>>,
    },
    /// The numbers of the lines.
    Plain(Range<u64>),
}

impl From<Entry> for Piece {
    #[inline]
    fn from(Entry { grid, fields }: Entry) -> Self {
        match grid {
            Ok(grid) => Self::Entry { fields, grid: Some(grid), unreadable: None },
            Err(why) => Self::Entry { fields, grid: None, unreadable: Some(why.into()) },
        }
    }
}

impl Chunk {
    /// The rows, and the grids of those that have one. The grids leave the chunk.
    pub fn take_rows<'a>(&'a mut self, header: &'a Header) -> (Vec<Row<'a>>, Vec<Grid>) {
        let (mut rows, mut grids) = (Vec::with_capacity(self.rows), Vec::with_capacity(self.rows));
        let mut plain = self.plain.iter();
        for (source, piece) in &mut self.pieces {
            match piece {
                Piece::Entry { fields, grid, unreadable } => {
                    rows.push(Row::new(header, *source, fields, unreadable.as_deref()));
                    grids.extend(grid.take());
                }
                Piece::Plain(lines) => {
                    for (line, (text, grid)) in lines.clone().zip(&mut plain) {
                        rows.push(Row::plain(header, *source, line, text));
                        grids.push(grid);
                    }
                }
            }
        }
        (rows, grids)
    }
}
