//! The board that `--board` gives.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use ninefold::read::Options;
use ninefold::{Geometry, Grid, Position};

use super::input::{is_link, read_small_file};

pub fn read(argument: &str, geometry: &Geometry) -> Result<Position> {
    if Path::new(argument).exists() {
        let text = read_small_file(argument.as_ref())?;
        board_in(&text, File::open(argument)?, geometry)
            .with_context(|| format!("{argument} holds no board"))
    } else if is_link(argument) {
        board_in(argument, argument.as_bytes(), geometry).context("the link holds no board")
    } else {
        board_in(argument, argument.as_bytes(), geometry)
            .context("--board is neither a file nor a board")
    }
}

/// A board with pencil marks, or else a lone grid in any format that is read.
fn board_in(text: &str, bytes: impl Read + Send, geometry: &Geometry) -> Result<Position> {
    let as_grid = || {
        let mut entries = Options::new().open(bytes).ok()?;
        let grid = entries.next()?.ok().filter(|_| entries.next().is_none())?.grid;
        let marked = grid.as_ref().ok().and_then(Position::of_pencil_marks);
        if let Some(board) = marked.filter(|board| board.entries().geometry() == geometry) {
            return Some(board);
        }
        let symbols = grid.map_or_else(|unreadable| unreadable.text, |grid| grid.to_string());
        Grid::parse(&symbols, geometry).ok().map(Position::new)
    };
    Ok(Position::parse(text, geometry).or_else(|error| as_grid().ok_or(error))?)
}
