//! `ninefold grade`.

use anyhow::Result;
use ninefold::table::Column;

use super::Exit;
use super::input::InputArgs;
use super::output::{OutputArgs, Rewrite};
use super::running::conclude;
use super::steps::LogicArgs;

const EXAMPLES: &str = "Examples:
  ninefold grade puzzles.csv -o graded.csv
  ninefold grade --se puzzles.csv
  ninefold grade photo.png
  ninefold grade puzzles.txt --columns puzzle,se,se_pearl,se_diamond,techniques,note
  ninefold grade puzzles.txt --columns effort,backtrack_nodes,propagate_nodes";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Add the Sudoku Explainer rating, and the technique of the hardest step
    #[arg(long)]
    se: bool,
    #[command(flatten)]
    logic: LogicArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let InputArgs { paths, read } = &args.input;
    let input = args.input.open()?;
    // A format with no room for the input's columns has none to refresh.
    let kept = if args.output.keeps_columns()? { input.columns() } else { &[] };
    let columns = &Column::for_grading(args.se, kept);
    let rewrite = Rewrite { input, read, paths, columns, draws_one: true };
    let (summary, progress) = args.output.rewrite(rewrite, |run, input, table, writer| {
        run.tabulate(input, &table.logic(args.logic.logic()), writer)
    })?;
    Ok(conclude(&progress, "Graded", "", summary))
}
