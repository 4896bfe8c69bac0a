//! `ninefold grade`.

use anyhow::Result;
use ninefold::Search;

use super::Exit;
use super::input::InputArgs;
use super::output::OutputArgs;
use super::scan::transform;
use crate::record::Column;

const EXAMPLES: &str = "Examples:
  ninefold grade puzzles.csv -o graded.csv
  ninefold grade puzzles.txt --columns effort,backtrack_nodes,propagate_nodes";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    transform(&args.input, &args.output, Search::new(), Column::GRADE, "Graded")
}
