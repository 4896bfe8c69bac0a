//! `ninefold disguise`.

use anyhow::Result;
use ninefold::table::Column;

use super::Exit;
use super::input::InputArgs;
use super::output::{OutputArgs, Rewrite};
use super::progress::counted;
use super::running::conclude;
use super::steps::LogicArgs;

const EXAMPLES: &str = "Examples:
  ninefold disguise puzzles.csv --seed 1 --copies 8 -o augmented.csv
  ninefold disguise puzzles.txt --seed epoch-2 --columns puzzle,solution,steps";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Any text. The same seed and input give the same disguises
    #[arg(long, value_name = "TEXT")]
    seed: String,
    /// How many disguises to make of each puzzle
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    copies: u64,
    #[command(flatten)]
    logic: LogicArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let mut rewrite = Rewrite::of(&args.input, &[Column::Puzzle, Column::Solution])?;
    rewrite.draws_one = args.copies == 1;
    rewrite.input.retype_for_disguises();
    // The input's own `solution` column is disguised in place, so no second one is added.
    let mut names = rewrite.input.columns().iter().map(|column| column.name.parse());
    if args.output.keeps_columns()? && names.any(|name| name == Ok(Column::Solution)) {
        rewrite.columns = &[Column::Puzzle];
    }
    let (summary, progress) = args.output.rewrite(rewrite, |run, input, table, writer| {
        run.disguise(input, &args.seed, args.copies, &table.logic(args.logic.logic()), writer)
    })?;
    let details = format!("; wrote {}", counted(summary.written, "row"));
    Ok(conclude(&progress, "Disguised", &details, summary))
}
