//! Reading puzzles from files and pipes.

use std::io::Read;

use crate::grid::Grid;

/// One puzzle of the input, or one row that should have held a puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The grid, or why there is none.
    pub grid: Result<Grid, Unreadable>,
}

/// Text that is not a grid.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
#[non_exhaustive]
pub struct Unreadable {
    /// What stood in the puzzle's place.
    pub text: String,
    /// What is wrong with it.
    pub cause: String,
}

/// Reads lines of puzzles, or CSV with a `puzzle` column.
pub fn entries(source: impl Read + Send) -> impl Iterator<Item = std::io::Result<Entry>> + Send {
    let mut column = 0;
    let reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(source);
    reader.into_records().enumerate().filter_map(move |(index, record)| {
        let record = match record {
            Ok(record) => record,
            Err(error) => return Some(Err(error.into())),
        };
        if let (0, Some(named)) = (index, record.iter().position(|name| name == "puzzle")) {
            column = named;
            return None;
        }
        let text = record.get(column).unwrap_or("");
        let grid = text
            .parse::<Grid>()
            .map_err(|error| Unreadable { text: text.to_owned(), cause: error.to_string() });
        Some(Ok(Entry { line: record.position().map_or(0, csv::Position::line), grid }))
    })
}
