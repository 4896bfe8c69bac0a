//! `ninefold hint`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use ninefold::read::Options;
use ninefold::{Geometry, Grid, Hint, Mark, Position};

use super::Exit;
use super::failure::with_budget_advice;
use super::input::{is_link, read_small_file};
use super::progress::say;
use super::steps::{StepArgs, StepFormat};

const EXAMPLES: &str = "Examples:
  ninefold hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold hint puzzle.sdk --board board.txt --grids
  ninefold hint 1..4....2..3.3.2 --board '1 2 3 4  34 4 12 12  2 1 4 3  4 3 12 2' --format jsonl";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The player's board, or a file with it: one symbol for each cell, or with pencil marks one
    /// group of digits for each cell [default: the clues]
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    /// List every step that is available now, easiest first
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    steps: StepArgs,
}

pub fn run(Args { board, all, steps: args }: Args) -> Result<Exit> {
    let Some(puzzle) = args.puzzle()? else { return Ok(Exit::Findings) };
    let geometry = puzzle.clues().geometry();
    let mut position = match board {
        Some(path) if Path::new(&path).exists() => {
            let text = read_small_file(path.as_ref())?;
            board_in(&text, File::open(&path)?, geometry)
                .with_context(|| format!("{path} holds no board"))?
        }
        Some(link) if is_link(&link) => {
            board_in(&link, link.as_bytes(), geometry).context("the link holds no board")?
        }
        Some(text) => {
            Position::parse(&text, geometry).context("--board is neither a file nor a board")?
        }
        None => Position::new(puzzle.clues().clone()),
    };
    let hint = match args.logic().hint(&puzzle, &position) {
        Ok(hint) => hint,
        Err(unsolved) => {
            say(&format!(
                "No hint: {}",
                with_budget_advice(unsolved.to_string(), unsolved.out_of_budget)
            ));
            return Ok(Exit::Findings);
        }
    };
    let mut out = anstream::stdout();
    if all
        && let Ok(board) = position.checked(&puzzle)
        && hint != Hint::Solved
    {
        for step in args.logic().available(&puzzle, &board)? {
            args.write(&mut out, "", &step, &board)?;
        }
        return Ok(Exit::Success);
    }
    match (&hint, args.format) {
        (Hint::Step { step, then, .. }, StepFormat::Text) => {
            for cell in geometry.cells() {
                if let Some(digit) = puzzle.clues().get(cell) {
                    position.place(Mark { cell, digit });
                }
            }
            for (prefix, step) in
                [("", step)].into_iter().chain(then.iter().map(|step| ("Then ", step)))
            {
                args.write(&mut out, prefix, step, &position)?;
                position.apply(step);
            }
        }
        (_, StepFormat::Text) => writeln!(out, "{hint}")?,
        (_, StepFormat::Jsonl) => writeln!(out, "{}", serde_json::to_string(&hint)?)?,
    }
    Ok(Exit::Success)
}

/// A board with pencil marks, or else a lone grid in any format that is read.
fn board_in(text: &str, bytes: impl Read + Send, geometry: &Geometry) -> Result<Position> {
    let as_grid = || {
        let mut entries = Options::new().open(bytes).ok()?;
        let grid = entries.next()?.ok().filter(|_| entries.next().is_none())?.grid;
        let symbols = grid.map_or_else(|unreadable| unreadable.text, |grid| grid.to_string());
        Grid::parse(&symbols, geometry).ok().map(Position::new)
    };
    Ok(Position::parse(text, geometry).or_else(|error| as_grid().ok_or(error))?)
}
