//! `ninefold overlap`.

use std::path::PathBuf;

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::sets::Seen;
use ninefold::table::Column;

use super::Exit;
use super::input::{ReadArgs, check_one_standard_input};
use super::output::{OutputArgs, Rewrite};
use super::running::conclude;
use super::sameness::SamenessArgs;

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
    sameness: SamenessArgs,
    #[command(flatten)]
    read: ReadArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let (paths, read) = (&[args.a, args.b], &args.read);
    check_one_standard_input(paths)?;
    let (a, input) = (read.open(&paths[..1])?, read.open(&paths[1..])?);
    let name_of_a = a.names()[0].clone();
    let (run, mut seen) = (&args.output.run, Seen::new(args.sameness.sameness()));
    let in_a = run.over(a, &run.progress(), |run, a| run.remember(a, &mut seen))?;
    let rewrite = Rewrite { input, read, paths, columns: &[Column::Puzzle], draws_one: false };
    let (mut summary, progress) = args
        .output
        .rewrite(rewrite, |run, input, table, writer| run.overlap(input, &seen, &table, writer))?;
    summary += in_a;
    let found =
        if summary.written == 0 { "none".into() } else { HumanCount(summary.written).to_string() };
    let exit =
        conclude(&progress, "Looked for", &format!("; found {found} in {name_of_a}"), summary);
    Ok(if summary.written > 0 { Exit::Findings } else { exit })
}
