//! The board that `--board` gives.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use ninefold::read::{Options, board_from_zero};
use ninefold::{Geometry, Grid, Position};

use super::input::{is_link, read_small_file};

/// `counts_from_zero` tells that the puzzle has 0 as a digit, and so its board may too.
pub fn read(argument: &str, geometry: &Geometry, counts_from_zero: bool) -> Result<Position> {
    let board_in = |text: &str, bytes: &mut (dyn Read + Send)| {
        let grid = counts_from_zero.then(|| board_from_zero(text, geometry)).flatten();
        grid.map_or_else(|| board_in(text, bytes, geometry), |grid| Ok(Position::new(grid)))
    };
    #[cfg(feature = "scan")]
    if is_picture(argument.as_ref()) {
        return pictured(argument, geometry).with_context(|| format!("{argument} holds no board"));
    }
    if Path::new(argument).exists() {
        let text = read_small_file(argument.as_ref())?;
        board_in(&text, &mut File::open(argument)?)
            .with_context(|| format!("{argument} holds no board"))
    } else if is_link(argument) {
        board_in(argument, &mut argument.as_bytes()).context("the link holds no board")
    } else {
        board_in(argument, &mut argument.as_bytes())
            .context("--board is neither a file nor a board")
    }
}

/// A pipe can be read only once, so it is taken for text.
#[cfg(feature = "scan")]
fn is_picture(path: &Path) -> bool {
    let mut head = [0; 12];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut head)).is_ok()
        && ninefold::scan::is_picture(&head)
}

/// Every digit of the first grid, be it a clue or the player's.
#[cfg(feature = "scan")]
fn pictured(path: &str, geometry: &Geometry) -> Result<Position> {
    let entry = Options::new().open(File::open(path)?)?.next().context("it has no grid")??;
    let symbols = match (entry.fields.entries(), entry.grid) {
        (Some(entries), _) => entries.into(),
        (None, Ok(clues)) => clues.line(),
        (None, Err(unreadable)) if unreadable.text.is_empty() => return Err(unreadable.into()),
        (None, Err(unreadable)) => unreadable.text,
    };
    super::progress::say(&format!("The player's board was read as {symbols}."));
    Ok(Position::new(Grid::parse(&symbols, geometry)?))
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
