//! `ninefold generate`.

use anyhow::{Context, Result};

use super::Exit;
use super::output::OutputArgs;
use super::progress::say;
use super::request::RequestArgs;
use crate::batch::ordered;
use crate::record::{Column, Record};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ninefold generate -n 1000 --seed 42 -o puzzles.csv")]
pub struct Args {
    /// How many puzzles [default: 1, or the total of a level mix]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<u64>,
    /// A number or any text, such as a date [default: a fresh one]
    #[arg(long)]
    seed: Option<String>,
    /// The index of the first puzzle
    #[arg(long, default_value_t = 0)]
    start: u64,
    #[command(flatten)]
    request: RequestArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = ninefold::fresh_seed();
        say(&format!("Seed: {seed}"));
        seed
    });
    let generator = args.request.request(&seed)?.generator()?;
    let count = args.count.unwrap_or(args.request.implied_count());
    let mut rest =
        args.start..args.start.checked_add(count).context("--start plus -n is too large")?;
    let encoder = args.output.encoder(
        &[Column::GENERATE, if args.request.is_rated() { Column::RATING } else { &[] }].concat(),
        Column::for_variant(args.request.variant),
        &[],
        count == 1,
    )?;
    let mut out = args.output.open()?;
    let progress = args.output.progress(Some(count));
    out.write_all(&encoder.header())?;
    let ran = ordered::run(
        args.output.threads(),
        |size| {
            let chunk = rest.start..rest.end.min(rest.start.saturating_add(size as u64));
            rest.start = chunk.end;
            Ok((!chunk.is_empty()).then_some(chunk))
        },
        |chunk| {
            let (mut records, mut failure) = (Vec::new(), None);
            for (index, puzzle) in chunk.clone().zip(generator.puzzles(chunk)) {
                match puzzle {
                    Ok(puzzle) => records.push(Record::new(index, Ok(puzzle.into()), None)),
                    Err(error) => failure = Some(error),
                }
            }
            if encoder.needs_rating() {
                records.iter_mut().for_each(|record| record.rate(ninefold::Logic::new()));
            }
            (records.len() as u64, encoder.encode(&records), failure)
        },
        |(count, bytes, failure)| {
            progress.advance(count);
            out.write_all(&bytes)?;
            failure.map_or(Ok(()), |error| Err(error.into()))
        },
    );
    out.flush()?;
    if let Some(error) =
        ran.as_ref().err().and_then(|error| error.downcast_ref::<ninefold::GenerateError>())
    {
        progress.say(&format!("Stopped at puzzle {}: {error}", args.start + progress.done()));
        return Ok(Exit::Findings);
    }
    ran?;
    progress.finish("Generated", "");
    Ok(Exit::Success)
}
