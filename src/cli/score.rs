//! `ninefold score`.

use anyhow::Result;
use ninefold::table::Column;

use super::Exit;
use super::input::{self, InputArgs};
use super::output::{OutputArgs, Rewrite};
use super::progress::counted;
use super::running::conclude;

const EXAMPLES: &str = "Examples:
  ninefold score puzzles.csv --answer-column solution -o scored.csv
  ninefold score puzzles.csv --answer-column solution --columns index,correct --format jsonl";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The column that holds the answers. An empty or unreadable one scores nothing
    #[arg(long, value_name = "NAME")]
    answer_column: String,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    let InputArgs { paths, read } = &args.input;
    let input = input::open(paths, read.value.clone().answer_column(&args.answer_column))?;
    let rewrite = Rewrite { input, read, paths, columns: Column::SCORE, draws_one: false };
    let (summary, progress) = args
        .output
        .rewrite(rewrite, |run, input, table, writer| run.tabulate(input, &table, writer))?;
    let (correct, scored) = (summary.correct, summary.scored);
    let share = 100.0 * correct as f64 / scored.max(1) as f64;
    let mut details = format!("; {correct} of {scored} correct ({share:.1}%)");
    if summary.unanswered > 0 {
        details += &format!("; {} empty or unreadable", counted(summary.unanswered, "answer"));
    }
    Ok(conclude(&progress, "Scored", &details, summary))
}
