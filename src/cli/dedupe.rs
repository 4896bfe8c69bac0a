//! `ninefold dedupe`.

use anyhow::Result;
use ninefold::table::Column;

use super::Exit;
use super::input::InputArgs;
use super::output::{OutputArgs, Rewrite};
use super::progress::counted;
use super::running::conclude;
use super::sameness::SamenessArgs;

const EXAMPLES: &str = "Examples:
  ninefold dedupe puzzles.csv volume2.csv -o unique.csv
  ninefold dedupe puzzles.csv --by solution";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    sameness: SamenessArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let rewrite = Rewrite { draws_one: false, ..Rewrite::of(&args.input, &[Column::Puzzle])? };
    let (summary, progress) = args.output.rewrite(rewrite, |run, input, table, writer| {
        run.dedupe(input, args.sameness.sameness(), &table, writer)
    })?;
    let dropped = counted(summary.rows - summary.written, "duplicate");
    Ok(conclude(&progress, "Read", &format!("; dropped {dropped}"), summary))
}
