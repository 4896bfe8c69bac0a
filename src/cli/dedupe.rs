//! `ninefold dedupe`.

use anyhow::Result;

use super::input::InputArgs;
use super::output::OutputArgs;
use super::progress::counted;
use super::{Exit, compare};
use crate::batch::fingerprint::{Sameness, Seen};

const EXAMPLES: &str = "Examples:
  ninefold dedupe puzzles.csv volume2.csv -o unique.csv
  ninefold dedupe puzzles.csv --by solution";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    sameness: Sameness,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut seen = Seen::default();
    let is_first = |print: Option<_>| print.is_none_or(|print| seen.insert(print));
    let done = compare::filter(
        args.input.open()?,
        args.sameness,
        &args.output,
        &args.input.paths,
        is_first,
    )?;
    let dropped = counted(done.progress.done() - done.kept, "duplicate");
    done.progress.finish("Read", &format!("; dropped {dropped}{}", done.findings.details()));
    Ok(done.findings.exit())
}
