//! `ninefold hint`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use ninefold::read::Options;
use ninefold::{Geometry, Grid, Hint, Mark, Position};
use serde_json::json;

use super::Exit;
use super::input::read_small_file;
use super::progress::say;
use super::steps::{StepArgs, StepFormat, cell_json, mark_json, step_json};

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
    #[command(flatten)]
    steps: StepArgs,
}

pub fn run(Args { board, steps: args }: Args) -> Result<Exit> {
    let Some(puzzle) = args.puzzle()? else { return Ok(Exit::Findings) };
    let geometry = puzzle.clues().geometry();
    let mut position = match board {
        Some(path) if Path::new(&path).exists() => board_in(path.as_ref(), geometry)?,
        Some(text) => {
            Position::parse(&text, geometry).context("--board is neither a file nor a board")?
        }
        None => Position::new(puzzle.clues().clone()),
    };
    let hint = match args.logic().hint(&puzzle, &position) {
        Ok(hint) => hint,
        Err(unsolved) => {
            say(&format!("No hint: {}", crate::record::unsolved_note(&unsolved)));
            return Ok(Exit::Findings);
        }
    };
    let mut out = anstream::stdout();
    match (&hint, args.format) {
        (Hint::Step { step, then, .. }, StepFormat::Text) => {
            let size = puzzle.clues().geometry().size();
            let cells = (0..size * size)
                .map(|index| ninefold::Cell { row: index / size, column: index % size });
            cells
                .filter_map(|cell| Some(Mark { cell, digit: puzzle.clues().get(cell)? }))
                .for_each(|clue| position.place(clue));
            for (prefix, step) in
                [("", step)].into_iter().chain(then.iter().map(|step| ("Then ", step)))
            {
                args.write(&mut out, prefix, step, &position)?;
                position.apply(step);
            }
        }
        (_, StepFormat::Text) => writeln!(out, "{hint}")?,
        (_, StepFormat::Jsonl) => writeln!(out, "{}", hint_json(&hint))?,
    }
    Ok(Exit::Success)
}

/// A board with pencil marks, or else a lone grid in any format that is read.
fn board_in(path: &Path, geometry: &Geometry) -> Result<Position> {
    let as_grid = || {
        let mut entries = Options::new().open(File::open(path).ok()?).ok()?;
        let grid = entries.next()?.ok().filter(|_| entries.next().is_none())?.grid;
        let text = grid.map_or_else(|unreadable| unreadable.text, |grid| grid.to_string());
        Grid::parse(&text, geometry).ok().map(Position::new)
    };
    let text = read_small_file(path)?;
    Position::parse(&text, geometry)
        .or_else(|error| as_grid().ok_or(error))
        .with_context(|| format!("{} holds no board", path.display()))
}

fn hint_json(hint: &Hint) -> serde_json::Value {
    let text = hint.to_string();
    match hint {
        Hint::Step { step, then, .. } => {
            let mut object = step_json(step);
            object["hint"] = "step".into();
            object["then"] = then.iter().map(step_json).collect();
            object
        }
        Hint::Wrong(mark) => json!({"hint": "wrong", "text": text, "wrong": [mark_json(mark)]}),
        Hint::Unmarked(cell) => {
            json!({"hint": "unmarked", "text": text, "cells": [cell_json(cell)]})
        }
        _ => json!({"hint": "solved", "text": text}),
    }
}
