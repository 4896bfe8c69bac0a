//! Reading puzzles from files and pipes.

use std::io::Read;

use crate::grid::{Geometry, Grid, Variant};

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
pub fn entries(
    source: impl Read + Send,
    variant: Variant,
) -> impl Iterator<Item = std::io::Result<Entry>> + Send {
    let (mut column, mut variants, mut regions) = (0, None, None);
    let reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(source);
    reader.into_records().enumerate().filter_map(move |(index, record)| {
        let record = match record {
            Ok(record) => record,
            Err(error) => return Some(Err(error.into())),
        };
        if let (0, Some(named)) = (index, record.iter().position(|name| name == "puzzle")) {
            column = named;
            [variants, regions] =
                ["variant", "regions"].map(|wanted| record.iter().position(|name| name == wanted));
            return None;
        }
        let text = record.get(column).unwrap_or("");
        let grid = grid(
            text,
            variants.and_then(|at| record.get(at)),
            regions.and_then(|at| record.get(at)),
            variant,
        )
        .map_err(|error| Unreadable { text: text.to_owned(), cause: error.to_string() });
        Some(Ok(Entry { line: record.position().map_or(0, csv::Position::line), grid }))
    })
}

fn grid(
    text: &str,
    variant: Option<&str>,
    regions: Option<&str>,
    default: Variant,
) -> Result<Grid, Box<dyn std::error::Error>> {
    let geometry = match (variant.map_or(Ok(default), str::parse)?, regions) {
        (Variant::Jigsaw, regions) => {
            Geometry::jigsaw(regions.ok_or(crate::GeometryError::MissingRegions)?)?
        }
        (variant, _) => Geometry::nearest(text.len(), variant),
    };
    Ok(Grid::parse(text, &geometry)?)
}
