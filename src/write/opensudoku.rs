//! OpenSudoku's XML, which holds classic 9x9 puzzles and nothing else.

use std::io::Write;

use anyhow::{Context, Result};

use crate::record::{Record, classic_digits};

pub const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub const FOOTER: &str = "</opensudoku>\n";

pub fn game(out: &mut Vec<u8>, record: &Record) -> Result<()> {
    let Some(grid) = record.grid() else {
        return Ok(writeln!(out, "  <!-- row {} was unreadable -->", record.index + 1)?);
    };
    let digits = classic_digits(grid).with_context(|| {
        format!("{}: OpenSudoku holds only classic 9x9 puzzles", record.place())
    })?;
    Ok(writeln!(out, "  <game data=\"{digits}\" />")?)
}
