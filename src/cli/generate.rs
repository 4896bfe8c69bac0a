//! `ninefold generate`.

use anyhow::{Context, Result};
use ninefold::Request;

use super::Exit;
use super::output::OutputArgs;
use super::progress::say;
use crate::batch::ordered;
use crate::record::{Column, Record};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ninefold generate -n 1000 --seed 42 -o puzzles.csv")]
pub struct Args {
    /// How many puzzles
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,
    /// A number or any text, such as a date [default: a fresh one]
    #[arg(long)]
    seed: Option<String>,
    /// The index of the first puzzle
    #[arg(long, default_value_t = 0)]
    start: u64,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    use Column::*;
    let seed = args.seed.unwrap_or_else(|| {
        let seed = ninefold::fresh_seed();
        say(&format!("Seed: {seed}"));
        seed
    });
    let generator = Request::new(seed).generator()?;
    let mut rest =
        args.start..args.start.checked_add(args.count).context("--start plus -n is too large")?;
    let encoder =
        args.output.encoder(&[Index, Puzzle, Solution, Clues, Effort, Level], args.count == 1);
    let mut out = args.output.open()?;
    let progress = args.output.progress(Some(args.count));
    out.write_all(&encoder.header())?;
    ordered::run(
        args.output.threads(),
        |size| {
            let chunk = rest.start..rest.end.min(rest.start.saturating_add(size as u64));
            rest.start = chunk.end;
            Ok((!chunk.is_empty()).then_some(chunk))
        },
        |chunk| {
            let made = chunk.clone().zip(generator.puzzles(chunk).into_iter().flatten());
            let records: Vec<Record> =
                made.map(|(index, puzzle)| Record::new(index, Ok(puzzle.into()))).collect();
            (records.len() as u64, encoder.encode(&records))
        },
        |(count, bytes)| {
            progress.advance(count);
            Ok(out.write_all(&bytes)?)
        },
    )?;
    out.flush()?;
    progress.finish("Generated", "");
    Ok(Exit::Success)
}
