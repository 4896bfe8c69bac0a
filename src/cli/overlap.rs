//! `ninefold overlap`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::HumanCount;

use super::input::ReadArgs;
use super::output::OutputArgs;
use super::{Exit, compare};
use crate::batch::fingerprint::Sameness;

const EXAMPLES: &str = "Examples:
  ninefold overlap puzzles.csv volume2.csv
  ninefold overlap puzzles.csv volume2.csv --by solution -o leaked.csv

The exit status is 0 only if every row was a proper puzzle and none of B is in A.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The set to look in, such as the training set
    a: PathBuf,
    /// The set whose rows are looked for, such as the test set
    b: PathBuf,
    #[command(flatten)]
    sameness: Sameness,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let both = [args.a, args.b];
    ensure!(both != ["-", "-"].map(PathBuf::from), "standard input can be read only once");
    let ((header, entries), b) = (args.read.open(&both[..1])?, args.read.open(&both[1..])?);
    let (seen, in_a) = compare::remember(&header, entries, args.sameness, &args.output.run)?;
    let done = compare::filter(b, args.sameness, &args.output, &both, |print| {
        print.is_some_and(|print| seen.contains(print))
    })?;
    let findings = in_a.plus(done.findings);
    let found = if done.kept == 0 { "none".into() } else { HumanCount(done.kept).to_string() };
    done.progress.finish(
        "Looked for",
        &format!("; found {found} in {}{}", header.origins[0].name, findings.details()),
    );
    Ok(if done.kept > 0 { Exit::Findings } else { findings.exit() })
}
