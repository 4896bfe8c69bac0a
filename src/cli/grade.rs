//! `ninefold grade`.

use anyhow::Result;
use ninefold::Search;

use super::Exit;
use super::input::InputArgs;
use super::output::OutputArgs;
use super::scan::transform;
use super::steps::LogicArgs;
use crate::record::Column;

const EXAMPLES: &str = "Examples:
  ninefold grade puzzles.csv -o graded.csv
  ninefold grade --se puzzles.csv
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
    transform(
        &args.input,
        &args.output,
        Search::new(),
        args.logic.logic(),
        &[Column::GRADE, if args.se { Column::RATING } else { &[] }].concat(),
        "Graded",
    )
}
