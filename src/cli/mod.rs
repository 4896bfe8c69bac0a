//! The commands, and what their results mean for the exit status.

mod board;
#[cfg(feature = "print")]
mod book;
mod dashes;
mod dedupe;
mod destination;
mod disguise;
mod explain;
mod extension;
mod failure;
mod flags;
mod generate;
mod grade;
mod hint;
mod input;
mod interrupt;
mod manifest;
mod manual;
mod outlet;
mod output;
mod overlap;
mod part_file;
#[cfg(feature = "print")]
mod print;
mod progress;
mod request;
mod restart;
mod resume;
mod running;
mod sameness;
mod score;
mod seeking;
mod solve;
mod stats;
mod steps;
mod techniques;
mod telling;

use std::ffi::OsString;
use std::io::Write;
use std::str::FromStr;
use std::sync::LazyLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser};

const EXAMPLES: &str = "Examples:
  ninefold generate
  ninefold generate -n 1000 --seed 42 -o puzzles.csv
  ninefold grade --se puzzles.csv -o graded.csv
  ninefold generate -n 6 --level easy | ninefold print --per-page 6 -o worksheet.pdf

Exit status:
  0  All is well
  1  A puzzle was improper or unreadable, an overlap was found, or a search gave up
  2  A wrong call, or an I/O failure";

/// Generate, solve and grade Sudoku: fast, and the same for ever from a seed
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES, max_term_width = 100, defer = true)]
enum Command {
    /// Make puzzles that have exactly one solution
    Generate(generate::Args),
    /// Solve puzzles, and tell which are not proper
    Solve(solve::Args),
    /// Tell how hard puzzles are
    Grade(grade::Args),
    /// Solve one puzzle step by step, in sentences
    Explain(explain::Args),
    /// Point out a mistake on a board, or give a short way to the next digit
    Hint(hint::Args),
    /// Teach a solving technique with an example, or list them all
    Techniques(techniques::Args),
    /// Print puzzles or worksheets as PDF, or grids as SVG or PNG
    #[cfg(feature = "print")]
    Print(Box<print::Args>),
    /// Make a whole book, ready to sell, from a book file
    #[cfg(feature = "print")]
    Book(book::Args),
    /// Keep the first of each puzzle, seeing through disguises
    Dedupe(dedupe::Args),
    /// List the rows of one set that are also in another
    Overlap(overlap::Args),
    /// Show what a set holds
    Stats(stats::Args),
    /// Make random disguises of puzzles and their solutions
    Disguise(disguise::Args),
    /// Score answers, such as a model's
    Score(score::Args),
    /// Print a completion script for a shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man(manual::ManArgs),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Success = 0,
    /// The command ran to its end, and found something that the user must know.
    Findings = 1,
    Failure = 2,
}

/// Runs the program with these arguments, of which the first is its name, and gives the exit status.
pub fn main(arguments: Vec<OsString>) -> u8 {
    LazyLock::force(&progress::STARTED);
    failure::hide_caught_panics();
    let arguments = dashes::with_grids_as_values(arguments, Command::command);
    let command = Command::try_parse_from(&arguments)
        .unwrap_or_else(|error| failure::exit_with_usage(&error, &arguments));
    // `overlap` writes only the rows that it finds, so a closed pipe means that it found at least one.
    let on_closed_pipe =
        if matches!(command, Command::Overlap(_)) { Exit::Findings } else { Exit::Success };
    let result = match command {
        Command::Generate(args) => generate::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Techniques(args) => techniques::run(args),
        Command::Dedupe(args) => dedupe::run(args),
        Command::Overlap(args) => overlap::run(args),
        Command::Disguise(args) => disguise::run(args),
        Command::Score(args) => score::run(args),
        Command::Stats(args) => stats::run(args),
        #[cfg(feature = "print")]
        Command::Print(args) => print::run(*args),
        #[cfg(feature = "print")]
        Command::Book(args) => book::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man(args) => manual::man(args),
        Command::Grade(args) => grade::run(args),
    };
    let exit = result.unwrap_or_else(|error| {
        if failure::is_closed_pipe(&error) {
            return on_closed_pipe;
        }
        progress::say(&failure::message(&error));
        Exit::Failure
    });
    // When Python runs the command, Rust's runtime does not flush standard output at exit.
    let _ = std::io::stdout().flush();
    exit as u8
}

/// Parses one of the library's named values, and lists them in the help.
fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: Clone + FromStr<Err = ninefold::UnknownName> + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|text| text.parse::<T>())
}
