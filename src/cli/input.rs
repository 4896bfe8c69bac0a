//! Reading a set, solving it and writing it out again.

use std::io::Read;

use anyhow::{Context, Result};
use ninefold::read::{Entry, entries};
use ninefold::{Grid, Search};

use super::Exit;
use super::output::OutputArgs;
use crate::batch::ordered;
use crate::record::{Column, Record};

#[derive(clap::Args)]
pub struct InputArgs {
    /// Files, or puzzles written out [default: standard input]
    #[arg(value_name = "FILE|PUZZLE")]
    inputs: Vec<String>,
    /// The variant of puzzles that have no `variant` column
    #[arg(long, default_value_t, value_parser = super::one_of(ninefold::Variant::ALL, ninefold::Variant::name))]
    variant: ninefold::Variant,
}

pub fn transform(
    input: &InputArgs,
    output: &OutputArgs,
    search: &Search,
    defaults: &[Column],
    verb: &str,
) -> Result<Exit> {
    let mut sources: Vec<Box<dyn Read + Send>> = Vec::new();
    for name in &input.inputs {
        sources.push(match std::fs::File::open(name) {
            Err(_) if name.parse::<Grid>().is_ok() => Box::new(std::io::Cursor::new(name.clone())),
            file => Box::new(file.with_context(|| format!("cannot read {name}"))?),
        });
    }
    if sources.is_empty() {
        sources.push(Box::new(std::io::stdin()));
    }
    let mut rows = sources.into_iter().flat_map(|source| entries(source, input.variant));
    let first: Vec<_> = rows.by_ref().take(2).collect();
    let encoder = output.encoder(defaults, first.len() == 1);
    let mut rows =
        (0..).zip(first.into_iter().chain(rows)).map(|(index, entry)| Ok((index, entry?)));
    let (mut out, progress, mut improper) = (output.open()?, output.progress(None), 0);
    out.write_all(&encoder.header())?;
    ordered::run(
        output.threads(),
        |size| {
            Ok(Some(rows.by_ref().take(size).collect::<Result<Vec<(u64, Entry)>>>()?)
                .filter(|chunk| !chunk.is_empty()))
        },
        |chunk| {
            let mut outcomes = search
                .run_all(chunk.iter().filter_map(|(_, e)| e.grid.clone().ok()).collect())
                .into_iter();
            let solved = |(index, entry): (u64, Entry)| {
                Record::new(
                    index,
                    entry.grid.map(|_| outcomes.next().expect("one outcome for each grid")),
                )
            };
            let records: Vec<Record> = chunk.into_iter().map(solved).collect();
            (
                records.len() as u64,
                records.iter().filter(|r| r.puzzle().is_none()).count(),
                encoder.encode(&records),
            )
        },
        |(count, bad, bytes)| {
            progress.advance(count);
            improper += bad;
            Ok(out.write_all(&bytes)?)
        },
    )?;
    out.flush()?;
    if improper > 0 {
        progress.say(&format!("{improper} not proper or not readable"));
    }
    progress.finish(verb, "");
    Ok(if improper == 0 { Exit::Success } else { Exit::Findings })
}
