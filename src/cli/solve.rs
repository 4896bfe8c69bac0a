//! `ninefold solve`.

use anyhow::Result;
use ninefold::table::Column;
use ninefold::{Search, Solver};

use super::input::InputArgs;
use super::output::{OutputArgs, Rewrite};
use super::running::conclude;
use super::{Exit, one_of};

const EXAMPLES: &str = "Examples:
  ninefold solve puzzles.csv -o solved.csv
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve puzzles.txt --limit 1000 --columns puzzle,solutions";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The vectorised solver, Norvig's, or the textbook one
    #[arg(long, default_value_t = Solver::Fast, value_parser = one_of::<Solver>(Solver::NAMES))]
    solver: Solver,
    /// Count solutions up to this number, for the `solutions` column
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    /// Give up on a puzzle after this many nodes [default: a few seconds' work]
    #[arg(long, value_name = "NODES")]
    budget: Option<u64>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut search = Search::new().solver(args.solver).limit(args.limit);
    if let Some(nodes) = args.budget {
        search = search.budget(nodes);
    }
    let rewrite = Rewrite::of(&args.input, Column::SOLVE)?;
    let (summary, progress) = args.output.rewrite(rewrite, |run, input, table, writer| {
        run.tabulate(input, &table.search(search), writer)
    })?;
    Ok(conclude(&progress, "Solved", "", summary))
}
