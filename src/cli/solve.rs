//! `ninefold solve`.

use anyhow::Result;
use ninefold::table::Column;
use ninefold::{Search, Solver};

use super::input::InputArgs;
use super::output::{OutputArgs, Rewrite};
use super::progress::counted;
use super::running::conclude;
use super::{Exit, one_of};

const EXAMPLES: &str = "Examples:
  ninefold solve puzzles.csv -o solved.csv
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold solve puzzles.txt --limit 1000 --columns puzzle,solutions
  ninefold solve 1234............ --all
  ninefold solve puzzles.txt --columns puzzle,spare";

const USUAL_LIMIT: u64 = 2;
const USUAL_LIMIT_OF_ALL: u64 = 1000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The vectorised solver, Norvig's, or the textbook one
    #[arg(long, default_value_t = Solver::Fast, value_parser = one_of::<Solver>(Solver::NAMES))]
    solver: Solver,
    /// Write one row for each solution, in ascending order
    #[arg(long)]
    all: bool,
    /// Count or list solutions up to this number [default: 2, or 1000 with --all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// Give up on a puzzle after this many nodes [default: a few seconds' work]
    #[arg(long, value_name = "NODES")]
    budget: Option<u64>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let limit = args.limit.unwrap_or(if args.all { USUAL_LIMIT_OF_ALL } else { USUAL_LIMIT });
    let mut search = Search::new().solver(args.solver).limit(limit);
    if let Some(nodes) = args.budget {
        search = search.budget(nodes);
    }
    let rewrite = Rewrite { draws_one: !args.all, ..Rewrite::of(&args.input, Column::SOLVE)? };
    let (summary, progress) = args.output.rewrite(rewrite, |run, input, table, writer| {
        let table = table.search(search);
        if args.all {
            run.list_solutions(input, limit, &table, writer)
        } else {
            run.tabulate(input, &table, writer)
        }
    })?;
    let mut details = String::new();
    if args.all {
        details = format!("; wrote {}", counted(summary.written, "row"));
    }
    if summary.cut > 0 {
        details += &format!("; --limit cut {} short", counted(summary.cut, "list"));
    }
    Ok(conclude(&progress, "Solved", &details, summary))
}
